"""A class's tournaments, as its book keeps them from one meeting to the next."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date

from boardwidgets.activities.tables.model.unfinished import UnfinishedGame
from boardwidgets.activities.tournament.model import document
from boardwidgets.activities.tournament.model.contest import Contest
from boardwidgets.errors import RefusalError, StepError
from boardwidgets.files import work
from boardwidgets.language import ngettext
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
        self._store = room.book.leagues
        self._listed: list[KeptTournament] = []
        self._listed_edition: object = None

    def read(self) -> Iterator[KeptTournament]:
        """Yield the class's tournaments, latest first. One that is damaged is passed over."""
        class_id = self._room.state.class_id
        for id_, text, kept_at in self._store.of_class(class_id):
            try:
                kept = work.from_text(text, _KIND, TournamentWork)
                contest = document.from_text(kept.tournament, by_code=False)
            except RefusalError:
                continue
            yield KeptTournament(class_id, contest, kept, id_, kept_at)

    def listing(self) -> list[KeptTournament]:
        """Return them for showing. They are read again only when one has changed."""
        edition = self._room.state.class_id, self._store.edition()
        if edition != self._listed_edition:
            self._listed_edition = edition
            self._listed = list(self.read())
        return self._listed

    def is_latest(self, kept: KeptTournament) -> bool:
        return self._store.last_kept_at(kept.class_id) == kept.kept_at

    def check_space(self) -> None:
        if self._store.count(self._room.state.class_id) >= MOST_TOURNAMENTS:
            raise StepError(
                ngettext(
                    "%(num)s tournament is kept already. Erase one first.",
                    "%(num)s tournaments are kept already. Erase one first.",
                    MOST_TOURNAMENTS,
                )
            )

    def write(self, kept: KeptTournament) -> None:
        kept.work.tournament = document.to_text(kept.contest)
        kept.kept_at = self._store.keep(kept.id, kept.class_id, work.to_text(_KIND, kept.work))

    def erase(self, id_: str) -> None:
        self._store.erase(id_, self._room.state.class_id)
