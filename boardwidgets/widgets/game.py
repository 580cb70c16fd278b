"""`play`: the one widget for every game, which moves between its three screens."""

from collections.abc import Iterable
from typing import Any

import ipywidgets as ipw

from boardwidgets.drawing.stills import mimebundle
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.games.board import Board
from boardwidgets.games.rules import Rules
from boardwidgets.games.snakes import SnakesAndLadders
from boardwidgets.matches import saves
from boardwidgets.matches.match import USUAL_PLAYERS, Match
from boardwidgets.matches.players import Player
from boardwidgets.widgets.bridge import Bridge
from boardwidgets.widgets.menu import Settings
from boardwidgets.widgets.offer_screen import OfferScreen
from boardwidgets.widgets.parts import close_all, group, styled, words
from boardwidgets.widgets.save_slots import storage_key
from boardwidgets.widgets.setup_screen import SetupScreen
from boardwidgets.widgets.table import Table
from boardwidgets.widgets.table_view import TableView

Screen = TableView | SetupScreen | OfferScreen

# By storage key. Running a cell again makes a board with the same key, which takes over.
_boards: dict[str, "GameWidget"] = {}


def play(
    game: Rules | Match | Board | None = None, players: Iterable[str | Player] | None = None
) -> "GameWidget":
    """Return a live board for some rules or a match; with neither, a screen to set one up."""
    if isinstance(game, Match):
        if players is not None:
            raise RulesError("A match has its players already. Give either a match or players.")
        return GameWidget(game)
    rules = SnakesAndLadders() if game is None else game
    if isinstance(rules, Board):
        rules = SnakesAndLadders(rules)
    return GameWidget(
        Match(rules, USUAL_PLAYERS if players is None else players), set_up=game is None
    )


class GameWidget(ipw.Box):
    def __init__(self, match: Match, *, set_up: bool = False) -> None:
        self._asked_for = match
        key = storage_key(None if set_up else match)
        if earlier := _boards.get(key):
            earlier.retire()
        _boards[key] = self
        self._bridge = Bridge(key, lambda text: self._screen.say(text))
        self._bridge.mark({".bw-message": {"role": "status"}})
        self._bridge.listen(
            ready=self._page_ready,
            gone=self._pause,
            file=self._open,
            storage_failed=self._warn_of_storage,
        )
        self._bridge.observe(self._bridge.guarded(self._resize), "board_pixels")
        self._settings = Settings()
        self._table = None if set_up else self._new_table(match)
        self._screen: Screen = self._table.view if self._table else self._new_setup()
        self._holder = group("bw-screen", self._screen)
        self._notice = words("bw-message bw-warning")
        self._met_page = False
        super().__init__([self._holder, self._notice, self._bridge])
        styled(self, "bw-game")

    @property
    def match(self) -> Match | None:
        """The match on the board, or None before one has been set up."""
        return self._table.match if self._table else None

    def retire(self) -> None:
        """Stop the clock and give back the canvases. The game kept in the browser stays."""
        if self._table:
            self._table.close()
        if isinstance(self._screen, TableView):
            self._holder.children = []  # the table closes itself, once its animation is over
        close_all(self)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        # The picture stands in wherever the widget cannot run, as in an exported page.
        still = mimebundle(self.match) if self.match else {}
        title = f"A live board for {self.match.rules.title if self.match else 'a game'}"
        return {**super()._repr_mimebundle_(**options), **still, "text/plain": title}

    def _page_ready(self, stored: str | None) -> None:
        first_time, self._met_page = not self._met_page, True
        if self._table:
            self._table.repaint()
        if first_time and stored:
            self._offer(stored)
        elif self._table and self._screen is self._table.view and self._table.match.can_undo:
            self._table.autosave()

    def _resize(self, _: object) -> None:
        if self._table:
            self._table.resize()

    def _offer(self, stored: str) -> None:
        try:
            saved = Match.from_record(saves.from_text(stored))
        except SaveError as error:
            raise SaveError(f"The game kept in this browser cannot be opened. {error}") from None
        if self.match and saved.record.history == self.match.record.history:
            return
        guarded = self._bridge.guarded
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
        self._pause()
        self._show(self._new_setup())
        self._bridge.move_focus(".bw-start")

    def _go_back(self) -> None:
        if self._table:
            self._show(self._table.view)
            self._table.view.focus_next()
        else:
            self._set_up()

    def _pause(self) -> None:
        if self._table and self._table.clock.running:
            self._table.clock.stop()
            self._table.autosave()

    def _warn_of_storage(self) -> None:
        self._notice.value = "This browser will not keep the game. Press More, then Download game."

    def _new_table(self, match: Match) -> Table:
        return Table(match, self._bridge, self._settings, self._set_up)

    def _new_setup(self) -> SetupScreen:
        last = self.match or self._asked_for
        go_back = self._go_back if self._table else None
        return SetupScreen(last.rules, last.players, self._bridge, self._start, go_back)

    def _show(self, screen: Screen) -> None:
        leaving, self._screen = self._screen, screen
        self._holder.children = [screen]
        if not isinstance(leaving, TableView):  # a table may be returned to, and closes itself
            close_all(leaving)
