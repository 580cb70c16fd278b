"""The host's page for typed codes: the entry form, then the desk. The browser keeps both."""

import time
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from boardwidgets.activities.tournament.model import document
from boardwidgets.activities.tournament.model.changes import Changes
from boardwidgets.activities.tournament.model.code_tournament import CodeTournament
from boardwidgets.activities.tournament.model.contest import Contest
from boardwidgets.activities.tournament.model.desk import Desk
from boardwidgets.activities.tournament.model.entries import Entries
from boardwidgets.activities.tournament.model.setup import TournamentSetup
from boardwidgets.activities.tournament.model.table_codes import CODED_GAMES, is_own_game
from boardwidgets.engine.rules import Rules, checked_rules
from boardwidgets.errors import NeedsYesError, RefusalError
from boardwidgets.files.work import store_as
from boardwidgets.language import _, gettext_noop
from boardwidgets.room.class_lists import open_names
from boardwidgets.saving.encoding import decode, encode, unusual_options
from boardwidgets.saving.game_files import MadeGame
from boardwidgets.ui.activity import Activity, Cue

TABS = {
    "tables": gettext_noop("Tables"),
    "lengths": gettext_noop("Game lengths"),
    "more": gettext_noop("More"),
}
FORM_PARTS = {  # of which a phone shows one at a time
    "players": gettext_noop("Players"),
    "rules": gettext_noop("House rules"),
    "files": gettext_noop("More"),
}

store_as(Contest, document.to_text, document.from_text)


@dataclass
class HostWork:
    entries: Entries
    contest: Contest | None = None
    previous: str | None = None  # a saved tournament, which is not read until it is wanted
    rings_at: float | None = None  # the room's time goes on through a reload


