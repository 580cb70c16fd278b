"""The screen on which a pupil who is at the games makes one of their own."""

from boardwidgets.activities.workshop.view import make_a_game
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.room_screen import RoomScreen
from boardwidgets.room.room import Room
from boardwidgets.room.widget_link import PastimeLink
from boardwidgets.ui.parts import group


class WorkshopScreen(RoomScreen):
    def __init__(self, guest: Guest, room: Room, pupil: str) -> None:
        super().__init__(guest)
        self._room = room
        self._pupil = pupil
        self.running_cell = "workshop"  # which keeps its work apart from any lesson's

    def build(self) -> None:
        self.enter(self._build)

    def classroom(self, slot: str) -> PastimeLink:
        return PastimeLink(self._room, self._pupil, slot)

    def _build(self) -> None:
        self.box = group("bw-page bw-workshop-page", make_a_game())
