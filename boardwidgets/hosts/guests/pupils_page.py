"""One open page of one pupil. It shows whichever screen the room says that the pupil is on."""

import asyncio
import time
from typing import Any

from boardwidgets.activities.dashboard.pictures import badge
from boardwidgets.drawing import printing
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.pupils_screen import PupilsScreen
from boardwidgets.hosts.guests.rehearsals import Rehearsals
from boardwidgets.hosts.screens.pager import Pager
from boardwidgets.room.lessons import FRONT_PAGE
from boardwidgets.room.room import EVERYBODY, Room, Whereabouts
from boardwidgets.ui.parts import show


class PupilsPage:
    def __init__(
        self, guest: Guest, room: Room, rehearsals: Rehearsals, device: str, pupil: str
    ) -> None:
        self.guest, self.pupil = guest, pupil
        self._room, self._rehearsals, self._device = room, rehearsals, device
        self._actions: dict[str, Any] = {"go": self._go, "open": self._open, "leave": self._leave}
        self._screen: PupilsScreen | None = None
        self._has_class_changed = self._is_due = self._is_in_queue = self._is_closed = False
        guest.on_action.append(lambda: room.note_action(pupil))
        guest.show(self._make_pager)
        room.online[pupil] += 1
        room.watchers.append(self._hear)
        room.changed(pupil)

    def close(self) -> None:
        self._is_closed = True
        self._room.watchers.remove(self._hear)
        self._room.online[self.pupil] -= 1
        if self._screen:
            self._screen.freeze(True)  # which keeps the results of a run that was under way
        self.guest.close()
        self._room.changed()

    def _make_pager(self) -> Pager:
        self._pager = Pager(self._actions)
        return self._pager

    def _go(self, screen: object) -> None:
        if type(screen) is int:
            self._room.go(self.pupil, screen)

    def _open(self, path: object) -> None:
        if isinstance(path, str):
            self._room.open_lesson(self.pupil, path)

    def _leave(self) -> None:
        self._room.door.hand_over(self._device)

    def _hear(self, whose: str) -> None:
        if whose not in (EVERYBODY, self.pupil):
            return
        self._has_class_changed |= whose == EVERYBODY
        if not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_soon(self._follow)

    def _follow(self) -> None:
        """Do at once what must not wait: send away, freeze, and mark the place."""
        self._is_due = False
        if self._is_closed:
            return
        room, member = self._room, self._room.door.pupil_at(self._device)
        if not member or member.id != self.pupil:
            self.guest.line.send_away()
            return
        at, is_paused = room.whereabouts(self.pupil), room.state.is_paused
        is_built = self._shows(at)
        if self._screen:
            self._screen.freeze(is_paused or not is_built)
        self._pager.top.html = printing.render(
            "top.html",
            __package__,
            name=member.name,
            badge=badge(member),
            is_paused=is_paused,
            front_page="" if room.state.lesson or at.lesson.path == FRONT_PAGE else FRONT_PAGE,
        )
        show(self._pager.body, not is_paused)
        route = (at.screen,) if is_paused else at.route
        self._pager.mark_place(at.lesson, at.screen, route, at.within_reach)
        if is_built and not self._has_class_changed:
            assert self._screen
            self._screen.follow_class(False)
        elif not self._is_in_queue and not is_paused:
            self._is_in_queue = True
            self._rehearsals.ensure(at.lesson)
            self.guest.run(lambda: self._catch_up(at), is_long=True)

    def _shows(self, at: Whereabouts) -> bool:
        screen = self._screen
        return screen is not None and screen.lesson is at.lesson and screen.screen == at.screen

    def _catch_up(self, asked: Whereabouts) -> None:
        self._is_in_queue = False
        if self._is_closed:
            return
        at = self._room.whereabouts(self.pupil)
        if at.lesson is not asked.lesson or not self._room.book.register.pupil(self.pupil):
            self._hear(self.pupil)  # a new lesson must be rehearsed first
            return
        self._has_class_changed = False
        if self._screen and self._shows(at):
            self._screen.freeze(self._room.state.is_paused)
            self._screen.follow_class(True)
        else:
            self._build(at)

    def _build(self, at: Whereabouts) -> None:
        began, old = time.perf_counter(), self._screen
        self._room.arrive(self.pupil, at)
        self._screen = new = PupilsScreen(self.guest, self._room, self.pupil, at.lesson, at.screen)
        new.build(self._actions)
        new.freeze(self._room.state.is_paused)
        self._pager.body.children = [new.box]
        if old:
            old.close()
        self.guest.seconds_used += time.perf_counter() - began
