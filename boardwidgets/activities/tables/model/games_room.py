"""All the tables of a room, and who is at each. Whatever changes, `settle` puts the rest right."""

from collections.abc import Callable, Iterable
from itertools import count
from random import Random

from boardwidgets.activities.tables.model.league import League
from boardwidgets.activities.tables.model.seating import Seat, TableKind, TablePlan, give_pictures
from boardwidgets.activities.tables.model.shared_game import attempt
from boardwidgets.activities.tables.model.table import LiveTable
from boardwidgets.activities.tournament.model.dealing import split
from boardwidgets.engine.players import ANIMALS
from boardwidgets.engine.rules import Rules
from boardwidgets.errors import StepError
from boardwidgets.room.room import EVERYBODY, NOBODY, Room
from boardwidgets.saving.encoding import encode
from boardwidgets.ui.host import Host
from boardwidgets.ui.timers import Timers

LOBBY = "lobby"  # the place of a pupil who is at the games, but at no table
GAMES_HOST = ""  # in place of a pupil's id, for the page that runs the games
EVERY_TABLE = ""
_SECONDS_BETWEEN_CHECKS = 5


class GamesRoom:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.timers = Timers(attempt, Host())
        self.tables: dict[str, LiveTable] = {}
        self.league: League | None = None
        self.watchers: list[Callable[[str], None]] = []  # each is told which table has changed
        self._is_settling = self._is_check_due = self._was_round_on = False
        self._kept_places: dict[str, str] = {}
        self._present: object = None
        self._listing: object = None
        self._load()
        room.watchers.append(self._hear)

    @property
    def present(self) -> list[str]:
        return [each.id for each in self.room.pupils() if self.room.online[each.id]]

    @property
    def is_round_running(self) -> bool:
        state = self.room.state
        return state.is_round_on and not state.is_paused and any(self.room.online.values())

    def of_kind(self, kind: TableKind) -> list[LiveTable]:
        return [table for table in self.tables.values() if table.kind == kind]

    def place_of(self, pupil: str) -> str | None:
        """Return a pupil's table or the lobby, or None while they are at the lesson."""
        return self.room.state.places.get(pupil, LOBBY if self.room.is_club else None)

    def tables_of(self, pupil: str) -> list[LiveTable]:
        """Return the tables at which a pupil has a seat, and a game still to finish."""
        unfinished = (table for table in self.tables.values() if not table.is_over)
        return [table for table in unfinished if table.plan.seat_of(pupil)]

    def has_member(self, pupil: str) -> bool:
        room = self.room
        return pupil not in room.state.removed and room.book.register.pupil(pupil) is not None

    def name_of(self, pupil: str, if_erased: str = "Somebody") -> str:
        if not (member := self.room.book.register.pupil(pupil)):
            return if_erased
        return f"Player {member.badge + 1}" if self.room.state.hides_names else member.name

    def picture_of(self, pupil: str) -> str:
        member = self.room.book.register.pupil(pupil)
        return member.picture if member else ANIMALS[0]

    def changed(self, table: str = EVERY_TABLE) -> None:
        for watcher in list(self.watchers):
            watcher(table)

    def add_table(self, plan: TablePlan) -> LiveTable:
        table = self.tables[plan.id] = LiveTable(self, plan)
        return table

    def free_number(self) -> int:
        taken = {table.plan.number for table in self.tables.values()}
        first = len(self.league.contest.rounds[-1]) + 1 if self.league and self.league.tables else 1
        return next(number for number in count(first) if number not in taken)

    def make_way_for(self, numbers: int) -> None:
        """Give a tournament's tables the first numbers."""
        for table in self.of_kind("friendly"):
            if table.plan.number <= numbers:
                table.plan.number = self.free_number()
        self.tables = dict(sorted(self.tables.items(), key=lambda each: each[1].plan.number))

    def close_tables(self, tables: Iterable[LiveTable]) -> None:
        for table in list(tables):
            table.clear()
            self.tables.pop(table.id, None)
            self.room.book.open_room.drop_table(table.id)
            for pupil, place in self.room.state.places.items():
                if place == table.id:
                    self.room.state.places[pupil] = LOBBY

    def seat_everybody(self, tables: Iterable[LiveTable]) -> None:
        self.room.state.places |= {each: at.id for at in tables for each in at.plan.pupils}

    def begin_team_game(self, rules: Rules, teams: int) -> LiveTable:
        if teams > rules.most_players:
            raise StepError(f"{rules.title} is for {rules.most_players} teams at most.")
        if len(present := self.present) < teams:
            raise StepError(f"{teams} teams need {teams} players, and {len(present)} have joined.")
        # A team takes a member's picture, so that the owl is never against Team Owl.
        dealt = split(present, teams, Random())
        seats = [Seat(self.picture_of(pupils[0]), pupils) for pupils in dealt]
        give_pictures(seats, self.picture_of)
        for seat in seats:
            seat.team = f"Team {seat.animal.title()}"
        self.close_tables(self.of_kind("teams"))
        table = self.add_table(TablePlan(0, "teams", encode(rules), seats))
        table.start()
        self.seat_everybody([table])
        self.room.state.is_round_on = False
        return table

    def note_ending(self, table: LiveTable) -> None:
        if self.league and table.kind == "tournament":
            self.league.take_result(table)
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
        if self.league:
            self.league.keep_games()
        self._stop()

    def _settle(self) -> None:
        room = self.room
        state = self.room.state
        if self.league:
            self.league.settle()
        self._let_in_latecomers()
        for table in list(self.tables.values()):
            table.settle()
        self.close_tables(filter(self._is_done_with, self.tables.values()))
        if (followed := self.tables.get(state.places.get(GAMES_HOST, LOBBY))) and not followed.game:
            state.places[GAMES_HOST] = LOBBY  # or its next game would take over the host's page
        moved = {pupil for pupil, _ in state.places.items() ^ self._kept_places.items()}
        if moved or state.is_round_on != self._was_round_on:
            self._kept_places = dict(state.places)
            self._was_round_on = state.is_round_on
            room.keep(NOBODY)
            for pupil in moved:
                room.changed(pupil)
        self._present = self._presence()
        listing = [each.listing for each in self.tables.values()], self.league, state.is_round_on
        if listing != self._listing:
            self._listing = listing
            self.changed()
        if self.tables and not self._is_check_due:
            self._is_check_due = True
            self.timers.after("check", _SECONDS_BETWEEN_CHECKS, self._check)

    def _let_in_latecomers(self) -> None:
        places = self.room.state.places
        for table in self.of_kind("teams"):
            if table.is_under_way and table.here:
                for pupil in (each for each in self.present if not table.plan.seat_of(each)):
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
            if self.league and self.is_round_running:
                self.league.keep(is_news=False)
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
            self._find_league()
            self.settle()
        elif self.tables and self._presence() != self._present:
            self.settle()

    def _load(self) -> None:
        if self.league:
            self.league.keep_games()
        self._stop()
        self._state = state = self.room.state
        self._kept_places = dict(state.places)
        self._was_round_on = state.is_round_on
        kept = self.room.book.open_room.tables()
        tables = (LiveTable.from_text(self, text) for text in kept)
        in_order = sorted(tables, key=lambda table: table.plan.number)
        self.tables = {table.id: table for table in in_order}
        self.league = None
        self._find_league()
        self.settle()

    def _find_league(self) -> None:
        """A merged copy may have brought a later one, and names may have changed."""
        league = self.league
        if league and league.is_latest:
            league.rename()
            return
        if league:
            league.clear_tables()
        self.league = League.latest(self)

    def _stop(self) -> None:
        self.timers.cancel_all()
        self._is_check_due = False
        for table in self.tables.values():
            table.clear()
