"""One open page of one pupil. It shows whichever screen the room says that the pupil is on."""

import asyncio
import time
from collections.abc import Iterator
from typing import Any

from boardwidgets import templates, ui
from boardwidgets.activities.dashboard.pictures import badge
from boardwidgets.activities.tables.model.games_room import GamesRoom
from boardwidgets.activities.tables.model.tables import LOBBY, WORKSHOP
from boardwidgets.activities.tables.model.visit import Visit
from boardwidgets.activities.tables.model.visitors_gallery import VisitorsGallery
from boardwidgets.activities.tables.view.offer import GameOffer
from boardwidgets.content.notebooks import FRONT_PAGE, WITH_OTHERS
from boardwidgets.hosts.guests.class_vote import ClassVote
from boardwidgets.hosts.guests.comment_card import CommentCard
from boardwidgets.hosts.guests.games_screen import GamesScreen
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.lesson_screen import LessonScreen
from boardwidgets.hosts.guests.rehearsals import Rehearsals
from boardwidgets.hosts.guests.room_screen import RoomScreen
from boardwidgets.hosts.guests.workshop_screen import WorkshopScreen
from boardwidgets.hosts.screens.pager import Pager
from boardwidgets.room.base import EVERYBODY
from boardwidgets.room.room import PupilsPlace
from boardwidgets.ui.host import Classmate, SharedDevice
from boardwidgets.ui.parts import show


