"""Brings a version 1 mark book up to date. All that a class did in a lesson becomes one sitting."""

import json
import sqlite3

from boardwidgets.mark_book import schema
from boardwidgets.mark_book.attempts import Answered, from_first_and_latest, id_from, packed
from boardwidgets.ui.classroom import Finding

_UNCHANGED = ("classes", "pupils", "lessons", "prompts", "numerals", "leagues", "tables", "room")
_CHANGED = ("replies", "findings", "progress", "work", "games")
_SITTING = "first_sitting(class, lesson)"
_WITH_CLASS = "JOIN pupils ON pupil = pupils.id"
_FILLING = (
    f"""INSERT INTO sittings SELECT {_SITTING}, class, lesson, min(at), 0, '' FROM (
        SELECT pupil, lesson, first_at AS at FROM old_replies
        UNION ALL SELECT pupil, lesson, at FROM old_progress
        UNION ALL SELECT pupil, lesson, at FROM old_work WHERE lesson != ''
    ) {_WITH_CLASS} GROUP BY class, lesson""",
    f"""INSERT INTO progress SELECT pupil, {_SITTING}, screen, furthest, 1, at
    FROM old_progress {_WITH_CLASS}""",
    f"""INSERT INTO work SELECT pupil, iif(lesson = '', '', {_SITTING}), old_work.name, 1, at, text
    FROM old_work {_WITH_CLASS}""",
    "INSERT INTO games SELECT id, id, 1, title, '{}', text FROM old_games ORDER BY rowid",
    f"""INSERT INTO rulings
    SELECT pupil, {_SITTING}, prompt, id_from(lesson, prompt, label, at), 1, label, counted, at
    FROM old_findings {_WITH_CLASS} WHERE NOT queried AND NOT counted""",
)


def first_sitting(class_id: str, lesson: str) -> str:
    """Return the same id on any computer, so that two copies of one old book merge as one."""
    return id_from("version 1", class_id, lesson)


def upgrade(connection: sqlite3.Connection) -> None:
    """All of it is done, or none."""
    connection.create_function("first_sitting", 2, first_sitting, deterministic=True)
    connection.create_function("id_from", -1, id_from, deterministic=True)
    connection.execute("PRAGMA foreign_keys = OFF")
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for table in (*_UNCHANGED, *_CHANGED):
            connection.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
        schema.create_tables(connection)
        for table in _UNCHANGED:
            connection.execute(f"INSERT INTO {table} SELECT * FROM old_{table} ORDER BY rowid")
        for statement in _FILLING:
            connection.execute(statement)
        _fill_attempts(connection)
        for table in (*_UNCHANGED, *_CHANGED):
            connection.execute(f"DROP TABLE old_{table}")


def _fill_attempts(connection: sqlite3.Connection) -> None:
    replies = connection.execute(
        f"SELECT pupil, lesson, prompt, {_SITTING}, first_at, first, first_right, latest, "
        "latest_right, tries, shown, at, coalesce(words, '') "
        f"FROM old_replies {_WITH_CLASS} LEFT JOIN prompts USING (lesson, prompt)"
    )
    for pupil, lesson, prompt, sitting, first_at, *rest in replies:
        answered = Answered(*rest)
        found = _findings(connection, pupil, lesson, prompt)
        wording = id_from(answered.words)
        connection.execute(schema.inserting("wordings", 2), (wording, answered.words))
        for attempt in from_first_and_latest(prompt, answered, first_at, found):
            row = (pupil, sitting, prompt, *attempt._replace(words=wording))
            connection.execute(schema.inserting("attempts", len(row)), row)


def _findings(connection: sqlite3.Connection, *place: str) -> str:
    """Return one reply's findings, with any that the teacher struck out kept apart."""
    findings = []
    struck_out = set()
    rows = connection.execute(
        "SELECT label, tally, queried, counted FROM old_findings "
        "WHERE (pupil, lesson, prompt) = (?, ?, ?) ORDER BY rowid",
        place,
    )
    for label, tally, queried, counted in rows:
        counts = {int(value): count for value, count in json.loads(tally).items()}
        findings.append(Finding(label, counts, not queried))
        if not queried and not counted:
            struck_out.add(label)
    return packed(findings, apart=struck_out)
