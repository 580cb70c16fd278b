"""Where one child is on the path, for their teacher and their family."""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from boardwidgets.activities.counting.model import summary
from boardwidgets.activities.counting.model.path_record import PathRecord
from boardwidgets.activities.counting.model.record import CountingRecord
from boardwidgets.activities.counting.model.roster import MOST_NICKNAMES
from boardwidgets.activities.counting.model.tries import MOST_TRIES
from boardwidgets.activities.number_path.model.knowledge import Knowledge
from boardwidgets.activities.number_path.model.steps import LAST_STEP, STEPS, Step, numerals_before
from boardwidgets.digits import USUAL_DIGITS
from boardwidgets.errors import SaveError

_MISSES_TO_BE_STUCK = 3  # among the tries that are kept
_DAYS_TO_BE_SLOW = 12  # on a step, beyond a day for each of its numerals
_MOST_COMING = 3
_MOST_PAIRS = 2


class Progress(NamedTuple):
    path: PathRecord
    known: set[int]
    learned: set[int]  # in this step, whether or not they have lasted yet
    learning: list[int]
    coming: list[int]  # the numerals to be taught next
    hard: list[int]  # taught, and still mostly missed
    confused: list[tuple[int, int]]
    is_guessing: bool
    has_had_turn_this_week: bool
    is_done_today: bool
    checks: list[list[Mapping[str, Any]]]  # for each range
    digits: str  # which all of the above is about
    language: str
    known_in_others: dict[str, set[int]]  # by their digits
    has_begun: bool  # in these digits

    @property
    def needs_digits_named(self) -> bool:
        return self.digits != USUAL_DIGITS or bool(self.known_in_others)

    @property
    def step(self) -> Step:
        return STEPS[self.path.step]

    @property
    def passed(self) -> list[int]:
        return numerals_before(self.path.step)

    @property
    def has_level(self) -> bool:
        return self.path.is_placed or (self.path.finished > 0 and self.has_begun)

    @property
    def is_slow(self) -> bool:
        path = self.path
        is_long = path.days_on_step > _DAYS_TO_BE_SLOW + len(self.step.numerals)
        return is_long and not path.is_held and path.step < LAST_STEP

    @property
    def is_stuck(self) -> bool:
        return bool(self.is_guessing or self.hard or self.is_slow)

    def standing(self, numeral: int) -> str:
        if numeral in self.known:
            return "known"
        if numeral in self.learned:
            return "learned"
        return "practise" if numeral in self.learning else "unasked"


@lru_cache(MOST_NICKNAMES)  # a live page asks after every answer, when only one has changed
def progress_in(text: str, today: str, digits: str | None = None) -> Progress | None:
    """Return what a stored record shows, or None if it is damaged. No text is a new one.

    With no `digits`, it is about those that the child saw last.
    """
    try:
        record = CountingRecord.from_text(text) if text else CountingRecord()
    except SaveError:
        return None
    record = record.in_digits(digits or record.digits)
    path = record.path
    knowledge = Knowledge(record, today)
    numerals = STEPS[path.step].numerals
    day = date.fromisoformat(today)
    monday = day - timedelta(day.weekday())
    return Progress(
        path,
        knowledge.known,
        {each for each in numerals if knowledge.is_beyond_luck and knowledge.has_learned(each)},
        sorted(knowledge.learning),
        [each for each in numerals if each not in knowledge.met][:_MOST_COMING],
        [each for each in path.taught if _is_hard(knowledge, each)],
        knowledge.confused[:_MOST_PAIRS],
        knowledge.is_guessing,
        has_had_turn_this_week=path.last_day >= monday.isoformat(),
        is_done_today=path.is_done_on(today),
        checks=summary.findings(record).checks,
        digits=record.digits,
        language=record.language,
        known_in_others={each.digits: _known(each, today) for each in record.other_digits},
        has_begun=bool(record.pupil.days) or not record.other_digits,
    )


def _known(record: CountingRecord, today: str) -> set[int]:
    """Digits that are no longer shown cannot be kept fresh, so this is as they were left."""
    return Knowledge(record, max(record.pupil.days, default=today)).known


def _is_hard(knowledge: Knowledge, numeral: int) -> bool:
    tries = knowledge.tries(numeral)
    misses = sum(not each.is_right for each in tries)
    return len(tries) == MOST_TRIES and misses >= _MISSES_TO_BE_STUCK
