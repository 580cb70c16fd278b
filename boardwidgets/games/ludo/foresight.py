"""Hard's rating of its moves. After a 6, it looks through its next throw to settle a close call."""

from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from boardwidgets.games.ludo.batch import Bytes, Flags, ManyGames
from boardwidgets.games.ludo.batch_moves import ManyMoves
from boardwidgets.games.ludo.judge import hard
from boardwidgets.games.ludo.rules import HOME, SIX, Ludo

CLOSE = 0.08  # in log-odds of winning
_SCORES = np.arange(1, 7, dtype=np.uint8)
Ratings = NDArray[np.float64]


class RatedMoves(ManyMoves):
    """The facts about many games' moves, with Hard's rating among them."""

    @property
    def rating(self) -> Ratings:
        games = self._possible % len(self.asked)
        sixes = (self._games.streak.take(self.asked) + 1) * (self._scores == SIX)
        return self.spread(ratings(self._games.rules, *self.afterwards(), sixes[games], games))


def ratings(rules: Ludo, boards: Bytes, again: Flags, sixes: Bytes, games: NDArray[Any]) -> Ratings:
    """Rate the board after each move. The numbers compare only within one of the `games`.

    `sixes` has the run of sixes that each move leaves.
    """
    rated = hard().rate(boards, again)
    if not sixes.any():
        return rated
    best = np.full(games.max() + 1, -np.inf)
    np.maximum.at(best, games, rated)
    is_close = (sixes > 0) & (rated > best[games] - CLOSE)
    is_tight = np.bincount(games[is_close], minlength=len(best))[games] > 1
    if len(close := np.flatnonzero(is_close & is_tight)):
        rated[is_tight] = -1
        rated[close] = _after_next_throw(rules, boards.take(close, axis=2), sixes[close])
    return rated


def ratings_on_a_board(
    rules: Ludo, boards: list[Any], again: list[bool], sixes: int
) -> list[float]:
    by_arm = np.array(boards, np.uint8).transpose(1, 2, 0)
    one_game = np.zeros(len(again), np.uint8)
    return list(ratings(rules, by_arm, np.array(again), one_game + sixes, one_game).tolist())


def _after_next_throw(rules: Ludo, boards: Bytes, sixes: Bytes) -> Ratings:
    """Return the chance of winning from each board, with the best use of each next score."""
    scores = _SCORES.repeat(len(sixes))
    games = ManyGames(rules, np.zeros((4, len(scores))))
    games.positions[:] = np.tile(boards, len(_SCORES))
    games.streak = np.tile(sixes, len(_SCORES))
    ends = games.ends(scores)
    moves = ManyMoves(games, np.arange(len(scores)), scores, ends)
    stuck = ~ends.any(axis=0)
    after, again = moves.afterwards()
    every = np.concatenate([after, games.positions[..., stuck]], axis=2)
    rated = hard().rate(every, np.append(again, np.zeros(stuck.sum(), bool)))
    chances = np.where(every[0].min(axis=0) == HOME, 1, 1 / (1 + np.exp(-rated)))
    best = moves.spread(chances[: len(again)]).max(axis=0)
    best[stuck] = chances[len(again) :]
    return np.asarray(reduce(np.add, best.reshape(len(_SCORES), -1)) / len(_SCORES)).round(10)
