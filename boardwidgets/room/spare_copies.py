"""Dated copies of the mark book, in a folder beside it. Erasing reaches them all."""

import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from datetime import date
from itertools import count
from pathlib import Path

from boardwidgets.room import schema

FOLDER_NAME = "mark-book-copies"
MOST_DATED = 5
Statement = tuple[str, Sequence[object]]


class SpareCopies:
    def __init__(self, book: Path) -> None:
        self.folder = book.with_name(FOLDER_NAME)

    def dated(self) -> list[Path]:
        """Return them with the latest first."""
        return sorted(self.folder.glob("mark-book-????-??-??.sqlite"), reverse=True)

    def keep_todays(self, connection: sqlite3.Connection) -> None:
        """The oldest give way, but never to a book with nobody in it."""
        if connection.execute("SELECT 1 FROM pupils").fetchone():
            today = self.folder / f"mark-book-{date.today()}.sqlite"
            write_copy(connection, today, without_secrets=True)
            others = [each for each in self.dated() if each != today]
            for oldest in others[MOST_DATED - 1 :]:
                oldest.unlink()

    def place_for(self, kind: str) -> Path:
        """Return an unused name for a file that is being set aside."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        names = (self.folder / f"{kind}-{date.today()}-{number}.sqlite" for number in count(1))
        return next(each for each in names if not each.exists())

    def last_good(self) -> Path | None:
        for path in self.dated():
            with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as copy:
                if schema.is_sound(copy):
                    return path
        return None

    def erase(self, by_version: Mapping[int, Sequence[Statement]]) -> None:
        """A copy from which something cannot surely be erased is deleted."""
        for path in self.folder.glob("*.sqlite"):
            try:
                with closing(sqlite3.connect(path)) as copy:
                    _erase_from(copy, by_version, is_sound=not path.name.startswith("damaged"))
            except (sqlite3.Error, KeyError):
                path.unlink(missing_ok=True)


def write_copy(source: sqlite3.Connection, path: Path, without_secrets: bool = False) -> None:
    """The file appears whole, or not at all."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.part")
    partial.unlink(missing_ok=True)
    partial.touch(0o600)
    try:
        with closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            copy.executescript("PRAGMA journal_mode = DELETE; PRAGMA secure_delete = ON")
            if without_secrets:
                for table in set(schema.table_names(copy)).difference(schema.COPIED_TABLES):
                    copy.executescript(f"DELETE FROM {table}")
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _erase_from(
    copy: sqlite3.Connection, by_version: Mapping[int, Sequence[Statement]], is_sound: bool
) -> None:
    if not is_sound:
        raise sqlite3.DatabaseError("A damaged page may hold anything")
    statements = by_version[copy.execute("PRAGMA user_version").fetchone()[0]]
    copy.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
    with copy:
        copy.execute("DELETE FROM tables")  # whose games have names in them
        for statement in statements:
            copy.execute(*statement)
