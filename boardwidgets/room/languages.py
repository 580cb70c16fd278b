"""Which language each page of a room is in. Only codes are kept here."""

from collections.abc import Callable
from typing import NamedTuple

from boardwidgets.language import ENGLISH
from boardwidgets.mark_book.settings import LANGUAGE, OWN_DIGITS
from boardwidgets.room.base import RoomBase
from boardwidgets.translations.codes import check_code
from boardwidgets.translations.languages import languages

_YES, _NO = "yes", "no"


class PageLanguage(NamedTuple):
    """A page keeps to this for its life."""

    code: str
    has_own_digits: bool = False


class RoomLanguages:
    def __init__(self, room: RoomBase) -> None:
        self._room = room
        self._settings = room.book.settings
        self.watchers: list[Callable[[], None]] = []
        self._voiceless: dict[str, str] = {}  # by pupil, the language that their device cannot say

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

    def has_own_digits(self, pupil: str) -> bool:
        return self._settings.for_pupil(pupil, OWN_DIGITS) == _YES

    def has_class_own_digits(self, class_id: str) -> bool:
        return self._settings.for_class(class_id, OWN_DIGITS) == _YES

    def pupils_page(self, pupil: str) -> PageLanguage:
        return _page(self.of_pupil(pupil), self.has_own_digits(pupil))

    def teachers_page(self) -> PageLanguage:
        return PageLanguage(self.of_teacher)

    def projectors_page(self) -> PageLanguage:
        return _page(self.of_projector, self.has_class_own_digits(self._room.state.class_id))

    def has_no_voice(self, pupil: str) -> bool:
        return pupil in self._voiceless and self._voiceless[pupil] == self.of_pupil(pupil)

    def note_voice(self, pupil: str, has_voice: bool) -> None:
        """Hear whether a pupil's device can speak their language, if that is not English."""
        had_none = self.has_no_voice(pupil)
        self._voiceless.pop(pupil, None)
        if not has_voice and (code := self.of_pupil(pupil)) != ENGLISH.code:
            self._voiceless[pupil] = code
        if had_none != self.has_no_voice(pupil):
            self._room.changed()

    def is_set_for(self, pupil: str) -> bool:
        return bool(self._settings.for_pupil(pupil, LANGUAGE))

    def set_for_pupil(self, pupil: str, code: str) -> None:
        if self._room.book.register.pupil(pupil):
            self._settings.set_for_pupil(pupil, LANGUAGE, check_code(code))
            self._announce()

    def set_for_class(self, class_id: str, code: str) -> None:
        self._settings.set_for_class(class_id, LANGUAGE, check_code(code))
        self._announce()

    def set_pupils_digits(self, pupil: str, are_own: bool) -> None:
        if self._room.book.register.pupil(pupil):
            self._settings.set_for_pupil(pupil, OWN_DIGITS, _YES if are_own else _NO)
            self._announce()

    def set_classes_digits(self, class_id: str, are_own: bool) -> None:
        self._settings.set_for_class(class_id, OWN_DIGITS, _YES if are_own else _NO)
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


def has_other_digits(code: str) -> bool:
    return languages()[code].digits != ENGLISH.digits


def _page(code: str, wants_own_digits: bool) -> PageLanguage:
    return PageLanguage(code, wants_own_digits and has_other_digits(code))


def _usable(code: str) -> str:
    """A book may come from a computer that has more languages than this one."""
    return code if code in languages() else ENGLISH.code
