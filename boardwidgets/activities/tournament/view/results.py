"""A round's tables, and the form for one table's result. Every host's page shows these two."""

from collections.abc import Callable, Mapping

from boardwidgets.activities.tournament.model.contest import TableGame
from boardwidgets.activities.tournament.model.desk import Desk
from boardwidgets.activities.tournament.view.sheets import render
from boardwidgets.ui.bridge import Bridge
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import show, styled

Actions = Mapping[str, Callable[..., object]]


class TableCards(Panel):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__(actions)
        self._desk = desk
        styled(self, "bw-tables")

    def draw(self) -> None:
        self.html = render("cards.html", tournament=self._desk.tournament, games=self._desk.games)


class ResultForm(Panel):
    """It shows only while the desk is editing a result."""

    def __init__(self, desk: Desk, actions: Actions, bridge: Bridge) -> None:
        super().__init__(actions)
        self._desk = desk
        self._bridge = bridge
        self._game: TableGame | None = None
        styled(self, "bw-hand")

    def draw(self) -> None:
        game = self._desk.editing
        show(self, game is not None)
        if game is self._game:  # drawing it again would undo the host's choices
            return
        self._game = game
        if game:
            self.html = render("result_form.html", tournament=self._desk.tournament, game=game)
            self._bridge.move_focus(self)
        else:
            self.html = ""
