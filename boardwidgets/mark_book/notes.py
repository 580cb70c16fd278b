"""All of a sitting's comments and marks for explanations, as they now stand, for downloads."""

from boardwidgets.mark_book.database import Database

_HAS_BEEN = (
    "EXISTS (SELECT 1 FROM comment_events WHERE (comment_events.pupil, comment, event) = "
    "(comments.pupil, comments.id, ?))"
)


class Notes:
    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    def comments(self, sitting: str) -> list[tuple[str, str, str, float, bool]]:
        """Return each one's pupil, prompt, text and time, and whether it has been seen."""
        return self._rows(
            f"SELECT pupil, prompt, text, at, {_HAS_BEEN} FROM comments "
            f"WHERE sitting = ? AND NOT {_HAS_BEEN} ORDER BY at, id",
            "seen",
            sitting,
            "withdrawn",
        )

    def grades(self, sitting: str) -> list[tuple[str, str, str, str, float]]:
        """Return each one's pupil and prompt, the words that were marked, its grade and time."""
        rows = self._rows(
            "SELECT grades.pupil, grades.prompt, coalesce(given, ''), grade, grades.at FROM grades "
            "LEFT JOIN attempts ON (attempts.pupil, attempts.id) = (grades.pupil, attempt) "
            "WHERE grades.sitting = ? ORDER BY grades.sequence, grades.id",
            sitting,
        )
        latest = {row[:2]: row for row in rows}
        return [row for row in latest.values() if row[3]]
