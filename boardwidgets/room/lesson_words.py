"""Shows a lesson's titles, questions and choices, which are stored in English, in any language."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path

from boardwidgets.content.wording import Wording
from boardwidgets.errors import RefusalError
from boardwidgets.language import ENGLISH, Language, current_language, gettext
from boardwidgets.mark_book.made_games import MadeGames, is_made
from boardwidgets.room.editions import read_edition
from boardwidgets.room.lessons import Lesson, is_for_pupils
from boardwidgets.room.made_lessons import made_lesson
from boardwidgets.room.practice import is_practice
from boardwidgets.translations.phrasebook import translated

Shown = Callable[[str], str]
_TEXTS_REMEMBERED = 2000  # for one lesson in one language


class LessonWords:
    """Looking at an old sitting changes nothing, so a lesson that is not open is read apart."""

    def __init__(self, folder: Path, games: MadeGames, open_lessons: Mapping[str, Lesson]) -> None:
        self._folder = folder
        self._games = games
        self._open = open_lessons
        self._closed: dict[str, Lesson | None] = {}
        self._wordings: dict[str, Shown] = {}
        self._shown: dict[tuple[str, Language], tuple[Lesson, Shown]] = {}

    def title(self, path: str, english: str) -> str:
        """Return a lesson's title, or a screen's, in the page's language."""
        if current_language() is ENGLISH:
            return english
        if path not in self._wordings:
            self._wordings[path] = self._wording(path)
        return self._wordings[path](english)

    def screen_title(self, lesson: Lesson, screen: int) -> str:
        section = lesson.screens[screen]
        is_ours = any(cell.work for cell in section.cells)  # a quiz, a ticket or practice
        return gettext(section.title) if is_ours else lesson.wording(section.title)

    def shown(self, path: str) -> Shown:
        """Return what puts a lesson's stored questions and choices into the page's language."""
        language = current_language()
        lesson = None if language is ENGLISH else self._lesson(path)
        if not lesson:
            return translated
        known = self._shown.get((path, language))
        if not known or known[0] is not lesson:
            # The teacher's grid shows the same few texts at every redraw.
            known = self._shown[path, language] = lesson, lru_cache(_TEXTS_REMEMBERED)(lesson.shown)
        return known[1]

    def _wording(self, path: str) -> Shown:
        if is_practice(path):
            return gettext
        try:
            return Wording.of(self._folder / path) if self._is_notebook(path) else Wording()
        except RefusalError:
            return Wording()

    def _lesson(self, path: str) -> Lesson | None:
        if path in self._open:
            return self._open[path]
        if path not in self._closed:
            self._closed[path] = self._read(path)
        return self._closed[path]

    def _read(self, path: str) -> Lesson | None:
        try:
            if is_made(path):
                return made_lesson(self._games, self._folder, path)
            return read_edition(self._folder, path) if self._is_notebook(path) else None
        except RefusalError:
            return None

    def _is_notebook(self, path: str) -> bool:
        return is_for_pupils(path) and path.endswith(".ipynb")
