"""Each class's tournaments, kept as text."""

import time
from typing import NamedTuple

from boardwidgets.mark_book.database import Database


class KeptLeague(NamedTuple):
    id: str
    text: str
    at: float


class Leagues:
    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    def of_class(self, class_id: str) -> list[KeptLeague]:
        """Return the latest first."""
        query = "SELECT id, text, at FROM leagues WHERE class = ? ORDER BY at DESC"
        return [KeptLeague(*row) for row in self._rows(query, class_id)]

    def count(self, class_id: str) -> int:
        return int(self._rows("SELECT count(*) FROM leagues WHERE class = ?", class_id)[0][0])

    def last_kept_at(self, class_id: str | None = None) -> float:
        """Return the time of the latest change in one class or in any, or 0."""
        query = "SELECT coalesce(max(at), 0) FROM leagues WHERE ?1 IS NULL OR class = ?1"
        return float(self._rows(query, class_id)[0][0])

    def edition(self) -> object:
        """Return something that changes whenever a tournament is kept or erased."""
        return self._rows("SELECT count(*), max(at) FROM leagues")

    def keep(self, id_: str, class_id: str, text: str) -> float:
        """Return the time that it was given, which makes it the latest."""
        at = max(time.time(), self.last_kept_at() + 0.001)  # a copy's clock may have been ahead
        self._rows("REPLACE INTO leagues VALUES (?, ?, ?, ?)", id_, class_id, text, at)
        return at

    def erase(self, id_: str, class_id: str) -> None:
        self._rows("DELETE FROM leagues WHERE (id, class) = (?, ?)", id_, class_id)
