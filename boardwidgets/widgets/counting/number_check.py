"""The two-minute check, which never shows whether an answer was right."""

from functools import partial

from boardwidgets.classroom.counting.check import RANGES, questions
from boardwidgets.classroom.counting.task_pictures import Showing
from boardwidgets.classroom.counting.tasks import Task
from boardwidgets.games import checks
from boardwidgets.widgets.counting.rounds import RoundWidget

_SECONDS_AT_REST = 2.5  # on one square, before that is taken as the answer


def number_check(*, up_to: int = 10) -> "NumberCheck":
    """Return a check of numerals, comparing, counting on and the number line, for one child."""
    return NumberCheck(checks.one_of("up_to", up_to, RANGES))


class NumberCheck(RoundWidget):
    gives_feedback = False
    seconds_between = 0.5
    at_the_end = "All done. Thank you!"

    def __init__(self, top: int) -> None:
        super().__init__(top)
        self.build(top, RANGES)

    @property
    def length(self) -> int:
        return len(questions(self.top))

    def task(self) -> Task:
        return questions(self.top)[len(self.answers)]

    def load(self) -> None:
        self._hopped_to: int | None = None
        super().load()

    def begin(self) -> None:
        if self.answers:  # a child who taps on must not sit it twice
            self.say("That check is kept. Hold Grown-ups to choose the next child.")
        elif self.roster.playing(0):
            super().begin()
        else:
            self.say("First hold Grown-ups and choose a nickname, so that the answers are kept.")

    def open_panel(self, note: str) -> None:
        if len(self.answers) == self.length:
            self.child_changed()
        super().open_panel(note)

    def showing(self) -> Showing:
        # Never dots in place of a voice, or before and after might be different tests.
        return Showing(heard=True, standing=self._hopped_to)

    def answer(self, task: Task, tapped: int) -> None:
        if task.kind == "land":  # the game has taught this child to tap every square on the way
            self._hopped_to = tapped
        else:
            self._take(task, tapped)

    def plan_next(self) -> None:
        if (square := self._hopped_to) is None:
            super().plan_next()
        else:
            self.plan(square, _SECONDS_AT_REST, partial(self._take, self.task(), square))

    def _take(self, task: Task, tapped: int) -> None:
        self._hopped_to = None
        self.say("Thank you.")
        self.finish(task, tapped)
        if len(self.answers) == self.length:
            with self.roster.noting(0) as pupil:
                pupil.note_check(questions(self.top), self.answers)
