"""Games that are played many at once, a slice of time at a time."""

from collections.abc import Callable, Generator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boardwidgets.catalogue import game_of
from boardwidgets.engine.rules import Rules

FEWEST_AT_ONCE = 48  # below which it is quicker to play them one by one
MOST_AT_ONCE = 8192
MOST_WHILE_WATCHED = 500


class BatchResults(NamedTuple):
    winners: NDArray[np.intp]  # the seat, in each game
    turns: NDArray[np.intp]  # that the winner took


Steps = Generator[None, None, BatchResults]


def batch_player(rules: Rules) -> Callable[..., Steps] | None:
    """Return how to play many such games at once. A subclass may have rules that it lacks."""
    game = game_of(rules)
    return game.play_batch if type(rules) is game.rules else None


def never() -> bool:
    return False


class BatchUnderWay:
    """A batch counts only once all its games have ended, or a pause would favour short games."""

    def __init__(self) -> None:
        self._steps: Steps | None = None
        self._games = self._throws = 0

    @property
    def progress(self) -> tuple[int, int] | None:
        """How many games are being played, and the throw that they have reached."""
        return (self._games, self._throws) if self._steps else None

    def play(
        self, games: int, begin: Callable[[], Steps], is_time_up: Callable[[], bool]
    ) -> BatchResults | None:
        """Go on with a batch of this size, or begin one. Return its results, once there are any."""
        if not (self._steps and games == self._games):
            self._steps = begin()
            self._games = games
            self._throws = 0
        steps = self._steps
        self._steps = None  # so that an interrupted one is given up
        try:
            while True:
                next(steps)
                self._throws += 1
                if is_time_up():
                    break
        except StopIteration as end:
            results: BatchResults = end.value
            return results
        self._steps = steps
        return None
