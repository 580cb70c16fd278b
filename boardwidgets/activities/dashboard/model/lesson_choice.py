"""The lessons that a teacher can set, and whether their cards are showing."""

from itertools import islice
from urllib.parse import unquote

from boardwidgets.content.data_files import embedded_picture
from boardwidgets.content.lesson_folders import folder_of
from boardwidgets.content.lists import Entry, entries_for, in_groups
from boardwidgets.content.notebooks import FRONT_PAGE, MOST_LESSONS, notebooks_under
from boardwidgets.language import _, gettext
from boardwidgets.room.lessons import is_for_pupils
from boardwidgets.room.practice import Practice, is_practice
from boardwidgets.room.room import Room


class LessonChoice:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._entries: dict[str, Entry] = {}
        self._pictures: dict[str, str] = {}
        # The lesson over which the cards were opened. They close if another page changes it.
        self._opened_over: str | None = None
        self.show(not (room.state.lesson or room.state.choices))

    @property
    def is_open(self) -> bool:
        return self._opened_over == self._room.state.lesson

    @property
    def title(self) -> str:
        """That of the lesson which is set, as its card has it."""
        path = self._room.state.lesson
        if not path:
            return _("Choose a lesson")
        entry = self._entries.get(path)
        if is_practice(path):
            return gettext(Practice.at(path).title)
        return entry.title if entry else self._room.lesson(path).title

    def show(self, is_shown: bool) -> None:
        self._opened_over = self._room.state.lesson if is_shown else None
        if is_shown or not self._entries:
            self._read()

    def groups(self) -> dict[str, list[Entry]]:
        return in_groups(self._entries.values())

    def without_cards(self) -> dict[str, str]:
        """Return the titles of the teacher's games and of any other notebooks, by their paths."""
        made = self._room.made_games.titles()
        games = {path: _("Your game: %(title)s", title=title) for path, title in made.items()}
        return games | {
            path: it.title for path, it in self._entries.items() if not it.details.group
        }

    def practice_path(self, form: str) -> str:
        return Practice(form).path

    def path_of(self, entry: Entry) -> str:
        return unquote(entry.address)

    def picture(self, path: str) -> str:
        if path not in self._pictures and (entry := self._entries.get(path)):
            self._pictures[path] = embedded_picture(self._room.folder, unquote(entry.picture))
        return self._pictures.get(path, "")

    def _read(self) -> None:
        folder = self._room.folder
        paths = (it for it in notebooks_under(folder) if is_for_pupils(it) and it != FRONT_PAGE)
        folders = (folder_of(folder / path) for path in islice(paths, MOST_LESSONS))
        self._entries = {self.path_of(each): each for each in entries_for(folders, folder, folder)}
        self._pictures = {}
