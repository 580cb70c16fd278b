"""A widget that goes between a board and a screen for choosing what to play on it."""

from contextlib import suppress
from functools import partial
from typing import Any

from boardwidgets.drawing.stills import mimebundle
from boardwidgets.errors import SaveError
from boardwidgets.games.checks import listed
from boardwidgets.matches import saves
from boardwidgets.matches.match import Match
from boardwidgets.widgets.menu import Settings
from boardwidgets.widgets.parts import Screen, close_all
from boardwidgets.widgets.save_slots import Keeper, Slot
from boardwidgets.widgets.shell import Shell
from boardwidgets.widgets.table import Table
from boardwidgets.widgets.table_view import TableView


class BoardShell(Shell):
    if_not_kept = "This browser will not keep the game. Press More, then Download game."

    def __init__(self, slot: Slot, match: Match | None) -> None:
        super().__init__(slot)
        self.bridge.listen(file=self._open)
        self._settings_keeper = Keeper(slot, self.bridge, "settings")
        self._settings = Settings(self._settings_keeper.write)
        self._table = self._new_table(match) if match else None
        self._screen: Screen = self._table.view if self._table else self._new_setup()
        self._holder.children = [self._screen]

    def _new_setup(self) -> Screen:
        raise NotImplementedError

    def _offer(self, saved: Match) -> None:
        """Deal with a game that the browser had kept."""
        raise NotImplementedError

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

    def greet(self, first_time: bool) -> None:
        with suppress(SaveError):  # the usual settings will do
            if kept := self._settings_keeper.news():
                self._settings.read(kept)
        if self._table:
            self._table.repaint()
        elif first_time and self.bridge.shared:
            self._show(self._new_setup())
        self._cue_bots()

    def resize(self) -> None:
        if self._table:
            self._table.resize()

    def take_up(self, stored: str) -> None:
        try:
            saved = Match.from_record(saves.from_text(stored))
        except SaveError as error:
            raise SaveError(f"The game kept in this browser cannot be opened. {error}") from None
        if not (self.match and saved.record.is_same_game(self.match.record)):
            self._offer(saved)

    def stand_by(self) -> None:
        if self._table:
            self._table.clock.stop()  # or it would save this game over the other tab's

    def _at_stake(self, coming: Match) -> str:
        """Return what would be lost if another game took the board, or nothing."""
        match = self.match
        if not match or match.over or not any(match.record.now.throws):
            return ""
        names = listed(player.name for player in match.players)
        return f"the unfinished game of {match.rules.title} with {names}"

    def _start(self, match: Match) -> None:
        if stake := self._at_stake(match):
            question = f"This will replace {stake}. Do you want that?"
            self.bridge.confirm(question, "Yes, replace it", partial(self._put_on, match))
        else:
            self._put_on(match)

    def _put_on(self, match: Match) -> None:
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
        self.bridge.move_focus(".bw-start, .bw-big-code input")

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
        return Table(match, self.bridge, self.keeper, self._settings, self._set_up)

    def _cue_bots(self) -> None:
        if self._table:
            self._table.let_bots_play(self._screen is self._table.view)

    def _show(self, screen: Screen) -> None:
        leaving, self._screen = self._screen, screen
        self._holder.children = [screen]
        self._cue_bots()
        if not isinstance(leaving, TableView):  # a table may be returned to, and closes itself
            close_all(leaving)
