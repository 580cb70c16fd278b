"""Reads and writes the mark book's file, and keeps a class going while it cannot be written.

A transaction is always open, so no other program can write, or lock us out. The writes of one
turn of the event loop are committed together. If that fails they stay in memory, where they can
still be read, and are tried again until they reach the disk.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from boardwidgets.bidi import unmarked_document
from boardwidgets.errors import SaveError
from boardwidgets.files.drafts import put_in_place
from boardwidgets.language import _
from boardwidgets.mark_book import book_file, schema
from boardwidgets.mark_book.book_copies import Take
from boardwidgets.mark_book.long_work import Tasks
from boardwidgets.mark_book.spare_copies import SpareCopies, Statement, write_copy

FILE_NAME = "mark-book.sqlite"
SECONDS_BETWEEN_TRIES = 2
_REST_FOR_EACH_SECOND = 20
_MISTAKES = (sqlite3.IntegrityError, sqlite3.ProgrammingError)  # ours, and not the disk's


class Database:
    def __init__(self, folder: Path) -> None:
        schema.check_sqlite()
        self.path = folder / FILE_NAME
        self.spare_copies = SpareCopies(self.path)
        self._failure: Exception | None = None  # of the latest writes
        self.was_put_back = False  # the file vanished, and has been written again
        self.on_trouble: Callable[[], None] = lambda: None  # and when it ends
        self.changes = 0
        self.is_closed = False
        self.tasks = Tasks()
        self._copying: asyncio.Task[None] | None = None
        self._unsaved: list[Statement] = []
        self._waiting: list[Callable[[], None]] = []
        self._due: asyncio.TimerHandle | None = None
        self._depth = 0  # of `together`
        self._open()

    @property
    def trouble(self) -> str:
        """Why the latest writes are not on the disk, if they are not."""
        return _cause(self._failure) if self._failure else ""

    def rows(self, query: str, *values: object, take: Take = sqlite3.Cursor.fetchall) -> list[Any]:
        if is_write := not query.startswith("SELECT"):
            values = tuple(unmarked_document(it) if isinstance(it, str) else it for it in values)
        try:
            found = take(self._connection.execute(query, values))
        except _MISTAKES:
            raise
        except sqlite3.Error as error:
            found = self._after_failure(error, query, values, take)
        if is_write:
            self._unsaved.append((query, values))
            self.changes += 1
            self._save_soon()
        return found

    @contextmanager
    def together(self) -> Iterator[None]:
        """Keep all of the writes that are made inside, or none."""
        self._depth += 1
        try:
            self.rows("SAVEPOINT together")
            try:
                yield
            except BaseException:
                self.rows("ROLLBACK TO together")
                raise
            finally:
                self.rows("RELEASE together")
        finally:
            self._depth -= 1
            self._save_soon()

    def when_saved(self, action: Callable[[], None]) -> None:
        """Do something once all that has been written is on the disk, or is known not to be."""
        if self._unsaved and self._due and not self.trouble:
            self._waiting.append(action)
        else:
            self._stop_waiting()
            action()

    def save(self) -> None:
        if self._due:
            self._due.cancel()
            self._due = None
        began = time.perf_counter()
        earlier_trouble = self.trouble
        try:
            if self.trouble:
                self._reconnect()
            self._connection.execute("COMMIT")
            self._unsaved = []
            self._failure = None
            self._connection.execute("BEGIN IMMEDIATE")
        except (OSError, sqlite3.Error) as error:
            self._hold(error)
            rest = (time.perf_counter() - began) * _REST_FOR_EACH_SECOND
            self._save_after(max(SECONDS_BETWEEN_TRIES, rest))
        self._stop_waiting()
        if earlier_trouble and not self.trouble:
            self.on_trouble()

    def erase(self, by_version: Mapping[int, Sequence[Statement]]) -> None:
        """Run some deletions here, and in every spare copy."""
        with self.together():
            for query, values in by_version[schema.VERSION]:
                self.rows(query, *values)
        self.spare_copies.erase(by_version)
        if self._copying and not self._copying.done():
            self.begin_spare_copy()  # the half-made one may have what was erased

    def keep_spare_copy(self) -> None:
        """This holds everything up for as long as it takes to copy the file."""
        self.save()
        if not self.trouble:
            with suppress(OSError, sqlite3.Error), book_file.reading(self.path) as source:
                self.spare_copies.keep_todays(source)

    def begin_spare_copy(self) -> None:
        """Make one between taps, if there is an event loop to make it on."""
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            self.keep_spare_copy()
            return
        if self._copying:
            self._copying.cancel()
        self._copying = self.tasks.begin(self.spare_copies.keep_todays_between_taps(self.rows))

    def close(self) -> None:
        """Writes that still cannot be saved are lost, and `trouble` says so."""
        self.on_trouble = lambda: None
        self.is_closed = True
        self.tasks.cancel_all()
        self.keep_spare_copy()
        if self._due:
            self._due.cancel()
        self._connection.close()
        self._lock.release()

    def _open(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock = book_file.lock(self.path)
            try:
                self.mended = book_file.prepare(self.path)
                self._take(book_file.connect(self.path))
            except BaseException:
                self._lock.release()
                raise
        except (OSError, sqlite3.Error) as error:
            raise SaveError(
                _(
                    "The mark book %(path)s cannot be opened, because %(cause)s. "
                    "Nothing in it has been changed. Put that right, and try again.",
                    path=self.path,
                    cause=_cause(error),
                )
            ) from None

    def _take(self, connection: sqlite3.Connection) -> None:
        """Go on with a new connection, from where the last one had got to."""
        try:
            self._replay(connection)
            self._file = self.path.stat().st_ino
        except BaseException:
            connection.close()
            raise
        self._connection = connection

    def _replay(self, connection: sqlite3.Connection) -> None:
        connection.execute("BEGIN IMMEDIATE")
        for statement in self._unsaved:
            with suppress(sqlite3.IntegrityError):  # after mending, its pupil may be missing
                connection.execute(*statement)

    def _after_failure(
        self, error: sqlite3.Error, query: str, values: Sequence[object], take: Take
    ) -> list[Any]:
        self._hold(error)
        self._save_after(SECONDS_BETWEEN_TRIES)
        try:
            return take(self._connection.execute(query, values))
        except sqlite3.OperationalError as again:
            raise SaveError(
                _("The mark book cannot be used, because %(cause)s.", cause=_cause(again))
            ) from None

    def _hold(self, error: Exception) -> None:
        """Keep the unsaved writes in memory, where they need nothing of the disk."""
        is_news = not self.trouble
        self._failure = error.with_traceback(None)
        with suppress(OSError, sqlite3.Error):  # the next try begins from the same writes
            self._connection.rollback()
            if isinstance(error, sqlite3.Error) and schema.is_damage(error):
                self.mended = book_file.mend(self._connection, self.path)
                self._connection = book_file.connect(self.path)
                self._file = self.path.stat().st_ino
            self._connection.execute("PRAGMA journal_mode = MEMORY")
            self._replay(self._connection)
        if is_news:
            self._soon(self.on_trouble)

    def _reconnect(self) -> None:
        old = self._connection
        with suppress(sqlite3.Error):
            old.rollback()
        if not self.path.exists():
            self._put_back(old)
        elif self.path.stat().st_ino != self._file:
            with suppress(sqlite3.Error):  # a network folder that has come back is the same file
                self._put_back(old)
        self._take(book_file.connect(self.path))
        old.close()

    def _put_back(self, old: sqlite3.Connection) -> None:
        """A file that has been deleted or replaced can still be read by whoever had it open."""
        rescued = self.spare_copies.place_for("rescued")
        write_copy(old, rescued)
        if self.path.exists():
            self.path.replace(self.spare_copies.place_for("replaced"))
        put_in_place(rescued, self.path)
        self._lock.release()
        self._lock = book_file.lock(self.path)
        self.was_put_back = True

    def _save_soon(self) -> None:
        if not (self._due or self._depth) and not self._save_after(0):
            self.save()

    def _save_after(self, seconds: float) -> bool:
        """Return False where there is no event loop to wait on."""
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            return False
        if self._due:
            self._due.cancel()
        self._due = loop.call_later(seconds, self.save)
        return True

    def _soon(self, action: Callable[[], None]) -> None:
        """A listener may use the book, so it is not told in the middle of a statement."""
        with suppress(RuntimeError):
            asyncio.get_running_loop().call_soon(action)

    def _stop_waiting(self) -> None:
        while self._waiting:
            self._waiting.pop(0)()


def _cause(error: Exception) -> str:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        # Translators: this and the other causes follow the word "because".
        return _("another program, such as a backup, is using it")
    if name == "SQLITE_FULL":
        return _("the disk is full")
    if name == "SQLITE_READONLY_DBMOVED":
        return _("its file has been moved or deleted")
    if name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
        return _("its folder cannot be written to")
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return _("its file is damaged")
    return _("the disk says: %(cause)s", cause=getattr(error, "strerror", None) or error)
