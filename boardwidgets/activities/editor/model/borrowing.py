"""Looking through other lessons for a screen to borrow."""

from pathlib import Path

from boardwidgets.activities.authoring.document import Document, Screen, read_document
from boardwidgets.activities.editor.model.lesson_cards import LessonCards


class Borrowing:
    def __init__(self, folder: Path, borrower: str) -> None:
        self._folder = folder
        entries = LessonCards(folder).entries
        self.titles = {path: entry.title for path, entry in entries.items() if path != borrower}
        self.path = ""
        self.document: Document | None = None
        self.screen: Screen | None = None

    @property
    def screens(self) -> list[Screen]:
        screens = self.document.screens if self.document else ()
        return [each for each in screens if not each.is_for_teacher]

    def look_in(self, path: str) -> None:
        if path in self.titles:
            self.document = read_document(self._folder, path)
            self.path = path
            self.screen = next(iter(self.screens), None)

    def look_at(self, id_: str) -> None:
        self.screen = next((each for each in self.screens if each.id == id_), self.screen)
