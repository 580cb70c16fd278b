"""Which language each page of a room is in. Only codes are kept here."""

from collections.abc import Callable

from boardwidgets.language import ENGLISH
from boardwidgets.mark_book.settings import LANGUAGE
from boardwidgets.room.base import RoomBase
from boardwidgets.translations.codes import check_code
from boardwidgets.translations.languages import languages


class RoomLanguages:
    def __init__(self, room: RoomBase) -> None:
        self._room = room
        self._settings = room.book.settings
        self.watchers: list[Callable[[], None]] = []

    @property
    def of_teacher(self) -> str:
        return _usable(self._room.state.teachers_language)

    @property
    def of_projector(self) -> str:
        return _usable(self._room.state.projectors_language or self.of_teacher)

    def of_pupil(self, pupil: str) -> str:
        return _usable(self._settings.for_pupil(pupil, LANGUAGE))

    def of_pupils(self, class_id: str) -> dict[str, str]:
        kept = self._settings.for_each_pupil(class_id, LANGUAGE)
        return {pupil: _usable(code) for pupil, code in kept.items()}

    def of_class(self, class_id: str) -> str:
        """Return what the teacher has set for everybody, or a blank."""
        code = self._settings.for_class(class_id, LANGUAGE)
        return code and _usable(code)

    def is_set_for(self, pupil: str) -> bool:
        return bool(self._settings.for_pupil(pupil, LANGUAGE))

    def set_for_pupil(self, pupil: str, code: str) -> None:
        if self._room.book.register.pupil(pupil):
            self._settings.set_for_pupil(pupil, LANGUAGE, check_code(code))
            self._announce()

    def set_for_class(self, class_id: str, code: str) -> None:
        self._settings.set_for_class(class_id, LANGUAGE, check_code(code))
        self._announce()

    def set_for_teacher(self, code: str) -> None:
        self._room.state.teachers_language = check_code(code)
        self._room.state.keep_in(self._room.book)
        self._announce()

    def set_for_projector(self, code: str) -> None:
        """With a blank, it follows the teacher's."""
        self._room.state.projectors_language = code and check_code(code)
        self._room.state.keep_in(self._room.book)
        self._announce()

    def _announce(self) -> None:
        for watcher in self.watchers:
            watcher()
        self._room.changed()


def _usable(code: str) -> str:
    """A book may come from a computer that has more languages than this one."""
    return code if code in languages() else ENGLISH.code
