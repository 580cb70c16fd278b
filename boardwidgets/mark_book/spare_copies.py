"""Dated copies of the mark book, in a folder beside it. Erasing reaches them all."""

import asyncio
import os
import sqlite3
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path

from boardwidgets.errors import SaveError
from boardwidgets.files.drafts import put_in_place
from boardwidgets.mark_book import schema
from boardwidgets.mark_book.book_copies import Query, copying
from boardwidgets.mark_book.disk_pacing import paced
from boardwidgets.mark_book.long_work import between_taps

FOLDER_NAME = "mark-book-copies"
MOST_DATED = 5
Statement = tuple[str, Sequence[object]]


class SpareCopies:
    def __init__(self, book: Path) -> None:
        self._book = book
        self.folder = book.with_name(FOLDER_NAME)

    def dated(self) -> list[Path]:
        """Return them with the latest first."""
        return sorted(self.folder.glob("mark-book-????-??-??.sqlite"), reverse=True)

    def keep_todays(self, connection: sqlite3.Connection) -> None:
        """The oldest give way, but never to a book with nobody in it."""
        if connection.execute("SELECT 1 FROM pupils").fetchone():
            write_copy(connection, self._todays(), without_secrets=True)
            # By its date the next opening can tell that nothing has changed since.
            changed_at = self._book.stat().st_mtime_ns
            os.utime(self._todays(), ns=(changed_at, changed_at))
            self._drop_oldest()

    async def keep_todays_between_taps(self, rows: Query) -> None:
        # A full disk is told of when it matters.
        with suppress(OSError, sqlite3.Error, SaveError):
            if not rows("SELECT 1 FROM pupils LIMIT 1"):
                return
            with ExitStack() as pacing, _appearing_whole(self._todays()) as partial:
                pacing.enter_context(paced(partial))
                pacing.enter_context(paced(self._todays()))  # which is about to be replaced
                with closing(sqlite3.connect(partial, isolation_level=None)) as copy:
                    await between_taps(copying(rows, copy))
                await asyncio.to_thread(_flush_to_disk, partial)
            self._drop_oldest()

    def has_the_latest(self) -> bool:
        changed_at = self._book.stat().st_mtime_ns
        return any(each.stat().st_mtime_ns == changed_at for each in self.dated())

    def drop_unfinished(self) -> None:
        """Delete what a killed server was writing, which erasing would not reach."""
        for pattern in (".*.part*", "mending-*"):
            for path in self.folder.glob(pattern):
                path.unlink(missing_ok=True)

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

    def _todays(self) -> Path:
        return self.folder / f"mark-book-{date.today()}.sqlite"

    def _drop_oldest(self) -> None:
        others = [each for each in self.dated() if each != self._todays()]
        for oldest in others[MOST_DATED - 1 :]:
            with paced(oldest):
                oldest.unlink()


def write_copy(source: sqlite3.Connection, path: Path, without_secrets: bool = False) -> None:
    with _appearing_whole(path) as partial, closing(sqlite3.connect(partial)) as copy:
        source.backup(copy)
        copy.executescript("PRAGMA journal_mode = DELETE; PRAGMA secure_delete = ON")
        if without_secrets:
            for table in set(schema.table_names(copy)).difference(schema.COPIED_TABLES):
                copy.executescript(f"DELETE FROM {table}")


@contextmanager
def _appearing_whole(path: Path) -> Iterator[Path]:
    """Yield a file to write, which takes its name only once it is finished."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(prefix=".", suffix=".part", dir=path.parent)
    os.close(handle)
    partial = Path(name)
    try:
        yield partial
        put_in_place(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def _flush_to_disk(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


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
