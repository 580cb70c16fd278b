"""The lessons that a teacher can set, and whether their cards are showing."""

from boardwidgets.activities.editor.model.lesson_cards import LessonCards
from boardwidgets.language import _
from boardwidgets.room.practice import Practice
from boardwidgets.room.room import Room


class LessonChoice(LessonCards):
    def __init__(self, room: Room) -> None:
        super().__init__(room.folder)
        self._room = room
        # The lesson over which the cards were opened. They close if another page changes it.
        self._opened_over = None if room.state.lesson or room.state.choices else ""

    @property
    def is_open(self) -> bool:
        return self._opened_over == self._room.state.lesson

    @property
    def title(self) -> str:
        """That of the lesson which is set, as its card has it."""
        path = self._room.state.lesson
        if not path:
            return _("Choose a lesson")
        entry = self.entries.get(path)
        return entry.title if entry else self._room.words.title(path, self._room.lesson(path).title)

    def show(self, is_shown: bool) -> None:
        self._opened_over = self._room.state.lesson if is_shown else None
        if is_shown:
            self.read()

    def without_cards(self) -> dict[str, str]:
        """Return the titles of the teacher's games and of any other notebooks, by their paths."""
        made = self._room.made_games.titles()
        games = {path: _("Your game: %(title)s", title=title) for path, title in made.items()}
        return games | super().without_cards()

    def practice_path(self, form: str) -> str:
        return Practice(form).path
