"""How a pupil's pages are shown, such as their language. A class's setting serves the rest."""

import time

from boardwidgets.mark_book.database import Database

LANGUAGE = "language"
OWN_DIGITS = "own_digits"  # "yes" if boards are numbered in the digits of that language
_KEEPING = (
    "INSERT INTO {table} VALUES (?, ?, ?, 1, ?) ON CONFLICT DO UPDATE SET "
    "value = excluded.value, revision = revision + 1, at = excluded.at"
)
_FOR_PUPILS = (
    "SELECT id, coalesce(nullif(own.value, ''), shared.value, '') FROM pupils "
    "LEFT JOIN pupil_settings AS own ON own.pupil = id AND own.name = ?1 "
    "LEFT JOIN class_settings AS shared ON shared.class = pupils.class AND shared.name = ?1"
)


class Settings:
    """A setting that has not been made is blank."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._rows = database.rows

    def for_pupil(self, pupil: str, name: str) -> str:
        """Return a pupil's own setting, or else their class's."""
        rows = self._rows(f"{_FOR_PUPILS} WHERE id = ?2", name, pupil)
        return next((value for _id, value in rows), "")

    def for_each_pupil(self, class_id: str, name: str) -> dict[str, str]:
        return dict(self._rows(f"{_FOR_PUPILS} WHERE pupils.class = ?2", name, class_id))

    def for_class(self, class_id: str, name: str) -> str:
        query = "SELECT value FROM class_settings WHERE class = ? AND name = ?"
        return next((value for (value,) in self._rows(query, class_id, name)), "")

    def set_for_pupil(self, pupil: str, name: str, value: str) -> None:
        self._rows(_KEEPING.format(table="pupil_settings"), pupil, name, value, time.time())

    def set_for_class(self, class_id: str, name: str, value: str) -> None:
        """Set it for everybody, including those who had their own, and those yet to join."""
        with self._database.together():
            self._rows(_KEEPING.format(table="class_settings"), class_id, name, value, time.time())
            # A row that was deleted would come back with an older copy of the book.
            self._rows(
                "UPDATE pupil_settings SET value = '', revision = revision + 1, at = ? "
                "WHERE name = ? AND pupil IN (SELECT id FROM pupils WHERE class = ?)",
                time.time(),
                name,
                class_id,
            )
