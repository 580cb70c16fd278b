"""The two-minute check, which never shows whether an answer was right."""

from boardwidgets.classroom.counting.check import RANGES, questions
from boardwidgets.classroom.counting.tasks import Task
from boardwidgets.games import checks
from boardwidgets.widgets.counting.rounds import RoundWidget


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

    def begin(self) -> None:
        if self.answers:  # a child who taps on must not sit it twice under one nickname
            self.child_changed()
            self.open_panel("That check is kept. Choose the next child.")
        elif self.roster.playing(0):
            super().begin()
        else:
            self.open_panel("First choose or add a nickname, so that the answers are kept.")

    def answered(self, task: Task, tapped: int) -> bool:
        self.say("Thank you.")
        if len(answers := [*self.answers, tapped]) == self.length:
            with self.roster.noting(0) as pupil:
                pupil.note_check(questions(self.top), answers)
        return True
