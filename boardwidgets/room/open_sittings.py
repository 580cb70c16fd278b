"""Which sitting each of a room's lessons is in: a new one, or one that is carried on with."""

import time
from collections.abc import Callable
from dataclasses import replace

from boardwidgets.mark_book.plans import LessonPlan
from boardwidgets.mark_book.sittings import Sitting
from boardwidgets.room.base import RoomBase
from boardwidgets.room.door import Door
from boardwidgets.room.lessons import STARTER


class OpenSittings:
    def __init__(self, room: RoomBase, door: Door, rebuild_pages: Callable[[str], None]) -> None:
        self._room = room
        self._door = door
        self._rebuild_pages = rebuild_pages
        self._sittings = room.book.sittings

    def sitting(self, path: str) -> str:
        """A lesson begins afresh unless the teacher says otherwise, so nothing old is mixed in."""
        state = self._room.state
        if path not in state.sittings:
            if earlier := self.earlier(path):
                state.offers[path] = earlier.id
            state.sittings[path] = self._sittings.begin(state.class_id, path)
            state.keep_in(self._room.book)
        return state.sittings[path]

    def earlier(self, path: str) -> Sitting | None:
        """Return the sitting that the class left last, which need not be the last begun."""

        def last_used(sitting: Sitting) -> float:
            plan = LessonPlan.from_text(self._sittings.plan(sitting.id))
            return max(sitting.began, plan.left_at)

        with_work = self._sittings.with_work(self._room.state.class_id, path)
        return max(with_work, key=last_used, default=None)

    def offer(self, path: str) -> Sitting | None:
        """Return the sitting that the teacher has yet to carry on with, or to leave."""
        self.sitting(path)
        return self._sittings.find(self._room.state.offers.get(path, ""))

    def has_begun(self, path: str) -> bool:
        return self._sittings.has_work(self.sitting(path))

    def come_back_to(self, path: str) -> None:
        state = self._room.state
        if path in state.sittings and self.has_begun(path):
            state.offers.setdefault(path, state.sittings[path])

    def offer_merged_work(self) -> None:
        """A merge may bring an earlier sitting of a lesson that is open, as on Binder."""
        state = self._room.state
        for path in state.sittings:
            if not self.has_begun(path) and (earlier := self.earlier(path)):
                state.offers[path] = earlier.id
        self._room.keep()

    def carry_on(self, path: str, sitting: str) -> None:
        state = self._room.state
        found = self._sittings.find(sitting)
        if not found or (found.class_id, found.lesson) != (state.class_id, path):
            return
        state.offers.pop(path, None)
        if sitting != self.sitting(path):
            self._put_away(path)
            state.sittings[path] = sitting
            state.plans[path] = LessonPlan.from_text(self._sittings.plan(sitting))
            self._rebuild_pages(path)
        self._room.keep()

    def start_afresh(self, path: str, leaving: str) -> None:
        """`leaving` names the old sitting, so that a second tap does not begin yet another."""
        if leaving == self.sitting(path):
            self._put_away(path)
            self._door.ask_the_idle_again()
            self._begin_again(path)
        self._room.state.offers.pop(path, None)
        self._room.keep()

    def forget(self, erased: Sitting) -> None:
        """Have pages let go of work that has been erased."""
        if self._room.state.sittings.get(erased.lesson) == erased.id:
            self._begin_again(erased.lesson)

    def keep_plans(self) -> None:
        for path, sitting in self._room.state.sittings.items():
            self._sittings.keep_plan(sitting, self._room.plan(path).to_text())

    def put_all_away(self) -> None:
        for path in list(self._room.state.sittings):
            self._put_away(path)

    def _put_away(self, path: str) -> None:
        plan = replace(self._room.plan(path), left_at=time.time())
        self._sittings.put_away(self._room.state.sittings[path], plan.to_text())

    def _begin_again(self, path: str) -> None:
        state = self._room.state
        old = self._room.plan(path)
        state.sittings[path] = self._sittings.begin(state.class_id, path)
        state.plans[path] = LessonPlan(
            screen=STARTER if old.starter else 0,
            is_paced=old.is_paced,
            left_out=old.left_out,
            ticket=old.ticket,
            starter=old.starter,
        )
        self._rebuild_pages(path)
