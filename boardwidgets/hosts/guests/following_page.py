"""What a pupil's pages share, in class and at home: keeping the right screen up."""

import asyncio
import time

from boardwidgets import templates, ui
from boardwidgets.activities.dashboard.pictures import badge
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.lesson_screen import LessonScreen
from boardwidgets.hosts.guests.room_screen import RoomScreen
from boardwidgets.hosts.screens.pager import Pager
from boardwidgets.mark_book.members import Member
from boardwidgets.room.base import EVERYBODY
from boardwidgets.room.room import PupilsPlace, Room


class FollowingPage:
    """It shows whichever screen the room says that its pupil is on."""

    _pager: Pager

    def __init__(self, guest: Guest, room: Room, pupil: str) -> None:
        self.guest = guest
        self.pupil = pupil
        self._room = room
        self._screen: RoomScreen | None = None
        self._has_class_changed = False
        self._is_update_due = False
        self._is_in_queue = False
        self._is_closed = False
        room.watchers.append(self._on_change)

    def close(self) -> None:
        self._is_closed = True
        self._room.watchers.remove(self._on_change)
        self.guest.close()

    def _member(self) -> Member | None:
        """Return whoever is at this page's device now."""
        raise NotImplementedError

    def _place(self) -> PupilsPlace | None:
        raise NotImplementedError

    def _draw_frame(self, member: Member, at: PupilsPlace) -> None:
        raise NotImplementedError

    def _rehearse(self, at: PupilsPlace) -> None:
        raise NotImplementedError

    def _new_screen(self, at: PupilsPlace) -> RoomScreen:
        raise NotImplementedError

    @property
    def _is_paused(self) -> bool:
        return False

    @property
    def _is_at_games(self) -> bool:
        return False

    def _shows(self, at: PupilsPlace) -> bool:
        screen = self._screen
        if not isinstance(screen, LessonScreen):
            return False
        return screen.lesson is at.lesson and screen.screen == at.screen

    def _whereabouts(self) -> tuple[Member, PupilsPlace] | None:
        """Return None once the pupil may no longer be here."""
        member = self._member()
        if self._is_closed or not member or member.id != self.pupil:
            return None
        at = self._place()
        return (member, at) if at else None

    def _draw_top(self, member: Member, **values: object) -> None:
        self._pager.top.html = templates.render(
            "top.html",
            __package__,
            ui.__name__,
            pupil=member.id,
            name=member.name,
            badge=badge(member),
            is_paused=self._is_paused,
            is_unsaved=bool(self._room.book.database.trouble),
            **values,
        )

    def _on_change(self, whose: str) -> None:
        self._has_class_changed |= whose == EVERYBODY
        if whose in (EVERYBODY, self.pupil) and not self._is_update_due:
            self._is_update_due = True
            asyncio.get_running_loop().call_soon(self.guest.host.enter, self._update)

    def _update(self) -> None:
        """Do the quick things now: disconnect, freeze or redraw the frame. Queue any building."""
        self._is_update_due = False
        found = self._whereabouts()
        is_built = found is not None and self._shows(found[1])
        if self._screen:
            self._screen.freeze(self._is_paused or not is_built)
        if not found:
            self.guest.disconnect()
            return
        member, at = found
        self._draw_frame(member, at)
        if self._screen and is_built and not self._has_class_changed:
            self._screen.follow_class(False)
        elif not self._is_in_queue and not self._is_paused:
            self._is_in_queue = True
            if not (for_games := self._is_at_games):
                self._rehearse(at)
            self.guest.host.run(lambda: self._update_screen(at, for_games), is_long=True)

    def _update_screen(self, asked: PupilsPlace, for_games: bool) -> None:
        """Run from the queue, by when the pupil may no longer be where they `asked` to be."""
        self._is_in_queue = False
        _, at = self._whereabouts() or (None, None)
        if not at or at.lesson is not asked.lesson or for_games != self._is_at_games:
            self._on_change(self.pupil)  # a lesson that is read afresh must be rehearsed first
            return
        self._has_class_changed = False
        if self._screen and self._shows(at):
            self._screen.freeze(self._is_paused)
            self._screen.follow_class(True)
        else:
            self._build(at)

    def _build(self, at: PupilsPlace) -> None:
        began = time.perf_counter()
        old = self._screen
        self._screen = new = self._new_screen(at)
        new.freeze(self._is_paused)
        self._pager.body.children = [new.box]
        if old:
            old.close()
        self.guest.seconds_used += time.perf_counter() - began
