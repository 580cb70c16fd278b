"""Ludo."""

from boardwidgets.engine.catalogue import Game, register
from boardwidgets.games.ludo import bots, danger
from boardwidgets.games.ludo.layout import LudoLayout
from boardwidgets.games.ludo.rules import Ludo

register(
    Game(
        rules=Ludo,
        layout=lambda _, players: LudoLayout(players),
        skilled_bots=bots.skilled,
        danger=lambda rules, state, *token: danger.after_turn(rules, state.positions, *token),
        danger_working=danger.working,
    )
)
