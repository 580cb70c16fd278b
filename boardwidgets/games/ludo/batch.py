"""Many games of Ludo at once, each as far as its first winner, from the rules' own tables.

Every array has the games along its last axis. A game's players are listed from whoever is to
throw, and move up one when the turn passes, so one set of sums serves every game.
"""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from boardwidgets.engine.state import SEATS
from boardwidgets.games.ludo.rules import (
    BASE,
    HOME,
    MOST_SIXES,
    MOST_TOKENS,
    NOWHERE,
    RIVALS,
    SAFE,
    SIX,
    Ludo,
)

Bytes = NDArray[np.uint8]
Flags = NDArray[np.bool_]
ROW = HOME + 1  # the length of a table's row of positions
OFF = 200  # a square that no token is on, or near
TOKENS = np.arange(4, dtype=np.uint8)[:, None]
_SEAT = 4  # this and the mark follow a player's four tokens
_MARK = 5


class RuleTables:
    """Those for rivals are by rival, and then by the thrower's seat and a position together."""

    def __init__(self, rules: Ludo, players: int) -> None:
        self.targets = np.array(rules.targets, np.uint8).ravel()
        self.earns_roll = np.array(rules.earns_roll).ravel()
        self.is_safe = np.array([rules.is_safe(at) for at in range(ROW)])
        is_star = np.isin(range(ROW), list(SAFE))
        self.last_crossed = (np.arange(ROW) - is_star).astype(np.uint8)
        theirs = np.array(
            [
                [dict(RIVALS[players][seat])[(seat + step) % players] for seat in range(players)]
                for step in range(1, players)
            ]
        )
        self.victims = _flat(np.where((theirs == NOWHERE) | is_star, OFF, theirs))
        self.as_mine = _flat((theirs[..., None] == np.arange(ROW)).argmax(axis=2))
        seats = SEATS[players]
        # By arm of the board, clockwise from the thrower's: a place in the list, or one past it.
        self.arms = np.array(
            [
                [
                    (seats.index(arm) - seat) % players if arm in seats else players
                    for arm in ((seats[seat] + step) % 4 for step in range(4))
                ]
                for seat in range(players)
            ]
        ).T


def _flat(table: NDArray[Any]) -> Bytes:
    return table.reshape(len(table), -1).astype(np.uint8)


tables_of = lru_cache(maxsize=32)(RuleTables)


class ManyGames:
    """`marks` has a number for each seat of each game, which stays with that player."""

    def __init__(self, rules: Ludo, marks: NDArray[Any]) -> None:
        players, games = marks.shape
        self.rules = rules
        self.tables = tables_of(rules, players)
        self._players = np.full((players, 6, games), BASE, np.uint8)
        self._players[:, rules.tokens : MOST_TOKENS] = HOME
        self._players[:, _SEAT] = np.arange(players)[:, None]
        self._players[:, _MARK] = marks
        self._at_first = self._players.copy()
        self.streak = np.zeros(games, np.uint8)
        self.turns_ended = np.zeros(games, np.int32)

    @property
    def positions(self) -> Bytes:
        """By player and token. There are always four: those that a short game lacks are home."""
        return self._players[:, :4]

    @property
    def seat(self) -> Bytes:
        return self._players[0, _SEAT, :]

    @property
    def mark(self) -> Bytes:
        return self._players[0, _MARK, :]

    def ends(self, scores: Bytes) -> Bytes:
        """Return where each token would go, or 0 for one that is not among the rules' choices."""
        mine = self.positions[0]
        tables = self.tables
        counts = (scores != SIX) | (self.streak != MOST_SIXES)
        ends: Bytes = tables.targets.take((scores * counts).astype(np.uint16) * ROW + mine)
        ends *= firsts(mine) & counts
        if self.rules.blockades:
            rivals = self.positions[1:]
            in_row = self.seat * np.uint8(ROW)
            walls = np.array(
                [row.take(in_row + at) for row, at in zip(tables.as_mine, rivals, strict=True)]
            )
            # A token that is first on its square makes no wall, so the first of four never does.
            walls = (walls * ~firsts(rivals))[:, 1:].reshape(-1, 1, len(scores))
            ends *= ~((walls > mine) & (walls <= tables.last_crossed.take(ends))).any(axis=0)
        return ends

    def move(self, scores: Bytes, ends: Bytes, tokens: Bytes) -> Flags:
        """Move one token in each game, if it can go, and return the games that have been won.

        A winner keeps the turn until the next throw.
        """
        mine = self.positions[0]
        rivals = self.positions[1:]
        tables = self.tables
        moved = ends * (tokens == TOKENS)
        end = moved[0] | moved[1] | moved[2] | moved[3]
        mine *= moved == 0
        mine += moved
        is_hit = rivals == tables.victims.take(self.seat * np.uint8(ROW) + end, axis=1)[:, None]
        rivals *= ~is_hit
        outcome = 2 * scores + is_hit.any(axis=(0, 1)) if self.rules.capture_bonus else 2 * scores
        again = tables.earns_roll.take(outcome.astype(np.uint16) * ROW + end) & (end != 0)
        self.streak += 1
        self.streak *= again & (scores == SIX)
        is_won: Flags = mine.min(axis=0) == HOME
        is_won &= end != 0
        self._pass_turn(~(again | is_won))
        return is_won

    def begin_again(self, games: NDArray[np.intp]) -> None:
        """This is for a set of games from which none has been dropped."""
        self._players[..., games] = self._at_first[..., games]
        self.streak[games] = self.turns_ended[games] = 0

    def keep(self, games: NDArray[np.intp]) -> None:
        self._players = self._players.take(games, axis=2)
        self.streak = self.streak[games]
        self.turns_ended = self.turns_ended[games]

    def _pass_turn(self, passes: Flags) -> None:
        # Arithmetic that wraps round, because `where` is several times slower on bytes.
        players = self._players
        change = np.concatenate([players[1:], players[:1]])
        change -= players
        change *= passes.view(np.uint8)
        players += change
        self.turns_ended += passes


def firsts(positions: Bytes) -> Flags:
    """Return which of each four tokens are the first on their position."""
    is_first = np.ones(positions.shape, bool)
    for gap in (1, 2, 3):
        is_first[..., gap:, :] &= positions[..., gap:, :] != positions[..., :-gap, :]
    return is_first
