"""Opens the mark book's file: making it, checking it, upgrading it, or mending it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path, PurePath
from typing import Any, NamedTuple
from urllib.parse import quote

from filelock import BaseFileLock, FileLock, Timeout

from boardwidgets.errors import SaveError
from boardwidgets.files.drafts import put_in_place
from boardwidgets.language import _
from boardwidgets.mark_book import schema
from boardwidgets.mark_book.spare_copies import SpareCopies, write_copy

SECONDS_FOR_A_LOCK_TO_PASS = 5
_ROWS_AT_RISK = 50  # so many are read at a time, and a damaged page loses no others
_MOST_GAPS = 2_000
# A rollback journal leaves the file whole after every commit, and works on a network folder.
_SETTINGS = """
    PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;
    PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
    PRAGMA cache_spill = OFF; PRAGMA temp_store = MEMORY; PRAGMA busy_timeout = 50;
"""


class Mended(NamedTuple):
    """What was done about a damaged file."""

    set_aside: Path
    last_good: Path | None


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, timeout=0)
    try:
        connection.executescript(_SETTINGS)
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def reading(path: Path) -> closing[sqlite3.Connection]:
    """A file that has vanished is not made again, empty."""
    return closing(sqlite3.connect(f"{sqlite_address(path.resolve())}?mode=ro", uri=True))


def sqlite_address(path: PurePath) -> str:
    """SQLite takes a Windows network folder's server only as a part of the path, not as a host."""
    quoted = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{quoted}" if quoted.startswith("/") else f"file:///{quoted}"


def lock(book: Path) -> BaseFileLock:
    """Return a lock that is held until it is released, or its process ends."""
    held = FileLock(book.with_name(f".{book.name}.lock"), timeout=0)
    try:
        held.acquire()
    except Timeout:
        raise SaveError(
            _(
                "A class is already running from %(folder)s. Use that one, or stop it first.",
                folder=book.parent,
            )
        ) from None
    return held


def prepare(path: Path) -> Mended | None:
    """Leave a sound book of today's version at a path."""
    path.touch(0o600)  # it holds children's names, and the teacher's secret
    SpareCopies(path).drop_unfinished()
    with closing(_patiently(path)) as found:
        try:
            _check_and_upgrade(found, path)
            return None
        except sqlite3.DatabaseError as error:
            is_ours = SpareCopies(path).dated() or _has_our_mark(path)
            if not (schema.is_damage(error) or isinstance(error, _UnsoundError)):
                raise
            if not is_ours:
                raise SaveError(
                    _(
                        "%(path)s is not a mark book. Nothing in it has been changed. "
                        "Move it away to begin a new one.",
                        path=path,
                    )
                ) from None
        mended = mend(found, path)
    with closing(_patiently(path)) as found:
        _check_and_upgrade(found, path)
    return mended


def mend(damaged: sqlite3.Connection, path: Path) -> Mended:
    """Make a book of all that can still be read, with the last good copy to fill the gaps."""
    copies = SpareCopies(path)
    last_good = copies.last_good()
    fresh = copies.place_for("mending")
    fresh.touch(0o600)
    with closing(sqlite3.connect(fresh, isolation_level=None)) as book:
        book.execute("BEGIN")
        _create_like(damaged, book)
        _salvage(damaged, book)
        if last_good:
            with closing(sqlite3.connect(last_good)) as spare:
                _salvage(spare, book)
        for table, rowid, *_keys in book.execute("PRAGMA foreign_key_check").fetchall():
            book.execute(f"DELETE FROM {table} WHERE rowid = ?", [rowid])
        book.execute("COMMIT")
    damaged.close()
    set_aside = path.replace(copies.place_for("damaged"))
    put_in_place(fresh, path)
    return Mended(set_aside, last_good)


class _UnsoundError(sqlite3.DatabaseError):
    """The file opens, but some of it does not add up."""


def _patiently(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, isolation_level=None, timeout=SECONDS_FOR_A_LOCK_TO_PASS)


def _check_and_upgrade(book: sqlite3.Connection, path: Path) -> None:
    copies = SpareCopies(path)
    if not schema.table_names(book):
        book.execute("BEGIN")
        schema.create_tables(book)
        book.execute("COMMIT")
    version = schema.version_of(book, str(path))
    if not schema.is_sound(book):
        raise _UnsoundError
    book.executescript("PRAGMA journal_mode = DELETE; PRAGMA secure_delete = ON")
    if version < schema.VERSION:
        write_copy(book, copies.place_for(f"version-{version}"))
        schema.upgrade(book)
        book.execute("VACUUM")
    with suppress(OSError, sqlite3.OperationalError):  # a full disk is told of when it matters
        if not copies.has_the_latest():
            copies.keep_todays(book)


def _has_our_mark(path: Path) -> bool:
    with path.open("rb") as file:
        return int.from_bytes(file.read(72)[68:]) == schema.APPLICATION_ID


def _create_like(damaged: sqlite3.Connection, book: sqlite3.Connection) -> None:
    """An old book is mended as it is, and upgraded afterwards."""
    try:
        version = damaged.execute("PRAGMA user_version").fetchone()[0]
        tables = damaged.execute("SELECT sql FROM sqlite_schema WHERE type = 'table'").fetchall()
    except sqlite3.DatabaseError:
        version = schema.VERSION
    if version == schema.VERSION:
        schema.create_tables(book)
        return
    book.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
    book.execute(f"PRAGMA user_version = {version}")
    for (statement,) in tables:
        book.execute(statement)


def _salvage(source: sqlite3.Connection, book: sqlite3.Connection) -> None:
    for table in schema.table_names(book):
        for row in _readable_rows(source, table):
            with suppress(sqlite3.Error):
                book.execute(schema.inserting(table, len(row)), row)


def _readable_rows(source: sqlite3.Connection, table: str) -> Iterator[list[Any]]:
    query = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT {_ROWS_AT_RISK}"
    try:
        source.execute(f"SELECT * FROM {table} LIMIT 0")
    except sqlite3.DatabaseError:  # the list of tables is what is damaged
        return
    last = gaps = 0
    while gaps < _MOST_GAPS:
        start = last
        try:
            for rowid, *row in source.execute(query, [start]):
                last = max(last, rowid)
                yield row
        except sqlite3.DatabaseError:
            gaps += 1
            last += 1 + gaps // 100
        if last == start:
            return
