"""What the class sees during a tournament: the tables, the clock and the standings."""

from functools import partial

import ipywidgets as ipw

from boardwidgets.activities.play.view.clock import ClockForm
from boardwidgets.activities.tournament.model.hosting import TABS, Hosting
from boardwidgets.activities.tournament.model.table_codes import own_board
from boardwidgets.activities.tournament.view.lengths import LengthsView
from boardwidgets.activities.tournament.view.results import RoundResults
from boardwidgets.activities.tournament.view.sheets import PACKAGES
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Actions
from boardwidgets.ui.parts import show, styled


class Projector(ipw.Box):
    def __init__(self, owner: ActivityView[Hosting], actions: Actions) -> None:
        self._model = owner.model
        form = partial(Form, owner, PACKAGES, actions=actions)
        self._masthead = styled(form("masthead.html"), "bw-spread")
        self._clock = ClockForm(owner, owner.model.toggle_clock)
        self._results = RoundResults(owner, owner.model.desk)
        self._lengths = LengthsView(owner, owner.redraw)
        self._more = styled(form("more.html"), "bw-extras")
        self._league = styled(form("league.html"), "bw-spread")
        pages = self._results, self._lengths, self._more
        super().__init__([self._masthead, self._clock, *pages, self._league])
        self.add_class("bw-projector")

    def draw(self) -> None:
        desk = self._model.desk
        tournament = desk.tournament
        tab = "tables" if desk.editing else self._model.tab
        self._masthead.draw(tournament=tournament, tabs=TABS)
        self._clock.show_time(tournament.clock, can_run=bool(desk.contest.waiting_for))
        self._league.draw(tournament=tournament)
        self._results.draw()
        show(self._results, tab == "tables")
        show(self._lengths, tab == "lengths")
        show(self._more, tab == "more")
        if tab == "lengths":
            self._lengths.draw(desk.contest)
        elif tab == "more":
            self._more.draw(game=self._model.own_game, board=own_board(desk.contest.rules))
