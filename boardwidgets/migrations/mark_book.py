"""Brings a version 1 mark book up to date. All that a class did in a lesson becomes one sitting."""

import json
import sqlite3
from collections.abc import Callable, Container, Sequence

from boardwidgets.ids import id_from
from boardwidgets.migrations.attempts import OldReply, as_attempts

Statements = dict[int, list[tuple[str, Sequence[object]]]]  # by the version that they are for
# Returns findings as a book holds them, with some labels never added into "the rest".
Pack = Callable[[list[tuple[str, dict[int, int], bool]], Container[str]], str]

_UNCHANGED = ("classes", "pupils", "lessons", "leagues", "tables", "room")
_CHANGED = ("prompts", "replies", "findings", "progress", "work", "games", "numerals")
_SITTING = "first_sitting(class, lesson)"
_WITH_CLASS = "JOIN pupils ON pupil = pupils.id"
_FILLING = (
    "INSERT INTO numerals SELECT *, '0123456789' FROM old_numerals",
    "INSERT INTO prompts SELECT *, skill_of(words) FROM old_prompts ORDER BY rowid",
    f"""INSERT INTO sittings SELECT {_SITTING}, class, lesson, min(at), 0, '' FROM (
        SELECT pupil, lesson, first_at AS at FROM old_replies
        UNION ALL SELECT pupil, lesson, at FROM old_progress
        UNION ALL SELECT pupil, lesson, at FROM old_work WHERE lesson != ''
    ) {_WITH_CLASS} GROUP BY class, lesson""",
    # Which screens were left out is not known, so only those with an answer are taken as asked.
    f"""INSERT INTO asked SELECT DISTINCT {_SITTING}, beside.prompt FROM old_replies {_WITH_CLASS}
    JOIN old_prompts USING (lesson, prompt) JOIN old_prompts AS beside USING (lesson, screen)
    WHERE beside.kind = 'question' AND beside.prompt NOT LIKE 'deck/%'""",
    f"""INSERT INTO progress SELECT pupil, {_SITTING}, screen, furthest, 1, at
    FROM old_progress {_WITH_CLASS}""",
    f"""INSERT INTO work SELECT pupil, iif(lesson = '', '', {_SITTING}), old_work.name, 1, at, text
    FROM old_work {_WITH_CLASS}""",
    "INSERT INTO games SELECT id, id, 1, title, '{}', text FROM old_games ORDER BY rowid",
    f"""INSERT INTO rulings
    SELECT pupil, {_SITTING}, prompt, id_from(lesson, prompt, label, at), 1, label, counted, at, 0
    FROM old_findings {_WITH_CLASS} WHERE NOT queried AND NOT counted""",
)
_ADDING_AN_ATTEMPT = """INSERT OR IGNORE INTO attempts VALUES (:pupil, :sitting, :prompt, :id,
    :sequence, :given, :right, :shown, :tries, :findings, :at, :wording, '', '', 0)"""


def _first_sitting(class_id: str, lesson: str) -> str:
    """Return the same id on any computer, so that two copies of one old book merge as one."""
    return id_from("version 1", class_id, lesson)


def merged_sitting(id_: str, lesson: str, class_id: str, our_class: str) -> str:
    """Return a sitting's id in our book. One that `upgrade` made is named after its class."""
    was_upgraded = id_ == _first_sitting(class_id, lesson)
    return _first_sitting(our_class, lesson) if was_upgraded else id_


def erasing_row(table: str, id_: str) -> Statements:
    """Return what erases a pupil or a class from a spare copy that was never upgraded."""
    return {1: [(f"DELETE FROM {table} WHERE id = ?", [id_])]}


def erasing_sitting(id_: str, class_id: str, lesson: str) -> Statements:
    """Return what erases a sitting from a spare copy that was never upgraded."""
    if id_ != _first_sitting(class_id, lesson):
        return {1: []}
    condition = "pupil IN (SELECT id FROM pupils WHERE class = ?) AND lesson = ?"
    tables = ("replies", "findings", "progress", "work")
    return {1: [(f"DELETE FROM {table} WHERE {condition}", [class_id, lesson]) for table in tables]}


def upgrade(
    connection: sqlite3.Connection,
    create_tables: Callable[[sqlite3.Connection], None],
    pack: Pack,
    skill_of: Callable[[str], str],
) -> None:
    """All of it is done, or none."""
    connection.create_function("first_sitting", 2, _first_sitting, deterministic=True)
    connection.create_function("id_from", -1, id_from, deterministic=True)
    connection.create_function("skill_of", 1, skill_of, deterministic=True)
    connection.execute("PRAGMA foreign_keys = OFF")
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for table in (*_UNCHANGED, *_CHANGED):
            connection.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
        create_tables(connection)
        for table in _UNCHANGED:
            connection.execute(f"INSERT INTO {table} SELECT * FROM old_{table} ORDER BY rowid")
        for statement in _FILLING:
            connection.execute(statement)
        _fill_attempts(connection, pack)
        for table in (*_UNCHANGED, *_CHANGED):
            connection.execute(f"DROP TABLE old_{table}")


def _fill_attempts(connection: sqlite3.Connection, pack: Pack) -> None:
    replies = connection.execute(
        f"SELECT pupil, lesson, prompt, {_SITTING}, first, first_right, first_at, latest, "
        "latest_right, at, tries, shown, coalesce(words, '') "
        f"FROM old_replies {_WITH_CLASS} LEFT JOIN prompts USING (lesson, prompt)"
    )
    for pupil, lesson, prompt, sitting, *rest in replies:
        reply = OldReply(*rest)
        findings = _findings(connection, pack, pupil, lesson, prompt)
        wording = id_from(reply.words)
        connection.execute("INSERT OR IGNORE INTO wordings VALUES (?, ?)", (wording, reply.words))
        place = {"pupil": pupil, "sitting": sitting, "prompt": prompt, "wording": wording}
        for attempt in as_attempts(prompt, reply, findings):
            connection.execute(_ADDING_AN_ATTEMPT, place | attempt)


def _findings(connection: sqlite3.Connection, pack: Pack, *place: str) -> str:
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
        findings.append((label, counts, not queried))
        if not queried and not counted:
            struck_out.add(label)
    return pack(findings, struck_out)
