"""Each seat's chance of winning, and the length of the game."""

from typing import NamedTuple

import numpy as np

from boardwidgets.analysis.distribution import Distribution
from boardwidgets.analysis.exact import analyse
from boardwidgets.analysis.races import has_exact_winner
from boardwidgets.analysis.simulation import Simulation
from boardwidgets.analysis.slices import Slices
from boardwidgets.engine.rules import Rules


class Fairness(NamedTuple):
    win_chances: tuple[float, ...]
    win_margins: tuple[float, ...]
    turns: Distribution  # that the winner takes
    games: int | None = None  # that were simulated

    @property
    def is_exact(self) -> bool:
        return self.games is None


def judging_fairness(
    rules: Rules, players: int, *, right: float | None = None, seed: int | None = None
) -> Slices[Fairness]:
    yield
    if has_exact_winner(rules, players):
        exact = analyse(rules)
        going = np.clip(1 - np.cumsum(exact.turns.shares), 0, 1) ** players
        turns = Distribution(-np.diff(going, prepend=1))
        return Fairness(exact.win_chances(players), (0.0,) * players, turns)
    played = Simulation(rules, players, seed, right)
    for _slice in range(200):
        played.play_chunk(min(played.batch, 1000))
        yield
    shares = tuple(wins / played.games for wins in played.wins)
    return Fairness(shares, played.win_margins, played.turns, played.games)
