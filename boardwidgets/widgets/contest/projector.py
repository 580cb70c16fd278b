"""What the class sees during a tournament: the tables, the clock and the standings."""

from functools import partial
from html import escape

import ipywidgets as ipw

from boardwidgets.classroom.contest.contest import Contest, Game
from boardwidgets.classroom.contest.standings import champions_sentence
from boardwidgets.classroom.contest.table_codes import own_board
from boardwidgets.games.checks import listed
from boardwidgets.widgets.buttons import Buttons
from boardwidgets.widgets.clock import Clock
from boardwidgets.widgets.contest.cards import standings_html, table_card
from boardwidgets.widgets.contest.hand_form import HandForm
from boardwidgets.widgets.contest.lengths_view import LengthsView
from boardwidgets.widgets.contest.more_panel import MorePanel
from boardwidgets.widgets.lesson_widget import LessonWidget
from boardwidgets.widgets.parts import (
    button,
    entry,
    group,
    on_change,
    set_class,
    show,
    styled,
    words,
)
from boardwidgets.widgets.timers import Action

_BOX = ".bw-result-box input"
_TIME_IS_UP = "Time is up!"


class Projector(ipw.Box):
    def __init__(
        self, owner: LessonWidget, contest: Contest, set_up: Action, clock_changed: Action
    ) -> None:
        self._owner, self.contest, bridge = owner, contest, owner.bridge
        self._round = len(contest.rounds)  # the one that is showing
        self._editing: Game | None = None
        self._tab = "Tables"
        self.clock = Clock(
            contest,
            bridge,
            over=lambda: not contest.waiting_for,
            ring=owner.act(self._ring),
            save=clock_changed,
        )
        self.message, self._champions = words("bw-message"), words("bw-champions")
        self._title, self._standings = words("bw-round-title"), words("bw-league")
        self._rounds = styled(ipw.Dropdown(description="Round showing"), "bw-unlabelled")
        on_change(self._rounds, owner.act(lambda: self._show_round(self._rounds.value)))
        self._cards = styled(Buttons(owner.act(self._edit)), "bw-tables")
        self._hand = HandForm(
            owner.button("Save", self._save, "bw-primary bw-submit"),
            owner.button("Remove this result", self._ask_to_remove),
            owner.button("Cancel", lambda: self._show_round(self._round)),
        )
        self._lengths = LengthsView()
        self._more = MorePanel(owner, contest, self._change_round, set_up)
        self._tabs = {"Tables": self._cards, "Game lengths": self._lengths, "More": self._more}
        tabs = (
            owner.button(name, partial(self._turn_to, name), f"bw-tab-{at}")
            for at, name in enumerate(self._tabs)
        )
        self._typed = styled(entry("Result code"), "bw-result-box")
        self._entry = group(
            "bw-entry", self._typed, owner.button("Enter", self._enter, "bw-primary bw-submit")
        )
        self._next = owner.button(
            "Next round", partial(self._change_round, contest.deal), "bw-primary bw-next"
        )
        self._finish = owner.button("Finish the league", self._close)
        bridge.mark(
            {
                _BOX: {"inputmode": "numeric", "autocomplete": "off"},
                ".bw-league": {"tabindex": "0", "role": "region", "aria-label": "Standings"},
            }
        )
        super().__init__(
            [
                group(
                    "bw-masthead",
                    self._title,
                    self._rounds,
                    self.clock,
                    button("Full screen", None, "bw-full-screen"),
                ),
                group("bw-desk", self._entry, self._next, self._finish, group("bw-tabs", *tabs)),
                self.message,
                group("bw-floor", self._champions, self._hand, *self._tabs.values()),
                self._standings,
            ]
        )
        styled(self, "bw-projector")

    def draw(self) -> None:
        contest, latest = self.contest, len(self.contest.rounds)
        self._title.value = f"<b>{contest.stage(self._round)}</b> {contest.rules.title}"
        if len(self._rounds.options) != latest:
            self._rounds.options = {f"Round {number}": number for number in range(1, latest + 1)}
        self._rounds.value = self._round
        show(self._rounds, latest > 1)
        self._cards.items = [table_card(contest, game) for game in contest.rounds[self._round - 1]]
        self._standings.value = standings_html(contest)
        show(self._champions, contest.over)
        if contest.over:
            cheer = escape(champions_sentence(contest))
            self._champions.value = f'<div class="bw-banner bw-won"><b>{cheer}</b></div>'
        show(self._hand, bool(self._editing))
        for at, (name, view) in enumerate(self._tabs.items()):
            show(view, name == self._tab and not self._editing)
            self._owner.bridge.mark(
                {f".bw-tab-{at}": {"aria-expanded": str(name == self._tab).lower()}}
            )
        all_in = not contest.waiting_for
        show(self._entry, not all_in)
        show(self._next, all_in and contest.can_go_on)
        set_class(self._next, "bw-primary", not contest.over)
        at_a_break = all_in or (latest > 1 and contest.is_unplayed)
        show(self._finish, at_a_break and not (contest.over or contest.knockout))
        if self._tabs[self._tab] is self._lengths:
            self._lengths.draw(contest, self._owner.bridge.board_pixels)
        self._more.draw()
        self.clock.refresh()

    def introduce(self) -> None:
        self._show_round(len(self.contest.rounds))
        board = " The tables also need your board: see More." * bool(own_board(self.contest.rules))
        seats = max(len(game.seated) for game in self.contest.rounds[-1])
        in_pairs = len(self.contest.rules.sides(seats)) < seats
        pairs = " At a table of four, Fox and Frog play Owl and Lion." * in_pairs
        how = f"Each table types its code on one device, and plays as these animals.{pairs}{board}"
        self._owner.say(how if self.contest.waiting_for else self._progress())

    def _show_round(self, number: int) -> None:
        self._round, self._editing, self._tab = number, None, "Tables"
        if number == len(self.contest.rounds):
            after = ".bw-tab-1" if self.contest.over or not self.contest.can_go_on else ".bw-next"
            self._owner.bridge.move_focus(_BOX if self.contest.waiting_for else after)

    def _turn_to(self, name: str) -> None:
        self._tab, self._editing = name, None

    def _enter(self) -> None:
        self._owner.bridge.move_focus(_BOX)  # which selects a refused code, to be typed over
        game = self.contest.enter_code(self._typed.value, self._editing)
        self._typed.value = ""
        self._announce(game)

    def _edit(self, table: int) -> None:
        self._editing = self.contest.rounds[self._round - 1][table]
        self._hand.fill(self.contest, self._editing)
        self._owner.bridge.move_focus(".bw-hand select")

    def _save(self) -> None:
        if game := self._editing:
            self.contest.enter_by_hand(game, self._hand.places, self._hand.turns)
            self._announce(game)

    def _close(self) -> None:
        close = partial(self._change_round, self.contest.close)
        if self.contest.waiting_for:
            self._owner.confirm(
                f"Round {len(self.contest.rounds)} has no results yet. If the league finishes now, "
                "that round is dropped, and its result codes will not work.",
                "Yes, drop the round",
                close,
            )
        else:
            close()

    def _ask_to_remove(self) -> None:
        if game := self._editing:
            question = f"Remove the result of {game.fixture.title.lower()}?"
            self._owner.confirm(question, "Yes, remove it", self._remove)

    def _remove(self) -> None:
        if game := self._editing:
            self.contest.remove_result(game)
            self._show_round(self._round)
            self._owner.say(f"Table {game.fixture.table} has no result now.")

    def _announce(self, game: Game) -> None:
        self._show_round(len(self.contest.rounds))
        winners = listed(self.contest.entrants[each].name for each in game.winners) or "Nobody"
        self._owner.say(f"{game.fixture.title}: {winners} won. {self._progress()}")

    def _progress(self) -> str:
        if self.contest.over:
            return champions_sentence(self.contest)
        waiting = self.contest.waiting_for
        return (
            f"Waiting for table{'s' * bool(waiting[1:])} {listed(waiting)}."
            if waiting
            else "Every result is in."
        )

    def _change_round(self, change: Action) -> None:
        self.clock.stop()
        change()
        self.introduce()

    def _ring(self) -> None:
        self._owner.say(f"{_TIME_IS_UP} On a cardboard board, whoever has got furthest wins.")
        self._owner.bridge.speak(_TIME_IS_UP)
