"""Which layout draws which game."""

from collections.abc import Sequence

from boardwidgets.drawing.layout import Layout
from boardwidgets.drawing.ludo_layout import LudoLayout
from boardwidgets.drawing.snakes_layout import SnakesLayout
from boardwidgets.errors import RulesError
from boardwidgets.games.ludo import Ludo
from boardwidgets.games.players import Player
from boardwidgets.games.rules import Rules
from boardwidgets.games.snakes import SnakesAndLadders


def layout_for(rules: Rules, players: Sequence[Player]) -> Layout:
    if isinstance(rules, SnakesAndLadders):
        return SnakesLayout(rules.board, rules.jumps)
    if isinstance(rules, Ludo):
        return LudoLayout(players)
    raise RulesError(f"There is no picture of a {type(rules).__name__} board.")
