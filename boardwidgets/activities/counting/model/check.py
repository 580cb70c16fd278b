"""The two-minute check, which never shows whether an answer was right."""

from typing import NoReturn

from boardwidgets.activities.counting.model.check_questions import RANGES, asked_about, question
from boardwidgets.activities.counting.model.rounds import GO, Rounds
from boardwidgets.activities.counting.model.script import sentences
from boardwidgets.activities.counting.model.tasks import Showing, Task
from boardwidgets.digits import USUAL_DIGITS, current_digits
from boardwidgets.errors import NeedsYesError
from boardwidgets.language import _

_MOST_TAPS = 20  # kept for one task; any count is shorter
_OWN_RANGE = 0
_RANGE_BY_STEP = (10, 10, 10, 20, 20, 100, 100, 100)  # of the number path


class NumberCheck(Rounds):
    kind = "check"
    ranges = RANGES
    gives_feedback = False
    seconds_between = 0.5

    def __init__(self, top: int | None) -> None:
        """With no `top`, each child has their own, until a grown-up chooses one."""
        super().__init__("check", top or _OWN_RANGE, [top])
        self.ranges = RANGES

    @property
    def top(self) -> int:
        if self.work.up_to != _OWN_RANGE:
            return self.work.up_to
        for top in RANGES:
            begun = self.work.rounds.get(self.round_name(top))
            if begun and len(begun.answers) < len(asked_about(top)):
                return top
        record = self.roster.record_or_guests(self.child)
        if record.pupil.checks:  # so that before and after can be compared
            return int(record.pupil.checks[0]["up_to"])
        return _RANGE_BY_STEP[record.path.step]

    @property
    def length(self) -> int:
        return len(asked_about(self.top))

    def task_at(self, index: int) -> Task:
        top = self.top
        kind, number = asked_about(top)[index]
        return question(kind, number, top, self.alike_at(index, number))

    def round_name(self, top: int) -> str:
        """A check is in one set of digits from start to end, so each set has its own."""
        name = super().round_name(top)
        return name if current_digits() == USUAL_DIGITS else current_digits() + name

    def ending(self) -> str:
        return _("All done. Thank you!")

    def question(self, task: Task) -> str:
        how = _("Move Fox, then tap the green button.") if task.kind == "land" else ""
        return sentences(super().question(task), how)

    def ask_to_forget(self) -> NoReturn:
        doubt = _("Wipe the answers given so far in this check?")
        raise NeedsYesError(doubt, _("Yes, wipe them"), self.forget_round)

    def begin(self) -> None:
        if self.round.unsure:
            self._file()
        elif self.answers:  # a child who taps on must not sit it twice
            self.message = _("That check is kept. Hold Grown-ups to choose the next child.")
        elif self.child:
            super().begin()
        else:
            self.message = _(
                "First hold Grown-ups and choose a nickname, so that the answers are kept."
            )

    def open_settings(self) -> None:
        if len(self.answers) == self.length and not self.round.unsure:
            self.forget_round()
        super().open_settings()

    def showing(self) -> Showing:
        # Never dots in place of a voice, or before and after might be different tests.
        return Showing(heard=True, standing=self.standing, needs_go=self.task().kind == "land")

    def answer(self, task: Task, tapped: int) -> None:
        if task.kind == "land" and tapped != GO:  # the game teaches a tap on every square
            self._hop_to(tapped)
        elif (given := self.standing if tapped == GO else tapped) is None:
            self.repeat()
        else:
            self.message = _("Thank you.")
            self.finish(task, given)
            if len(self.answers) == self.length:
                self._file()

    def _hop_to(self, square: int) -> None:
        if square == self.standing:
            return
        index = len(self.answers)
        # A reload puts Fox back, so the count begins afresh.
        earlier = [] if self.standing is None else self.round.taps[index]
        self.round.taps[index] = [*earlier, square][-_MOST_TAPS:]
        self.standing = square

    def _file(self) -> None:
        child = self.child
        done = self.round
        asked = [self.task_at(index) for index in range(self.length)]

        def file() -> None:
            done.unsure = False
            taps = [done.taps.get(index, []) for index in range(len(asked))]
            with self.roster.noting(child) as record:
                record.note_check(self.device.today, asked, done.answers, taps)

        if done.unsure:
            doubt = _(
                "This check was begun some time ago. Did %(name)s give all of its answers?",
                name=child,
            )
            raise NeedsYesError(doubt, _("Yes, keep it"), file)
        file()
