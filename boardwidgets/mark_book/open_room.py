"""The room that is open and its tables, kept as text so that they outlast a stopped server."""

from boardwidgets.mark_book.database import Database


class OpenRoom:
    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    def state(self) -> str | None:
        return next((text for (text,) in self._rows("SELECT state FROM room")), None)

    def keep_state(self, text: str) -> None:
        self._rows("REPLACE INTO room VALUES (1, ?)", text)

    def tables(self) -> list[str]:
        return [text for (text,) in self._rows("SELECT text FROM tables")]

    def keep_table(self, id_: str, text: str) -> None:
        self._rows("REPLACE INTO tables VALUES (?, ?)", id_, text)

    def drop_table(self, id_: str) -> None:
        self._rows("DELETE FROM tables WHERE id = ?", id_)

    def drop_tables(self) -> None:
        self._rows("DELETE FROM tables")
