"""The page for the whole class to see. It is never sent a secret, or who gave which answer."""

from boardwidgets.activities.dashboard.live import RoomWatch, render
from boardwidgets.activities.dashboard.model.lesson_controls import LessonControls
from boardwidgets.activities.dashboard.model.projection import exhibits
from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.activities.dashboard.pictures import animals
from boardwidgets.room.room import Room
from boardwidgets.ui.device import Device
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import group, words
from boardwidgets.ui.shell import Shell
from boardwidgets.ui.slots import Request, new_slot


class ProjectorView(Shell):
    if_not_kept = ""

    def __init__(self, room: Room, server_info: ServerInfo) -> None:
        super().__init__(new_slot(Request("projector", [])), Device())
        self._room = room
        self._server_info = server_info
        self._controls = LessonControls(room)
        controls = self._controls
        own = controls.go, controls.release, controls.vote_again, controls.show_screen
        self._panel = Panel({each.__name__: self.act(each) for each in own})
        self.holder.children = [group("bw-big-screen", words("bw-unseen", animals()), self._panel)]
        self._watch = RoomWatch(room, self.bridge, self._draw)
        self._draw()

    def say(self, text: str) -> None:
        self.warn(text)

    def greet(self, first_time: bool) -> None:
        """It was drawn when it was made."""

    def take_up(self, stored: str) -> None:
        """It keeps nothing."""

    def retire(self) -> None:
        self._watch.stop()
        super().retire()

    def _draw(self) -> None:
        room = self._room
        state = self._room.state
        self._panel.html = render(
            "projector.html",
            state=state,
            server_info=self._server_info,
            controls=self._controls,
            here=[each for each in room.pupils() if room.online[each.id]],
            exhibits=exhibits(room, state.lesson, self._controls.screen) if state.lesson else [],
        )
