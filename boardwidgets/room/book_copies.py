"""A copy of the mark book to carry away, and merging one back in without doubling anything."""

import json
import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, NamedTuple, get_args

from boardwidgets.errors import RulesError, SaveError
from boardwidgets.room.database import SCHEMA, check_version
from boardwidgets.room.hand_ins import HandIn
from boardwidgets.room.mark_book import MOST_PROMPTS, MarkBook
from boardwidgets.room.register import same_name
from boardwidgets.ui.classroom import PromptKind

SIGNATURE = b"SQLite format 3\0"
LARGEST_COPY = 60_000_000
_LAYOUT = "SELECT type, name, sql FROM sqlite_schema ORDER BY name"


class Holdings(NamedTuple):
    classes: list[str]
    pupils: int


def copy_of(book: MarkBook) -> bytes:
    """Return the whole mark book as a file, without the open room's secrets."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        copy.deserialize(_without_journal(book.database.connection.serialize()))
        copy.executescript("DELETE FROM room; DELETE FROM tables; VACUUM")
        return copy.serialize()


def holdings(content: bytes) -> Holdings:
    with _opened(content) as copy:
        used = "SELECT name FROM classes WHERE id IN (SELECT class FROM pupils) ORDER BY name"
        names = [name for (name,) in copy.execute(used)]
        return Holdings(names, copy.execute("SELECT count(*) FROM pupils").fetchone()[0])


def merge(book: MarkBook, content: bytes) -> None:
    """Add what a copy has. Of two versions of one thing the later wins, but a first try stays."""
    rows = book.database.rows
    with _opened(content) as copy, book.database.together():
        ours = _match_pupils(book, copy)

        def theirs(table: str) -> Iterator[tuple[Any, ...]]:
            return ((ours[pupil], *rest) for pupil, *rest in copy.execute(f"SELECT * FROM {table}"))

        for row in copy.execute("SELECT * FROM lessons"):
            rows("INSERT OR IGNORE INTO lessons VALUES (?, ?)", *row)
        for row in copy.execute("SELECT * FROM games"):
            rows("INSERT OR IGNORE INTO games VALUES (?, ?, ?)", *row)
        for row in copy.execute("SELECT * FROM prompts ORDER BY rowid"):
            if row[2] in get_args(PromptKind):
                rows("INSERT OR IGNORE INTO prompts VALUES (?, ?, ?, ?, ?, ?)", *row)
        for row in theirs("numerals"):
            rows("INSERT OR IGNORE INTO numerals VALUES (?, ?, ?, ?)", *row)
        for row in theirs("work"):
            rows(_later("work", 5, "text"), *row)
        for row in theirs("progress"):
            rows(_later("progress", 5, "screen", "furthest"), *row)
        _merge_replies(book, list(theirs("replies")), list(theirs("findings")))
        for id_, class_id, text, at in copy.execute("SELECT * FROM leagues"):
            in_our_ids = re.sub("[0-9a-f]{16}", lambda found: ours.get(found[0], found[0]), text)
            rows(_later("leagues", 4, "text"), id_, ours[class_id], in_our_ids, at)


def merge_hand_in(book: MarkBook, pupil: str, work: HandIn) -> None:
    """Add a pupil's own file, as a copy is added. It cannot reword what the mark book has."""
    rows, lesson, now = book.database.rows, work.lesson, time.time()
    kinds = {each.id: each.kind for each in book.columns(lesson)}
    if any(kinds.get(id_, each.kind) != each.kind for id_, each in work.prompts.items()):
        raise SaveError("This hand-in is damaged: its questions are not the lesson's.")
    if len(work.prompts.keys() | kinds.keys()) > MOST_PROMPTS:
        raise SaveError(f"That would give one lesson more than {MOST_PROMPTS:,} questions.")
    rows("INSERT OR IGNORE INTO lessons VALUES (?, ?)", lesson, work.title)
    replies, findings = [], []
    for id_, each in work.prompts.items():
        column = id_, each.kind, each.words, each.screen, each.position
        rows("INSERT OR IGNORE INTO prompts VALUES (?, ?, ?, ?, ?, ?)", lesson, *column)
        if each.first and each.latest and each.first.given is not None:
            # A device's clock may be fast, and nothing here can be from the future.
            first, latest = each.first._replace(at=min(each.first.at, now)), each.latest[:2]
            place, at = (pupil, lesson, id_), min(each.latest.at, now)
            replies.append((*place, *first, *latest, each.tries, each.shown, at))
            findings += [
                (*place, label, json.dumps(tally), not possible, possible, at)
                for label, tally, possible in each.findings
            ]
    _merge_replies(book, replies, findings)


