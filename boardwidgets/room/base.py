"""What a room shares with its door, its passes and its sittings."""

import time
from collections.abc import Callable

from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.members import Member
from boardwidgets.mark_book.plans import LessonPlan
from boardwidgets.room.state import RoomState
from boardwidgets.room.terms import Terms

EVERYBODY = "*"  # whose pages a change affects, if not one pupil's
NOBODY = ""


class RoomBase:
    """A room's book and state, and how a change to them is kept and announced."""

    def __init__(self, book: MarkBook, terms: Terms) -> None:
        self.book = book
        self.terms = terms
        self.state = RoomState.kept_in(book)
        self.watchers: list[Callable[[str], None]] = []
        self.acted_at: dict[str, float] = {}  # by pupil

    def changed(self, whose: str = NOBODY) -> None:
        """Tell the teacher's pages, and the pages of those whom it affects."""
        for watcher in list(self.watchers):
            watcher(whose)

    def keep(self, whose: str = EVERYBODY) -> None:
        self.state.used_at = time.time()
        self.state.keep_in(self.book)
        self.changed(whose)

    def keep_quietly(self) -> None:
        """Keep a change that pupils do not see, and that is no sign of a class going on."""
        self.state.keep_in(self.book)
        self.changed()

    def plan(self, path: str) -> LessonPlan:
        return self.state.plans.setdefault(path, LessonPlan())

    def pupils(self) -> list[Member]:
        everybody = self.book.register.pupils(self.state.class_id)
        return [each for each in everybody if each.id not in self.state.removed]
