"""The two-minute check, which never shows whether an answer was right."""

from boardwidgets.classroom.counting.check import RANGES, questions
from boardwidgets.classroom.counting.task_pictures import Showing
from boardwidgets.classroom.counting.tasks import Task
from boardwidgets.games import checks
from boardwidgets.widgets.counting.rounds import RoundWidget
from boardwidgets.widgets.counting.task_view import GO
from boardwidgets.widgets.parts import show


def number_check(*, up_to: int = 10) -> "NumberCheck":
    """Return a check of numerals, comparing, counting on and the number line, for one child."""
    return NumberCheck(checks.one_of("up_to", up_to, RANGES))


class NumberCheck(RoundWidget):
    kind = "check"
    gives_feedback = False
    seconds_between = 0.5
    at_the_end = "All done. Thank you!"

    def __init__(self, top: int) -> None:
        super().__init__(top)
        self._again_button = self.wiping_button(
            "Start this check again",
            self.forget_round,
            question="Wipe the answers given so far in this check?",
            yes="Yes, wipe them",
        )
        self.build(top, RANGES, self._again_button)

    @property
    def length(self) -> int:
        return len(questions(self.top))

    def task(self) -> Task:
        return questions(self.top)[len(self.answers)]

    def question(self, task: Task) -> str:
        words = super().question(task)
        return f"{words} Move Fox, then tap the green button." if task.kind == "land" else words

    def draw_settings(self) -> None:
        super().draw_settings()
        show(self._again_button, bool(self.answers))

    def begin(self) -> None:
        if self.key("unsure") in self.work.counts:
            self._file()
        elif self.answers:  # a child who taps on must not sit it twice
            self.say("That check is kept. Hold Grown-ups to choose the next child.")
        elif self.child:
            super().begin()
        else:
            self.say("First hold Grown-ups and choose a nickname, so that the answers are kept.")

    def open_panel(self, note: str) -> None:
        if len(self.answers) == self.length and self.key("unsure") not in self.work.counts:
            self.forget_round()
        super().open_panel(note)

    def showing(self) -> Showing:
        # Never dots in place of a voice, or before and after might be different tests.
        return Showing(heard=True, standing=self.standing, needs_go=self.task().kind == "land")

    def answer(self, task: Task, tapped: int) -> None:
        if task.kind == "land" and tapped != GO:  # the game teaches a tap on every square
            self.standing = tapped
        elif (given := self.standing if tapped == GO else tapped) is None:
            self.repeat()
        else:
            self.say("Thank you.")
            self.finish(task, given)
            if len(self.answers) == self.length:
                self._file()

    def _file(self) -> None:
        child, unsure, answers = self.child, self.key("unsure"), list(self.answers)

        def file() -> None:
            self.work.counts.pop(unsure, None)
            with self.roster.noting(child) as record:
                record.note_check(self.bridge.today, questions(self.top), answers)

        if unsure in self.work.counts:
            question = f"This check was begun some time ago. Did {child} give all of its answers?"
            self.confirm(question, "Yes, keep it", file)
        else:
            file()