class Hosting(Activity[HostWork]):
    kind = "host"

    def __init__(self, rules: Rules, made: MadeGame | None = None) -> None:
        """With a `made` game, that is the only one that the form offers."""
        self.first_rules = rules
        self._made = made
        self.desk = Desk(self)
        self.changes = Changes(self.desk)
        self.form_part = "players"
        self.codes_entered = 0  # a new number empties the box
        super().__init__([unusual_options(rules)])
        self.load()

    def blank(self) -> HostWork:
        return HostWork(Entries(encode(self.first_rules), self.first_rules.minutes or 10))

    @property
    def has_records(self) -> bool:
        """True from the second round, when a tournament may well be carried on another day."""
        return self.work.contest is not None and len(self.work.contest.rounds) > 1

    @property
    def own_game(self) -> MadeGame | None:
        """The tournament's game, if its tables need that beside their codes."""
        contest = self.desk.contest
        return MadeGame(contest.title, contest.rules) if is_own_game(contest.rules) else None

    def load(self) -> None:
        rules = checked_rules(decode(self.work.entries.rules))
        self.setup = TournamentSetup(self.work.entries, rules, CODED_GAMES)
        self.setup.made = self._made
        self._noted_rules = self.setup.choice.rules()
        contest = self.work.contest
        rings_at = self.work.rings_at
        self.tournament = CodeTournament(contest) if contest else None
        self.desk.forget_choices()
        self.tab = "tables"
        self.setting_up = contest is None or self._is_for_another_game(contest)
        if self.tournament and contest and contest.seconds_left and rings_at:
            contest.seconds_left = min(max(0, rings_at - time.time()), contest.seconds_left)
            if contest.seconds_left:
                self.tournament.clock.start()
            else:
                self._ring()

    def refresh(self) -> None:
        self._note_rules()
        self.work.rings_at = None
        if self.tournament:
            clock = self.tournament.clock
            if not self.tournament.contest.waiting_for:
                clock.stop()
            if clock.running:
                self.work.rings_at = time.time() + (clock.read() or 0)

    @property
    def cue(self) -> Cue | None:
        if not (self.tournament and self.tournament.clock.running):
            return None
        clock = self.tournament.clock
        return Cue(clock.rings_at, clock.read() or 0, self._ring)

    def say(self, text: str) -> None:
        self.message = text

    def show_tables(self) -> None:
        self.tab = "tables"
        contest = self.desk.contest
        if self.desk.round < len(contest.rounds):
            return
        if contest.waiting_for:
            self.move_focus("code")
        elif contest.can_go_on and not contest.over:
            self.move_focus("next")
        else:
            self.move_focus("lengths")

    def show_tab(self, tab: str) -> None:
        if tab in TABS:
            self.tab = tab
            self.desk.close_form()

    def show_form_part(self, part: str) -> None:
        if part in FORM_PARTS:
            self.form_part = part

    def enter_code(self, code: str) -> None:
        self.move_focus("code")  # which selects a refused code, to be typed over
        self.desk.enter_code(code)
        self.codes_entered += 1

    def toggle_clock(self) -> None:
        clock = self.desk.tournament.clock
        if clock.running:
            clock.stop()
        else:
            clock.start()

    def type_names(self, typed: str) -> None:
        self.work.entries.names = typed

    def open_list(self, content: bytes) -> None:
        entries = self.work.entries
        note = _("They will replace the names in the box.") if entries.names else ""

        def use(names: list[str]) -> None:
            entries.use_list(names)
            self.move_focus("start")

        open_names(content, use, lambda _names: note)

    def deal(self) -> None:
        entries = self.work.entries
        rules = self.setup.rules()

        def deal(names: list[str]) -> None:
            entries.use_list(names)
            self.begin(entries.dealt(names, rules, game_name=self.setup.game_name))

        if entries.checked_names or not entries.names.strip():
            deal(entries.checked_names)
        else:
            open_names(entries.names, deal)

    def open_file(self, content: bytes) -> None:
        self.begin(document.from_text(content))

    def begin(self, contest: Contest) -> None:
        if not self.setting_up:  # a second tap, already on its way
            return
        if self.tournament and self.work.previous:
            old = document.from_text(self.work.previous)
            results = sum(bool(game.result) for game in old.games)
            raise NeedsYesError(
                _(
                    "Only one earlier tournament is kept. Erase the one before last? "
                    "Game: %(game)s. Players: %(players)s. Results: %(results)s.",
                    game=old.title,
                    players=len(old.players),
                    results=results,
                ),
                _("Yes, erase it"),
                partial(self._run, contest),
            )
        self._run(contest)

    def reopen_previous(self) -> None:
        if self.work.previous and self.setting_up:
            self._run(document.from_text(self.work.previous))

    def set_up(self) -> None:
        self.setting_up = True
        self.form_part = "players"
        self.move_focus("start")

    def go_back(self) -> None:
        self.setting_up = not self.tournament
        self.move_focus("code")

    def _is_for_another_game(self, contest: Contest) -> bool:
        if not self._made:
            return False
        rules = contest.rules
        return rules != replace(self._made.rules, timed=False, minutes=rules.minutes, tie=rules.tie)

    def _note_rules(self) -> None:
        with suppress(RefusalError):  # rules that cannot be played are refused at the deal
            if (rules := self.setup.choice.rules()) != self._noted_rules:
                self.work.entries.rules = encode(rules)
                self._noted_rules = rules

    def _run(self, contest: Contest) -> None:
        """Put a tournament on the screen. The one that it replaces can be reopened."""
        if self.tournament:
            self.tournament.clock.stop()
            self.work.previous = document.to_text(self.tournament.contest)
        self.work.contest = contest
        self.tournament = CodeTournament(contest)
        self.setting_up = False
        self.desk.show_latest_round()
        self.say(self.tournament.introduction)

    def _ring(self) -> None:
        self.desk.tournament.clock.stop()
        self.desk.contest.seconds_left = 0
        self.say(_("Time is up! On a cardboard board, whoever has got furthest wins."))
        self.device.speak(_("Time is up!"))
