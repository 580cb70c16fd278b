"""One token's game as a Markov chain, built by asking the rules."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from math import log2
from typing import TypeVar
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from boardwidgets.analysis.distribution import Floats
from boardwidgets.analysis.frames import BySquare
from boardwidgets.analysis.races import has_no_choices
from boardwidgets.analysis.slices import Slices
from boardwidgets.analysis.ways import (
    FREE,
    MISSING,
    Reach,
    Thrower,
    Ways,
    checked_share,
    first_place,
    square_of,
)
from boardwidgets.catalogue import as_rules
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.engine.square_rules import Kind
from boardwidgets.errors import RulesError
from boardwidgets.language import _
from boardwidgets.phrases import in_figures

Number = TypeVar("Number", float, Fraction)

LONGEST_MEAN = 50_000  # turns, from any square
NEGLIGIBLE = 1e-18  # too small to change a sum that is near 1


def without_choices(given: object) -> NumberedRace:
    rules = as_rules(given)
    if not (isinstance(rules, NumberedRace) and has_no_choices(rules)):
        raise RulesError(
            f"In this game of {rules.title} players choose which token to move, so there is no one "
            "exact answer.",
            in_code="Use simulate(rules), which plays games and chooses at random.",
        )
    return rules


def check_race(rules: NumberedRace) -> None:
    """Refuse rules under which the first token home might not be the winner."""
    if rules.short_game:
        raise RulesError(
            "A short game's winner is not worked out exactly. Use simulate(rules, players=2)."
        )
    if rules.timed:
        raise RulesError("The winner of a timed round depends on the clock. Leave the clock out.")


def too_long() -> RulesError:
    return RulesError(
        _(
            "From some squares this game would last more than %(most)s turns on average, "
            "which is too long to work out or to play. Take away some snakes.",
            most=in_figures(LONGEST_MEAN),
        )
    )


def _too_many_rolls() -> RulesError:
    return RulesError(
        _(
            "From some squares this game would take more than %(most)s rolls on average, "
            "which is too long to work out or to play. Take away some snakes.",
            most=in_figures(LONGEST_MEAN),
        )
    )


def throw_matrix(reach: Reach, ways: Mapping[int, Ways], only: Kind | None = None) -> Floats:
    """Return the chance of a throw going from each live place to each, or `only` to such a rule."""
    matrix = np.zeros((reach.live, len(reach.places)))
    for row, place in zip(matrix, reach.places, strict=False):
        each = ways[place]
        if only is None or only in each.thens:
            chances = each.decimals
            if only:
                chances = [p * (then == only) for p, then in zip(chances, each.thens, strict=True)]
            row[:] = np.bincount([reach.index[end] for end in each.ends], chances, len(row))
    return matrix


def _visits_under(steps: Floats) -> Floats | None:
    """Return the mean number of steps begun on each live place, from each, unless it is huge."""
    leaving = np.eye(len(steps)) - steps[:, : len(steps)]
    try:
        visits = np.linalg.inv(leaving).astype(np.float64, copy=False)
    except np.linalg.LinAlgError:
        return None
    left = visits.sum(axis=1)
    # Rounding swamps the answer for a huge game, so put it back in its equations as a check.
    is_sound = np.all(np.abs(left) <= LONGEST_MEAN) and np.allclose(leaving @ left, 1)
    return np.maximum(visits, 0) if is_sound else None


def in_one_turn(again: Floats, last_throw: Floats) -> Floats:
    """Return the chances for a whole turn: any number of throws that earn another, then a last."""
    if not again.any():
        return last_throw
    throws = _visits_under(again)
    if throws is None:
        raise _too_many_rolls()
    # An inverse has rounding errors where it should have zeros, which would look like ways to go.
    can_reach = (again[:, : len(again)] + np.eye(len(again)) > 0).astype(np.float32)
    while not np.array_equal(further := np.minimum(can_reach @ can_reach, 1), can_reach):
        can_reach = further
    return np.asarray((throws * can_reach) @ last_throw)


class Chain:
    """One seat's token, with no rivals. Its arrays are by `places`, with the `live` ones first."""

    def __init__(
        self, rules: NumberedRace, starts: Iterable[int] = (), right: object = None, seat: int = 0
    ) -> None:
        self.rules = rules
        self.die = rules.die_of(seat)
        self.start = first_place(rules, seat)
        thrower = Thrower(rules, self.die, checked_share(rules, right))
        self._reach = reach = Reach([thrower], {self.start, *starts})
        (self.ways,) = reach.ways  # by live place
        self.live = reach.live
        self.places = reach.places
        self.index = reach.index
        self.squares = sorted(set(map(square_of, self.places)))
        self.chances = np.array([float(chance) for chance in self.die.chances.values()])

    def solving(self) -> Slices[None]:
        """Do now, in slices, the work that would otherwise be done when it is first needed."""
        for stage in ("matrix", "visits", "_strides"):
            yield
            getattr(self, stage)

    @cached_property
    def moves(self) -> NDArray[np.intp]:
        """With no questions, the index reached from each live place with each of the scores."""
        moves = np.zeros((self.live, len(self.chances)), np.intp)
        for row, place in zip(moves, self.places, strict=False):
            row[:] = [self.index[end] for end in self.ways[place].ends]
        return moves

    @cached_property
    def rolls_again(self) -> NDArray[np.bool_]:
        """Whether each of the `moves` earns another throw."""
        again = np.zeros(self.moves.shape, bool)
        for row, place in zip(again, self.places, strict=False):
            row[:] = [then == "roll again" for then in self.ways[place].thens]
        return again

    @cached_property
    def matrix(self) -> Floats:
        """The chance of going from each place to each in one turn."""
        matrix = np.eye(len(self.places))
        throw = throw_matrix(self._reach, self.ways)
        matrix[: self.live] = in_one_turn(self._again, throw - self._again)
        return matrix

    @cached_property
    def visits(self) -> Floats:
        """From each live place, the mean number of turns begun on each. Refuses a huge game."""
        visits = _visits_under(self.matrix[: self.live])
        if visits is None:
            raise too_long()
        return visits

    @cached_property
    def turns_left(self) -> Floats:
        return np.asarray(self.visits.sum(axis=1))

    @property
    def turns_left_on(self) -> dict[int, float]:
        """For each square, the mean turns left for a token that is about to throw there."""
        return self.ready_on(dict(zip(self.places, self.turns_left.tolist(), strict=False)), 0.0)

    @cached_property
    def throws(self) -> dict[int, float]:
        """A game's mean throws from each live place, counting a missed turn as one."""
        throws = self.visits[self.index[self.start]]
        if self._again.any():
            throws = throws @ in_one_turn(self._again, np.eye(self.live))
        return dict(zip(self.places, throws.tolist(), strict=False))

    @property
    def mean_throws(self) -> float:
        if (throws := sum(self.throws.values())) > LONGEST_MEAN:
            raise _too_many_rolls()
        return throws

    @cached_property
    def _again(self) -> Floats:
        return throw_matrix(self._reach, self.ways, "roll again")

    def by_square(self, amounts: Iterable[tuple[int, Number]], zero: Number) -> dict[int, Number]:
        """Return the total for each square, of amounts that are given by place."""
        totals = BySquare.fromkeys(self.squares, zero)
        for place, amount in amounts:
            totals[square_of(place)] += amount
        return totals

    def ready_on(self, amounts: Mapping[int, Number], zero: Number) -> dict[int, Number]:
        """Return, of amounts by live place, the one for a token about to throw on each square."""
        return BySquare({at: amounts.get(at, amounts.get(at + FREE, zero)) for at in self.squares})

    def on_squares(self, amounts: NDArray[np.number]) -> NDArray[np.number]:
        """Return an array by place as an array by square."""
        totals = np.zeros(len(self.squares), amounts.dtype)
        np.add.at(totals, self._square_indexes, amounts)
        return totals

    @cached_property
    def _square_indexes(self) -> NDArray[np.intp]:
        return np.searchsorted(self.squares, [square_of(place) for place in self.places])

    def jump_uses(self, throws: Mapping[int, Number], zero: Number) -> dict[int, Number]:
        """Return how often each jump is used, given how often a token throws from each place."""
        rules = self.rules
        uses = BySquare.fromkeys(rules.jumps, zero)
        landings = dict.fromkeys(rules.all_jumps, zero)
        for place, times in throws.items():
            if place & MISSING:
                continue
            ways = self.ways[place]
            chances = ways.chances if isinstance(zero, Fraction) else ways.decimals
            if rules.deck:
                for starts, chance in zip(ways.jumps, chances, strict=True):
                    for start in starts:
                        uses[start] += times * chance
                continue
            for score, chance in zip(self.die.scores, chances, strict=True):
                landing = rules.landing(square_of(place), score, bool(place & FREE))
                if landing in landings:
                    landings[landing] += times * chance
        for landing, times in landings.items():
            for start, _end in rules.jumps_from(landing):
                if start in uses:  # and not a square that sends a token back or forward
                    uses[start] += times
        return uses

    def after(self, turns: int) -> Floats:
        """Return the chance of being on each of the `squares`, some turns from the start."""
        return np.asarray(self.on_squares(self._places_after(turns)), np.float64)

    def still_out(self, turns: int) -> float:
        """Return the chance of not having finished after some turns."""
        return float(self._places_after(turns)[: self.live].sum())

    def chance_of(self, turns: int) -> float:
        """Return the chance of needing exactly so many turns, however many."""
        return float(self._places_after(turns - 1)[: self.live] @ self.finishing)

    def _places_after(self, turns: int) -> Floats:
        where = np.eye(1, len(self.places), self.index[self.start])[0]
        if turns > 4 * len(self.places):
            return np.asarray(where @ np.linalg.matrix_power(self.matrix, turns))
        for _turn in range(turns):
            where = where @ self.matrix
        return np.asarray(where)

    @cached_property
    def finishing(self) -> Floats:
        """From each live place, the chance that the next turn is the last."""
        return np.asarray(self.matrix[: self.live, self.live :].sum(axis=1))

    def lengths(self, place: int) -> tuple[Floats, bool]:
        """Return the chance of needing each number of turns, and whether that is all of them.

        The list stops when what is left could not change a sum. Turn `i * stride + j` is a leap of
        i strides and then j single turns, so that a long game needs few matrix products.
        """
        finishing_after, leap = self._strides
        where = np.eye(1, self.live, self.index[place])[0]
        leaps = []
        while where.sum() > NEGLIGIBLE:
            leaps.append(where)
            where = where @ leap
        return np.append(0, np.array(leaps) @ finishing_after), not where.any()

    @cached_property
    def _strides(self) -> tuple[Floats, Floats]:
        leap = self.matrix[: self.live, : self.live]
        finishing_after = self.finishing[:, None]
        for _doubling in range(round(log2(10 * self.turns_left.max()) / 2)):
            finishing_after = np.hstack([finishing_after, leap @ finishing_after])
            leap = leap @ leap
        return finishing_after, leap


_in_use = WeakValueDictionary[object, Chain]()


def chain_of(rules: NumberedRace, seat: int, right: float | None) -> Chain:
    """Return a seat's chain: one that is in use already, if it has the same die and start."""
    key = rules, rules.die_of(seat), rules.start_of(seat), checked_share(rules, right)
    chain = _in_use[key] = _in_use.get(key) or Chain(rules, right=right, seat=seat)
    return chain
