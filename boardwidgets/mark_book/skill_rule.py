"""How a pupil stands on a skill, from their first tries at its questions."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

LATEST = 10  # first tries that count
DOUBLED = 5  # the latest of those, which count twice
FEWEST = 4
SECURE_PERCENT = 80
GROWING_PERCENT = 50  # which must be beaten, as guessing between two choices would reach it
GAIN = 4  # more right answers, which luck alone seldom brings


class Level(StrEnum):
    TOO_LITTLE = auto()
    NOT_YET = auto()
    GROWING = auto()
    SECURE = auto()


class FirstTry(NamedTuple):
    """A first answer to a question, given with no help, as the teacher has left it marked."""

    at: float
    right: bool
    attempt: str = ""  # its id, unless it is from a counting record


def percent_right(tries: Sequence[FirstTry]) -> int:
    """The tries are in order, the earliest first. It is rounded down, so that 79.9 is not 80."""
    counted = [*tries[-LATEST:], *tries[-DOUBLED:]]
    return 100 * sum(each.right for each in counted) // max(1, len(counted))


def level_of(tries: Sequence[FirstTry]) -> Level:
    if len(tries) < FEWEST:
        return Level.TOO_LITTLE
    percent = percent_right(tries)
    if percent >= SECURE_PERCENT:
        return Level.SECURE
    return Level.GROWING if percent > GROWING_PERCENT else Level.NOT_YET


def has_improved(tries: Sequence[FirstTry]) -> bool:
    """Compare the latest tries with as many at the start. No try is among both."""
    count = min(LATEST, len(tries) // 2)
    at_first = sum(each.right for each in tries[:count])
    lately = sum(each.right for each in tries[len(tries) - count :])
    return lately - at_first >= GAIN
