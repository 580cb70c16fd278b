"""Each player's chance of winning at Ludo, under those rules for which it can be trusted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from boardwidgets.analysis.distribution import Floats
from boardwidgets.engine.state import State
from boardwidgets.games.ludo.duel import duel_of
from boardwidgets.games.ludo.outlook import Situations, estimate
from boardwidgets.games.ludo.rules import MOST_TOKENS, Ludo

# Under these, the estimates were found to come true, with any tokens and players. Plain is first.
KNOWN_RULES = [
    Ludo(blockades=blockades, capture_bonus=for_capture, home_bonus=for_home)
    for blockades, for_capture, for_home in product((False, True), repeat=3)
]
_AT_ONCE = 512  # states, so that a long list needs little memory


def forecaster(rules: Ludo, players: int) -> "LudoForecaster | None":
    if rules.timed:  # nothing here knows when the bell will ring
        return None
    found = LudoForecaster(rules, players)
    full_game = replace(rules, tokens=MOST_TOKENS, play_on=False, tie="share")
    return found if found.is_exact or full_game in KNOWN_RULES else None


@dataclass(frozen=True)
class LudoForecaster:
    """Its chances are for players who all choose as Hard does from there on."""

    rules: Ludo
    players: int

    @property
    def is_exact(self) -> bool:
        return self.rules.tokens == 1 and self.players == 2

    def prepare(self) -> Iterator[None]:
        if self.is_exact:
            yield from duel_of(self.rules).solve()
        else:
            self.chances([self.rules.start(self.players)])  # which reads the networks
            yield

    def chances(self, states: Sequence[State]) -> Floats:
        if any(state.choices for state in states):
            raise ValueError("Chances are for a state before a throw. Make the move first.")
        chances = np.zeros((len(states), self.players))
        undecided = []
        for at, state in enumerate(states):
            if state.places:
                chances[at, state.placed[0]] = 1
            else:
                undecided.append(at)
        for first in range(0, len(undecided), _AT_ONCE):
            some = undecided[first : first + _AT_ONCE]
            chances[some] = self._by_seat([states[at] for at in some])
        return chances

    def _by_seat(self, states: list[State]) -> Floats:
        situations = self._situations(states)
        if self.is_exact:
            chances = duel_of(self.rules).chances(situations)
        else:
            chances = estimate(self.rules, situations)
        waits = (np.arange(self.players)[:, None] - situations.seat) % self.players
        return np.take_along_axis(chances, waits, axis=0).T

    def _situations(self, states: list[State]) -> Situations:
        left_out = self.rules.left_out
        positions = [
            [own + left_out for own in each.positions[each.turn :] + each.positions[: each.turn]]
            for each in states
        ]
        return Situations(
            np.array(positions, np.uint8).transpose(1, 2, 0),
            np.array([each.turn for each in states], np.uint8),
            np.array([each.streak for each in states], np.uint8),
        )
