"""Live board games and probability labs for Jupyter. Start with `play()`."""

from importlib import import_module
from typing import TYPE_CHECKING

from boardwidgets.errors import RulesError, SaveError, StepError, UnknownNameError
from boardwidgets.games.board import Board
from boardwidgets.games.checks import did_you_mean
from boardwidgets.games.dice import Cowries, Dice, Die
from boardwidgets.games.gyan_chaupar import GyanChaupar
from boardwidgets.games.ludo import Ludo
from boardwidgets.games.pachisi import Pachisi
from boardwidgets.games.players import Bot, Player, Team
from boardwidgets.games.snakes import SnakesAndLadders
from boardwidgets.matches.match import Match

if TYPE_CHECKING:
    from boardwidgets.analysis.exact import analyse
    from boardwidgets.classroom.class_lists import read_names
    from boardwidgets.classroom.tally_tables import read_tallies
    from boardwidgets.progress import simulate, tournament
    from boardwidgets.widgets.contest.host import host_tournament
    from boardwidgets.widgets.contest.join import join_tournament
    from boardwidgets.widgets.counting.activity import activity
    from boardwidgets.widgets.counting.count_on import count_on
    from boardwidgets.widgets.counting.number_check import number_check
    from boardwidgets.widgets.counting.number_summary import number_summary
    from boardwidgets.widgets.game import play
    from boardwidgets.widgets.kit.predictions import predict
    from boardwidgets.widgets.kit.printables import printables
    from boardwidgets.widgets.kit.questions import question, quiz
    from boardwidgets.widgets.kit.reveal import reveal
    from boardwidgets.widgets.kit.timeline import timeline
    from boardwidgets.widgets.kit.votes import vote
    from boardwidgets.widgets.labs.bot_lab import bot_lab, tips_lab
    from boardwidgets.widgets.labs.designer import designer
    from boardwidgets.widgets.labs.dice_lab import dice_lab
    from boardwidgets.widgets.labs.game_lab import game_lab
    from boardwidgets.widgets.labs.heat_map import heat_map

__all__ = [
    "Board",
    "Bot",
    "Cowries",
    "Dice",
    "Die",
    "GyanChaupar",
    "Ludo",
    "Match",
    "Pachisi",
    "Player",
    "RulesError",
    "SaveError",
    "SnakesAndLadders",
    "StepError",
    "Team",
    "activity",
    "analyse",
    "bot_lab",
    "count_on",
    "designer",
    "dice_lab",
    "game_lab",
    "heat_map",
    "host_tournament",
    "join_tournament",
    "number_check",
    "number_summary",
    "play",
    "predict",
    "printables",
    "question",
    "quiz",
    "read_names",
    "read_tallies",
    "reveal",
    "simulate",
    "timeline",
    "tips_lab",
    "tournament",
    "vote",
]

# NumPy and the widgets are slow to import, so each waits until it is first needed.
_HOMES = {
    "activity": "widgets.counting.activity",
    "analyse": "analysis.exact",
    "bot_lab": "widgets.labs.bot_lab",
    "count_on": "widgets.counting.count_on",
    "designer": "widgets.labs.designer",
    "dice_lab": "widgets.labs.dice_lab",
    "game_lab": "widgets.labs.game_lab",
    "heat_map": "widgets.labs.heat_map",
    "host_tournament": "widgets.contest.host",
    "join_tournament": "widgets.contest.join",
    "number_check": "widgets.counting.number_check",
    "number_summary": "widgets.counting.number_summary",
    "play": "widgets.game",
    "predict": "widgets.kit.predictions",
    "printables": "widgets.kit.printables",
    "question": "widgets.kit.questions",
    "quiz": "widgets.kit.questions",
    "read_names": "classroom.class_lists",
    "read_tallies": "classroom.tally_tables",
    "reveal": "widgets.kit.reveal",
    "simulate": "progress",
    "timeline": "widgets.kit.timeline",
    "tips_lab": "widgets.labs.bot_lab",
    "tournament": "progress",
    "vote": "widgets.kit.votes",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise UnknownNameError(f"boardwidgets has no {name!r}. {did_you_mean(name, __all__)}")
        return getattr(import_module(f"boardwidgets.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
