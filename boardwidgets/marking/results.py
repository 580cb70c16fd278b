"""What the marker gives back."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple


class Verdict(StrEnum):
    RIGHT = auto()
    WRONG = auto()
    ASK_AGAIN = auto()  # the marker cannot tell, so nothing is recorded


class Reason(StrEnum):
    SAME = auto()
    ROUNDED = auto()
    DIFFERENT = auto()
    KNOWN_MISTAKE = auto()

    EMPTY = auto()
    TOO_LONG = auto()
    UNREADABLE = auto()
    NOT_A_NUMBER = auto()
    UNCLEAR_COMMA = auto()
    UNCLEAR_THOUSANDS = auto()
    INCOMPLETE = auto()
    OTHER_WORDS = auto()

    TOO_ROUGH = auto()
    NOT_EXACT = auto()
    NO_PERCENT_SIGN = auto()
    OTHER_UNIT = auto()
    OTHER_LETTER = auto()

    OTHER_CLOCK = auto()
    NEEDS_ZEROS = auto()
    OWN_NUMBER = auto()
    NEEDS_UNIT = auto()
    NEEDS_DECIMAL = auto()
    NEEDS_WHOLE_NUMBER = auto()
    NEEDS_FRACTION = auto()
    NEEDS_MIXED_NUMBER = auto()
    NEEDS_PERCENTAGE = auto()
    NEEDS_TWO_UNITS = auto()
    NEEDS_SIMPLEST = auto()
    NEEDS_BOTTOM = auto()
    NEEDS_PLACES = auto()
    NEEDS_WORDS = auto()
    NEEDS_DIGITS = auto()
    NEEDS_PUNCTUATION = auto()


class Mark(NamedTuple):
    verdict: Verdict
    reason: Reason
    detail: str = ""  # the known mistake, the unit, or the like

    @property
    def is_right(self) -> bool:
        return self.verdict == Verdict.RIGHT


SAME = Mark(Verdict.RIGHT, Reason.SAME)
ROUNDED = Mark(Verdict.RIGHT, Reason.ROUNDED)
DIFFERENT = Mark(Verdict.WRONG, Reason.DIFFERENT)
_BEST_FIRST = (Verdict.RIGHT, Verdict.ASK_AGAIN, Verdict.WRONG)


def best_of(marks: Iterable[Mark]) -> Mark:
    """Of two with one verdict, prefer the exact one, or the one that says more."""

    def rank(each: Mark) -> tuple[int, bool, bool]:
        return _BEST_FIRST.index(each.verdict), each != SAME, each == DIFFERENT

    return min(marks, key=rank)
