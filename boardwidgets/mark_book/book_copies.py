"""A copy of the mark book to carry away, and reading one that has been brought back."""

import asyncio
import json
import sqlite3
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from datetime import date
from operator import length_hint
from typing import Any, NamedTuple, get_args

from boardwidgets.errors import SaveError
from boardwidgets.language import _, gettext_noop
from boardwidgets.mark_book import schema
from boardwidgets.mark_book.long_work import Steps
from boardwidgets.mark_book.scratch import ScratchFile
from boardwidgets.ui.classroom import PromptKind, Standing

SIGNATURE = b"SQLite format 3\0"
ROWS_IN_A_SLICE = 250
LETTERS_IN_A_SLICE = 250_000
DAMAGED = gettext_noop("This mark book is damaged, so nothing was merged.")
Query = Callable[..., list[Any]]
Take = Callable[[sqlite3.Cursor], list[Any]]
_JOURNAL_BYTES = 18  # where a file's header says which kind of journal it uses


class CopiedPupil(NamedTuple):
    id: str
    class_id: str
    name: str
    badge: int
    aliases: list[str]


class Slice(NamedTuple):
    table: str
    rows: list[list[Any]]
    share: float  # of all the rows, with these


def slices(rows: Query, tables: Sequence[str]) -> Iterator[Slice]:
    """Yield some tables' rows a few at a time. The tables may change in between."""
    # Counting the rows would be a long job in itself.
    total = sum(rows(f"SELECT coalesce(max(rowid), 0) FROM {table}")[0][0] for table in tables)
    done = 0
    for table in tables:
        query = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid"
        last = -(2**63)
        while found := rows(query, last, take=_one_slice):
            last = found[-1][0]
            done += len(found)
            yield Slice(table, [row for _rowid, *row in found], done / max(total, done))


def _one_slice(cursor: sqlite3.Cursor) -> list[Any]:
    found = []
    letters = 0
    with closing(cursor):
        for row in cursor:
            found.append(row)
            letters += sum(map(length_hint, row))  # which is 0 for a number
            if len(found) >= ROWS_IN_A_SLICE or letters >= LETTERS_IN_A_SLICE:
                break
    return found


def copying(book_rows: Query, copy: sqlite3.Connection) -> Steps:
    """Write the whole book to an empty database, with any unsaved answers and no secrets."""
    copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN")
    schema.create_tables(copy)
    # A pupil may join, or a sitting begin, while their answers are being copied.
    tables = (*schema.COPIED_TABLES, "classes", "pupils", "lessons", "prompts", "sittings")
    for table, rows, share in slices(book_rows, tables):
        copy.executemany(schema.inserting(table, len(rows[0])), rows)
        yield share
    copy.execute("COMMIT")


