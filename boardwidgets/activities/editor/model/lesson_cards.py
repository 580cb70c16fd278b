"""The lessons in a folder, as the cards from which a teacher chooses one."""

from itertools import islice
from pathlib import Path
from urllib.parse import unquote

from boardwidgets.activities.authoring.library import is_own
from boardwidgets.activities.editor.model.places import EDITOR, Place
from boardwidgets.content.data_files import embedded_picture
from boardwidgets.content.lesson_folders import folder_of
from boardwidgets.content.lists import Entry, entries_for, in_groups
from boardwidgets.content.notebooks import FRONT_PAGE, MOST_LESSONS, notebooks_under
from boardwidgets.room.lessons import is_for_pupils


class LessonCards:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.read()

    def read(self) -> None:
        folder = self._folder
        paths = (it for it in notebooks_under(folder) if is_for_pupils(it) and it != FRONT_PAGE)
        folders = (folder_of(folder / path) for path in islice(paths, MOST_LESSONS))
        self.entries = {self.path_of(each): each for each in entries_for(folders, folder, folder)}
        self._pictures: dict[str, str] = {}

    @property
    def own(self) -> dict[str, Entry]:
        """Those that were made in the editor, in the order of their titles."""
        by_title = sorted(self.entries.items(), key=lambda item: item[1].title.casefold())
        return {path: entry for path, entry in by_title if is_own(path)}

    def groups(self) -> dict[str, list[Entry]]:
        """Return the others that have cards, by their headings."""
        return in_groups(entry for path, entry in self.entries.items() if not is_own(path))

    def without_cards(self) -> dict[str, str]:
        """Return the titles of any other notebooks, by their paths."""
        return {
            path: entry.title
            for path, entry in self.entries.items()
            if not entry.details.group and not is_own(path)
        }

    def path_of(self, entry: Entry) -> str:
        return unquote(entry.address)

    def editor_link(self, path: str) -> str:
        return "#" + Place(EDITOR, path).fragment

    def picture(self, path: str) -> str:
        if path not in self._pictures and (entry := self.entries.get(path)):
            self._pictures[path] = embedded_picture(self._folder, unquote(entry.picture))
        return self._pictures.get(path, "")
