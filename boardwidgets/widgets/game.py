"""`play`: the one widget for every game, which moves between its three screens."""

from collections.abc import Iterable

from boardwidgets.errors import RulesError
from boardwidgets.games.board import Board
from boardwidgets.games.players import Player
from boardwidgets.games.rules import Rules
from boardwidgets.games.snakes import rules_or_classic
from boardwidgets.matches.match import USUAL_PLAYERS, Match
from boardwidgets.widgets import class_list
from boardwidgets.widgets.board_shell import BoardShell
from boardwidgets.widgets.offer_screen import OfferScreen
from boardwidgets.widgets.save_slots import Slot, new_slot, unusual_options
from boardwidgets.widgets.setup_screen import SetupScreen


def play(
    game: Rules | Match | Board | None = None, players: Iterable[str | Player] | None = None
) -> "GameWidget":
    """Return a live board for some rules or a match; with neither, a screen to set one up."""
    if not isinstance(game, Match):
        match = Match(rules_or_classic(game), USUAL_PLAYERS if players is None else players)
    elif players is None:
        match = game
    else:
        raise RulesError("A match has its players already. Give either a match or players.")
    request = [game is None, unusual_options(match.rules), [each.name for each in match.players]]
    return GameWidget(match, new_slot(request), set_up=game is None)


class GameWidget(BoardShell):
    shares = (class_list.NAME,)

    def __init__(self, match: Match, slot: Slot, *, set_up: bool = False) -> None:
        self._asked_for = match
        super().__init__(slot, None if set_up else match)

    def _offer(self, saved: Match) -> None:
        guarded = self.bridge.guarded
        self._show(OfferScreen(saved, guarded(lambda: self._put_on(saved)), guarded(self._go_back)))

    def _new_setup(self) -> SetupScreen:
        last = self.match or self._asked_for
        go_back = self._go_back if self._table else None
        return SetupScreen(last.rules, last.players, self.bridge, self._start, go_back)