class PupilsPage:
    def __init__(
        self, guest: Guest, games: GamesRoom, rehearsals: Rehearsals, device: str, pupil: str
    ) -> None:
        self.guest = guest
        self.pupil = pupil
        self._visit = Visit(games, pupil)
        guest.host.gallery = VisitorsGallery(self._visit)
        room = games.room
        self._room = room
        self._rehearsals = rehearsals
        self._device = device
        self._actions: dict[str, Any] = {"go": self._go, "open": self._open, "leave": self._leave}
        self._screen: RoomScreen | None = None
        self._has_class_changed = False
        self._is_update_due = False
        self._is_in_queue = False
        self._is_closed = False
        guest.on_action.append(lambda: room.note_action(pupil))
        guest.show(self._make_pager)
        room.online[pupil] += 1
        room.watchers.append(self._on_change)
        room.changed(pupil)

    def close(self) -> None:
        self._is_closed = True
        self._room.watchers.remove(self._on_change)
        self._room.online[self.pupil] -= 1
        self.guest.close()
        self._room.changed()

    def _make_pager(self) -> Pager:
        self._offer = GameOffer(self._visit)
        vote = ClassVote(self.guest, self._room, self.pupil)
        self._comments = CommentCard(self._room, self.pupil, self._go)
        self._pager = Pager(self._actions, self._offer, self._comments, vote)
        return self._pager

    def _go(self, screen: object) -> None:
        if type(screen) is int:
            self._room.go(self.pupil, screen)

    def _open(self, path: object) -> None:
        room = self._room
        if path == WITH_OTHERS and room.game_offered(room.whereabouts(self.pupil)):
            self._visit.go(LOBBY)  # the others are in this room
            self._visit.games.settle()
        elif isinstance(path, str):
            room.open_lesson(self.pupil, path)

    def _leave(self) -> None:
        self._room.door.hand_over(self._device)

    def _others(self, entry: str) -> Iterator[Classmate]:
        room = self._room
        pupils = room.pupils()
        own = next((at for at, each in enumerate(pupils) if each.id == self.pupil), 0)
        for each in (*pupils[own + 1 :], *pupils[:own]):
            if not room.online[each.id]:
                text = room.book.work(each.id, "", [entry]).get(entry, "")
                yield Classmate(each.name, each.picture, text)

    def _on_change(self, whose: str) -> None:
        if whose not in (EVERYBODY, self.pupil):
            return
        self._has_class_changed |= whose == EVERYBODY
        if not self._is_update_due:
            self._is_update_due = True
            asyncio.get_running_loop().call_soon(self.guest.host.enter, self._update)

    def _update(self) -> None:
        """Do the quick things now: disconnect, freeze or redraw the frame. Queue any building."""
        self._is_update_due = False
        if self._is_closed:
            return
        room = self._room
        member = self._room.door.pupil_at(self._device)
        if not member or member.id != self.pupil:
            self.guest.disconnect()
            return
        at = room.whereabouts(self.pupil)
        is_paused = room.state.is_paused
        is_built = self._shows(at)
        is_at_games = self._is_at_games
        may_choose = not (room.state.lesson or at.lesson.path == FRONT_PAGE or is_at_games)
        if self._screen:
            self._screen.freeze(is_paused or not is_built)
        self._pager.top.html = templates.render(
            "top.html",
            __package__,
            ui.__name__,
            pupil=member.id,
            name=member.name,
            badge=badge(member),
            is_paused=is_paused,
            is_unsaved=bool(room.book.database.trouble),
            front_page=FRONT_PAGE if may_choose else "",
            runs_games=room.state.games_host == self.pupil,
        )
        show(self._pager.body, not is_paused)
        self._comments.show(None if is_paused or is_at_games else at, room.sitting(at.lesson.path))
        route = (at.screen,) if is_paused else at.route
        if is_at_games:
            self._pager.mark_games()
        else:
            self._pager.mark_place(at.lesson, at.screen, route, at.within_reach)
        if self._is_in_workshop:
            self._offer.show(True, not is_paused)
        else:
            self._offer.show(bool(room.game_offered(at)), not (is_at_games or is_paused))
        if is_built and not self._has_class_changed:
            assert self._screen
            self._screen.follow_class(False)
        elif not self._is_in_queue and not is_paused:
            self._is_in_queue = True
            if not is_at_games:
                self._rehearsals.ensure(at.lesson)
            self.guest.host.run(lambda: self._update_screen(at, is_at_games), is_long=True)

    @property
    def _is_at_games(self) -> bool:
        return self._visit.games.place_of(self.pupil) is not None

    @property
    def _is_in_workshop(self) -> bool:
        return self._visit.games.place_of(self.pupil) == WORKSHOP

    def _shows(self, at: PupilsPlace) -> bool:
        screen = self._screen
        if self._is_in_workshop:
            return isinstance(screen, WorkshopScreen)
        if self._is_at_games or not isinstance(screen, LessonScreen):
            return self._is_at_games and isinstance(screen, GamesScreen)
        return screen.lesson is at.lesson and screen.screen == at.screen

    def _update_screen(self, asked: PupilsPlace, for_games: bool) -> None:
        """Run from the queue, by when the pupil may no longer be where they `asked` to be."""
        self._is_in_queue = False
        if self._is_closed:
            return
        at = self._room.whereabouts(self.pupil)
        is_stale = at.lesson is not asked.lesson or for_games != self._is_at_games
        if is_stale or not self._room.book.register.pupil(self.pupil):
            self._on_change(self.pupil)  # a new lesson must be rehearsed first
            return
        self._has_class_changed = False
        if self._screen and self._shows(at):
            self._screen.freeze(self._room.state.is_paused)
            self._screen.follow_class(True)
        else:
            self._build(at)

    def _build(self, at: PupilsPlace) -> None:
        began = time.perf_counter()
        old = self._screen
        new = self._new_screen(at)
        self._screen = new
        new.freeze(self._room.state.is_paused)
        self._pager.body.children = [new.box]
        if old:
            old.close()
        self.guest.seconds_used += time.perf_counter() - began

    def _new_screen(self, at: PupilsPlace) -> RoomScreen:
        if self._is_in_workshop:
            return WorkshopScreen(self.guest, self._room, self.pupil)
        if self._is_at_games:
            return GamesScreen(self.guest, self._visit)
        return self._lesson_screen(at)

    def _lesson_screen(self, at: PupilsPlace) -> LessonScreen:
        self._room.arrive(self.pupil, at)
        screen = LessonScreen(self.guest, self._room, self.pupil, at.lesson, at.screen)
        if self._room.door.is_tablet(self._device):
            screen.shared_device = SharedDevice(self._leave, self._others)
        screen.build(self._actions)
        self._offer.show(bool(self._room.game_offered(at)), not self._room.state.is_paused)
        return screen
