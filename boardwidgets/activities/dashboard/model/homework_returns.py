"""Who has done a piece of homework, and when, as far as that is known.

The room's clock times work that is done there. Of a file, it times only the moment that the teacher
adds it. The times inside come from a pupil's device, so they are reported as its claim.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from boardwidgets.language import _, ngettext
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.members import Member
from boardwidgets.mark_book.screen_numbers import GONE
from boardwidgets.mark_book.set_homework import FirstAnswer, Homework
from boardwidgets.phrases import day_in_words, listed

_UNMARKED = ("choice", "estimate", "written", "before")


class Timing(StrEnum):
    """In the order in which a teacher needs them."""

    NOTHING = auto()
    LATE = auto()
    LATE_BY_DEVICE = auto()
    OPENED = auto()
    IN_TIME_BY_DEVICE = auto()
    IN_TIME = auto()


_ORDER = list(Timing)


class Return(NamedTuple):
    pupil: Member
    timing: Timing
    answered: int  # of the questions that everybody is asked
    evidence: str


class Returns:
    def __init__(self, book: MarkBook, homework: Homework, pupils: Sequence[Member]) -> None:
        self._homework = homework
        columns = book.columns(homework.lesson)
        kinds = {each.id: each.kind for each in columns if each.screen in homework.screens}
        marked = book.scores.questions_set(homework.id, homework.lesson, left_out=())
        unmarked = {id_ for id_, kind in kinds.items() if kind in _UNMARKED}
        unmarked -= {each.id for each in columns if each.is_removed}
        self._asked = unmarked | (kinds.keys() & marked)
        self._answers: dict[str, list[FirstAnswer]] = defaultdict(list)
        for answer in book.homework.first_answers(homework.id):
            if answer.prompt in kinds:
                self._answers[answer.pupil].append(answer)
        self._arrivals = book.homework.arrivals(homework.id)
        self._visitors = book.homework.visitors(homework.id)
        self.rows = sorted(map(self._of, pupils), key=lambda row: _ORDER.index(row.timing))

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
    def screens_in_words(self) -> str:
        screens = [each for each in self._homework.screens if each < GONE]
        if not screens:
            return _("Its screens have been removed from the lesson")
        numbers = listed((screen + 1 for screen in screens), most=len(screens))
        return ngettext("Screen %(numbers)s", "Screens %(numbers)s", len(screens), numbers=numbers)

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
        """A pupil is as late as their latest answer."""
        if answers := self._answers[pupil.id]:
            latest = min(answers, key=lambda each: (_ORDER.index(self._timing(each)), -each.at))
            answered = sum(each.prompt in self._asked for each in answers)
            return Return(pupil, self._timing(latest), answered, _evidence(latest))
        if added_at := self._arrivals.get(pupil.id):
            evidence = _("You added their file on %(added)s.", added=_day(added_at))
            return Return(pupil, Timing.OPENED, 0, evidence)
        return Return(pupil, Timing.OPENED if pupil.id in self._visitors else Timing.NOTHING, 0, "")

    def _timing(self, answer: FirstAnswer) -> Timing:
        is_late = self._homework.is_late
        if answer.added_at is None:
            return Timing.LATE if is_late(answer.at) else Timing.IN_TIME
        if not is_late(answer.added_at):
            return Timing.IN_TIME
        return Timing.LATE_BY_DEVICE if is_late(answer.at) else Timing.IN_TIME_BY_DEVICE


def _evidence(answer: FirstAnswer) -> str:
    if answer.added_at is None:
        return _("Answered in the room on %(day)s.", day=_day(answer.at))
    return _(
        "You added their file on %(added)s. Their device says %(worked)s.",
        added=_day(answer.added_at),
        worked=_day(answer.at),
    )


def _day(at: float) -> str:
    return day_in_words(date.fromtimestamp(at))
