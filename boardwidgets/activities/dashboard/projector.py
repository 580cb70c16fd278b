"""The page for the whole class to see. It is sent no secret, and no pupil's work unless picked."""

from boardwidgets.activities.dashboard.live import RoomWatch
from boardwidgets.activities.dashboard.model.projection import Projection
from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.activities.dashboard.model.showcase import LETTERS, VOTE_QUESTION
from boardwidgets.activities.dashboard.pictures import FOR_TEMPLATES, falling_svg
from boardwidgets.drawing.animals import all_symbols
from boardwidgets.room.room import Room
from boardwidgets.ui.device import Device
from boardwidgets.ui.form import Form
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import group, styled
from boardwidgets.ui.shell import Shell
from boardwidgets.ui.slots import Request, new_slot
from boardwidgets.ui.timers import Action


class ProjectorView(Shell):
    if_not_kept = ""

    def __init__(self, room: Room, server_info: ServerInfo) -> None:
        super().__init__(new_slot(Request("projector", [])), Device())
        self._room = room
        self._server_info = server_info
        self._projection = Projection(room)
        self._form = Form(self, __package__, "projector.html", self._projection.actions())
        faces = styled(Panel({}, all_symbols()), "bw-unseen")
        self.holder.children = [group("bw-big-screen", faces, self._form)]
        self._watch = RoomWatch(room, self.bridge, self._draw)
        self._draw()

    def say(self, text: str) -> None:
        self.warn(text)

    def greet(self, first_time: bool) -> None:
        """It was drawn when it was made."""

    def take_up(self, stored: str) -> None:
        """It keeps nothing."""

    def carry_out(self, change: Action) -> None:
        change()
        self._draw()

    def retire(self) -> None:
        self._watch.stop()
        super().retire()

    def _draw(self) -> None:
        room = self._room
        self._projection.refresh()
        self._form.draw(
            **FOR_TEMPLATES,
            falling_svg=falling_svg,
            letters=LETTERS,
            vote_question=VOTE_QUESTION,
            screen_title=room.words.screen_title,
            state=room.state,
            school_class=room.book.register.school_class(room.state.class_id),
            server_info=self._server_info,
            projection=self._projection,
            controls=self._projection.controls,
        )
