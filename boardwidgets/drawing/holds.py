"""The small sign that a token wears while a square's rule is holding it up."""

from collections.abc import Mapping

from boardwidgets.drawing.layout import Spot, TokenId
from boardwidgets.drawing.rule_art import sign
from boardwidgets.drawing.shapes import Shape, placed
from boardwidgets.engine.numbered import as_race
from boardwidgets.engine.rules import Rules
from boardwidgets.engine.square_rules import SquareRule
from boardwidgets.engine.state import State

Holds = Mapping[TokenId, SquareRule]
MISS_A_TURN = SquareRule("miss a turn")


def holds_on(rules: Rules, state: State) -> Holds:
    """Return the rule that holds each token up. A turn to be missed comes before any wait."""
    race = as_race(rules)
    if not race or not race.squares or state.over:
        return {}
    holds = {}
    for player, tokens in enumerate(state.positions):
        for token, square in enumerate(tokens):
            if player in state.missing and square != race.home:
                holds[player, token] = MISS_A_TURN
            elif race.awaited(state, player, token) is not None:
                holds[player, token] = race.squares[square]
    return holds


def badges(holds: Holds, spots: Mapping[TokenId, Spot]) -> list[Shape]:
    """Return a sign at the shoulder of each token that is held, away from its square's numeral."""
    shapes = []
    for token_id, rule in holds.items():
        if spot := spots.get(token_id):
            x = spot.x + 0.46 * spot.size
            y = spot.y - 0.56 * spot.size
            shapes += placed(sign(rule), x, y, 0.7 * spot.size / 100)
    return shapes
