"""A teacher's marks for explanations. Each is for the words that the teacher read."""

import time

from boardwidgets import checks
from boardwidgets.ids import new_id
from boardwidgets.language import _
from boardwidgets.mark_book.database import Database
from boardwidgets.mark_book.schema import GRADES


class Grades:
    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    def give(self, pupil: str, attempt: str, grade: str) -> None:
        """An empty grade takes the mark away."""
        if grade:
            checks.one_of(_("A mark"), grade, list(GRADES))
        self._rows(
            "INSERT INTO grades SELECT pupil, sitting, prompt, ?, (SELECT coalesce(max(sequence), "
            "0) + 1 FROM grades WHERE sitting = attempts.sitting), id, ?, ? "
            "FROM attempts WHERE pupil = ? AND id = ?",
            new_id(),
            grade,
            time.time(),
            pupil,
            attempt,
        )

    def of(self, pupil: str, sitting: str, prompt: str, words: str) -> str:
        """Return the pupil's latest mark there, unless it was for other words."""
        rows = self._rows(
            "SELECT grade, given FROM grades "
            "JOIN attempts ON (attempts.pupil, attempts.id) = (grades.pupil, attempt) "
            "WHERE (grades.pupil, grades.sitting, grades.prompt) = (?, ?, ?) "
            "ORDER BY grades.sequence DESC, grades.id DESC LIMIT 1",
            pupil,
            sitting,
            prompt,
        )
        return next((grade for grade, given in rows if given == words), "")
