"""One open page of a pupil's homework. It shows the screens that were set, and nothing else."""

import asyncio
import time
from typing import Any

from boardwidgets import templates, ui
from boardwidgets.activities.dashboard.model.homework_returns import progress
from boardwidgets.activities.dashboard.pictures import badge
from boardwidgets.hosts.guests.comment_card import CommentCard
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.homework_screen import HomeworkScreen
from boardwidgets.hosts.guests.rehearsals import Rehearsals
from boardwidgets.hosts.screens.pager import Pager
from boardwidgets.phrases import day_in_words
from boardwidgets.room.base import EVERYBODY
from boardwidgets.room.room import PupilsPlace, Room


class HomeworkPage:
    def __init__(
        self, guest: Guest, room: Room, rehearsals: Rehearsals, device: str, pupil: str, id_: str
    ) -> None:
        self._guest = guest
        self._room = room
        self._door = room.homework_door
        self._rehearsals = rehearsals
        self._device = device
        self._pupil = pupil
        self._id = id_
        self._actions: dict[str, Any] = {"go": self._go, "leave": self._leave}
        self._screen: HomeworkScreen | None = None
        self._has_class_changed = False
        self._is_update_due = False
        self._is_in_queue = False
        self._is_closed = False
        guest.on_action.append(lambda: self._door.note_action(device, id_))
        guest.show(self._make_pager)
        room.watchers.append(self._on_change)
        self._on_change(pupil)

    def close(self) -> None:
        self._is_closed = True
        self._room.watchers.remove(self._on_change)
        self._guest.close()

    def _make_pager(self) -> Pager:
        self._comments = CommentCard(self._room, self._pupil, self._go)
        self._pager = Pager(self._actions, self._comments)
        return self._pager

    def _whereabouts(self) -> PupilsPlace | None:
        """Return None once the pupil may no longer be here."""
        member = self._door.pupil_at(self._device, self._id)
        if self._is_closed or not member or member.id != self._pupil:
            return None
        return self._room.homework_place(self._pupil, self._id)

    def _go(self, screen: object) -> None:
        at = self._whereabouts()
        if at and type(screen) is int and screen in at.within_reach:
            self._room.book.reach(self._pupil, self._id, screen)
            self._room.changed(self._pupil)

    def _leave(self) -> None:
        if homework := self._door.open_homework(self._id):
            self._door.hand_over(self._device, homework)

    def _on_change(self, whose: str) -> None:
        self._has_class_changed |= whose == EVERYBODY
        if whose in (EVERYBODY, self._pupil) and not self._is_update_due:
            self._is_update_due = True
            asyncio.get_running_loop().call_soon(self._guest.host.enter, self._update)

    def _update(self) -> None:
        """Do the quick things now, and queue any building."""
        self._is_update_due = False
        if self._is_closed:
            return
        at = self._whereabouts()
        is_built = at is not None and self._shows(at)
        if self._screen:
            self._screen.freeze(not is_built)
        if not at:
            self._guest.disconnect()
            return
        self._draw_top()
        self._comments.show(at, self._id)
        self._pager.mark_place(at.lesson, at.screen, at.route, at.within_reach)
        if self._screen and is_built and not self._has_class_changed:
            self._screen.follow_class(False)
        elif not self._is_in_queue:
            self._is_in_queue = True
            self._rehearsals.ensure(at.lesson, self._id)
            self._guest.host.run(lambda: self._update_screen(at), is_long=True)

    def _draw_top(self) -> None:
        book = self._room.book
        member = book.register.pupil(self._pupil)
        homework = book.homework.find(self._id)
        assert member
        assert homework
        answered, asked = progress(book, homework, self._pupil)
        self._pager.top.html = templates.render(
            "top.html",
            __package__,
            ui.__name__,
            pupil=member.id,
            name=member.name,
            badge=badge(member),
            due=day_in_words(homework.due),
            answered=answered,
            asked=asked,
            is_paused=False,
            is_unsaved=bool(book.database.trouble),
            front_page="",
            runs_games=False,
        )

    def _shows(self, at: PupilsPlace) -> bool:
        screen = self._screen
        return screen is not None and screen.lesson is at.lesson and screen.screen == at.screen

    def _update_screen(self, asked: PupilsPlace) -> None:
        """Run from the queue, by when the pupil may no longer be where they `asked` to be."""
        self._is_in_queue = False
        if self._is_closed:
            return
        at = self._whereabouts()
        if not at or at.lesson is not asked.lesson:
            self._on_change(self._pupil)  # a lesson that is read afresh must be rehearsed first
            return
        self._has_class_changed = False
        if self._screen and self._shows(at):
            self._screen.freeze(False)
            self._screen.follow_class(True)
        else:
            self._build(at)

    def _build(self, at: PupilsPlace) -> None:
        began = time.perf_counter()
        room = self._room
        room.book.reach(self._pupil, self._id, at.screen)
        old = self._screen
        new = HomeworkScreen(self._guest, room, self._pupil, at.lesson, at.screen, self._id)
        new.build(self._actions)
        self._screen = new
        self._pager.body.children = [new.box]
        if old:
            old.close()
        room.changed()
        self._guest.seconds_used += time.perf_counter() - began
