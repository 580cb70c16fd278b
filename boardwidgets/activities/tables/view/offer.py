"""The strip under a lesson that offers its game with others, and the tables that are open."""

from collections.abc import Callable
from functools import partial

from boardwidgets.activities.tables.model.tables import EVERY_TABLE, LOBBY
from boardwidgets.activities.tables.model.visit import Visit
from boardwidgets.activities.tables.view.sheets import render
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import NeedsYesError, RefusalError
from boardwidgets.ui.panel import Panel, from_page
from boardwidgets.ui.parts import styled


class GameOffer(Panel):
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._rules: Rules | None = None
        self._is_showing = False
        own = self.play_with_others, visit.sit, visit.go
        super().__init__({each.__name__: partial(self._ask, from_page(each)) for each in own})
        styled(self, "bw-invite")
        visit.games.tables.watchers.append(self._hear)

    def show(self, rules: Rules | None, is_at_lesson: bool) -> None:
        """With no rules, it offers only the way back to a game."""
        self._rules = rules
        self._is_showing = is_at_lesson
        self._hear(EVERY_TABLE)

    def play_with_others(self) -> None:
        if self._rules:
            self._visit.open_with(self._rules)

    def close(self) -> None:
        if self._hear in (watchers := self._visit.games.tables.watchers):
            watchers.remove(self._hear)
        super().close()

    def _ask(self, action: Callable[..., None], *given: object) -> None:
        if not self.html:
            return
        try:
            action(*given)
        except (RefusalError, NeedsYesError):  # the table has changed, as the lobby will show
            self._visit.go(LOBBY)
        self._visit.games.settle()

    def _hear(self, table: str) -> None:
        if table == EVERY_TABLE:
            own = self._visit.games.tables.of_pupil(self._visit.pupil)
            is_wanted = self._is_showing and (own or self._rules) and self._visit.may_come
            is_busy = any(each.kind == "friendly" or each.status == "Playing" for each in own)
            values = {"own": own, "is_offered": bool(self._rules) and not is_busy}
            self.html = render("offer.html", self._visit, **values) if is_wanted else ""
