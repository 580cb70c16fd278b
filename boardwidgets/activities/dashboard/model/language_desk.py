"""The teacher's choice of language: their own, the projector's, one pupil's, or everybody's."""

from collections.abc import Callable

from boardwidgets.errors import NeedsYesError
from boardwidgets.language import ENGLISH, _, ngettext
from boardwidgets.mark_book.members import Member
from boardwidgets.phrases import listed
from boardwidgets.room.languages import has_other_digits
from boardwidgets.room.room import Room
from boardwidgets.translations.codes import check_code
from boardwidgets.translations.languages import language_names


class LanguageDesk:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._languages = room.languages

    def actions(self) -> dict[str, Callable[..., object]]:
        return {
            "set_own_language": self._languages.set_for_teacher,
            "set_projectors_language": self._languages.set_for_projector,
            "set_pupils_language": self._languages.set_for_pupil,
            "set_everybodys_language": self._set_for_everybody,
            "set_pupils_digits": self._languages.set_pupils_digits,
            "set_everybodys_digits": self._set_everybodys_digits,
        }

    @property
    def names(self) -> dict[str, str]:
        return language_names()

    @property
    def of_pupils(self) -> dict[str, str]:
        return self._languages.of_pupils(self._room.state.class_id)

    @property
    def of_everybody(self) -> str:
        """The language that they all have, or a blank if they differ."""
        codes = set(self.of_pupils.values()) or {self._of_class}
        return codes.pop() if len(codes) == 1 else ""

    @property
    def with_other_digits(self) -> set[str]:
        """The pupils whose language has digits of its own."""
        return {pupil for pupil, code in self.of_pupils.items() if has_other_digits(code)}

    def without_voice(self, pupils: list[Member]) -> str:
        """Return the names of those who are here, at a device that cannot speak their language."""
        here = [each for each in pupils if self._room.online[each.id]]
        return listed(each.name for each in here if self._languages.has_no_voice(each.id))

    def _set_everybodys_digits(self, are_own: bool) -> None:
        self._languages.set_classes_digits(self._room.state.class_id, are_own)

    @property
    def _of_class(self) -> str:
        return self._languages.of_class(self._room.state.class_id) or ENGLISH.code

    def _set_for_everybody(self, code: str) -> None:
        class_id = self._room.state.class_id

        def change() -> None:
            self._languages.set_for_class(class_id, code)

        if not code:
            return
        unmoved = (check_code(code), self._of_class)
        if overruled := sum(own not in unmoved for own in self.of_pupils.values()):
            question = ngettext(
                "%(num)s pupil has a language of their own. Change that too?",
                "%(num)s pupils have languages of their own. Change those too?",
                overruled,
            )
            raise NeedsYesError(question, _("Yes, change everybody's"), change)
        change()
