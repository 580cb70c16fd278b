"""The screen that replaces the lesson while a pupil is at the room's games."""

from boardwidgets.activities.tables.model.visit import Visit
from boardwidgets.activities.tables.view.games_view import GamesView
from boardwidgets.activities.tables.view.lobby import Lobby
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.room_screen import RoomScreen
from boardwidgets.room.widget_link import WidgetLink, WidgetPlace
from boardwidgets.ui.parts import group


class GamesScreen(RoomScreen):
    def __init__(self, guest: Guest, visit: Visit) -> None:
        super().__init__(guest)
        self._visit = visit
        self.enter(self._build)

    def classroom(self, slot: str) -> WidgetLink:
        room = self._visit.room
        pupil = self._visit.pupil
        place = WidgetPlace(room.whereabouts(pupil).lesson.path, 0, 0, slot)
        return WidgetLink(room, pupil, place, is_at_table=True)

    def _build(self) -> None:
        self.box = group("bw-page", GamesView(self._visit, Lobby))