class BookCopy:
    """A file of our own to read and upgrade. Once it is checked, a merge will not stop half way."""

    def __init__(self, scratch: ScratchFile) -> None:
        self._scratch = scratch
        self._connection = scratch.connection
        self._is_unwanted = False

    def check(self) -> None:
        file = self._scratch.file
        file.seek(0)
        if file.read(len(SIGNATURE)) != SIGNATURE:
            raise SaveError(_("This file is not a boardwidgets mark book."))
        # A write-ahead log would be a second file with names in it.
        file.seek(_JOURNAL_BYTES)
        file.write(b"\1\1")
        file.flush()
        try:
            self._check()
        except SaveError:
            raise
        except (sqlite3.Error, ValueError, LookupError, TypeError, AttributeError) as error:
            if getattr(error, "sqlite_errorname", "") == "SQLITE_FULL":
                raise SaveError(_("The disk has no room to open this mark book.")) from None
            raise SaveError(_(DAMAGED)) from None

    async def check_in_a_thread(self) -> None:
        """SQLite's own check cannot be cut into slices."""
        self._connection.set_progress_handler(lambda: self._is_unwanted, 100_000)
        checking = asyncio.get_running_loop().run_in_executor(None, self.check)
        try:
            await asyncio.shield(checking)
        except asyncio.CancelledError:
            self._is_unwanted = True
            with suppress(SaveError):
                await checking  # the file cannot be closed under it
            raise

    def rows(self, query: str, *values: object, take: Take = sqlite3.Cursor.fetchall) -> list[Any]:
        return take(self._connection.execute(query, values))

    def classes(self) -> list[tuple[str, str, bool]]:
        """Return those that have pupils."""
        return self.rows(
            "SELECT * FROM classes WHERE id IN (SELECT class FROM pupils) ORDER BY name"
        )

    def pupils(self, class_id: str) -> list[CopiedPupil]:
        rows = self.rows(
            "SELECT pupils.id, class, name, badge, json_group_array(aliases.id) FROM pupils "
            "LEFT JOIN aliases ON pupil = pupils.id WHERE class = ? "
            "GROUP BY pupils.id ORDER BY badge",
            class_id,
        )
        return [
            CopiedPupil._make([*row, list(filter(None, json.loads(ids)))]) for *row, ids in rows
        ]

    def close(self) -> None:
        self._scratch.close()

    def _check(self) -> None:
        copy = self._connection
        copy.executescript("PRAGMA trusted_schema = OFF; PRAGMA synchronous = OFF")
        version = schema.version_of(copy, _("This file"))
        has_code = self.rows(
            "SELECT 1 FROM sqlite_schema WHERE type NOT IN ('table', 'index') "
            "OR sql LIKE '%VIRTUAL%' OR sql LIKE '%CHECK%' "
            "OR upper(sql) GLOB '*[^A-Z_]AS[^A-Z_]*'"
        )
        if has_code or not schema.is_sound(copy):
            raise SaveError(_(DAMAGED))
        copy.execute("PRAGMA journal_mode = OFF")  # in memory, it would be as big as the file
        if version < schema.VERSION:
            schema.upgrade(copy)
        with closing(sqlite3.connect(":memory:")) as model:
            schema.create_tables(model)
            if _layout(copy) != _layout(model):
                raise SaveError(_(DAMAGED))
        for table in schema.COPIED_TABLES:
            deque(copy.execute(f"SELECT * FROM {table}"), maxlen=0)  # all of its text can be read
        for (findings,) in copy.execute("SELECT findings FROM attempts WHERE findings != '[]'"):
            _check_findings(findings)
        for (questions,) in copy.execute("SELECT questions FROM games"):
            "".join(json.loads(questions).values())
        for (screens,) in copy.execute("SELECT screens FROM layouts"):
            schema.read_layout(screens)
        _check_teachers_records(copy)
        kinds = {kind for (kind,) in copy.execute("SELECT DISTINCT kind FROM prompts")}
        standings = {each for (each,) in copy.execute("SELECT DISTINCT standing FROM gallery")}
        if kinds - set(get_args(PromptKind)) or standings - set(get_args(Standing)):
            raise SaveError(_(DAMAGED))


def _layout(connection: sqlite3.Connection) -> list[object]:
    query = "SELECT strict, c.* FROM pragma_table_list(?1), pragma_table_xinfo(?1) AS c"
    return [connection.execute(query, [table]).fetchall() for table in schema.COPIED_TABLES]


def _check_teachers_records(copy: sqlite3.Connection) -> None:
    grades = {grade for (grade,) in copy.execute("SELECT DISTINCT grade FROM grades")}
    (longest,) = copy.execute("SELECT coalesce(max(length(text)), 0) FROM comments").fetchone()
    if grades - {"", *schema.GRADES} or longest > schema.LONGEST_COMMENT:
        raise SaveError(_(DAMAGED))
    for screens, due in copy.execute("SELECT screens, due FROM homework"):
        date.fromisoformat(due)
        if not all(type(each) is int for each in json.loads(screens)):
            raise SaveError(_(DAMAGED))


def _check_findings(text: str) -> None:
    for label, tally, is_possible in json.loads(text):
        are_counts = all(
            0 <= int(value) <= 10**6 and type(count) is int and 0 <= count < 10**9
            for value, count in tally.items()
        )
        if not (are_counts and isinstance(label, str) and isinstance(is_possible, bool)):
            raise SaveError(_(DAMAGED))
