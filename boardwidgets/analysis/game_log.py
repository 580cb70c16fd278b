"""Each game of a simulation, kept for a DataFrame for as long as there are few enough."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardwidgets.analysis.distribution import Counts, check_rows, dealt_out
from boardwidgets.analysis.frames import MOST_ROWS, Columns
from boardwidgets.errors import RefusalError

Whole = NDArray[np.integer[Any]]


class _InOrder(NamedTuple):
    turns: Whole
    winners: Whole  # a bit for each seat, since a win can be shared


class _Counted(NamedTuple):
    """Games that were played side by side, and counted by their length."""

    lengths: Whole
    counts: Counts


class GameLog:
    def __init__(self, players: int, seed: int) -> None:
        self._players = players
        self._seed = seed
        self._games = 0
        self._parts: list[_InOrder | _Counted] = []
        self._columns: Columns | None = None

    def add(self, turns: Whole, winners: Whole) -> None:
        if self._has_room_for(len(turns)):
            self._parts.append(_InOrder(_packed(turns), _packed(winners)))

    def add_counted(self, counts: Counts) -> None:
        if self._has_room_for(int(counts.sum())):
            lengths = np.flatnonzero(counts)
            self._parts.append(_Counted(lengths, counts[lengths]))

    def turns(self, games: int) -> Counts:
        """Return the lengths of the first so many games."""
        check_rows(self._games)
        generator = np.random.default_rng(self._seed)
        parts = [
            part.turns if isinstance(part, _InOrder) else dealt_out(*part, generator)
            for part in self._parts
        ]
        return _joined(parts)[:games]

    def columns(self) -> Columns:
        if self._columns is None:
            self._columns = {"turns": self.turns(self._games), "winner": self._winners()}
        return self._columns

    def _has_room_for(self, games: int) -> bool:
        self._games += games
        self._columns = None
        if self._games > MOST_ROWS:
            self._parts.clear()
        return self._games <= MOST_ROWS

    def _winners(self) -> NDArray[Any]:
        """Return each winner's seat, or a tuple of seats where the win was shared."""
        if self._players == 1:
            return np.zeros(self._games, np.int64)
        known = [part.winners for part in self._parts if isinstance(part, _InOrder)]
        if len(known) < len(self._parts):
            raise RefusalError("Only the totals of these games were kept, and not who won each.")
        kinds, which = np.unique(_joined(known), return_inverse=True)
        sides = [
            tuple(seat for seat in range(self._players) if bits >> seat & 1)
            for bits in kinds.tolist()
        ]
        kind = np.int64 if all(len(side) == 1 for side in sides) else object
        return np.fromiter((side[0] if len(side) == 1 else side for side in sides), kind)[which]


def _packed(numbers: Whole) -> Whole:
    return numbers.astype(np.min_scalar_type(numbers.max(initial=0)))


def _joined(parts: list[Whole]) -> Counts:
    # Wide numbers, so that no sum or square of a user's can overflow unseen.
    return np.concatenate([np.zeros(0, np.int64), *parts], dtype=np.int64)
