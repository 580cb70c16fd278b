"""The projector's page: the class's results, or the teacher's own copy of the screen to work on."""

import asyncio

import ipywidgets as ipw

from boardwidgets.activities.dashboard.model.lesson_controls import LessonControls
from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.activities.dashboard.projector import ProjectorView
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.lesson_screen import LessonScreen
from boardwidgets.room.base import EVERYBODY
from boardwidgets.room.room import Room
from boardwidgets.ui.parts import group, set_class, show


class ProjectedScreen(LessonScreen):
    """The teacher's copy of a screen. Nothing that is done on it is recorded as a pupil's work."""

    is_in_class = False

    @property
    def notebook(self) -> str:
        return f"projector/{self._room.sitting(self.lesson.path)}/page"

    def classroom(self, slot: str) -> None:
        return None


class ProjectorPage:
    def __init__(self, guest: Guest, room: Room, server_info: ServerInfo) -> None:
        self._guest = guest
        self._room = room
        self._screen: ProjectedScreen | None = None
        guest.show(lambda: self._lay_out(server_info))
        room.watchers.append(self._on_change)
        self._on_change(EVERYBODY)

    def close(self) -> None:
        self._room.watchers.remove(self._on_change)
        self._guest.close()

    def _lay_out(self, server_info: ServerInfo) -> ipw.Widget:
        self._stage = group("bw-lesson")
        show(self._stage, False)
        self._whole = group("bw-projection", self._stage, ProjectorView(self._room, server_info))
        return self._whole

    def _on_change(self, whose: str) -> None:
        if whose == EVERYBODY:
            asyncio.get_running_loop().call_soon(self._guest.host.run, self._update, True)

    def _update(self) -> None:
        controls = LessonControls(self._room)
        old = self._screen
        new = None
        if controls.shows_screen:
            lesson = controls.lesson
            screen = controls.screen
            if old and old.lesson is lesson and old.screen == screen:
                return
            new = ProjectedScreen(self._guest, self._room, "", lesson, screen)
        if old:
            old.close()
        if new:
            new.build({})
        self._screen = new
        self._stage.children = [new.box] if new else []
        show(self._stage, bool(new))
        set_class(self._whole, "bw-staged", bool(new))
