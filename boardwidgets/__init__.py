"""Live Snakes and Ladders and Ludo boards for Jupyter. Start with `play()`."""

from typing import TYPE_CHECKING

from boardwidgets.errors import RulesError, SaveError, StepError
from boardwidgets.games.board import Board
from boardwidgets.games.dice import Cowries, Dice, Die
from boardwidgets.games.ludo import Ludo
from boardwidgets.games.snakes import SnakesAndLadders
from boardwidgets.matches.match import Match
from boardwidgets.matches.players import Player, Team

if TYPE_CHECKING:
    from boardwidgets.widgets.game import play

__all__ = [
    "Board",
    "Cowries",
    "Dice",
    "Die",
    "Ludo",
    "Match",
    "Player",
    "RulesError",
    "SaveError",
    "SnakesAndLadders",
    "StepError",
    "Team",
    "play",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # The widgets are slow to import, and a script that only plays matches never needs them.
        if name == "play":
            from boardwidgets.widgets.game import play

            return play
        raise AttributeError(f"module 'boardwidgets' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
