"""The page for the whole class to see. It is never sent a secret, or who gave which answer."""

from boardwidgets.activities.dashboard.live import RoomWatch, render
from boardwidgets.activities.dashboard.model.lectern import Lectern
from boardwidgets.activities.dashboard.model.premises import Premises
from boardwidgets.activities.dashboard.model.projection import exhibits
from boardwidgets.activities.dashboard.pictures import animals
from boardwidgets.room.room import Room
from boardwidgets.ui.device import Device
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import group, words
from boardwidgets.ui.shell import Shell
from boardwidgets.ui.slots import Request, new_slot


class ProjectorView(Shell):
    if_not_kept = ""

    def __init__(self, room: Room, premises: Premises) -> None:
        super().__init__(new_slot(Request("projector", [], [])), Device())
        self._room, self._premises, self._lectern = room, premises, Lectern(room)
        lectern = self._lectern
        own = lectern.go, lectern.release, lectern.vote_again, lectern.show_screen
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
        room, state = self._room, self._room.state
        self._panel.html = render(
            "projector.html",
            state=state,
            premises=self._premises,
            lectern=self._lectern,
            here=[each for each in room.pupils() if room.online[each.id]],
            exhibits=exhibits(room, state.lesson, self._lectern.screen) if state.lesson else [],
        )
