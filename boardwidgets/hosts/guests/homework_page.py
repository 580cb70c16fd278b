"""One open page of a pupil's homework. It shows the screens that were set, and nothing else."""

from typing import Any

from boardwidgets.activities.dashboard.model.homework_returns import progress
from boardwidgets.hosts.guests.comment_card import CommentCard
from boardwidgets.hosts.guests.following_page import FollowingPage
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.homework_screen import HomeworkScreen
from boardwidgets.hosts.guests.rehearsals import Rehearsals
from boardwidgets.hosts.screens.pager import Pager
from boardwidgets.mark_book.members import Member
from boardwidgets.phrases import day_in_words
from boardwidgets.room.room import PupilsPlace, Room


class HomeworkPage(FollowingPage):
    def __init__(
        self, guest: Guest, room: Room, rehearsals: Rehearsals, device: str, pupil: str, id_: str
    ) -> None:
        super().__init__(guest, room, pupil)
        self._door = room.homework_door
        self._rehearsals = rehearsals
        self._device = device
        self._id = id_
        self._actions: dict[str, Any] = {"go": self._go, "leave": self._leave}
        guest.on_action.append(lambda: self._door.note_action(device, id_))
        guest.show(self._make_pager)
        self._on_change(pupil)

    def _make_pager(self) -> Pager:
        self._comments = CommentCard(self._room, self.pupil, self._go)
        self._pager = Pager(self._actions, self._comments)
        return self._pager

    def _go(self, screen: object) -> None:
        _, at = self._whereabouts() or (None, None)
        if at and type(screen) is int and screen in at.within_reach:
            self._room.book.reach(self.pupil, self._id, screen)
            self._room.changed(self.pupil)

    def _leave(self) -> None:
        if homework := self._door.open_homework(self._id):
            self._door.hand_over(self._device, homework)

    def _member(self) -> Member | None:
        return self._door.pupil_at(self._device, self._id)

    def _place(self) -> PupilsPlace | None:
        return self._room.homework_place(self.pupil, self._id)

    def _draw_frame(self, member: Member, at: PupilsPlace) -> None:
        book = self._room.book
        homework = book.homework.find(self._id)
        assert homework
        answered, asked = progress(book, homework, self.pupil)
        due = day_in_words(homework.due)
        self._draw_top(
            member, due=due, answered=answered, asked=asked, front_page="", runs_games=False
        )
        self._comments.show(at, self._id)
        self._pager.mark_place(at.lesson, at.screen, at.route, at.within_reach)

    def _rehearse(self, at: PupilsPlace) -> None:
        self._rehearsals.ensure(at.lesson, self._id)

    def _new_screen(self, at: PupilsPlace) -> HomeworkScreen:
        room = self._room
        room.book.reach(self.pupil, self._id, at.screen)
        screen = HomeworkScreen(self.guest, room, self.pupil, at.lesson, at.screen, self._id)
        screen.build(self._actions)
        room.changed()
        return screen
