"""The games that have been sent to each class's gallery, and where each of them stands."""

import time
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from boardwidgets.mark_book.database import Database
from boardwidgets.saving.game_files import MadeGame, read_game
from boardwidgets.ui.classroom import Standing

_read = lru_cache(64)(read_game)


class Entry(NamedTuple):
    """One game, exactly as it was sent. A game that has been changed is another entry."""

    id: str
    maker: str | None  # a pupil's id, or None for the teacher's or the host's own
    digest: str
    title: str
    standing: Standing


def digest_of(game: MadeGame) -> str:
    """It is long, so that nobody can make a second game that passes for one that was let in."""
    return sha256(game.text.encode()).hexdigest()


def entry_id(maker: str | None, class_id: str, digest: str) -> str:
    """Return the same id on any computer, so that copies merge."""
    return sha256(f"{maker} {class_id} {digest}".encode()).hexdigest()


class KeptGames:
    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    def of_class(self, class_id: str) -> list[Entry]:
        """Return them in the order of their last changes."""
        query = "SELECT id, maker, digest, title, standing FROM gallery WHERE class = ? ORDER BY at"
        return [Entry(*row) for row in self._rows(query, class_id)]

    def game(self, entry: Entry) -> MadeGame:
        """Raise `SaveError` if it is damaged, as one from a merged copy may be."""
        ((text,),) = self._rows("SELECT text FROM gallery WHERE id = ?", entry.id)
        return _read(text)

    def last_kept_at(self) -> float:
        return float(self._rows("SELECT coalesce(max(at), 0) FROM gallery")[0][0])

    def add(self, maker: str | None, class_id: str, game: MadeGame) -> Entry:
        """Keep a game as one that is waiting."""
        digest = digest_of(game)
        entry = Entry(entry_id(maker, class_id, digest), maker, digest, game.title, "waiting")
        self._rows(
            "INSERT INTO gallery VALUES (?, ?, ?, ?, ?, ?, 1, ?, ?)",
            maker,
            class_id,
            entry.id,
            digest,
            entry.title,
            entry.standing,
            self._now(),
            game.text,
        )
        return entry

    def set_standing(self, entry: Entry, standing: Standing) -> None:
        query = "UPDATE gallery SET standing = ?, revision = revision + 1, at = ? WHERE id = ?"
        self._rows(query, standing, self._now(), entry.id)

    def erase(self, entry: Entry) -> None:
        self._rows("DELETE FROM gallery WHERE id = ?", entry.id)

    def _now(self) -> float:
        return max(time.time(), self.last_kept_at() + 0.001)  # a copy's clock may have been ahead
