"""A teacher's marks for explanations. Each is for the words that the teacher read."""

import time
from typing import NamedTuple

from boardwidgets import checks
from boardwidgets.ids import new_id
from boardwidgets.language import _
from boardwidgets.mark_book.database import Database
from boardwidgets.mark_book.schema import GRADES


class Graded(NamedTuple):
    pupil: str
    prompt: str
    words: str  # that were marked
    grade: str
    at: float


class Grades:
    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    def give(self, pupil: str, attempt: str, grade: str) -> None:
        """An empty grade takes the mark away."""
        if grade:
            # Translators: a teacher's grade. It begins a refusal, as in "A mark must be ...".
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
        own = self._standing(
            "(pupil, grades.sitting, grades.prompt) = (?, ?, ?)", pupil, sitting, prompt
        )
        return next((each.grade for each in own if each.words == words), "")

    def in_sitting(self, sitting: str) -> list[Graded]:
        return self._standing("grades.sitting = ?", sitting)

    def _standing(self, condition: str, *values: str) -> list[Graded]:
        """Return the latest for each pupil and prompt, unless it took the mark away."""
        rows = self._rows(
            "SELECT pupil, grades.prompt, given, grade, grades.at FROM grades "
            "JOIN attempts USING (pupil) "
            f"WHERE attempts.id = attempt AND {condition} ORDER BY grades.sequence, grades.id",
            *values,
        )
        marks = (Graded(*row) for row in rows)
        latest = {(each.pupil, each.prompt): each for each in marks}
        return [each for each in latest.values() if each.grade]
