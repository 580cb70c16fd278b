"""The button over a lesson that leads to the room's tables, or back to a pupil's own game."""

import ipywidgets as ipw

from boardwidgets import templates, ui
from boardwidgets.activities.tables.model.tables import EVERY_TABLE
from boardwidgets.activities.tables.model.visit import Visit
from boardwidgets.activities.tables.view.sheets import PACKAGES
from boardwidgets.ui.page import current_page, on_page
from boardwidgets.ui.panel import Panel, from_page


class GameOffer(ipw.Box):
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._page = current_page()
        self._has_game = False
        self._is_at_lesson = False
        self._panel = Panel({"go": from_page(self._go)})
        super().__init__([self._panel])
        self.add_class("bw-invite")
        visit.games.tables.watchers.append(self._hear)

    def show(self, has_game: bool, is_at_lesson: bool) -> None:
        """On a screen that has no game, it offers only a pupil's own table, or a made game's."""
        self._has_game = has_game
        self._is_at_lesson = is_at_lesson
        self._draw()

    def close(self) -> None:
        if self._hear in (watchers := self._visit.games.tables.watchers):
            watchers.remove(self._hear)
        super().close()

    def _go(self, place: str) -> None:
        if self._panel.html:
            self._visit.go(place)
            self._visit.games.settle()

    def _hear(self, table: str) -> None:
        if table == EVERY_TABLE:
            with on_page(self._page):  # and not on the page of whoever changed the tables
                self._draw()

    def _draw(self) -> None:
        tables = self._visit.games.tables
        own = tables.of_pupil(self._visit.pupil)
        has_game = self._has_game or any(each.made and each.is_open for each in tables.values())
        if not (self._is_at_lesson and (own or has_game) and self._visit.may_come):
            self._panel.html = ""
            return
        is_busy = any(each.kind == "friendly" or each.status == "playing" for each in own)
        self._panel.html = templates.render(
            "offer.html",
            *PACKAGES,
            ui.__name__,
            own_table=own[-1] if is_busy or not has_game else None,
            open_count=sum(each.is_open and each.has_room for each in tables.values()),
        )
