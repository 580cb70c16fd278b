"""Running a tournament's rounds: what is showing, results as they come in, and the clock."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from boardwidgets.activities.tournament.model.contest import Contest, TableGame
from boardwidgets.activities.tournament.model.standings import champions_sentence
from boardwidgets.activities.tournament.model.table_codes import own_board
from boardwidgets.errors import NeedsYesError
from boardwidgets.phrases import listed
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.countdown import Countdown
from boardwidgets.ui.timers import Action

TABS = ("Tables", "Game lengths", "More")
_TIME_IS_UP = "Time is up!"


class Desk:
    def __init__(self, contest: Contest, owner: Activity[Any]) -> None:
        self.contest = contest
        self._owner = owner
        self.clock = Countdown(contest)
        self.round = len(contest.rounds)  # the one that is showing
        self.tab = TABS[0]
        self.editing: TableGame | None = None

    def say(self, text: str) -> None:
        self._owner.message = text

    def introduce(self) -> None:
        self.show_round(len(self.contest.rounds))
        how = ["Each table types its code on one device, and plays as these animals."]
        seats = max(len(game.seated) for game in self.contest.rounds[-1])
        if len(self.contest.rules.sides(seats)) < seats:
            how.append("At a table of four, Fox and Frog play Owl and Lion.")
        if own_board(self.contest.rules):
            how.append("The tables also need your board: see More.")
        self.say(" ".join(how) if self.contest.waiting_for else self._progress())

    def show_round(self, number: int) -> None:
        self.round = number
        self.editing = None
        self.tab = TABS[0]
        if number == len(self.contest.rounds):
            after = "lengths" if self.contest.over or not self.contest.can_go_on else "next"
            self._owner.move_focus("code" if self.contest.waiting_for else after)

    def turn_to(self, tab: str) -> None:
        self.tab = tab
        self.editing = None

    def enter_code(self, code: str) -> None:
        self._owner.move_focus("code")  # which selects a refused code, to be typed over
        self._announce(self.contest.enter_code(code, self.editing))

    def edit(self, table: int) -> None:
        self.editing = self.contest.rounds[self.round - 1][table]
        self._owner.move_focus("hand")

    def enter_by_hand(self, places: Sequence[int | None], turns: int | None) -> None:
        if game := self.editing:
            self.contest.enter_by_hand(game, places, turns)
            self._announce(game)

    def ask_to_remove(self) -> None:
        if game := self.editing:
            question = f"Remove the result of {game.fixture.title.lower()}?"
            raise NeedsYesError(question, "Yes, remove it", partial(self._remove, game))

    def finish(self) -> None:
        close = partial(self.change_round, self.contest.close)
        if self.contest.waiting_for:
            raise NeedsYesError(
                f"Round {len(self.contest.rounds)} has no results yet. If the league finishes now, "
                "that round is dropped, and its result codes will not work.",
                "Yes, drop the round",
                close,
            )
        close()

    def next_round(self) -> None:
        self.change_round(self.contest.deal)

    def change_round(self, change: Action) -> None:
        self.clock.stop()
        change()
        self.introduce()

    def toggle_clock(self) -> None:
        if self.clock.running:
            self.clock.stop()
        else:
            self.clock.start()

    def ring(self) -> None:
        self.clock.stop()
        self.contest.seconds_left = 0
        self.say(f"{_TIME_IS_UP} On a cardboard board, whoever has got furthest wins.")
        self._owner.device.speak(_TIME_IS_UP)

    def _remove(self, game: TableGame) -> None:
        self.contest.remove_result(game)
        self.show_round(self.round)
        self.say(f"Table {game.fixture.table} has no result now.")

    def _announce(self, game: TableGame) -> None:
        self.show_round(len(self.contest.rounds))
        winners = listed(self.contest.entrants[each].name for each in game.winners) or "Nobody"
        self.say(f"{game.fixture.title}: {winners} won. {self._progress()}")

    def _progress(self) -> str:
        if self.contest.over:
            return champions_sentence(self.contest)
        if len(waiting := self.contest.waiting_for) > 1:
            return f"Waiting for tables {listed(waiting)}."
        return f"Waiting for table {waiting[0]}." if waiting else "Every result is in."
