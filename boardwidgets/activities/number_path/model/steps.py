"""The steps of the path: each has its new numerals, the skills that go beside them, and a game."""

from collections.abc import Sequence
from typing import NamedTuple

from boardwidgets.engine.board import Board
from boardwidgets.language import gettext_noop

_MOST_DAYS_NEEDED = 5


class Step(NamedTuple):
    title: str
    numerals: Sequence[int]
    top: int  # the largest number that any card shows
    skills: Sequence[str]  # each is an activity and its range
    squares: int  # on its board

    @property
    def least_days(self) -> int:
        """However well it goes, so that there is time to find out whether it lasts."""
        return min(_MOST_DAYS_NEEDED, len(self.numerals))

    @property
    def board(self) -> Board:
        return Board(size=self.squares, columns=min(self.squares, 10), zigzag=False)


def _without_tens(first: int, last: int) -> list[int]:
    return [number for number in range(first, last + 1) if number % 10]


# A record keeps its step as a place in this list, so the order never changes.
STEPS = (
    # Translators: a step of the number path: the numbers up to 3.
    Step(gettext_noop("To 3"), (1, 2, 3), 5, ("flash/3", "ahead/3"), 5),
    Step(gettext_noop("To 5"), (4, 5), 7, ("flash/5", "ahead/5", "land/5", "bond/5"), 5),
    Step(
        gettext_noop("To 10"),
        range(6, 11),
        10,
        ("ahead/10", "hidden/10", "land/10", "line/10", "bond/10"),
        10,
    ),
    # Translators: the numbers 11 to 19.
    Step(gettext_noop("The teens"), range(11, 20), 20, ("parts/10", "ahead/20", "hidden/20"), 20),
    Step(gettext_noop("To 20"), (20,), 20, ("land/20", "line/20", "double/20"), 20),
    # Translators: the numbers 30, 40 and so on to 100.
    Step(gettext_noop("The tens"), range(30, 101, 10), 100, ("tens/100",), 30),
    Step(
        gettext_noop("To 50"),
        _without_tens(21, 50),
        100,
        ("ahead/50", "hidden/50", "land/50", "line/50"),
        50,
    ),
    Step(
        gettext_noop("To 100"),
        _without_tens(51, 100),
        100,
        ("ahead/100", "hidden/100", "land/100", "line/100", "far/20"),
        100,
    ),
)
LAST_STEP = len(STEPS) - 1


def numerals_before(step: int) -> list[int]:
    return [numeral for each in STEPS[:step] for numeral in each.numerals]


def skills_through(step: int) -> list[str]:
    return [skill for each in STEPS[: step + 1] for skill in each.skills]
