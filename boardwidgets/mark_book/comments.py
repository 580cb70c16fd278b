"""A teacher's comments. Each waits for one pupil on one screen of a sitting."""

import time
from typing import Literal, NamedTuple

from boardwidgets import checks
from boardwidgets.ids import new_id
from boardwidgets.language import _
from boardwidgets.mark_book.database import Database
from boardwidgets.mark_book.schema import LONGEST_COMMENT

_HAS_EVENT = (
    "EXISTS (SELECT 1 FROM comment_events WHERE comment_events.pupil = comments.pupil "
    "AND comment = comments.id AND event = ?)"
)


class Comment(NamedTuple):
    pupil: str
    id: str
    prompt: str  # or nothing, if it is about the whole screen
    screen: int
    text: str
    at: float
    is_seen: bool


class Comments:
    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    def send(self, pupil: str, sitting: str, prompt: str, screen: int, text: str) -> bool:
        """Return False if the pupil has that very comment there already."""
        text = checks.short_text(_("A comment"), text, LONGEST_COMMENT)
        for each in self.of_pupil(pupil, sitting):
            if (each.prompt, each.screen, each.text) == (prompt, screen, text):
                return False
        row = pupil, sitting, prompt, new_id(), screen, text, time.time()
        self._rows("INSERT INTO comments VALUES (?, ?, ?, ?, ?, ?, ?)", *row)
        return True

    def note(self, pupil: str, comment: str, event: Literal["seen", "withdrawn"]) -> None:
        """Nothing is noted unless the comment is that pupil's."""
        self._rows(
            "INSERT OR IGNORE INTO comment_events SELECT pupil, sitting, id, ?, ? FROM comments "
            "WHERE pupil = ? AND id = ?",
            event,
            time.time(),
            pupil,
            comment,
        )

    def in_sitting(self, sitting: str) -> list[Comment]:
        return self._standing("sitting = ?", sitting)

    def of_pupil(self, pupil: str, sitting: str) -> list[Comment]:
        return self._standing("pupil = ? AND sitting = ?", pupil, sitting)

    def about(self, sitting: str, prompt: str) -> list[Comment]:
        return self._standing("sitting = ? AND prompt = ?", sitting, prompt)

    def _standing(self, condition: str, *values: str) -> list[Comment]:
        """Return those that have not been withdrawn, the earliest first."""
        rows = self._rows(
            f"SELECT pupil, id, prompt, screen, text, at, {_HAS_EVENT} FROM comments "
            f"WHERE NOT {_HAS_EVENT} AND {condition} ORDER BY at, id",
            "seen",
            "withdrawn",
            *values,
        )
        return [Comment(*row) for row in rows]
