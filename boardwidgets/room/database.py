"""The mark book's SQLite file: opening it, checking its version, and writing to it safely."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

from boardwidgets.errors import SaveError

FILE_NAME = "mark-book.sqlite"
VERSION, APPLICATION_ID = 1, int.from_bytes(b"bwmb")
SCHEMA = files(__package__).joinpath("mark_book.sql").read_text("utf-8")


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)  # it holds children's names, and the teacher's secret
            with ExitStack() as opened:
                opened.enter_context(closing(_lock(path)))
                self.connection = sqlite3.connect(path, isolation_level=None)
                _prepare(opened.enter_context(closing(self.connection)), path)
                self._opened = opened.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise SaveError(
                f"The mark book {path} cannot be opened: {error}. Nothing in it has been changed. "
                "Move it away to begin a new one."
            ) from None

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self.connection.execute(query, values).fetchall()
        except sqlite3.OperationalError as error:
            raise SaveError(f"This was not kept, as the mark book says: {error}.") from None

    @contextmanager
    def together(self) -> Iterator[None]:
        """Keep all of the writes that are made inside, or none."""
        self.rows("SAVEPOINT together")
        try:
            yield
        except BaseException:
            if self.connection.in_transaction:  # a full disk has undone it already
                self.rows("ROLLBACK TO together")
                self.rows("RELEASE together")
            raise
        self.rows("RELEASE together")

    def forget_deleted(self) -> None:
        """Empty the journal, which still holds what has just been erased."""
        self.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._opened.close()


def _prepare(connection: sqlite3.Connection, path: Path) -> None:
    if not connection.execute("SELECT count(*) FROM sqlite_schema").fetchone()[0]:
        connection.executescript(
            f"BEGIN; PRAGMA application_id = {APPLICATION_ID}; "
            f"PRAGMA user_version = {VERSION}; {SCHEMA} COMMIT;"
        )
    check_version(connection, str(path))
    # Each write is with the system before it returns, so killing the process loses none.
    connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    )


def check_version(connection: sqlite3.Connection, name: str) -> None:
    if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise SaveError(f"{name} is not a boardwidgets mark book.")
    if (version := connection.execute("PRAGMA user_version").fetchone()[0]) > VERSION:
        raise SaveError(
            f"{name} comes from a newer boardwidgets, in version {version} of the format. "
            f"This one reads up to version {VERSION}; update it to open the file."
        )


def _lock(book: Path) -> sqlite3.Connection:
    """Return a lock that works on any system, and that ends when its process does."""
    lock = sqlite3.connect(book.with_name(f".{book.name}.lock"), timeout=0, isolation_level=None)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        lock.close()
        raise SaveError(
            f"A class is already running from {book.parent}. Use that one, or stop it first."
        ) from None
    return lock
