"""What the class sees during a tournament: the tables, the clock and the standings."""

from functools import partial
from html import escape

import ipywidgets as ipw

from boardwidgets.activities.play.view.clock import ClockFace
from boardwidgets.activities.tournament.model.desk import TABS, Desk
from boardwidgets.activities.tournament.model.hosting import Hosting
from boardwidgets.activities.tournament.model.standings import champions_sentence
from boardwidgets.activities.tournament.view.cards import standings_html, table_card
from boardwidgets.activities.tournament.view.hand_form import HandForm
from boardwidgets.activities.tournament.view.lengths import LengthsView
from boardwidgets.activities.tournament.view.more_panel import MorePanel
from boardwidgets.ui.activity_view import ActivityView
from boardwidgets.ui.buttons import Buttons
from boardwidgets.ui.marks import mark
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
    def __init__(self, owner: ActivityView[Hosting], desk: Desk) -> None:
        self.desk = desk
        self._bridge = owner.bridge
        self._clock = ClockFace(owner.bridge.timers, owner.act(desk.toggle_clock))
        self._filled_for: object = None
        self.message = status()
        self._champions = words("bw-champions")
        self._title = words("bw-round-title")
        self._standings = words("bw-league")
        self._rounds = styled(ipw.Dropdown(description="Round showing"), "bw-unlabelled")
        on_change(self._rounds, owner.act(lambda: desk.show_round(self._rounds.value)))
        self._cards = styled(Buttons(owner.act(desk.edit)), "bw-tables")
        self._hand = HandForm(
            owner.button(
                "Save",
                lambda: desk.enter_by_hand(self._hand.places, self._hand.turns),
                "bw-primary",
            ),
            owner.button("Remove this result", desk.ask_to_remove),
            owner.button("Cancel", lambda: desk.show_round(desk.round)),
        )
        self._lengths = LengthsView()
        self._more = MorePanel(owner, desk)
        self._pages = dict(zip(TABS, (self._cards, self._lengths, self._more), strict=True))
        self._tabs = [owner.button(name, partial(desk.turn_to, name)) for name in TABS]
        self._typed = styled(entry("Result code"), "bw-result-box")
        self._entry = form("", self._typed, owner.button("Enter", self._enter, "bw-primary"))
        self._next = owner.button("Next round", desk.next_round, "bw-primary bw-next")
        self._finish = owner.button("Finish the league", desk.finish)
        mark(self._typed, "input", inputmode="numeric", autocomplete="off")
        mark(self._standings, tabindex="0", role="region", aria_label="Standings")
        owner.focusable |= {
            "code": self._typed,
            "next": self._next,
            "lengths": self._tabs[1],
            "hand": self._hand,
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
        desk = self.desk
        contest = self.desk.contest
        latest = len(self.desk.contest.rounds)
        self._title.value = f"<b>{contest.stage(desk.round)}</b> {contest.rules.title}"
        if len(self._rounds.options) != latest:
            self._rounds.options = {f"Round {number}": number for number in range(1, latest + 1)}
        self._rounds.value = desk.round
        show(self._rounds, latest > 1)
        self._cards.items = [table_card(contest, game) for game in contest.rounds[desk.round - 1]]
        self._standings.value = standings_html(contest)
        show(self._champions, contest.over)
        if contest.over:
            cheer = escape(champions_sentence(contest))
            self._champions.value = f'<div class="bw-banner bw-won"><b>{cheer}</b></div>'
        if desk.editing and desk.editing is not self._filled_for:
            self._hand.fill(contest, desk.editing)
        self._filled_for = desk.editing
        show(self._hand, bool(desk.editing))
        for tab, (name, page) in zip(self._tabs, self._pages.items(), strict=True):
            show(page, name == desk.tab and not desk.editing)
            mark(tab, aria_expanded=name == desk.tab)
        all_in = not contest.waiting_for
        show(self._entry, not all_in)
        show(self._next, all_in and contest.can_go_on)
        set_class(self._next, "bw-primary", not contest.over)
        at_a_break = all_in or (latest > 1 and contest.is_unplayed)
        show(self._finish, at_a_break and not (contest.over or contest.knockout))
        if self._pages[desk.tab] is self._lengths:
            self._lengths.draw(contest, self._bridge.board_pixels)
        self._more.draw()
        self._clock.draw(desk.clock, not all_in)

    def _enter(self) -> None:
        self.desk.enter_code(self._typed.value)
        self._typed.value = ""
