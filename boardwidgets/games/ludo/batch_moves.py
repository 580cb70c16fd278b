"""The facts about the moves in many games, by token and game, under a single move's own names."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from boardwidgets.games.ludo.batch import OFF, ROW, TOKENS, Bytes, Flags, ManyGames, firsts
from boardwidgets.games.ludo.rules import BASE, HOME, REACH

Whole = NDArray[np.int32]


class ManyMoves:
    """Only some of the games are asked about. A token that cannot move has facts of no meaning."""

    def __init__(
        self, games: ManyGames, asked: NDArray[np.intp], scores: Bytes, ends: Bytes
    ) -> None:
        self._games = games
        self._tables = games.tables
        self.asked = asked
        self._positions = games.positions.take(asked, axis=2)
        self.seat = games.seat.take(asked)
        self._scores = scores.take(asked)
        self._ends = ends.take(asked, axis=1)
        self.start: Whole = self._positions[0].astype(np.int32)
        self.end: Whole = self._ends.astype(np.int32)

    @property
    def enters(self) -> Whole:
        return np.asarray(self.start == BASE, np.int32)

    @property
    def reaches_home(self) -> Flags:
        return np.equal(self.end, HOME)

    @property
    def safe(self) -> Whole:
        return self._tables.is_safe.take(self._ends).astype(np.int32)

    @property
    def was_safe(self) -> Flags:
        return np.asarray(self._tables.is_safe.take(self._positions[0]))

    @property
    def shelters(self) -> Whole:
        return self.safe * ~self.was_safe

    @property
    def captures(self) -> Whole:
        return _counted(self._hits)

    @property
    def captured_progress(self) -> Whole:
        hits = self._hits.view(np.uint8).sum(axis=1, dtype=np.uint8)
        return np.asarray((hits * self._squares).sum(axis=0, dtype=np.int32))

    @property
    def chasers(self) -> Whole:
        return self._chasing(self._squares)

    @property
    def chasers_before(self) -> Whole:
        return self._chasing(self._as_theirs(self._positions[0]))

    def afterwards(self) -> tuple[Bytes, Flags]:
        """Return the board after each possible move, by arm, and whether it earns another roll."""
        moves = self._possible
        games = self._possible % len(self.asked)
        end = self._ends.take(moves)
        seat = self.seat.take(games)
        after = self._positions.take(games, axis=2)
        after[0] += (end - after[0]) * (moves // len(self.asked) == TOKENS)
        is_hit = after[1:] == self._squares.reshape(len(after) - 1, -1).take(moves, axis=1)[:, None]
        after[1:] *= ~is_hit
        outcome = 2 * self._scores.take(games).astype(np.intp) + is_hit.any(axis=(0, 1))
        if len(after) < 4:
            with_empty_arm = np.concatenate([after, np.full_like(after[:1], HOME)])
            after = np.take_along_axis(with_empty_arm, self._tables.arms[:, None, seat], axis=0)
        return after, self._tables.earns_roll.take(outcome * ROW + end)

    def spread(self, values: NDArray[Any]) -> NDArray[Any]:
        """Return something that is known for each board from `afterwards`, by token and game."""
        spread = np.zeros(self._ends.shape, values.dtype)
        spread.put(self._possible, values)
        return spread

    @cached_property
    def _possible(self) -> NDArray[np.intp]:
        return np.flatnonzero(self._ends)

    @cached_property
    def _squares(self) -> Bytes:
        return self._as_theirs(self._ends)

    @cached_property
    def _hits(self) -> Flags:
        """By rival, their token, the moving token and game."""
        return np.equal(self._positions[1:, :, None], self._squares[:, None])

    @cached_property
    def _hunters(self) -> Bytes:
        """Where rivals stand or would come out, with each square once."""
        at = np.maximum(self._positions[1:], BASE + 1)
        return np.asarray(at + ~firsts(at) * np.uint8(OFF // 2))

    def _as_theirs(self, positions: Bytes) -> Bytes:
        return self._tables.victims.take(self.seat * np.uint8(ROW) + positions, axis=1)

    def _chasing(self, squares: Bytes) -> Whole:
        # A gap that is below 1 wraps round to a large one.
        return _counted(squares[:, None] - (self._hunters + 1)[:, :, None] < REACH)


def _counted(flags: Flags) -> Whole:
    by_pursuer = flags.view(np.uint8).reshape(-1, *flags.shape[2:])
    return np.asarray(by_pursuer.sum(axis=0, dtype=np.uint8).astype(np.int32))
