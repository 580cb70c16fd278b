"""The chance that a Pachisi piece is hit by an opponent's next throw. Extra throws are left out."""

from math import prod

from boardwidgets.engine.state import State
from boardwidgets.games.pachisi.rules import (
    BACK_AT_TIP,
    CENTRE,
    OWN_TIP,
    RING,
    Pachisi,
    edge_square,
)


def after_turn(rules: Pachisi, state: State, player: int, token: int) -> float:
    positions = state.positions
    count = len(state.positions)
    at = positions[player][token]
    if rules.is_safe(at) or (square := edge_square(count, player, at)) is None:
        return 0

    def chance(rival: int) -> float:
        target = OWN_TIP + (square - (edge_square(count, rival, BACK_AT_TIP) or 0)) % RING
        gaps = {
            target - behind
            for behind in positions[rival]
            if behind != CENTRE or rival in state.unmoved
        }
        return sum(float(share) for score, share in rules.die.chances.items() if score in gaps)

    return 1 - prod(1 - chance(rival) for rival in rules.opponents(count, player))
