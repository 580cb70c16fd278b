"""Live board games and probability labs for Jupyter. Start with `play()`."""

from importlib import import_module
from typing import TYPE_CHECKING

from boardwidgets.engine.board import Board
from boardwidgets.engine.checks import did_you_mean
from boardwidgets.engine.deck import Deck
from boardwidgets.engine.dice import Cowries, Dice, Die
from boardwidgets.engine.match import Match
from boardwidgets.engine.players import Bot, Player, Team
from boardwidgets.errors import RulesError, SaveError, StepError, UnknownNameError
from boardwidgets.games.gyan_chaupar.rules import GyanChaupar
from boardwidgets.games.ludo.rules import Ludo
from boardwidgets.games.pachisi.rules import Pachisi
from boardwidgets.games.snakes.rules import SnakesAndLadders

if TYPE_CHECKING:
    from boardwidgets.activities.counting.view.count_on import count_on
    from boardwidgets.activities.counting.view.records_desk import number_summary
    from boardwidgets.activities.counting.view.rounds import activity, number_check
    from boardwidgets.activities.dashboard.start import start_class
    from boardwidgets.activities.diagrams.view import diagram
    from boardwidgets.activities.history.view import timeline
    from boardwidgets.activities.kit.view.explanation import explain
    from boardwidgets.activities.kit.view.extras import printables, reveal
    from boardwidgets.activities.kit.view.opinions import predict, vote
    from boardwidgets.activities.kit.view.quiz import question, quiz
    from boardwidgets.activities.labs.model.tally_tables import read_tallies
    from boardwidgets.activities.labs.view.bot_lab import bot_lab, tips_lab
    from boardwidgets.activities.labs.view.chance_labs import fairness_lab, ladder_lab
    from boardwidgets.activities.labs.view.designer import designer
    from boardwidgets.activities.labs.view.dice_lab import dice_lab
    from boardwidgets.activities.labs.view.game_lab import game_lab
    from boardwidgets.activities.labs.view.heat_map import heat_map
    from boardwidgets.activities.labs.view.rule_bot import rule_bot
    from boardwidgets.activities.maker.view import make_a_game
    from boardwidgets.activities.play.view.game import play
    from boardwidgets.activities.tournament.view.host import host_tournament
    from boardwidgets.activities.tournament.view.join import join_tournament
    from boardwidgets.analysis.exact import analyse
    from boardwidgets.hosts.progress import simulate, tournament
    from boardwidgets.room.class_lists import read_names

__version__ = "0.2.0"
__all__ = [
    "Board",
    "Bot",
    "Cowries",
    "Deck",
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
    "diagram",
    "dice_lab",
    "explain",
    "fairness_lab",
    "game_lab",
    "heat_map",
    "host_tournament",
    "join_tournament",
    "ladder_lab",
    "make_a_game",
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
    "rule_bot",
    "simulate",
    "start_class",
    "timeline",
    "tips_lab",
    "tournament",
    "vote",
]

# NumPy and the widgets are slow to import, so each waits until it is first needed.
_HOMES = {
    "activity": "activities.counting.view.rounds",
    "analyse": "analysis.exact",
    "bot_lab": "activities.labs.view.bot_lab",
    "count_on": "activities.counting.view.count_on",
    "designer": "activities.labs.view.designer",
    "diagram": "activities.diagrams.view",
    "dice_lab": "activities.labs.view.dice_lab",
    "explain": "activities.kit.view.explanation",
    "fairness_lab": "activities.labs.view.chance_labs",
    "game_lab": "activities.labs.view.game_lab",
    "heat_map": "activities.labs.view.heat_map",
    "host_tournament": "activities.tournament.view.host",
    "join_tournament": "activities.tournament.view.join",
    "ladder_lab": "activities.labs.view.chance_labs",
    "make_a_game": "activities.maker.view",
    "number_check": "activities.counting.view.rounds",
    "number_summary": "activities.counting.view.records_desk",
    "play": "activities.play.view.game",
    "predict": "activities.kit.view.opinions",
    "printables": "activities.kit.view.extras",
    "question": "activities.kit.view.quiz",
    "quiz": "activities.kit.view.quiz",
    "read_names": "room.class_lists",
    "read_tallies": "activities.labs.model.tally_tables",
    "reveal": "activities.kit.view.extras",
    "rule_bot": "activities.labs.view.rule_bot",
    "simulate": "hosts.progress",
    "start_class": "activities.dashboard.start",
    "timeline": "activities.history.view",
    "tips_lab": "activities.labs.view.bot_lab",
    "tournament": "hosts.progress",
    "vote": "activities.kit.view.opinions",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise UnknownNameError(f"boardwidgets has no {name!r}. {did_you_mean(name, __all__)}")
        return getattr(import_module(f"boardwidgets.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
