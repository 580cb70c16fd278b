"""Whose turn it is on a device that children share, and who has yet to have one today."""

from collections.abc import Iterator
from typing import NamedTuple

from boardwidgets.activities.counting.model.record import path_in
from boardwidgets.activities.counting.model.roster import OWN_RECORD, Roster
from boardwidgets.errors import SaveError
from boardwidgets.ui.device import Device
from boardwidgets.ui.host import Host

GUESTS_PICTURE = "fox"


class Face(NamedTuple):
    name: str
    picture: str
    is_done: bool  # today


class Turns:
    """A room and the website know who is there. Anywhere else, a child taps their own picture."""

    def __init__(self, device: Device, roster: Roster, host: Host) -> None:
        self._device = device
        self._roster = roster
        self._host = host
        self._chosen: str | None = None
        self._has_guest = False
        self._chosen_on = ""
        self.called: str | None = None  # whose picture is pointed out among the others

    @property
    def signed_in(self) -> str | None:
        if self._device.classroom:
            return self._device.classroom.name
        return self._host.nickname if self._host.nickname in self._roster.nicknames else None

    @property
    def child(self) -> str | None:
        """The nickname whose record is being added to. A guest has none."""
        return self.signed_in or (self._chosen if self._chosen in self._roster.nicknames else None)

    @property
    def has_player(self) -> bool:
        return self.child is not None or self._has_guest

    @property
    def has_damaged_record(self) -> bool:
        try:
            if self.child:
                self._roster.record(self.child)
        except SaveError:
            return True
        return False

    @property
    def picture(self) -> str:
        return self._roster.pictures.get(self.child or "", GUESTS_PICTURE)

    @property
    def can_change(self) -> bool:
        return not self.signed_in or self._host.shared_device is not None

    def everybody(self) -> list[Face]:
        return [
            Face(name, picture, self._is_done(self._roster.text_of(name)))
            for name, picture in sorted(self._roster.pictures.items(), key=_by_name)
        ]

    def next_child(self) -> Face | None:
        """Return the next in the list who has not had today's turn."""
        others = self._others() if self.can_change else ()
        return next((each for each in others if not each.is_done), None)

    def choose(self, nickname: str) -> None:
        """Anything but a nickname chooses a guest, for whom nothing is kept."""
        self._chosen = nickname if nickname in self._roster.nicknames else None
        self._has_guest = self._chosen is None
        self._chosen_on = self._device.today
        self.called = None

    def forget_overnight(self) -> None:
        """Whoever picks the device up on another day may be anybody."""
        if self._chosen_on != self._device.today:
            self._chosen = None
            self._has_guest = False

    def hand_over(self, to: Face | None = None) -> None:
        """Go back to all the pictures. The child who was called must still tap their own."""
        self._chosen = None
        self._has_guest = False
        self.called = to.name if to else None
        if self.signed_in and self._host.shared_device:
            self._host.shared_device.hand_over()

    def _others(self) -> Iterator[Face]:
        shared = self._host.shared_device
        if shared and shared.others:
            for each in shared.others(OWN_RECORD):
                yield Face(each.name, each.picture, self._is_done(each.entry))
            return
        everybody = self.everybody()
        own = next((at for at, each in enumerate(everybody) if each.name == self.child), -1)
        yield from everybody[own + 1 :]
        yield from everybody[: max(own, 0)]

    def _is_done(self, record: str) -> bool:
        return path_in(record).is_done_on(self._device.today)


def _by_name(pair: tuple[str, str]) -> str:
    name, _picture = pair
    return name.casefold()
