"""What each pupil has done, lesson by lesson. `mark_book.sql` has the tables."""

import json
import time
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from boardwidgets.errors import SaveError
from boardwidgets.room.database import Database
from boardwidgets.room.register import Register
from boardwidgets.ui.classroom import Numeral, PromptKind, Reply

MOST_WORK = 2_000_000  # letters, for one pupil in one lesson
MOST_PROMPTS = 1000  # in one lesson, which leaves room for the largest deck
_OF_CLASS = "pupil IN (SELECT id FROM pupils WHERE class = ?)"


class Column(NamedTuple):
    """A prompt, and where in its lesson it comes."""

    id: str
    kind: PromptKind
    words: str
    screen: int
    position: int


class Answered(NamedTuple):
    first: str
    first_right: bool | None
    latest: str | None  # None after starting again
    latest_right: bool | None
    tries: int
    shown: bool
    at: float


class Contribution(NamedTuple):
    pupil: str
    label: str
    tally: dict[int, int]
    queried: bool  # it cannot have happened, and the teacher has yet to rule on it
    counted: bool


class Reached(NamedTuple):
    screen: int
    furthest: int


class MarkBook:
    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)
        self.register, self._rows = Register(self.database), self.database.rows

    def work(self, pupil: str, lesson: str, starts: Sequence[str]) -> dict[str, str]:
        query = (
            "SELECT name, text FROM work WHERE pupil = ? AND lesson IN ('', ?) "
            "AND name >= ? AND name < ?"
        )
        return {
            name: text
            for start in starts
            for name, text in self._rows(query, pupil, lesson, start, start + "\U0010ffff")
        }

    def put_work(self, pupil: str, lesson: str, name: str, text: str | None) -> None:
        place = pupil, lesson if name.startswith("work/") else "", name
        if text is None:
            self._rows("DELETE FROM work WHERE (pupil, lesson, name) = (?, ?, ?)", *place)
            return
        others = "SELECT total(length(text)) FROM work WHERE pupil = ? AND lesson = ? AND name != ?"
        if self._rows(others, *place)[0][0] + len(text) > MOST_WORK:
            raise SaveError("This was not kept, as there is no room for more work in this lesson.")
        self._rows("REPLACE INTO work VALUES (?, ?, ?, ?, ?)", *place, text, time.time())

    def reached(self, pupil: str, lesson: str) -> Reached | None:
        query = "SELECT screen, furthest FROM progress WHERE pupil = ? AND lesson = ?"
        return next((Reached(*row) for row in self._rows(query, pupil, lesson)), None)

    def reach(self, pupil: str, lesson: str, screen: int) -> None:
        self._rows(
            "INSERT INTO progress VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
            "screen = excluded.screen, furthest = max(furthest, excluded.screen), at = excluded.at",
            *(pupil, lesson, screen, screen, time.time()),
        )

    def places(self, class_id: str, lesson: str) -> dict[str, int]:
        """Return the screen that each pupil of a class was last on."""
        query = f"SELECT pupil, screen FROM progress WHERE {_OF_CLASS} AND lesson = ?"
        return dict(self._rows(query, class_id, lesson))

    def last_worked_at(self) -> float:
        tables = "work", "replies", "leagues"
        latest = " UNION ".join(f"SELECT max(at) AS at FROM {each}" for each in tables)
        return float(self._rows(f"SELECT max(at) FROM ({latest})")[0][0] or 0)

    def name_lesson(self, lesson: str, title: str) -> None:
        self._rows("REPLACE INTO lessons VALUES (?, ?)", lesson, title)

    def lessons(self, class_id: str) -> dict[str, tuple[str, float]]:
        """Return the title of each lesson that a class has answered in, and when it last did."""
        rows = self._rows(
            "SELECT lesson, title, max(at) FROM replies JOIN lessons USING (lesson) "
            f"WHERE {_OF_CLASS} GROUP BY lesson ORDER BY min(first_at)",
            class_id,
        )
        return {lesson: (title, at) for lesson, title, at in rows}

    def columns(self, lesson: str) -> list[Column]:
        rows = self._rows(
            "SELECT prompt, kind, words, screen, position FROM prompts WHERE lesson = ? "
            "ORDER BY screen, position, rowid",
            lesson,
        )
        return [Column(*row) for row in rows]

    def add_column(self, lesson: str, column: Column) -> None:
        self._rows(
            "INSERT INTO prompts VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
            "words = excluded.words, screen = excluded.screen, position = excluded.position",
            *(lesson, *column),
        )

    def drop_unanswered_columns(self, lesson: str) -> None:
        self._rows(
            "DELETE FROM prompts WHERE lesson = ? AND prompt NOT IN "
            "(SELECT prompt FROM replies WHERE lesson = ?)",
            *(lesson, lesson),
        )

    def note_reply(self, pupil: str, lesson: str, prompt: str, reply: Reply) -> None:
        """Keep a pupil's latest reply. The first one stays, whatever follows."""
        place, now = (pupil, lesson, prompt), time.time()
        here = "(pupil, lesson, prompt) = (?, ?, ?)"
        with self.database.together():
            self._rows(
                "UPDATE replies SET tries = tries + ?, latest = ?, latest_right = ?, "
                f"shown = shown OR ?, at = ? WHERE {here} AND latest IS NOT ?",
                reply.given is not None and not reply.shown,
                *(reply.given, reply.right, reply.shown, now, *place, reply.given),
            )
            if reply.given is not None:
                self._rows(
                    "INSERT OR IGNORE INTO replies VALUES (?, ?, ?, ?, ?, ?, ?, ?, 1, 0, ?)",
                    *(*place, reply.given, reply.right, now, reply.given, reply.right, now),
                )
            # One that is still there keeps the teacher's ruling.
            kept = self._rows(f"SELECT label, queried, counted FROM findings WHERE {here}", *place)
            ruled = {label: ruling for label, *ruling in kept}
            self._rows(f"DELETE FROM findings WHERE {here}", *place)
            for label, tally, possible in reply.findings:
                ruling = ruled.get(label, (not possible, possible))
                self._rows(
                    "REPLACE INTO findings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    *(*place, label, json.dumps(tally), *ruling, now),
                )

    def answers(self, class_id: str, lesson: str) -> dict[tuple[str, str], Answered]:
        """Return a class's replies, by pupil and prompt."""
        rows = self._rows(
            "SELECT pupil, prompt, first, first_right, latest, latest_right, tries, shown, at "
            f"FROM replies WHERE {_OF_CLASS} AND lesson = ?",
            *(class_id, lesson),
        )
        return {(pupil, prompt): Answered(*rest) for pupil, prompt, *rest in rows}

    def contributions(self, class_id: str, lesson: str, prompt: str) -> list[Contribution]:
        rows = self._rows(
            "SELECT pupil, label, tally, queried, counted FROM findings "
            f"WHERE {_OF_CLASS} AND lesson = ? AND prompt = ? ORDER BY pupil, rowid",
            *(class_id, lesson, prompt),
        )
        return [
            Contribution(pupil, label, {int(n): c for n, c in json.loads(tally).items()}, *flags)
            for pupil, label, tally, *flags in rows
        ]

    def pooled(
        self, class_id: str, lesson: str, prompt: str, without: Container[str]
    ) -> Counter[int]:
        total: Counter[int] = Counter()
        for each in self.contributions(class_id, lesson, prompt):
            if each.counted and each.pupil not in without:
                total.update(each.tally)
        return total

    def rule(self, pupil: str, lesson: str, prompt: str, label: str, counted: bool) -> None:
        self._rows(
            "UPDATE findings SET queried = 0, counted = ?, at = ? "
            "WHERE (pupil, lesson, prompt, label) = (?, ?, ?, ?)",
            *(counted, time.time(), pupil, lesson, prompt, label),
        )

    def erase_lesson(self, class_id: str, lesson: str) -> None:
        with self.database.together():
            for table in ("replies", "findings", "progress", "work"):
                self._rows(
                    f"DELETE FROM {table} WHERE {_OF_CLASS} AND lesson = ?", class_id, lesson
                )
        self.database.forget_deleted()

    def note_numerals(self, pupil: str, numerals: Iterable[Numeral]) -> None:
        """Nothing is counted, so noting the same thing twice changes nothing."""
        with self.database.together():
            for each in set(numerals):
                self._rows("INSERT OR IGNORE INTO numerals VALUES (?, ?, ?, ?)", pupil, *each)

    def numerals(self, class_id: str) -> list[tuple[str, Numeral]]:
        rows = self._rows(f"SELECT * FROM numerals WHERE {_OF_CLASS} ORDER BY day", class_id)
        return [(pupil, Numeral(day, number, bool(right))) for pupil, day, number, right in rows]
