"""What is picked for the projector, and the votes on it. A row goes with its pupil or sitting."""

from boardwidgets.mark_book.database import Database

_BEGINNING = "name >= ?1 AND name < ?1 || char(1114111)"


class ShowcaseRows:
    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    def text(self, name: str) -> str:
        found = self._rows("SELECT text FROM showcase WHERE name = ?", name)
        return next((text for (text,) in found), "")

    def texts(self, start: str) -> dict[str, str]:
        """Return the rows whose names begin in this way, by the rest of their names."""
        found = self._rows(f"SELECT name, text FROM showcase WHERE {_BEGINNING}", start)
        return {name.removeprefix(start): text for name, text in found}

    def put(self, name: str, text: str, pupil: str = "", sitting: str = "") -> None:
        values = name, pupil or None, sitting or None, text
        self._rows(
            "REPLACE INTO showcase (name, pupil, sitting, text) VALUES (?, ?, ?, ?)", *values
        )

    def drop(self, start: str = "") -> None:
        self._rows(f"DELETE FROM showcase WHERE {_BEGINNING}", start)
