"""What the class sees during a tournament: the tables, the clock and the standings."""

from functools import partial

import ipywidgets as ipw

from boardwidgets.activities.play.view.clock import ClockFace
from boardwidgets.activities.tournament.model.hosting import TABS, Hosting
from boardwidgets.activities.tournament.model.tournament import Tournament
from boardwidgets.activities.tournament.view.lengths import LengthsView
from boardwidgets.activities.tournament.view.more_panel import MorePanel
from boardwidgets.activities.tournament.view.results import ResultForm, TableCards
from boardwidgets.activities.tournament.view.sheets import render, standings_html
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.marks import mark
from boardwidgets.ui.panel import from_page
from boardwidgets.ui.parts import (
    entry,
    form,
    full_screen_button,
    group,
    on_change,
    set_class,
    show,
    status,
    styled,
    words,
)


class Projector(ipw.Box):
    def __init__(self, owner: ActivityView[Hosting], tournament: Tournament) -> None:
        self.tournament = tournament
        self._model = owner.model
        desk = owner.model.desk
        actions = {each.__name__: owner.act(from_page(each)) for each in desk.actions()}
        self._bridge = owner.bridge
        self._clock = ClockFace(owner.bridge.timers, owner.act(owner.model.toggle_clock))
        self.message = status()
        self._champions = words("bw-winners")
        self._title = words("bw-round-title")
        self._standings = words("bw-league")
        self._rounds = styled(ipw.Dropdown(description="Round showing"), "bw-unlabelled")
        on_change(self._rounds, owner.act(lambda: desk.show_round(str(self._rounds.value))))
        self._cards = TableCards(desk, actions)
        self._hand = ResultForm(desk, actions, owner.bridge)
        self._lengths = LengthsView()
        self._more = MorePanel(owner)
        self._pages = dict(zip(TABS, (self._cards, self._lengths, self._more), strict=True))
        self._tabs = [owner.button(name, partial(owner.model.show_tab, name)) for name in TABS]
        self._typed = styled(entry("Result code"), "bw-result-box")
        self._entry = form("", self._typed, owner.button("Enter", self._enter, "bw-primary"))
        self._next = owner.button("Next round", self._next_round, "bw-primary bw-next")
        self._finish = owner.button("Finish the league", desk.finish)
        mark(self._typed, "input", inputmode="numeric", autocomplete="off")
        mark(self._standings, tabindex="0", role="region", aria_label="Standings")
        owner.focusable |= {
            "code": self._typed,
            "next": self._next,
            "lengths": self._tabs[1],
        }
        super().__init__(
            [
                group("bw-masthead", self._title, self._rounds, self._clock, full_screen_button()),
                group(
                    "bw-desk", self._entry, self._next, self._finish, group("bw-tabs", *self._tabs)
                ),
                self.message,
                group("bw-floor", self._champions, self._hand, *self._pages.values()),
                self._standings,
            ]
        )
        mark(styled(self, "bw-projector"), data_speaks=True)

    def draw(self) -> None:
        desk = self._model.desk
        contest = desk.contest
        latest = len(contest.rounds)
        self._title.value = f"<b>{contest.stage(desk.round)}</b> {contest.rules.title}"
        if len(self._rounds.options) != latest:
            self._rounds.options = {f"Round {number}": number for number in range(1, latest + 1)}
        self._rounds.value = desk.round
        show(self._rounds, latest > 1)
        self._cards.draw()
        self._hand.draw()
        self._standings.value = standings_html(contest)
        show(self._champions, contest.over)
        self._champions.value = render("champions.html", tournament=self.tournament)
        for tab, (name, page) in zip(self._tabs, self._pages.items(), strict=True):
            show(page, name == self._model.tab and not desk.editing)
            mark(tab, aria_expanded=name == self._model.tab)
        all_in = not contest.waiting_for
        show(self._entry, not all_in)
        show(self._next, all_in and contest.can_go_on)
        set_class(self._next, "bw-primary", not contest.over)
        show(self._finish, desk.can_finish and (all_in or contest.is_unplayed))
        if self._pages[self._model.tab] is self._lengths:
            self._lengths.draw(contest, self._bridge.board_pixels)
        self._more.draw()
        self._clock.draw(self.tournament.clock, not all_in)

    def _next_round(self) -> None:
        desk = self._model.desk
        if not desk.contest.waiting_for:  # a second tap finds the new round dealt
            desk.next_round(desk.deal_id)

    def _enter(self) -> None:
        self._model.enter_code(self._typed.value)
        self._typed.value = ""