def _merge_replies(book: MarkBook, replies: list[Any], findings: list[Any]) -> None:
    """Findings go with the later reply, or a result that was corrected would come back."""
    rows, here, outdated = book.database.rows, "(pupil, lesson, prompt) = (?, ?, ?)", set()
    for row in replies:
        place, first = row[:3], row[3:6]
        for (at,) in rows(f"SELECT at FROM replies WHERE {here}", *place):
            if at > row[-1]:
                outdated.add(place)
            elif at < row[-1]:
                rows(f"DELETE FROM findings WHERE {here}", *place)
        rows(_later("replies", 11, "latest", "latest_right", "tries", "shown"), *row)
        rows(
            f"UPDATE replies SET (first, first_right, first_at) = (?, ?, ?) "
            f"WHERE {here} AND first_at > ?",
            *(*first, *place, first[-1]),
        )
    for row in findings:
        if not all(0 <= int(n) <= 10**6 and 0 <= c < 10**9 for n, c in json.loads(row[4]).items()):
            raise ValueError(row[4])
        if row[:3] not in outdated:
            rows(_later("findings", 8, "tally", "queried", "counted"), *row)


def _later(table: str, width: int, *columns: str) -> str:
    changes = ", ".join(f"{name} = excluded.{name}" for name in (*columns, "at"))
    return (
        f"INSERT INTO {table} VALUES ({', '.join('?' * width)}) "
        f"ON CONFLICT DO UPDATE SET {changes} WHERE excluded.at > at"
    )


def _match_pupils(book: MarkBook, copy: sqlite3.Connection) -> dict[str, str]:
    """Return our id for each pupil and class of a copy. An id settles it, or else a name."""
    register, ours = book.register, {}
    for theirs, name, is_listed in copy.execute("SELECT * FROM classes").fetchall():
        known = {same_name(each.name): each for each in register.classes()}
        found = register.school_class(theirs) or known.get(same_name(name))
        ours[theirs] = class_id = found.id if found else register.add_class(name, theirs)
        if is_listed and not found:
            register.show_list(class_id, True)
        pupils = copy.execute(
            "SELECT id, name FROM pupils WHERE class = ? ORDER BY badge", [theirs]
        )
        for id_, called in pupils:
            pupil = register.pupil(id_) or register.named(class_id, called)
            ours[id_] = (pupil or register.add_pupil(class_id, called, id_)).id
    return ours


@contextmanager
def _opened(content: bytes) -> Iterator[sqlite3.Connection]:
    if len(content) > LARGEST_COPY:
        raise SaveError(f"This is too big. A mark book can be {LARGEST_COPY // 10**6} MB at most.")
    if not content.startswith(SIGNATURE):
        raise SaveError("This file is not a boardwidgets mark book.")
    with (
        closing(sqlite3.connect(":memory:")) as copy,
        closing(sqlite3.connect(":memory:")) as model,
    ):
        try:
            copy.deserialize(_without_journal(content))
            copy.execute("PRAGMA trusted_schema = OFF")
            check_version(copy, "This file")
            model.executescript(SCHEMA)
            # So that it holds plain tables, and no view or trigger of its own.
            if copy.execute(_LAYOUT).fetchall() != model.execute(_LAYOUT).fetchall():
                raise ValueError("other tables")
            if copy.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
                raise ValueError("broken tables")
            yield copy
        except SaveError:
            raise
        except RulesError as refusal:
            raise SaveError(f"Nothing was merged. {refusal.plain_words}") from None
        except (sqlite3.Error, ValueError, LookupError, TypeError, AttributeError):
            raise SaveError("This mark book is damaged, so nothing was merged.") from None


def _without_journal(content: bytes) -> bytes:
    """SQLite cannot open a file in memory while these two bytes say that it has a journal."""
    return content[:18] + b"\1\1" + content[20:]
