"""A room's games: its tables and its tournament. After any change, `settle` brings all in line."""

from collections.abc import Callable
from functools import partial
from random import Random

from boardwidgets.activities.tables.model.background import attempt
from boardwidgets.activities.tables.model.kept_tournaments import KeptTournament, KeptTournaments
from boardwidgets.activities.tables.model.live_tournament import LiveTournament
from boardwidgets.activities.tables.model.players import Players
from boardwidgets.activities.tables.model.seating import Seat, TablePlan, give_pictures
from boardwidgets.activities.tables.model.table import LiveTable, is_round_running
from boardwidgets.activities.tables.model.tables import LOBBY, Tables
from boardwidgets.activities.tournament.model.dealing import split
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import NeedsYesError, StepError
from boardwidgets.language import _, gettext, ngettext
from boardwidgets.room.base import EVERYBODY, NOBODY
from boardwidgets.room.room import Room
from boardwidgets.saving.encoding import encode
from boardwidgets.ui.host import Host
from boardwidgets.ui.timers import Timers

GAMES_HOST = ""  # in place of a pupil's id, for the page that runs the games
_SECONDS_BETWEEN_CHECKS = 5


class GamesRoom:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.timers = Timers(attempt, Host())
        self.players = Players(room)
        self.tables = Tables(room, self.timers, self._take_ending)
        self.kept_tournaments = KeptTournaments(room)
        self.tournament: LiveTournament | None = None
        self._is_settling = False
        self._is_check_due = False
        self._was_round_on = False
        self._kept_places: dict[str, str] = {}
        self._present: object = None
        self._listing: object = None
        self._load()
        room.watchers.append(self._hear)

    @property
    def shows_podium(self) -> bool:
        """It stands from a tournament's end until other games need the room."""
        has_others = any(table.kind != "tournament" for table in self.tables.values())
        return bool(self.tournament and self.tournament.contest.over and not has_others)

    def place_of(self, pupil: str) -> str | None:
        """Return a pupil's table or the lobby, or None while they are at the lesson."""
        return self.room.state.places.get(pupil, LOBBY if self.room.is_club else None)

    def free_number(self) -> int:
        """Return a number for a friendly table."""
        if self.tournament and self.tournament.tables:
            return self.tables.free_number(reserved=len(self.tournament.contest.rounds[-1]))
        return self.tables.free_number(reserved=0)

    def switch_tournament(self, kept: KeptTournament) -> LiveTournament:
        """Put a tournament on the tables. The one that it replaces is kept, and can be reopened."""
        if self.tournament:
            self.tournament.keep_games()
        self.tournament = LiveTournament(kept, self.room, self.tables)
        self.tournament.clear_tables()
        self.tournament.keep()
        return self.tournament

    def begin_team_game(self, rules: Rules, teams: int, gallery_game: str = "") -> LiveTable:
        if teams < rules.fewest_players:
            raise StepError(_("This game needs %(teams)s teams.", teams=rules.fewest_players))
        if teams > rules.most_players:
            raise StepError(
                ngettext(
                    "%(game)s is for %(num)s team at most.",
                    "%(game)s is for %(num)s teams at most.",
                    rules.most_players,
                    game=gettext(rules.title),
                )
            )
        if len(present := self.players.present) < teams:
            raise StepError(
                ngettext(
                    "%(teams)s teams need %(teams)s players, and %(num)s has joined.",
                    "%(teams)s teams need %(teams)s players, and %(num)s have joined.",
                    len(present),
                    teams=teams,
                )
            )
        # A team takes a member's picture, so that the owl is never against Team Owl.
        dealt = split(present, teams, Random())
        seats = [Seat(self.players.picture_of(pupils[0]), pupils) for pupils in dealt]
        give_pictures(seats, self.players.picture_of)
        for seat in seats:
            seat.team = f"Team {seat.animal.title()}"
        self.tables.close(self.tables.of_kind("teams"))
        table = self.tables.add(
            TablePlan(0, "teams", encode(rules), seats, gallery_game=gallery_game)
        )
        table.start()
        self.tables.seat_everybody([table])
        self.room.state.is_round_on = False
        return table

    def settled(self, change: Callable[..., object], *arguments: object) -> None:
        """Make a change and settle, and do so again once any question has been answered."""
        try:
            change(*arguments)
        except NeedsYesError as asked:
            asked.then = partial(self.settled, asked.then)
            raise
        finally:
            self.settle()

    def settle(self) -> None:
        """Keep every change, and tell whoever it affects."""
        if self._is_settling:
            return
        self._is_settling = True
        try:
            self._settle()
        finally:
            self._is_settling = False

    def close(self) -> None:
        self.room.watchers.remove(self._hear)
        for table in self.tables.values():
            if table.game:
                table.game.clock.stop()  # first, so that the time kept is the time it stopped at
            table.keep()
        if self.tournament:
            self.tournament.keep_games()
        self._stop()

    def _settle(self) -> None:
        room = self.room
        state = self.room.state
        if self.tournament:
            self.tournament.settle()
        self._let_in_latecomers()
        for table in list(self.tables.values()):
            table.settle()
        self.tables.close(filter(self._is_done_with, self.tables.values()))
        if (followed := self.tables.get(state.places.get(GAMES_HOST, LOBBY))) and not followed.game:
            state.places[GAMES_HOST] = LOBBY  # or its next game would take over the host's page
        moved = {pupil for pupil, _place in state.places.items() ^ self._kept_places.items()}
        if moved or state.is_round_on != self._was_round_on:
            self._kept_places = dict(state.places)
            self._was_round_on = state.is_round_on
            room.keep(NOBODY)
            for pupil in moved:
                room.changed(pupil)
        self._present = self._presence()
        listing = (
            [each.listing for each in self.tables.values()],
            self.tournament,
            state.is_round_on,
        )
        if listing != self._listing:
            self._listing = listing
            self.tables.changed()
        if self.tables and not self._is_check_due:
            self._is_check_due = True
            self.timers.after("check", _SECONDS_BETWEEN_CHECKS, self._check)

    def _take_ending(self, table: LiveTable) -> None:
        if self.tournament and table.kind == "tournament":
            self.tournament.take_result(table)
        self.settle()

    def _let_in_latecomers(self) -> None:
        places = self.room.state.places
        for table in self.tables.of_kind("teams"):
            if table.is_under_way and table.here:
                for pupil in (
                    each for each in self.players.present if not table.plan.seat_of(each)
                ):
                    min(table.seats, key=lambda seat: len(seat.pupils)).pupils.append(pupil)
                    places[pupil] = table.id

    def _is_done_with(self, table: LiveTable) -> bool:
        is_deserted = table.is_over and table.id not in self.room.state.places.values()
        return table.kind != "tournament" and (is_deserted or not table.plan.pupils)

    def _check(self) -> None:
        """Time passing uses up clocks, and lends seats."""
        self._is_check_due = False
        with self.room.book.database.together():
            for table in self.tables.values():
                if table.game and table.game.clock.running:
                    table.keep()
            if self.tournament and is_round_running(self.room):
                self.tournament.keep_quietly()
        self.settle()

    def _presence(self) -> object:
        places = self.room.state.places
        return {pupil: places.get(pupil) for pupil, pages in self.room.online.items() if pages}

    def _hear(self, whose: str) -> None:
        if self._is_settling:
            return
        if self.room.state is not self._state:
            self._load()
        elif whose == EVERYBODY:
            self._find_tournament()
            self._follow_gallery()
            self.settle()
        elif self.tables and self._presence() != self._present:
            self.settle()

    def _load(self) -> None:
        if self.tournament:
            self.tournament.keep_games()
        self._stop()
        state = self.room.state
        self._state = state
        self._kept_places = dict(state.places)
        self._was_round_on = state.is_round_on
        self.tables.load()
        self.tournament = None
        self._find_tournament()
        self._follow_gallery()
        self.settle()

    def _follow_gallery(self) -> None:
        """End every game that has been taken out of the gallery, or whose maker is erased."""
        if self.tournament:
            self.tournament.follow_gallery()
        from_gallery = (table for table in self.tables.values() if table.plan.gallery_game)
        to_go_on = self.room.gallery.to_go_on
        self.tables.close(each for each in from_gallery if not to_go_on(each.plan.gallery_game))

    def _find_tournament(self) -> None:
        """A merged copy may have brought a later one, and names may have changed."""
        tournament = self.tournament
        if tournament and tournament.is_latest:
            tournament.follow_register()
            return
        if tournament:
            tournament.clear_tables()
        latest = next(self.kept_tournaments.read(), None)
        self.tournament = LiveTournament(latest, self.room, self.tables) if latest else None

    def _stop(self) -> None:
        self.timers.cancel_all()
        self._is_check_due = False
        for table in self.tables.values():
            table.clear()
