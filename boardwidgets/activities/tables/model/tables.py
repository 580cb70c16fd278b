"""A room's open tables, by id and in order of their numbers."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import count

from boardwidgets.activities.tables.model.seating import TableKind, TablePlan
from boardwidgets.activities.tables.model.table import LiveTable
from boardwidgets.room.room import Room
from boardwidgets.ui.timers import Timers

LOBBY = "lobby"  # the place of a pupil who is at the games, but at no table
WORKSHOP = "workshop"  # and of one who has gone from there to make a game
EVERY_TABLE = ""


class Tables(Mapping[str, LiveTable]):
    def __init__(
        self, room: Room, timers: Timers, on_game_over: Callable[[LiveTable], None]
    ) -> None:
        self.watchers: list[Callable[[str], None]] = []  # each is told which table has changed
        self._room = room
        self._timers = timers
        self._on_game_over = on_game_over
        self._by_id: dict[str, LiveTable] = {}

    def __getitem__(self, id_: str) -> LiveTable:
        return self._by_id[id_]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_id)

    def __len__(self) -> int:
        return len(self._by_id)

    def of_kind(self, kind: TableKind) -> list[LiveTable]:
        return [table for table in self.values() if table.kind == kind]

    def of_pupil(self, pupil: str) -> list[LiveTable]:
        """Return those at which a pupil has a seat, and a game still to finish."""
        unfinished = (table for table in self.values() if not table.is_over)
        return [table for table in unfinished if table.plan.seat_of(pupil)]

    def changed(self, table: str = EVERY_TABLE) -> None:
        for watcher in list(self.watchers):
            watcher(table)

    def load(self) -> None:
        """Replace them all with those that the room's book has kept."""
        plans = [TablePlan.from_text(text) for text in self._room.book.open_room.tables()]
        self._by_id = {}
        for plan in sorted(plans, key=lambda plan: plan.number):
            self.add(plan)

    def add(self, plan: TablePlan) -> LiveTable:
        table = LiveTable(plan, self._room, self._timers, self.changed, self._on_game_over)
        self._by_id[plan.id] = table
        return table

    def close(self, tables: Iterable[LiveTable]) -> None:
        places = self._room.state.places
        for table in list(tables):
            table.clear()
            self._by_id.pop(table.id, None)
            self._room.book.open_room.drop_table(table.id)
            for pupil, place in places.items():
                if place == table.id:
                    places[pupil] = LOBBY

    def seat_everybody(self, tables: Iterable[LiveTable]) -> None:
        for table in tables:
            for pupil in table.plan.pupils:
                self._room.state.places[pupil] = table.id

    def free_number(self, reserved: int) -> int:
        """Return the lowest that no table has, above those reserved for a tournament."""
        taken = {table.plan.number for table in self.values()}
        return next(number for number in count(reserved + 1) if number not in taken)

    def renumber_friendly_tables(self, reserved: int) -> None:
        """Leave the first numbers to a tournament's tables."""
        for table in self.of_kind("friendly"):
            if table.plan.number <= reserved:
                table.plan.number = self.free_number(reserved)
        in_order = sorted(self.values(), key=lambda table: table.plan.number)
        self._by_id = {table.id: table for table in in_order}
