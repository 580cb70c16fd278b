"""A race for two who can swap places, solved as a Markov chain whose states are pairs of places.

That chain is far too big to invert. But only one token moves in a turn, so a table of numbers by
pair can be taken back through a turn by one product with that token's own small matrix.
"""

from collections.abc import Collection, Sequence
from math import ceil, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardwidgets.analysis.chain import (
    LONGEST_MEAN,
    NEGLIGIBLE,
    in_one_turn,
    throw_matrix,
    too_long,
)
from boardwidgets.analysis.distribution import Distribution, Floats
from boardwidgets.analysis.slices import Slices
from boardwidgets.analysis.ways import (
    Reach,
    Thrower,
    checked_share,
    first_place,
    square_of,
    swapped,
)
from boardwidgets.engine.numbered import NumberedRace
from boardwidgets.errors import RulesError
from boardwidgets.language import _

MOST_WORK = 3 * 10**10  # rounds, times the cube of the number of places: some seconds
MOST_ROUNDS = 50_000
_ROUNDS_IN_A_SLICE = 4
_ROUNDING = 1e-14


class TooSlowError(RulesError):
    """The game can be played, but working it out would take too long."""


class _Turn(NamedTuple):
    """One seat's chances in a turn, from each live place."""

    moves: Floats  # to each live place, and then to each swap square with its swap to come
    finishing: Floats


class PairedRace:
    """A table `[winner, mover, rival]` has a chance for each seat and each pair of places."""

    def __init__(
        self, rules: NumberedRace, right: object, also: Collection[tuple[int, int]]
    ) -> None:
        self._rules = rules
        self._starts = [first_place(rules, seat) for seat in (0, 1)]
        share = checked_share(rules, right)
        throwers = [Thrower(rules, rules.die_of(seat), share) for seat in (0, 1)]
        starts = {*self._starts, *(place for _seat, place in also)}
        self._reach = Reach(throwers, starts, with_swaps=True)
        self._swap_squares = self._reach.swap_squares
        self._turns: list[_Turn] = []
        self._after_swaps: list[list[int]] = []
        live = self._reach.live
        # By the seat to move: the chances of a win in exactly the latest round, and in any so far.
        self._latest = np.zeros((2, 2, live, live))
        self._total = np.zeros((2, 2, live, live))
        self._lengths = [0.0]
        self._decay: float | None = None  # from each later round to the next, once it is solved

    def solving(self) -> Slices[None]:
        """Several callers may be at this at once, and each carries on from the others' work."""
        yield
        while (seat := len(self._turns)) < 2:
            self._turns.append(self._turn_of(seat))
            yield
        while (done := len(self._after_swaps)) < len(self._swap_squares):
            self._after_swaps.append(self._pairs_after_swap(self._swap_squares[done]))
            yield
        after_swaps = np.array(self._after_swaps, np.intp).reshape(-1, self._reach.live)
        while self._decay is None:
            if len(self._lengths) > min(MOST_ROUNDS, MOST_WORK / self._reach.live**3):
                raise TooSlowError(_("This game is too long to work out exactly."))
            for _round in range(_ROUNDS_IN_A_SLICE):
                before = self._latest[0]
                self._add_round(after_swaps)
            self._finish_if_steady(before)
            yield

    def knows(self, seat: int, place: int) -> bool:
        return place in self._reach.index

    def chances(self, places: Sequence[int], first: int) -> tuple[float, ...]:
        """Return each seat's chance of winning, when it is the turn of seat `first`."""
        index = self._reach.index
        chances = self._total[first, :, index[places[first]], index[places[1 - first]]]
        if abs(chances.sum() - 1) > 1e-6:  # the rest is in games too long to have been noticed
            raise too_long()
        return tuple((chances / chances.sum()).tolist())

    def turns(self) -> Distribution:
        """Return the turns that the winner takes, from the start."""
        self.chances(self._starts, 0)
        decay = self._decay
        last = self._lengths[-1]
        rounds = len(self._lengths) - 1
        if not (decay and last):
            return Distribution(np.trim_zeros(np.array(self._lengths), "b"))
        more = ceil(log(NEGLIGIBLE * (1 - decay) / last) / log(decay))
        shares = np.append(self._lengths, last * decay ** np.arange(1, more + 1))
        return Distribution(shares, beyond=lambda turns: float(last * decay ** (turns - rounds)))

    def _turn_of(self, seat: int) -> _Turn:
        reach = self._reach
        ways = reach.ways[seat]
        again = throw_matrix(reach, ways, "roll again")
        swapping = throw_matrix(reach, ways, "swap")
        plain = np.maximum(throw_matrix(reach, ways) - again - swapping, 0)
        to_swaps = swapping[:, [reach.index[square] for square in self._swap_squares]]
        moves = np.hstack([plain[:, : reach.live], to_swaps])
        finishing = plain[:, reach.live :].sum(axis=1)
        return _Turn(in_one_turn(again, moves), in_one_turn(again, finishing))

    def _pairs_after_swap(self, square: int) -> list[int]:
        """Return, for each place of the rival's, the cell of a table that has the rival to move."""
        reach = self._reach
        cells = []
        for rival in reach.places[: reach.live]:
            mover = square
            if self._rules.swap_partner((square, square_of(rival)), 0) is not None:
                mover, rival = swapped(self._rules, square, rival)
            cells.append(reach.index[rival] * reach.live + reach.index[mover])
        return cells

    def _add_round(self, after_swaps: NDArray[np.intp]) -> None:
        latest = np.empty_like(self._latest)
        later = self._latest[0]
        for seat in (1, 0):
            turn = self._turns[seat]
            once_swapped = later.reshape(2, -1)[:, after_swaps]
            ahead = np.concatenate([later.transpose(0, 2, 1), once_swapped], axis=1)
            later = np.matmul(turn.moves, ahead, out=latest[seat])
            if len(self._lengths) == 1:
                later[seat] += turn.finishing[:, None]
        first, second = (self._reach.index[place] for place in self._starts)
        self._latest = latest
        self._total += latest
        self._lengths.append(float(latest[0, :, first, second].sum()))

    def _finish_if_steady(self, before: Floats) -> None:
        """Once each round is a fixed share of the one before, all the rest is a geometric sum."""
        now = self._latest[0]
        decay = float(now.sum() / before.sum()) if now.any() else 0.0
        drift = np.abs(now - decay * before).max()
        is_steady = drift <= _ROUNDING * max(now.max(), max(0, 1 - decay) ** 2 / 10)
        is_falling = decay < 1 - 1 / LONGEST_MEAN
        if is_steady and is_falling:
            self._total += self._latest * (decay / (1 - decay))
            self._decay = decay
        elif now.max() < NEGLIGIBLE / LONGEST_MEAN:  # some games go in cycles, and are never steady
            self._decay = 0
        elif is_steady:
            raise too_long()
