"""How one table's game ended, and the digits that carry that across a room.

A result code is the table's number, the result, and three check digits. Digits, because half the
alphabet sounds alike. It can be read only beside its table code, whose version it shares.
"""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import pairwise, product

from boardwidgets.activities.tournament.model.table_codes import (
    MOST_TABLES,
    Fixture,
    in_threes,
    squeezed,
)
from boardwidgets.checks import read_counts
from boardwidgets.engine.state import Bell
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.language import _
from boardwidgets.match import Match

WINNING_POINTS = 12
MOST_TURNS = 9_999
_PRIME = 997  # catches any one wrong digit, and any two swapped
_SHORTEST = 9
_LONGEST = 13


@dataclass(frozen=True)
class Result:
    places: tuple[int | None, ...]  # by seat, from 1 and shared in a tie; None for an empty seat
    turns: int | None = None  # taken by the first to finish; None if nobody did, or nobody counted

    @classmethod
    def of_match(cls, match: Match) -> "Result":
        for before, after in pairwise(match.record.history):
            if isinstance(after.step, Bell):
                break
            if after.state.places or after.state.closer is not None:
                return cls(match.ranks, min(after.turns[before.state.turn], MOST_TURNS))
        return cls(match.ranks)

    def points(self, seat: int) -> Fraction:
        """Return a share of the points for each rival beaten, so no size of table pays more."""
        if (mine := self.places[seat]) is None:
            return Fraction(0)
        rivals = [place for at, place in enumerate(self.places) if place and at != seat]
        halves = sum((mine < theirs) + (mine <= theirs) for theirs in rivals)
        return WINNING_POINTS * (Fraction(halves, 2 * len(rivals)) if rivals else Fraction(1))


def ranked(places: Sequence[int | None]) -> tuple[int | None, ...]:
    """Return places as a race counts them: after two in first comes third."""
    return tuple(mine and 1 + sum(other < mine for other in places if other) for mine in places)


def read_places(chosen: Sequence[str]) -> list[int | None]:
    """Return the places chosen for a table's seats, where 0 is for one who did not play."""
    allowed = [str(place) for place in range(len(chosen) + 1)]
    for place in chosen:
        if place not in allowed:
            raise RulesError(
                _(
                    "A place at this table is from 1 to %(last)s, not %(given)s.",
                    last=len(chosen),
                    given=repr(place),
                )
            )
    return [int(place) or None for place in chosen]


def read_turns(typed: str) -> int | None:
    turns = read_counts(typed[:100], 1, MOST_TURNS)
    if len(turns) > 1:
        raise RulesError(_("The winner's turns are one number. Leave it out if nobody counted."))
    return turns[0] if turns else None


def result_code(fixture: Fixture, result: Result) -> str:
    orders = _orders(fixture.seats)
    told = (result.turns or 0) * len(orders) + orders.index(result.places)
    digits = f"{fixture.table % MOST_TABLES:02}{told:04}"
    check = (_key(fixture) - int(f"1{digits}000")) % _PRIME
    return in_threes(f"{digits}{check:03}", " ")


def read_result_code(text: str, fixtures: Iterable[Fixture]) -> tuple[Fixture, Result]:
    """Return which of these games a code is from, and its result."""
    digits = squeezed(text)
    if not digits:
        raise SaveError(_("Type the code that the table shows when its game ends."))
    if not (digits.isascii() and digits.isdigit()):
        raise SaveError(_("A result code has only digits. The table shows it when its game ends."))
    if not _SHORTEST <= len(digits) <= _LONGEST:
        raise SaveError(
            _(
                "A result code has %(fewest)s to %(most)s digits, not %(given)s.",
                fewest=_SHORTEST,
                most=_LONGEST,
                given=len(digits),
            )
        )
    for fixture in fixtures:
        if fixture.table % MOST_TABLES == int(digits[:2]):
            orders = _orders(fixture.seats)
            turns, order = divmod(int(digits[2:-3]), len(orders))
            result = Result(orders[order], turns or None)
            if turns <= MOST_TURNS and squeezed(result_code(fixture, result)) == digits:
                return fixture, result
    raise SaveError(
        _("That code is mistyped, or is from another tournament. Ask to hear it again.")
    )


def _key(fixture: Fixture) -> int:
    """Return a number that a round's tables share, and that no other round has."""
    first = replace(fixture, round=1, table=1, seats=2, bots=())
    return zlib.crc32(first.code.encode()) + 41 * fixture.round


@cache
def _orders(seats: int) -> list[tuple[int | None, ...]]:
    """Return every way that a table can finish, ties included."""
    every = product(range(1, seats + 1), repeat=seats)
    return [places for places in every if 1 in places and ranked(places) == places]
