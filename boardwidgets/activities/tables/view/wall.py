"""Every table at once, as small live boards."""

import ipywidgets as ipw

from boardwidgets import narration
from boardwidgets.activities.play.view.live_board import LiveBoard
from boardwidgets.activities.tables.model.table import LiveTable
from boardwidgets.activities.tables.view.games_view import GamesView
from boardwidgets.activities.tables.view.sheets import PACKAGES
from boardwidgets.ui.form import Form
from boardwidgets.ui.parts import close_all, group, styled

_SECONDS_BEHIND = 1  # about as long as a move takes to show on its players' own screens
_CLOSING_SECONDS = 2  # for a browser that is still drawing


class Tile(ipw.Box):
    is_showing = False  # so that no bot waits for it

    def __init__(self, owner: GamesView, table: LiveTable) -> None:
        self._owner = owner
        self._table = table
        self._game = table.game
        self._timers = owner.bridge.timers
        self.attempt = owner.bridge.attempt
        self._caption = styled(
            Form(owner, PACKAGES, "tile.html", owner.visit_actions()), "bw-spread"
        )
        self._layers = group("bw-layers")
        self._board = LiveBoard(self._game.match.record) if self._game else None
        self._is_due = False
        self._pixels = 0
        super().__init__([self._caption, self._layers])
        styled(self, "bw-tile")
        if self._game and self._board:
            self._layers.children = self._board.board_canvases
            self._game.viewers.append(self)

    def draw(self) -> None:
        if self._board and self._pixels != self._owner.bridge.board_pixels:
            self._pixels = self._owner.bridge.board_pixels
            self._board.paint_all(self._pixels)
        self._caption.draw(
            table=self._table,
            match=self._game and self._game.match,
            standing=narration.standing,
            positions=self._game and narration.describe_positions(self._game.match.record),
        )

    def game_changed(self) -> None:
        if not self._is_due:
            self._is_due = True
            self._timers.after(self, _SECONDS_BEHIND, self._catch_up)

    def clock_changed(self) -> None:
        """The wall has the round's one clock."""

    def wait_before_bot(self) -> float:
        return 0

    def close(self) -> None:
        self._timers.cancel(self)
        if self._game and self in self._game.viewers:
            self._game.viewers.remove(self)
        if board := self._board:
            self._board = None
            self._layers.children = []
            self._timers.after(board, _CLOSING_SECONDS, board.close)
        super().close()

    def _catch_up(self) -> None:
        self._is_due = False
        if self._board:
            self._board.show_now()
        self.draw()


class TableWall(ipw.Box):
    def __init__(self, owner: GamesView) -> None:
        self._owner = owner
        self._tiles: dict[object, Tile] = {}
        super().__init__()
        styled(self, "bw-tiles")

    def draw(self, tables: list[LiveTable]) -> None:
        old = self._tiles
        self._tiles = {}
        for table in tables:
            key = table, table.game, table.game and table.game.match.players
            tile = old.pop(key) if key in old else Tile(self._owner, table)
            self._tiles[key] = tile
            tile.draw()
        self.children = list(self._tiles.values())
        for tile in old.values():
            close_all(tile)
