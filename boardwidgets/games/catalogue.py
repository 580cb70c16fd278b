"""Every game, by the name that saved files know it by."""

from boardwidgets.games.gyan_chaupar import GyanChaupar
from boardwidgets.games.ludo import Ludo
from boardwidgets.games.pachisi import Pachisi
from boardwidgets.games.rules import Rules
from boardwidgets.games.snakes import SnakesAndLadders

GAMES: dict[str, type[Rules]] = {
    game.kind: game for game in (SnakesAndLadders, Ludo, GyanChaupar, Pachisi)
}
