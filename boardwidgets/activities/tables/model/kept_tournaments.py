"""A class's tournaments, as its book keeps them from one meeting to the next."""

import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from boardwidgets.activities.tables.model.unfinished import UnfinishedGame
from boardwidgets.activities.tournament.model import document
from boardwidgets.activities.tournament.model.contest import Contest
from boardwidgets.errors import RefusalError, StepError
from boardwidgets.files import work
from boardwidgets.room.room import Room

MOST_TOURNAMENTS = 50  # for one class
_KIND = "league"  # knockouts too


@dataclass
class TournamentWork:
    tournament: str  # a saved one, with pupils' ids in place of their names
    without_device: set[str] = field(default_factory=set)
    predictions: dict[str, int] = field(default_factory=dict)  # of the winner's turns
    is_revealed: bool = False  # the exact curve is
    unfinished: dict[int, UnfinishedGame] = field(default_factory=dict)  # by table


@dataclass
class KeptTournament:
    class_id: str
    contest: Contest
    work: TournamentWork
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    kept_at: float = 0

    @property
    def last_played(self) -> date:
        return date.fromtimestamp(self.kept_at)


class KeptTournaments:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._rows = room.book.database.rows
        self._listed: list[KeptTournament] = []
        self._listed_edition: object = None

    def read(self) -> Iterator[KeptTournament]:
        """Yield the class's tournaments, latest first. One that is damaged is passed over."""
        class_id = self._room.state.class_id
        query = "SELECT id, text, at FROM leagues WHERE class = ? ORDER BY at DESC"
        for id_, text, kept_at in self._rows(query, class_id):
            try:
                kept = work.from_text(text, _KIND, TournamentWork, lambda _: {})
                contest = document.from_text(kept.tournament, by_code=False)
            except RefusalError:
                continue
            yield KeptTournament(class_id, contest, kept, id_, kept_at)

    def listing(self) -> list[KeptTournament]:
        """Return them for showing. They are read again only when one has changed."""
        edition = self._room.state.class_id, self._rows("SELECT count(*), max(at) FROM leagues")
        if edition != self._listed_edition:
            self._listed_edition = edition
            self._listed = list(self.read())
        return self._listed

    def is_latest(self, kept: KeptTournament) -> bool:
        query = "SELECT max(at) FROM leagues WHERE class = ?"
        return bool(self._rows(query, kept.class_id)[0][0] == kept.kept_at)

    def check_space(self) -> None:
        query = "SELECT count(*) FROM leagues WHERE class = ?"
        if self._rows(query, self._room.state.class_id)[0][0] >= MOST_TOURNAMENTS:
            raise StepError(f"{MOST_TOURNAMENTS} tournaments are kept already. Erase one first.")

    def write(self, kept: KeptTournament) -> None:
        kept.work.tournament = document.to_text(kept.contest)
        text = work.to_text(_KIND, kept.work)
        latest = self._rows("SELECT max(at) FROM leagues")[0][0] or 0
        kept.kept_at = max(time.time(), latest + 0.001)  # a copy's clock may have been ahead
        self._rows(
            "REPLACE INTO leagues VALUES (?, ?, ?, ?)", kept.id, kept.class_id, text, kept.kept_at
        )

    def erase(self, id_: str) -> None:
        query = "DELETE FROM leagues WHERE (id, class) = (?, ?)"
        self._rows(query, id_, self._room.state.class_id)
