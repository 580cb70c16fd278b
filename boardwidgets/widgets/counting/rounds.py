"""A round of tasks, which the short activities and the check both are."""

from collections.abc import Iterable
from math import inf

import ipywidgets as ipw

from boardwidgets.classroom.counting import task_pictures, task_script
from boardwidgets.classroom.counting.task_pictures import Showing
from boardwidgets.classroom.counting.tasks import Task
from boardwidgets.drawing.svg import to_svg
from boardwidgets.widgets.buttons import Buttons, Key
from boardwidgets.widgets.counting.child_widget import NOBODY, ChildWidget
from boardwidgets.widgets.counting.roster import SEATS, WHOLE_CLASS
from boardwidgets.widgets.counting.task_view import GO, HEAR, TaskView
from boardwidgets.widgets.parts import choice, group, on_change, show, styled, words

_SETTLING_SECONDS = 0.35  # no child answers sooner, so this tap was meant for the last task
_EVERYBODY = "The whole class (nothing is kept)"


class RoundWidget(ChildWidget):
    """Each child has a round of their own for each choice of questions, which waits for them.

    A round is some lists in `work.counts`, each under "list/kind/top/nickname".
    """

    kind: str

    gives_feedback: bool
    seconds_between: float
    at_the_end: str
    standing: int | None  # the square that the child has hopped to
    _done: Task | None  # finished, but on the screen for a moment more

    def build(self, top: int, ranges: Iterable[int], *settings: ipw.Widget) -> None:
        self._usual_top, self._ranges = top, sorted({*ranges, top})
        self._view = TaskView(self.act(self._tap))
        self._progress = words("bw-progress")
        self._children = styled(Buttons(self.act(self.roster.let_answer)), "bw-groups")
        self._whose = group("bw-entry bw-whose-go", words("", "Who is answering?"), self._children)
        self.range = choice("Numbers", {})
        on_change(self.range, self.act(lambda: self.choose(up_to=self.range.value)))
        self.nicknames[0].description = "Child"
        show(self.nicknames[1], False)
        self.frame(
            [self._progress, self._view, self._whose],
            [group("bw-settings", *settings, self.range)],
            "bw-round",
        )

    @property
    def top(self) -> int:
        return int(self.work.settings.get("up_to", self._usual_top))

    @property
    def length(self) -> int:
        raise NotImplementedError

    @property
    def answers(self) -> list[int]:
        """The first answer to each task that is done."""
        return self.work.counts.get(self.key("answers"), [])

    @property
    def misses(self) -> list[int]:
        return self.work.counts.get(self.key("misses"), [])

    @property
    def child(self) -> str | None:
        return self.roster.playing(self.roster.answering)

    def key(self, part: str) -> str:
        return f"{part}/{self.kind}/{self.top}/{self.child or ''}"

    def forget_round(self) -> None:
        for key in [key for key in self.work.counts if key == self.key(key.partition("/")[0])]:
            del self.work.counts[key]
        self._turn_to_round()

    def task(self) -> Task:
        """Return the task that is due."""
        raise NotImplementedError

    def answer(self, task: Task, tapped: int) -> None:
        """Deal with an answer, and `finish` the task if it is done with."""
        raise NotImplementedError

    def showing(self) -> Showing:
        misses = self._done_after if self._done else self.misses
        return Showing(misses, bool(self._done), self.heard, self.standing)

    def finish(self, task: Task, first_answer: int) -> None:
        self._done, self.standing = task, None
        self._done_after = self.work.counts.pop(self.key("misses"), [])
        self.answers.append(first_answer)

    def load(self) -> None:
        counts = self.work.counts
        if "answers" in counts:  # the first release kept one round, and not whose it was
            counts["seed"] = [self.work.seed]
            if 0 < len(counts["answers"]) < self.length:
                counts["unsure"] = [1]
            self.work.counts = {self.key(part): numbers for part, numbers in counts.items()}
            self.keep()
        self._turn_to_round()

    def draw(self) -> None:
        if self._round != self.key(""):
            self._turn_to_round()
            if self._under_way:  # a tap may be on its way, meant for the last child's question
                self._asked_at = self.bridge.timers.now()
        super().draw()

    def _turn_to_round(self) -> None:
        self._round, self._done, self._asked_at = self.key(""), None, -inf
        self.standing = None
        counts, known = self.work.counts, {"", *self.roster.nicknames}
        for key in list(counts):
            whose = key.partition("/")[2]
            is_over = len(counts.get(f"answers/{whose}", ())) in (0, self.length)
            if f"/{whose}" != self._round and (is_over or whose.split("/", 2)[2] not in known):
                counts.pop(key)
        if not self.at_settings:
            self.say(self.prompt())

    def prompt(self) -> str:
        if self._done:
            return task_script.answer(self._done) if self.gives_feedback else "Thank you."
        if self._under_way:
            return self.question(self.task())
        return self.at_the_end if self.answers else "Tap the green button to begin."

    def question(self, task: Task) -> str:
        return task_script.question(task)

    def choose(self, **settings: object) -> None:
        self.work.settings.update(settings)

    def begin(self) -> None:
        self.forget_round()
        self.work.seed += 1
        self.work.counts |= {self.key("answers"): [], self.key("seed"): [self.work.seed]}
        self._ask()

    def choose_child(self, seat: int) -> None:
        chosen = self.nicknames[0].value
        seats = {self.roster.playing(at): at for at in SEATS} | {_EVERYBODY: WHOLE_CLASS}
        if chosen in seats:
            self.roster.let_answer(seats[chosen])
        else:
            super().choose_child(0)

    def draw_nicknames(self) -> None:
        is_everybody = self.roster.answering == WHOLE_CLASS
        self.nicknames[0].options = [NOBODY, _EVERYBODY, *self.roster.nicknames]
        self.nicknames[0].value = _EVERYBODY if is_everybody else self.child or NOBODY

    def draw_settings(self) -> None:
        self.range.options = {f"1 to {top}": top for top in sorted({*self._ranges, self.top})}
        self.range.value = self.top

    def draw_play(self) -> None:
        task = self._done or (self.task() if self._under_way else None)
        if task and (self.gives_feedback or not self._done):
            self._view.show_task(task, self.showing())
        elif not task:
            self._view.show_curtain(bool(self.answers), "Go again" if self.answers else "Begin")
        done = len(self.answers)
        stars = to_svg(task_pictures.progress(done, self.length, self.gives_feedback))
        self._progress.value = (
            f'<div role="img" aria-label="{done} of {self.length} done">{stars}</div>'
        )
        self._draw_whose_go(at_rest=not task)
        self.plan(self._done, self.seconds_between, self._ask if self._done else None)

    def _draw_whose_go(self, at_rest: bool) -> None:
        names = {seat: name for seat in SEATS if (name := self.roster.playing(seat))}
        show(self._whose, at_rest and bool(names))
        names[WHOLE_CLASS] = "Whole class"
        self._children.items = [
            Key(value=seat, label=name, text=name, pressed=seat == self.roster.answering)
            for seat, name in names.items()
            if seat != WHOLE_CLASS or self.gives_feedback
        ]
        self.name_tag(names.get(self.roster.answering))

    @property
    def _under_way(self) -> bool:
        return self.key("answers") in self.work.counts and len(self.answers) < self.length

    def _ask(self) -> None:
        self._done, self._asked_at = None, self.bridge.timers.now()
        self.tell(self.prompt(), interrupt=not (self.gives_feedback and self.answers))

    def _tap(self, tapped: int) -> None:
        too_soon = self.bridge.timers.now() - self._asked_at < _SETTLING_SECONDS
        if self._done or too_soon or self.note_tap(tapped):
            return
        if not self._under_way:
            if tapped == GO:
                self.begin()
        elif tapped == HEAR:
            self.repeat()
        elif tapped in (GO, *(task := self.task()).options):
            self.answer(task, tapped)
