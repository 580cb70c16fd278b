"""A race in which tokens never affect each other, so that each has a chain of its own."""

from collections.abc import Collection, Sequence
from math import prod

import numpy as np

from boardwidgets.analysis.chain import Chain, chain_of
from boardwidgets.analysis.distribution import Distribution, Floats
from boardwidgets.analysis.slices import Slices
from boardwidgets.engine.numbered import NumberedRace


class SeparateRace:
    def __init__(
        self,
        rules: NumberedRace,
        players: int,
        right: float | None,
        also: Collection[tuple[int, int]],
    ) -> None:
        """`also` has any seats, each with a place, that were set up where no game would go."""
        self._rules = rules
        self._players = players
        self._right = right
        self._also = also
        self._chains: list[Chain] = []
        self._latest: dict[int, tuple[int, Floats]] = {}  # a seat's place, and lengths from there

    def solving(self) -> Slices[None]:
        """Several callers may be at this at once, and each carries on from the others' work."""
        while (seat := len(self._chains)) < self._players:
            self._chains.append(self._chain_for(seat))
            yield
        for chain in self._chains:
            yield from chain.solving()

    def knows(self, seat: int, place: int) -> bool:
        return place in self._chains[seat].index

    def chances(self, places: Sequence[int], first: int) -> tuple[float, ...]:
        """Return each seat's chance of winning, when it is the turn of seat `first`."""
        return tuple(float(by_turn.sum()) for by_turn in self._winning(places, first))

    def turns(self) -> Distribution:
        """Return the turns that the winner takes, from the start."""
        chains = self._chains
        winning = self._winning([chain.start for chain in chains], 0)
        has_longest = any(chain.lengths(chain.start)[1] for chain in chains)

        def all_out(turns: int) -> float:
            return prod(chain.still_out(turns) for chain in chains)

        def beyond(turns: int) -> float:
            return all_out(turns - 1) - all_out(turns)

        shares = np.trim_zeros(np.sum(winning, axis=0), "b")
        return Distribution(shares, beyond=None if has_longest else beyond)

    def _chain_for(self, seat: int) -> Chain:
        if set_up := [place for other, place in self._also if other == seat]:
            return Chain(self._rules, set_up, self._right, seat)
        return chain_of(self._rules, seat, self._right)

    def _lengths(self, seat: int, place: int) -> Floats:
        # From one state of a game to the next, most tokens have not moved.
        if seat not in self._latest or self._latest[seat][0] != place:
            self._latest[seat] = place, self._chains[seat].lengths(place)[0]
        return self._latest[seat][1]

    def _winning(self, places: Sequence[int], first: int) -> list[Floats]:
        """Return, for each seat, the chance of winning with each number of its turns."""
        lengths = [self._lengths(seat, place) for seat, place in enumerate(places)]
        horizon = min(map(len, lengths))  # by then, somebody has finished
        # out[seat][t] is the chance of needing t turns or more.
        out = [np.append(np.cumsum(each[::-1])[::-1], 0) for each in lengths]
        count = len(places)
        wins = []
        for seat in range(count):
            winning = lengths[seat][:horizon].copy()
            for rival in set(range(count)) - {seat}:
                goes_earlier = (rival - first) % count < (seat - first) % count
                winning *= out[rival][1 : horizon + 1] if goes_earlier else out[rival][:horizon]
            wins.append(winning)
        return wins
