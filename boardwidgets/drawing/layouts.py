"""Which layout draws which game."""

from collections.abc import Sequence

from boardwidgets.drawing.gyan_layout import GyanLayout
from boardwidgets.drawing.layout import Layout
from boardwidgets.drawing.ludo_layout import LudoLayout
from boardwidgets.drawing.pachisi_layout import PachisiLayout
from boardwidgets.drawing.snakes_layout import SnakesLayout
from boardwidgets.errors import RulesError
from boardwidgets.games.gyan_chaupar import GyanChaupar
from boardwidgets.games.ludo import Ludo
from boardwidgets.games.numbered import NumberedRace
from boardwidgets.games.pachisi import Pachisi
from boardwidgets.games.players import Player
from boardwidgets.games.rules import Rules


def numbered_layout(rules: NumberedRace) -> SnakesLayout:
    return (
        GyanLayout(rules)
        if isinstance(rules, GyanChaupar)
        else SnakesLayout(rules.board, rules.jumps)
    )


def layout_for(rules: Rules, players: Sequence[Player]) -> Layout:
    if isinstance(rules, NumberedRace):
        return numbered_layout(rules)
    if isinstance(rules, Pachisi):
        return PachisiLayout(rules, players)
    if isinstance(rules, Ludo):
        return LudoLayout(players)
    raise RulesError(f"There is no picture of a {type(rules).__name__} board.")
