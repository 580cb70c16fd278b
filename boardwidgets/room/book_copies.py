"""A copy of the mark book to carry away, and reading one that has been brought back."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple, get_args

from boardwidgets.errors import SaveError
from boardwidgets.room import migrations, schema
from boardwidgets.room.database import Database
from boardwidgets.ui.classroom import PromptKind

SIGNATURE = b"SQLite format 3\0"
LARGEST_COPY = 60_000_000
ROWS_IN_A_SLICE = 500
DAMAGED = "This mark book is damaged, so nothing was merged."
Steps = Iterator[None]  # long work, which pauses so that taps can be answered
Query = Callable[..., list[Any]]


class CopiedPupil(NamedTuple):
    id: str
    class_id: str
    name: str
    badge: int
    aliases: list[str]


def slices(rows: Query, table: str) -> Iterator[list[list[Any]]]:
    """Yield a table's rows a few at a time. The table may change in between."""
    query = f"SELECT rowid, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT {ROWS_IN_A_SLICE}"
    last = -(2**63)
    while found := rows(query, last):
        last = found[-1][0]
        yield [row for _, *row in found]


def copying(database: Database, path: Path) -> Steps:
    """Write the whole book to a new file, with any unsaved answers and no secrets."""
    path.touch(0o600)
    with closing(sqlite3.connect(path, isolation_level=None)) as copy:
        copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN")
        schema.create_tables(copy)
        # A pupil may join, or a sitting begin, while their answers are being copied.
        for table in (*schema.COPIED_TABLES, "classes", "pupils", "lessons", "prompts", "sittings"):
            for rows in slices(database.rows, table):
                copy.executemany(schema.inserting(table, len(rows[0])), rows)
                yield
        copy.execute("COMMIT")


class BookCopy:
    """A file of our own to read and upgrade, checked so that a merge will not stop half way."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            if file.read(len(SIGNATURE)) != SIGNATURE:
                raise SaveError("This file is not a boardwidgets mark book.")
        self._connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            self._check()
        except SaveError:
            self.close()
            raise
        except (sqlite3.Error, ValueError, LookupError, TypeError, AttributeError):
            self.close()
            raise SaveError(DAMAGED) from None

    def rows(self, query: str, *values: object) -> list[Any]:
        return self._connection.execute(query, values).fetchall()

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
        self._connection.close()

    def _check(self) -> None:
        copy = self._connection
        copy.executescript("PRAGMA trusted_schema = OFF; PRAGMA synchronous = OFF")
        version = schema.version_of(copy, "This file")
        has_code = self.rows(
            "SELECT 1 FROM sqlite_schema WHERE type NOT IN ('table', 'index') "
            "OR sql LIKE '%VIRTUAL%' OR sql LIKE '%CHECK%' OR sql LIKE '% AS%'"
        )
        if has_code or not schema.is_sound(copy):
            raise SaveError(DAMAGED)
        copy.execute("PRAGMA journal_mode = MEMORY")
        if version < schema.VERSION:
            migrations.upgrade(copy)
        with closing(sqlite3.connect(":memory:")) as model:
            schema.create_tables(model)
            if _layout(copy) != _layout(model):
                raise SaveError(DAMAGED)
        for (findings,) in copy.execute("SELECT findings FROM attempts WHERE findings != '[]'"):
            _check_findings(findings)
        for (questions,) in copy.execute("SELECT questions FROM games"):
            "".join(json.loads(questions).values())
        kinds = {kind for (kind,) in copy.execute("SELECT DISTINCT kind FROM prompts")}
        if kinds - set(get_args(PromptKind)):
            raise SaveError(DAMAGED)


def _layout(connection: sqlite3.Connection) -> list[object]:
    query = "SELECT strict, c.* FROM pragma_table_list(?1), pragma_table_xinfo(?1) AS c"
    return [connection.execute(query, [table]).fetchall() for table in schema.COPIED_TABLES]


def _check_findings(text: str) -> None:
    for label, tally, is_possible in json.loads(text):
        are_counts = all(
            0 <= int(value) <= 10**6 and type(count) is int and 0 <= count < 10**9
            for value, count in tally.items()
        )
        if not (are_counts and isinstance(label, str) and isinstance(is_possible, bool)):
            raise SaveError(DAMAGED)
