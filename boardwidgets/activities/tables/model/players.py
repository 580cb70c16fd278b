"""A room's pupils as its games know them: who is here, and what each is called."""

from collections.abc import Iterable

from boardwidgets.engine.players import ANIMALS, shown_name
from boardwidgets.language import _
from boardwidgets.room.room import Room


class Players:
    def __init__(self, room: Room) -> None:
        self._room = room

    @property
    def present(self) -> list[str]:
        return [each.id for each in self._room.pupils() if self._room.online[each.id]]

    def is_member(self, pupil: str) -> bool:
        room = self._room
        return pupil not in room.state.removed and room.book.register.pupil(pupil) is not None

    def name_of(self, pupil: str, if_erased: str = "") -> str:
        """Return a name that is the same on every page, and so can be stored."""
        if not (member := self._room.book.register.pupil(pupil)):
            return if_erased
        return f"Player {member.badge + 1}" if self._room.state.hides_names else member.name

    def shown_name_of(self, pupil: str) -> str:
        return shown_name(self.name_of(pupil)) or _("Somebody")

    def shown_names(self, pupils: Iterable[str]) -> list[str]:
        return [self.shown_name_of(pupil) for pupil in pupils]

    def picture_of(self, pupil: str) -> str:
        member = self._room.book.register.pupil(pupil)
        return member.picture if member else ANIMALS[0]
