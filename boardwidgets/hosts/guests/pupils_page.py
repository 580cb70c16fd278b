"""One open page of a pupil in a live class. It follows them through the lesson and the games."""

from collections.abc import Iterator
from typing import Any

from boardwidgets.activities.tables.model.games_room import GamesRoom
from boardwidgets.activities.tables.model.tables import LOBBY, WORKSHOP
from boardwidgets.activities.tables.model.visit import Visit
from boardwidgets.activities.tables.model.visitors_gallery import VisitorsGallery
from boardwidgets.activities.tables.view.offer import GameOffer
from boardwidgets.content.notebooks import FRONT_PAGE, WITH_OTHERS
from boardwidgets.hosts.guests.class_vote import ClassVote
from boardwidgets.hosts.guests.comment_card import CommentCard
from boardwidgets.hosts.guests.following_page import FollowingPage
from boardwidgets.hosts.guests.games_screen import GamesScreen
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.lesson_screen import LessonScreen
from boardwidgets.hosts.guests.rehearsals import Rehearsals
from boardwidgets.hosts.guests.room_screen import RoomScreen
from boardwidgets.hosts.guests.workshop_screen import WorkshopScreen
from boardwidgets.hosts.screens.pager import Pager
from boardwidgets.mark_book.members import Member
from boardwidgets.room.room import PupilsPlace
from boardwidgets.ui.host import Classmate, SharedDevice
from boardwidgets.ui.parts import show


class PupilsPage(FollowingPage):
    def __init__(
        self, guest: Guest, games: GamesRoom, rehearsals: Rehearsals, device: str, pupil: str
    ) -> None:
        room = games.room
        super().__init__(guest, room, pupil)
        self._visit = Visit(games, pupil)
        guest.host.gallery = VisitorsGallery(self._visit)
        self._rehearsals = rehearsals
        self._device = device
        self._actions: dict[str, Any] = {"go": self._go, "open": self._open, "leave": self._leave}
        guest.on_action.append(lambda: room.note_action(pupil))
        guest.show(self._make_pager)
        room.online[pupil] += 1
        room.changed(pupil)

    def close(self) -> None:
        self._room.online[self.pupil] -= 1
        super().close()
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

    def _member(self) -> Member | None:
        return self._room.door.pupil_at(self._device)

    def _place(self) -> PupilsPlace:
        return self._room.whereabouts(self.pupil)

    def _draw_frame(self, member: Member, at: PupilsPlace) -> None:
        room = self._room
        is_paused = self._is_paused
        is_at_games = self._is_at_games
        may_choose = not (room.state.lesson or at.lesson.path == FRONT_PAGE or is_at_games)
        self._draw_top(
            member,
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

    def _rehearse(self, at: PupilsPlace) -> None:
        self._rehearsals.ensure(at.lesson)

    @property
    def _is_paused(self) -> bool:
        return self._room.state.is_paused

    @property
    def _is_at_games(self) -> bool:
        return self._visit.games.place_of(self.pupil) is not None

    @property
    def _is_in_workshop(self) -> bool:
        return self._visit.games.place_of(self.pupil) == WORKSHOP

    def _shows(self, at: PupilsPlace) -> bool:
        if self._is_in_workshop:
            return isinstance(self._screen, WorkshopScreen)
        if self._is_at_games:
            return isinstance(self._screen, GamesScreen)
        return super()._shows(at)

    def _new_screen(self, at: PupilsPlace) -> RoomScreen:
        if self._is_in_workshop:
            workshop = WorkshopScreen(self.guest, self._room, self.pupil)
            workshop.build()
            return workshop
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
