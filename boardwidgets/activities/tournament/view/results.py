"""A round's tables, or the form for one table's result. Every host's page has this."""

import ipywidgets as ipw

from boardwidgets.activities.tournament.model.contest import TableGame
from boardwidgets.activities.tournament.model.desk import Desk
from boardwidgets.activities.tournament.view.sheets import PACKAGES
from boardwidgets.ui.form import Form
from boardwidgets.ui.parts import styled
from boardwidgets.ui.shell import Shell


class RoundResults(ipw.Box):
    def __init__(self, owner: Shell, desk: Desk) -> None:
        self._desk = desk
        self._bridge = owner.bridge
        self._editing: TableGame | None = None
        actions = {each.__name__: each for each in desk.actions()}
        self._form = styled(Form(owner, PACKAGES, "round_results.html", actions), "bw-spread")
        super().__init__([self._form])
        self.add_class("bw-round-results")

    def draw(self) -> None:
        editing = self._desk.editing
        self._form.draw(desk=self._desk, tournament=self._desk.tournament)
        if editing and editing is not self._editing:
            self._bridge.move_focus(".bw-hand")
        self._editing = editing
