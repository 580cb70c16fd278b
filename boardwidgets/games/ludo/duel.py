"""The exact chance of winning when two players have one token each, and so never a choice.

They sit opposite, so the board looks the same to both. A situation is then the run of sixes, the
thrower's position and the rival's.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from boardwidgets.analysis.distribution import Floats
from boardwidgets.games.ludo.batch import ManyGames
from boardwidgets.games.ludo.outlook import Situations
from boardwidgets.games.ludo.rules import HOME, MOST_SIXES, Ludo
from boardwidgets.games.ludo.solo import Whole

_SHAPE = MOST_SIXES + 1, HOME, HOME
_COUNT = int(np.prod(_SHAPE))
_SETTLED = 1e-15  # the most that a last sweep may change any chance


class Duel:
    def __init__(self, rules: Ludo) -> None:
        self._rules = rules
        self._chances = np.full(_COUNT, 0.5)  # the thrower's
        self._outcomes: list[Whole] = []  # for each score
        self._is_solved = False

    def solve(self) -> Iterator[None]:
        """Work a little for each step. Several callers may share the work, or give it up."""
        scores = self._rules.die.scores
        while len(self._outcomes) < len(scores):
            self._outcomes.append(self._outcomes_of(scores[len(self._outcomes)]))
            yield
        while not self._is_solved:
            self._sweep()
            yield

    def chances(self, situations: Situations) -> Floats:
        """Return the thrower's chance in each game, and then the rival's."""
        for _ in self.solve():
            pass
        thrower, rival = situations.positions[:, 0]
        chance = self._chances.reshape(_SHAPE)[situations.streak, thrower, rival]
        return np.array([chance, 1 - chance])

    def _sweep(self) -> None:
        """Make each chance the mean of those that the next throw may lead to."""
        worth = np.concatenate([self._chances, 1 - self._chances, [1]])
        chances = np.mean([worth.take(each) for each in self._outcomes], axis=0)
        self._is_solved = abs(chances - self._chances).max() < _SETTLED
        self._chances = chances

    def _outcomes_of(self, score: int) -> Whole:
        """Return where a score leads: to a situation, to one that the rival throws in, or a win."""
        streak, *positions = np.indices(_SHAPE, np.uint8).reshape(len(_SHAPE), -1)
        games = ManyGames(self._rules, np.zeros((2, _COUNT)))
        games.positions[:, 0] = positions
        games.streak = streak
        scores = np.full(_COUNT, score, np.uint8)
        is_won = games.move(scores, games.ends(scores), np.zeros(_COUNT, np.uint8))
        after = np.ravel_multi_index((games.streak, *games.positions[:, 0]), _SHAPE, mode="clip")
        return np.where(is_won, 2 * _COUNT, after + _COUNT * games.turns_ended)


duel_of = lru_cache(maxsize=8)(Duel)
