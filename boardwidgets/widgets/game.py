"""`play`: the one widget for every game, which moves between its three screens."""

from collections.abc import Iterable
from typing import Any

from boardwidgets.drawing.stills import mimebundle
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.games.board import Board
from boardwidgets.games.players import Player
from boardwidgets.games.rules import Rules
from boardwidgets.games.snakes import as_rules
from boardwidgets.matches import saves
from boardwidgets.matches.match import USUAL_PLAYERS, Match
from boardwidgets.widgets import class_list
from boardwidgets.widgets.menu import Settings
from boardwidgets.widgets.offer_screen import OfferScreen
from boardwidgets.widgets.parts import close_all
from boardwidgets.widgets.save_slots import storage_key, unusual_options
from boardwidgets.widgets.setup_screen import SetupScreen
from boardwidgets.widgets.shell import Shell
from boardwidgets.widgets.table import Table
from boardwidgets.widgets.table_view import TableView

Screen = TableView | SetupScreen | OfferScreen


def play(
    game: Rules | Match | Board | None = None, players: Iterable[str | Player] | None = None
) -> "GameWidget":
    """Return a live board for some rules or a match; with neither, a screen to set one up."""
    if not isinstance(game, Match):
        match = Match(as_rules(game), USUAL_PLAYERS if players is None else players)
    elif players is None:
        match = game
    else:
        raise RulesError("A match has its players already. Give either a match or players.")
    request = [game is None, unusual_options(match.rules), [each.name for each in match.players]]
    return GameWidget(match, storage_key(request), set_up=game is None)


class GameWidget(Shell):
    if_not_kept = "This browser will not keep the game. Press More, then Download game."
    shares = class_list.NAME

    def __init__(self, match: Match, key: str, *, set_up: bool = False) -> None:
        super().__init__(key)
        self._asked_for = match
        self.bridge.listen(file=self._open)
        self._settings = Settings()
        self._table = None if set_up else self._new_table(match)
        self._screen: Screen = self._table.view if self._table else self._new_setup()
        self._holder.children = [self._screen]

    @property
    def match(self) -> Match | None:
        """The match on the board, or None before one has been set up."""
        return self._table.match if self._table else None

    def retire(self) -> None:
        if self._table:
            self._table.close()
        if isinstance(self._screen, TableView):
            self._holder.children = []  # the table closes itself, once its animation is over
        super().retire()

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        # The picture stands in wherever the widget cannot run, as in an exported page.
        still = mimebundle(self.match) if self.match else {}
        return {**super()._repr_mimebundle_(**options), **still}

    def say(self, text: str) -> None:
        self._screen.say(text)

    def greet(self, stored: str | None, first_time: bool) -> None:
        if self._table:
            self._table.repaint()
        elif first_time and self.bridge.shared:
            self._show(self._new_setup())
        try:
            if first_time and stored:
                self._offer(stored)
            elif (
                self._table
                and self._screen is self._table.view
                and self._table.match.record.history[1:]
            ):
                self._table.autosave()
        finally:
            self._cue_bots()

    def resize(self) -> None:
        if self._table:
            self._table.resize()

    def _offer(self, stored: str) -> None:
        try:
            saved = Match.from_record(saves.from_text(stored))
        except SaveError as error:
            raise SaveError(f"The game kept in this browser cannot be opened. {error}") from None
        if self.match and saved.record.is_same_game(self.match.record):
            return
        guarded = self.bridge.guarded
        self._show(OfferScreen(saved, guarded(lambda: self._start(saved)), guarded(self._go_back)))

    def _start(self, match: Match) -> None:
        if self._table:
            self._table.close()
        self._table = self._new_table(match)
        self._table.autosave()
        self._go_back()

    def _open(self, content: bytes = b"") -> None:
        self._start(Match.from_record(saves.from_text(content)))

    def _set_up(self) -> None:
        self.pause()
        self._show(self._new_setup())
        self.bridge.move_focus(".bw-start")

    def _go_back(self) -> None:
        if self._table:
            self._show(self._table.view)
            self._table.view.focus_next()
        else:
            self._set_up()

    def pause(self) -> None:
        if self._table and self._table.clock.running:
            self._table.clock.stop()
            self._table.autosave()

    def _new_table(self, match: Match) -> Table:
        return Table(match, self.bridge, self._settings, self._set_up)

    def _new_setup(self) -> SetupScreen:
        last = self.match or self._asked_for
        go_back = self._go_back if self._table else None
        return SetupScreen(last.rules, last.players, self.bridge, self._start, go_back)

    def _cue_bots(self) -> None:
        if self._table:
            self._table.let_bots_play(self._screen is self._table.view)

    def _show(self, screen: Screen) -> None:
        leaving, self._screen = self._screen, screen
        self._holder.children = [screen]
        self._cue_bots()
        if not isinstance(leaving, TableView):  # a table may be returned to, and closes itself
            close_all(leaving)
