"""Who has done a piece of homework, and when, as far as that is known.

The room's clock times work that is done there. Of a file, it times only the moment that the teacher
adds it. The times inside come from a pupil's device, so they are reported as its claim.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from boardwidgets.language import _
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.members import Member
from boardwidgets.mark_book.set_homework import Homework
from boardwidgets.phrases import day_in_words, listed
from boardwidgets.ui.classroom import BOARDS_SLOT

_ASKED_OF_ALL = ("question", "choice", "estimate", "written", "before")


class Timing(StrEnum):
    """In the order in which a teacher needs them."""

    NOTHING = auto()
    LATE = auto()
    LATE_BY_DEVICE = auto()
    OPENED = auto()
    IN_TIME_BY_DEVICE = auto()
    IN_TIME = auto()


class Return(NamedTuple):
    pupil: Member
    timing: Timing
    answered: int  # of the questions that everybody is asked
    worked_at: float | None  # when the last question to be tried was first answered
    added_at: float | None  # of their file, unless they have since done more in the room

    @property
    def evidence(self) -> str:
        worked = _day(self.worked_at)
        added = _day(self.added_at)
        if added and worked:
            return _(
                "You added their file on %(added)s. Their device says %(worked)s.",
                added=added,
                worked=worked,
            )
        if added:
            return _("You added their file on %(added)s.", added=added)
        return _("Answered here on %(day)s.", day=worked) if worked else ""


class Returns:
    def __init__(self, book: MarkBook, homework: Homework, pupils: Sequence[Member]) -> None:
        self._homework = homework
        columns = [
            each for each in book.columns(homework.lesson) if each.screen in homework.screens
        ]
        self._asked = {
            each.id
            for each in columns
            if each.kind in _ASKED_OF_ALL and not each.id.startswith(f"{BOARDS_SLOT}/")
        }
        were_set = {each.id for each in columns}
        self._answers: dict[str, dict[str, float]] = defaultdict(dict)
        for pupil, prompt, at in book.homework.first_answers(homework.id):
            if prompt in were_set:
                self._answers[pupil][prompt] = at
        self._arrivals = book.homework.arrivals(homework.id)
        self._visitors = book.homework.visitors(homework.id)
        self.rows = sorted(map(self._of, pupils), key=lambda row: list(Timing).index(row.timing))

    @property
    def questions(self) -> int:
        return len(self._asked)

    @property
    def has_answers(self) -> bool:
        return any(self._answers.values())

    @property
    def is_overdue(self) -> bool:
        return date.today() > self._homework.due and not self._homework.is_withdrawn

    @property
    def screen_numbers(self) -> str:
        return listed(screen + 1 for screen in self._homework.screens)

    def counts(self) -> Counter[Timing]:
        return Counter(row.timing for row in self.rows)

    def in_words(self, timing: Timing) -> str:
        return {
            Timing.NOTHING: _("Missing") if self.is_overdue else _("Nothing yet"),
            Timing.OPENED: _("Opened, no answers"),
            Timing.LATE: _("Late"),
            Timing.LATE_BY_DEVICE: _("Late, by their device"),
            Timing.IN_TIME_BY_DEVICE: _("On time, by their device"),
            Timing.IN_TIME: _("On time"),
        }[timing]

    def _of(self, pupil: Member) -> Return:
        answers = self._answers[pupil.id]
        worked_at = max(answers.values(), default=None)
        added_at = self._arrivals.get(pupil.id)
        if worked_at is not None and added_at is not None and worked_at > added_at:
            added_at = None
        timing = self._timing(pupil.id, worked_at, added_at)
        return Return(pupil, timing, len(answers.keys() & self._asked), worked_at, added_at)

    def _timing(self, pupil: str, worked_at: float | None, added_at: float | None) -> Timing:
        is_late = self._homework.is_late
        if added_at is not None and not is_late(added_at):
            return Timing.IN_TIME
        if worked_at is None:
            has_opened = added_at is not None or pupil in self._visitors
            return Timing.OPENED if has_opened else Timing.NOTHING
        if added_at is not None:
            return Timing.LATE_BY_DEVICE if is_late(worked_at) else Timing.IN_TIME_BY_DEVICE
        return Timing.LATE if is_late(worked_at) else Timing.IN_TIME


def _day(at: float | None) -> str:
    return "" if at is None else day_in_words(date.fromtimestamp(at))
