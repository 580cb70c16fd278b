"""Plays many one-token games at once, throw by real throw."""

from math import lcm

import numpy as np
from numpy.typing import NDArray

from boardwidgets.analysis.chain import Chain
from boardwidgets.analysis.distribution import Counts

CHUNK = 1 << 17  # games at a time: few enough for the cache, and enough to outweigh stragglers
_TABLE_ENTRIES = 1 << 20
_MOST_DRAWS = 1 << 16  # so that one 16-bit number can stand for several throws
_MOST_THROWS = 8


class SoloGames:
    """A table gives the outcome of several throws at once, so that one look-up plays them all.

    A game's state is the index of its square, or `live + j` when the jth throw of the latest
    look-up finished it, or `_over` once that has been counted.
    """

    def __init__(self, chain: Chain, generator: np.random.Generator) -> None:
        self._chain = chain
        self._generator = generator
        chances = chain.die.chances.values()
        ways = lcm(*(chance.denominator for chance in chances))
        room = min(_MOST_DRAWS, _TABLE_ENTRIES // (chain.live + _MOST_THROWS + 1))
        # A die such as Dice(2) is as good as a fair one with 36 faces, some of them alike.
        self._equal_ways = ways <= room
        repeats = [int(chance * ways) for chance in chances] if self._equal_ways else 1
        self._one_throw = np.repeat(chain.moves, repeats, axis=1)
        self._edges = np.cumsum(chain.chances)[:-1]
        self.throws = 1
        while self._equal_ways and self.throws < _MOST_THROWS and ways ** (self.throws + 1) <= room:
            self.throws += 1
        self._over = chain.live + self.throws
        self._table = self._build_table()

    def draw(self, games: int) -> NDArray[np.integer]:
        """Return the next throws for this many games, as columns of the table."""
        if self._equal_ways:
            return self._generator.integers(self._table.shape[1], size=games, dtype=np.uint16)
        return self._edges.searchsorted(self._generator.random(games), "right")

    def lengths(self, games: int) -> Counts:
        """Play some games, and return how many took each number of turns, at one throw a turn."""
        live = self._chain.live
        table = self._table.ravel()
        width = self._table.shape[1]
        states = np.full(games, self._chain.index[self._chain.start], dtype=table.dtype)
        counts = [0]
        while games:
            cells = np.multiply(states, width, dtype=np.intp)
            cells += self.draw(len(states))
            states = table.take(cells, mode="clip")  # the fastest mode; nothing needs clipping
            finished = [int(np.count_nonzero(states == end)) for end in range(live, self._over)]
            counts += finished
            games -= sum(finished)
            if games < 0.7 * len(states):  # dropping finished games costs too much to do every time
                states = states.compress(states < live)
        return np.array(counts)

    def whereabouts(self, games: int, turns: int) -> Counts:
        """Play some games, and return how many tokens are on each square after each turn."""
        chain = self._chain
        at = np.full(games, chain.index[chain.start])
        rows = [np.bincount(at, minlength=len(chain.places))]
        for _ in range(turns):
            throwing = np.flatnonzero(at < chain.live)
            while len(throwing):
                scores = self._edges.searchsorted(self._generator.random(len(throwing)), "right")
                again = chain.rolls_again[at[throwing], scores]
                at[throwing] = chain.moves[at[throwing], scores]
                throwing = throwing[again]
            rows.append(np.bincount(at, minlength=len(chain.places)))
        return np.array([chain.on_squares(row) for row in rows])

    def _build_table(self) -> NDArray[np.unsignedinteger]:
        live = self._chain.live
        over = self._over
        kind = np.min_scalar_type(over)
        table = np.arange(over + 1, dtype=kind)[:, None]
        table[live:] = over
        for throw in range(self.throws):
            step = np.repeat(np.arange(over + 1, dtype=kind)[:, None], self._one_throw.shape[1], 1)
            step[:live] = np.where(self._one_throw < live, self._one_throw, live + throw)
            table = step.take(table, axis=0).reshape(over + 1, -1)
        return table
