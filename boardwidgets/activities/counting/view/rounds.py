"""The widget for a round of tasks: a short activity, or the check."""

from collections.abc import Callable, Sequence

from boardwidgets import checks
from boardwidgets.activities.counting.model import check_questions, practice
from boardwidgets.activities.counting.model.check import NumberCheck
from boardwidgets.activities.counting.model.rounds import EVERYBODY, Rounds
from boardwidgets.activities.counting.model.tasks import names_and_top
from boardwidgets.activities.counting.view.frame import ChildFrame, Trail
from boardwidgets.activities.counting.view.task_view import TaskView
from boardwidgets.language import _
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.form import Form
from boardwidgets.ui.parts import group


def activity(
    name: str | Sequence[str] = "find", *, up_to: int | None = None, seed: int | None = None
) -> "RoundsView":
    """Return a round of eight questions about numbers, with help after each miss.

    Args:
        name: Which activity, such as "find" or "hidden". A grown-up can change it on screen.
            A list asks one question of each, as an exit ticket does.
        up_to: The largest number, at most 100.
        seed: Makes the questions the same every time.

    Example:
        bw.activity("hidden", up_to=20)
    """
    names, top = names_and_top(name, up_to)
    seed = None if seed is None else checks.seed(seed)
    return RoundsView(practice.Practice(practice.AND.join(names), top, seed))


def number_check(*, up_to: int | None = 10) -> "RoundsView":
    """Return a check of numerals, comparing, counting on and the number line, for one child.

    Args:
        up_to: The largest number. With None, each child has the range of their first check, or
            else the one that suits their step on the number path.

    Example:
        bw.number_check(up_to=10)
    """
    if up_to is not None:
        checks.one_of("up_to", up_to, check_questions.RANGES)
    return RoundsView(NumberCheck(up_to))


class RoundsView(ActivityView[Rounds]):
    def __init__(self, model: Rounds) -> None:
        super().__init__(model)
        self._task = TaskView(self.act(model.tap), self.act(model.say_how_to_choose))
        actions: dict[str, Callable[..., object]] = {
            "choose_range": model.choose_range,
            "choose_child": model.choose_child,
        }
        self._seats = Form(self, __package__, "seats.html", actions)
        if isinstance(model, NumberCheck):
            actions["ask_to_forget"] = model.ask_to_forget
        if isinstance(model, practice.Practice):
            actions["choose_tasks"] = model.choose_tasks
        play = group("bw-round", group("bw-fit bw-one-task", self._task), self._seats)
        self._frame = ChildFrame(self, play, "round_settings.html", actions)
        self.lay_out(self._frame)

    def draw(self) -> None:
        model = self.model
        token = model.roster.pictures.get(model.child or "", "fox")
        if not model.at_settings:
            self._draw_task(token)
            self._seats.draw(loads=0, everybody=EVERYBODY)
        playing = _("Whole class") if model.is_for_everybody else model.child
        self._frame.draw([playing], Trail(model.results, model.length, token))

    def move_focus(self, part: str, value: int | None) -> None:
        self.bridge.move_focus(".bw-taps" if part == "play" else f'[data-part="{part}"]', value)

    def _draw_task(self, token: str) -> None:
        model = self.model
        task = model.on_screen
        self._task.is_upright = self.bridge.is_upright
        if model.is_finished:
            last = model.task_at(model.length - 1) if model.gives_feedback else None
            self._task.show_ending(last, model.results, token)
        elif not task:
            self._task.show_beginning(model.example, token)
        elif model.gives_feedback or not model.is_between_tasks:
            self._task.show_task(task, model.showing())
