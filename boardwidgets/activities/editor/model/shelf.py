"""The page from which a teacher copies a lesson, opens a colleague's, or removes their own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from boardwidgets.activities.authoring import library
from boardwidgets.activities.editor.model.errands import Errands
from boardwidgets.activities.editor.model.lesson_cards import LessonCards
from boardwidgets.activities.sharing.lesson_file import SharedLesson, unpacking
from boardwidgets.activities.sharing.receiving import receive
from boardwidgets.analysis.slices import Slices
from boardwidgets.errors import StepError
from boardwidgets.language import _
from boardwidgets.ui.activity import Activity, Cue

_REST_SECONDS = 0.005


@dataclass
class NoWork:
    """The lessons are kept in their folder, so the browser keeps nothing."""


class Shelf(Activity[NoWork]):
    kind = "shelf"

    def __init__(self, folder: Path, errands: Errands, edit: Callable[[str], None]) -> None:
        super().__init__([])
        self._folder = folder
        self._errands = errands
        self._edit = edit
        self.cards = LessonCards(folder)
        self.offered: SharedLesson | None = None  # a file whose code has yet to be agreed to
        self._next_check: Cue | None = None  # of a file that is being opened

    def blank(self) -> NoWork:
        return NoWork()

    def actions(self) -> dict[str, Callable[..., object]]:
        own: list[Any] = [self.copy, self.remove, self.restore, self.agree, self.decline]
        return {each.__name__: each for each in own}

    @property
    def removed(self) -> dict[str, str]:
        return library.removed_lessons(self._folder)

    def copy(self, path: str) -> None:
        if path in self.cards.entries:
            self._edit(library.copy_lesson(self._folder, path))

    def remove(self, path: str) -> None:
        if self._errands.is_in_use(path):
            raise StepError(
                _("It is the class's lesson, or open as homework. Remove it once that is over.")
            )
        if entry := self.cards.own.get(path):
            library.remove_lesson(self._folder, path)
            self.cards.read()
            self.message = _("\u201c%(title)s\u201d is removed. Its marks stay.", title=entry.title)
            self.move_focus("removed")

    def restore(self, path: str) -> None:
        if title := self.removed.get(path):
            library.restore_lesson(self._folder, path)
            self.cards.read()
            self.message = _("\u201c%(title)s\u201d is back.", title=title)
            self.move_focus("own")

    def open_file(self, content: bytes) -> None:
        self.offered = None
        self._check_more(unpacking(content))

    @property
    def cue(self) -> Cue | None:
        return self._next_check

    def _check_more(self, checking: Slices[SharedLesson]) -> None:
        """Check one more of a file's pictures. A room answers taps before the next."""
        self._next_check = None
        try:
            next(checking)
        except StopIteration as end:
            self._take(end.value)
        else:
            self.message = _("Checking the file\u2026")
            occasion = object()
            self._next_check = Cue(occasion, _REST_SECONDS, partial(self._check_more, checking))

    def _take(self, shared: SharedLesson) -> None:
        if shared.code:
            self.offered = shared
            self.move_focus("code")
        else:
            self._receive(shared)

    def agree(self, digest: str) -> None:
        """The page names the file, so that a yes counts only for the code that it showed."""
        if self.offered:
            self._receive(self.offered, digest)

    def decline(self) -> None:
        self.offered = None
        self.message = _("The file was not opened.")
        self.move_focus("own")

    def _receive(self, shared: SharedLesson, agreed: str = "") -> None:
        received = receive(shared, self._folder, agreed)
        if received.path not in self.cards.entries:  # or it may have been edited since
            self._errands.on_filed(received.path)
        self.message = received.message
        self.offered = None
        self.cards.read()
        self.move_focus("own")
