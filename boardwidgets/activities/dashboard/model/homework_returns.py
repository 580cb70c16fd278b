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
from boardwidgets.mark_book.book import Column, MarkBook
from boardwidgets.mark_book.members import Member
from boardwidgets.mark_book.screen_numbers import GONE
from boardwidgets.mark_book.set_homework import FirstAnswer, Homework
from boardwidgets.phrases import day_in_words, listed
from boardwidgets.room.practice import is_practice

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
    answered: int  # of the questions that everybody is asked, or in a race, of any
    evidence: str


class Returns:
    def __init__(self, book: MarkBook, homework: Homework, pupils: Sequence[Member]) -> None:
        self._homework = homework
        self._asked = _asked_of_everybody(book, homework)
        on_its_screens = {each.id for each in _columns(book, homework)}
        self._answers: dict[str, list[FirstAnswer]] = defaultdict(list)
        for answer in book.homework.first_answers(homework.id):
            if answer.prompt in on_its_screens:
                self._answers[answer.pupil].append(answer)
        self._arrivals = book.homework.arrivals(homework.id)
        self._visitors = book.homework.visitors(homework.id)
        rows = map(self._of, pupils)
        self.rows = sorted(rows, key=lambda row: (_ORDER.index(row.timing), row.answered))

    @property
    def questions(self) -> int:
        return len(self._asked)

    @property
    def finished(self) -> int:
        """How many pupils have answered everything."""
        return sum(row.answered == self.questions for row in self.rows)

    @property
    def has_answers(self) -> bool:
        return any(self._answers.values())

    def has_answers_from(self, pupil: Member) -> bool:
        return bool(self._answers[pupil.id])

    @property
    def is_overdue(self) -> bool:
        return date.today() > self._homework.due and not self._homework.is_withdrawn

    @property
    def screens_in_words(self) -> str:
        if is_practice(self._homework.lesson):
            return _("Each pupil's own questions")
        screens = [each for each in self._homework.screens if each < GONE]
        if not screens:
            return _("Its screens have been removed from the lesson")
        if len(screens) > 2 and screens == list(range(screens[0], screens[-1] + 1)):
            return _("Screens %(first)s to %(last)s", first=screens[0] + 1, last=screens[-1] + 1)
        numbers = listed((screen + 1 for screen in screens), most=len(screens))
        return ngettext("Screen %(numbers)s", "Screens %(numbers)s", len(screens), numbers=numbers)

    def counts(self) -> Counter[Timing]:
        return Counter(row.timing for row in self.rows)

    def in_words(self, timing: Timing) -> str:
        return {
            # Translators: the homework is overdue, and has not been handed in.
            Timing.NOTHING: _("Missing") if self.is_overdue else _("Nothing yet"),
            Timing.OPENED: _("Opened, no answers"),
            Timing.LATE: _("Late"),
            # Translators: according to the clock of the pupil's own device.
            Timing.LATE_BY_DEVICE: _("Late, by their device"),
            Timing.IN_TIME_BY_DEVICE: _("On time, by their device"),
            Timing.IN_TIME: _("On time"),
        }[timing]

    def _of(self, pupil: Member) -> Return:
        """A pupil is as late as their latest answer."""
        if answers := self._answers[pupil.id]:
            latest = min(answers, key=lambda each: (_ORDER.index(self._timing(each)), -each.at))
            answered = sum(each.prompt in self._asked or not self._asked for each in answers)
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


def progress(book: MarkBook, homework: Homework, pupil: str) -> tuple[int, int]:
    """Return how many questions a pupil has answered, and out of how many."""
    asked = _asked_of_everybody(book, homework)
    attempts = book.attempts_of(pupil, homework.id)
    answered = [id_ for id_ in asked if any(it.given is not None for it in attempts.get(id_, ()))]
    return len(answered), len(asked)


def _columns(book: MarkBook, homework: Homework) -> list[Column]:
    return [each for each in book.columns(homework.lesson) if each.screen in homework.screens]


def _asked_of_everybody(book: MarkBook, homework: Homework) -> set[str]:
    """That leaves out results and scores, and the questions that a board's dice choose."""
    marked = book.scores.questions_set(homework.id, homework.lesson, left_out=())
    return {
        each.id
        for each in _columns(book, homework)
        if each.id in marked or (each.kind in _UNMARKED and not each.is_removed)
    }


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
