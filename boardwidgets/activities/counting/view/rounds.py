"""The widget for a round of tasks: a short activity, or the check."""

from collections.abc import Sequence
from functools import partial

from boardwidgets import checks
from boardwidgets.activities.counting.model import check_questions, practice
from boardwidgets.activities.counting.model.check import NumberCheck
from boardwidgets.activities.counting.model.roster import SEATS, WHOLE_CLASS
from boardwidgets.activities.counting.model.rounds import Rounds
from boardwidgets.activities.counting.model.tasks import ACTIVITIES
from boardwidgets.activities.counting.pictures.tasks import progress
from boardwidgets.activities.counting.view.frame import NOBODY, ChildFrame, child_html
from boardwidgets.activities.counting.view.task_view import TaskView
from boardwidgets.drawing.svg import to_svg
from boardwidgets.errors import RulesError
from boardwidgets.phrases import listed
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.buttons import Buttons, Key
from boardwidgets.ui.marks import mark
from boardwidgets.ui.parts import choice, group, on_change, show, styled, words

_EVERYBODY = "The whole class (nothing is kept)"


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
    given = [name] if isinstance(name, str) else checks.items("The activities", name, 2, 12)
    names = [checks.one_of("An activity's name", each, list(ACTIVITIES)) for each in given]
    least = max(ACTIVITIES[each].least_top for each in names)
    most = min(ACTIVITIES[each].most_top for each in names)
    if least > most:
        raise RulesError(f"No one range of numbers suits {listed(names)}.")
    top = checks.whole_number("up_to", max(10, least) if up_to is None else up_to, least, most)
    seed = None if seed is None else checks.seed(seed)
    return RoundsView(practice.Practice(practice.AND.join(names), top, seed))


def number_check(*, up_to: int = 10) -> "RoundsView":
    """Return a check of numerals, comparing, counting on and the number line, for one child.

    Args:
        up_to: The largest number.

    Example:
        bw.number_check(up_to=10)
    """
    return RoundsView(NumberCheck(checks.one_of("up_to", up_to, check_questions.RANGES)))


class RoundsView(ActivityView[Rounds]):
    def __init__(self, model: Rounds) -> None:
        super().__init__(model)
        self._task = TaskView(self.act(model.tap), self.act(model.say_how_to_choose))
        self.focusable["play"] = self._task.buttons
        self._progress = words("bw-progress")
        self._seats = styled(Buttons(self.act(model.roster.let_answer)), "bw-groups")
        # It stops a child's record, so a stray finger must not work it.
        to_class = partial(model.roster.let_answer, WHOLE_CLASS)
        self._class = mark(self.button("Whole class", to_class, "bw-hold"), data_command="hold")
        show(self._class, model.gives_feedback)
        asking = words("", "Who is answering?")
        self._whose = group("bw-entry bw-whose-go", asking, self._seats, self._class)
        self._range = choice("Numbers", {})
        self._child = choice("Child", {})
        on_change(self._range, self.act(lambda: model.choose(up_to=self._range.value)))
        on_change(self._child, self.act(self._choose_child))
        if isinstance(model, NumberCheck):
            self._own = self.button("Start this check again", model.ask_to_forget)
        else:
            titles = {each.title: name for name, each in ACTIVITIES.items()}
            if model.work.tasks not in ACTIVITIES:
                titles["One of each"] = model.work.tasks
            self._own = choice("Activity", titles)
            on_change(self._own, self.act(lambda: model.choose(tasks=self._own.value)))
        play = group("bw-round", self._progress, self._task, self._whose)
        settings = [group("bw-settings", self._own, self._range), group("bw-settings", self._child)]
        self._frame = ChildFrame(self, play, settings, model.close_settings)
        self.bridge.observe(self.bridge.guarded(lambda _: self.redraw()), "is_upright_phone")
        self.lay_out(self._frame)

    def draw(self) -> None:
        if self.model.at_settings:
            self._draw_settings()
        else:
            self._draw_play()
        is_everybody = self.model.roster.answering == WHOLE_CLASS
        self._frame.draw("Whole class" if is_everybody else self.model.child)

    def _draw_settings(self) -> None:
        model = self.model
        self._range.options = {f"1 to {top}": top for top in sorted({*model.ranges, model.top})}
        self._range.value = model.top
        show(self._child, not self.device.classroom)  # there, it is always whoever joined
        self._child.options = [NOBODY, _EVERYBODY, *model.roster.nicknames]
        self._child.value = (
            _EVERYBODY if model.roster.answering == WHOLE_CLASS else model.child or NOBODY
        )
        if isinstance(model, NumberCheck):
            show(self._own, bool(model.answers))
        else:
            self._own.value = model.work.tasks

    def _draw_play(self) -> None:
        model = self.model
        task = self.model.on_screen
        done = len(self.model.answers)
        self._task.is_upright = self.bridge.is_upright_phone
        if not task:
            self._task.show_curtain(bool(done), "Go again" if done else "Begin", model.example)
        elif model.gives_feedback or not model.is_between_tasks:
            self._task.show_task(task, model.showing())
        stars = to_svg(progress(done, model.length, model.gives_feedback))
        self._progress.value = (
            f'<div role="img" aria-label="{done} of {model.length} done">{stars}</div>'
        )
        names = {seat: name for seat in SEATS if (name := model.roster.playing(seat))}
        show(self._whose, not task and bool(names) and not self.device.classroom)
        mark(self._class, aria_pressed=model.roster.answering == WHOLE_CLASS)
        pictures = model.roster.pictures
        answering = model.roster.answering
        self._seats.items = [
            Key(value=seat, label=name, html=child_html(name, pictures), pressed=seat == answering)
            for seat, name in names.items()
        ]

    def _choose_child(self) -> None:
        if (chosen := self._child.value) == _EVERYBODY:
            self.model.roster.let_answer(WHOLE_CLASS)
        else:
            self.model.choose_child(None if chosen == NOBODY else chosen)
