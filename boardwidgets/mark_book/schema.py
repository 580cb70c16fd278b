"""The mark book's tables and their version."""

import json
import sqlite3
from collections.abc import Container
from importlib.resources import files

from boardwidgets.errors import SaveError
from boardwidgets.language import _
from boardwidgets.mark_book.attempts import packed
from boardwidgets.mark_book.old_questions import skill_of_old_question
from boardwidgets.migrations import mark_book as migration
from boardwidgets.ui.classroom import Finding

VERSION = 2
APPLICATION_ID = int.from_bytes(b"bwmb")
OLDEST_SQLITE = (3, 37)  # the first with STRICT tables
LONGEST_COMMENT = 500
GRADES = ("not_yet", "nearly", "got_it")  # for an explanation; a blank one clears it
# In an order in which they can be filled. The rest hold the open room's secrets.
COPIED_TABLES = (
    "classes",
    "pupils",
    "aliases",
    "erased",
    "lessons",
    "layouts",
    "prompts",
    "games",
    "sittings",
    "asked",
    "attempts",
    "wordings",
    "rulings",
    "grades",
    "comments",
    "comment_events",
    "homework",
    "arrivals",
    "numerals",
    "progress",
    "work",
    "pupil_settings",
    "class_settings",
    "gallery",
    "leagues",
)
Layout = dict[int, list[str]]  # the ids of each screen's cells, with its heading's first
_SCHEMA = files(__package__).joinpath("mark_book.sql").read_text("utf-8")


def check_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        wanted = ".".join(map(str, OLDEST_SQLITE))
        raise SaveError(
            f"The mark book needs SQLite {wanted} or later, and this Python has SQLite "
            f"{sqlite3.sqlite_version}. Install a newer Python. The mark book is unchanged."
        )


def create_tables(connection: sqlite3.Connection) -> None:
    """A script would end the transaction, so each statement is run by itself."""
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {VERSION}")
    for statement in _SCHEMA.split(";\n"):
        connection.execute(statement)


def version_of(connection: sqlite3.Connection, name: str) -> int:
    if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise SaveError(_("%(file)s is not a boardwidgets mark book.", file=name))
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise SaveError(
            _(
                "%(file)s comes from a newer boardwidgets, in version %(version)s of the format. "
                "This one reads up to version %(newest)s; update it to open the file.",
                file=name,
                version=version,
                newest=VERSION,
            )
        )
    return version


def upgrade(connection: sqlite3.Connection) -> None:
    """Bring a book whose version is lower than ours up to date."""

    def pack(findings: list[tuple[str, dict[int, int], bool]], apart: Container[str]) -> str:
        return packed([Finding(*each) for each in findings], apart)

    migration.upgrade(connection, create_tables, pack, skill_of_old_question)


def table_names(connection: sqlite3.Connection) -> list[str]:
    rows = connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")
    return [name for (name,) in rows]


def is_sound(connection: sqlite3.Connection) -> bool:
    return connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]


def is_damage(error: sqlite3.Error) -> bool:
    """Return False for what may pass, such as a lock or a full disk."""
    name = getattr(error, "sqlite_errorname", "")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def read_layout(text: str) -> Layout:
    return {int(number): list(map(str, cells)) for number, cells in json.loads(text).items()}


def inserting(table: str, width: int) -> str:
    return f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * width)})"
