"""Bots playing a batch of games to the end."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from boardwidgets.analysis.batches import BatchResults, Steps
from boardwidgets.games.ludo.batch import Bytes, Flags, ManyGames
from boardwidgets.games.ludo.foresight import RatedMoves
from boardwidgets.games.ludo.rules import Ludo
from boardwidgets.strategy.bots import Policy

LOTS = 12  # which divides evenly among one, two, three or four choices
_SETS = [[token for token in range(4) if code >> token & 1] or [0] for code in range(16)]
_DRAWN = np.array(
    [[each[lot * len(each) // LOTS] for lot in range(LOTS)] for each in _SETS], np.uint8
)
_LEAST_STILL_GOING = 0.85  # before those that have ended are dropped


class Batch:
    """`marks` says which of the `policies` has each seat of each game. None means at random."""

    def __init__(
        self,
        rules: Ludo,
        policies: Sequence[Policy],
        marks: NDArray[Any],
        luck: np.random.Generator,
    ) -> None:
        self.games = ManyGames(rules, marks)
        self._policies = policies
        self._players = len(marks)
        # Apart, so that nothing a bot does with its luck can touch the dice.
        self._dice, self._luck = luck.spawn(2)
        self.numbers = np.arange(marks.shape[1])  # of the games that have not been dropped
        self.is_going = np.ones(len(self.numbers), bool)

    def play(self) -> Steps:
        """Make one throw in every game for each step."""
        games = self.games
        count = len(self.numbers)
        results = BatchResults(np.zeros(count, np.intp), np.zeros(count, np.intp))
        while count:
            if len(won := self.throw()):
                results.winners[self.numbers[won]] = games.seat[won]
                results.turns[self.numbers[won]] = games.turns_ended[won] // self._players + 1
                self.is_going[won] = False
                count = count - len(won)
                if count < _LEAST_STILL_GOING * len(self.numbers):
                    games.keep(going := np.flatnonzero(self.is_going))
                    self.numbers = self.numbers[going]
                    self.is_going = self.is_going[going]
            yield
        return results

    def throw(self) -> NDArray[np.intp]:
        """Play one throw in every game, and return the games that it has won."""
        scores = self._dice.integers(1, 7, len(self.numbers), np.uint16).astype(np.uint8)
        ends = self.games.ends(scores)
        is_won = self.games.move(scores, ends, self.choose(scores, ends))
        return np.flatnonzero(is_won & self.is_going)

    def choose(self, scores: Bytes, ends: Bytes) -> Bytes:
        """Return the token to move in each game: what `Policy` does for one game."""
        can_move = ends != 0
        choices = _as_bits(can_move)
        lots = self._luck.integers(0, LOTS, len(scores), np.uint16)
        choosy = [(mark, policy) for mark, policy in enumerate(self._policies) if policy.merits]
        if choosy:
            has_choice = (choices & (choices - np.uint8(1)) != 0) & self.is_going
        for mark, policy in choosy:
            asked = np.flatnonzero(has_choice & (self.games.mark == mark))
            if policy.careless:
                asked = asked[self._luck.random(len(asked)) >= policy.careless]
            if len(asked):
                moves = RatedMoves(self.games, asked, scores, ends)
                left = can_move.take(asked, axis=1)
                for merit in policy.merits:
                    values = np.where(left, merit(moves), -(10**9))
                    left = values == values.max(axis=0)
                choices[asked] = _as_bits(left)
                if not policy.draws_lots:
                    lots[asked] = 0
        return np.asarray(_DRAWN.take(choices * np.uint8(LOTS) + lots))


def _as_bits(flags: Flags) -> Bytes:
    first, second, third, fourth = flags.view(np.uint8)
    return np.asarray(first + 2 * second + 4 * third + 8 * fourth)
