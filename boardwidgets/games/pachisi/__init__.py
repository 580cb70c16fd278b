"""Pachisi."""

from boardwidgets.catalogue import Game, register
from boardwidgets.games.pachisi import bots, danger
from boardwidgets.games.pachisi.layout import PachisiLayout
from boardwidgets.games.pachisi.rules import Pachisi

register(
    Game(rules=Pachisi, layout=PachisiLayout, skilled_bots=bots.skilled, danger=danger.after_turn)
)
