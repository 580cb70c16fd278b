"""The homework that has been set. Each piece is a sitting, with its screens and its due date."""

import json
import time
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from boardwidgets.ids import new_id
from boardwidgets.mark_book.database import Database
from boardwidgets.mark_book.schema import inserting
from boardwidgets.mark_book.sittings import Sittings


class Homework(NamedTuple):
    id: str  # which is its sitting's
    class_id: str
    lesson: str
    title: str
    screens: tuple[int, ...]  # from 0
    due: date
    is_open: bool  # in the room
    is_withdrawn: bool

    def is_late(self, at: float) -> bool:
        """Work is in time until the day that it is due ends, where this computer is."""
        return date.fromtimestamp(at) > self.due


class FirstAnswer(NamedTuple):
    pupil: str
    prompt: str
    at: float  # by the room's clock, or if it came in a file, by the device's
    added_at: float | None  # when the teacher added that file


class SetHomework:
    """A change is a further row, so copies merge. A row with no screens withdraws the work."""

    def __init__(self, database: Database, sittings: Sittings) -> None:
        self._database = database
        self._rows = database.rows
        self._sittings = sittings

    def add(
        self, class_id: str, lesson: str, screens: Iterable[int], due: date, is_open: bool
    ) -> str:
        with self._database.together():
            id_ = self._sittings.begin(class_id, lesson, handed_in_from=time.time())
            self.change(id_, screens, due, is_open)
        return id_

    def change(self, id_: str, screens: Iterable[int], due: date, is_open: bool) -> None:
        query = "SELECT coalesce(max(sequence), 0) + 1 FROM homework WHERE sitting = ?"
        ((sequence,),) = self._rows(query, id_)
        listed = json.dumps(sorted(screens))
        row = (new_id(), id_, sequence, listed, due.isoformat(), is_open, time.time())
        self._rows(inserting("homework", len(row)), *row)

    def open_room(self, homework: Homework, is_open: bool) -> None:
        self.change(homework.id, homework.screens, homework.due, is_open)

    def withdraw(self, homework: Homework) -> None:
        self.change(homework.id, (), homework.due, is_open=False)

    def find(self, id_: str) -> Homework | None:
        """Work that has been withdrawn has the screens that it had before."""
        query = "SELECT screens, due, is_open FROM homework WHERE sitting = ?"
        rows = self._rows(f"{query} ORDER BY sequence DESC, id DESC", id_)
        if not (rows and (sitting := self._sittings.find(id_))):
            return None
        latest, *earlier = (tuple(json.loads(screens)) for screens, _due, _is_open in rows)
        _screens, due, is_open = rows[0]
        return Homework(
            id_,
            sitting.class_id,
            sitting.lesson,
            sitting.title,
            screens=latest or next(filter(None, earlier), ()),
            due=date.fromisoformat(due),
            is_open=bool(is_open and latest),
            is_withdrawn=not latest,
        )

    def of_class(self, class_id: str) -> list[Homework]:
        """Return the latest to be set first."""
        ids = self._rows(
            "SELECT id FROM sittings WHERE class = ? AND EXISTS "
            "(SELECT 1 FROM homework WHERE sitting = sittings.id) ORDER BY began DESC, id",
            class_id,
        )
        return [found for (id_,) in ids if (found := self.find(id_))]

    def note_arrival(self, pupil: str, sitting: str, attempts: Iterable[str], at: float) -> None:
        """Each attempt in a file keeps its first arrival, so sending it again changes nothing.

        The sitting's own id stands for the file, which may have no attempts.
        """
        for id_ in (sitting, *attempts):
            self._rows(inserting("arrivals", 4), pupil, sitting, id_, at)

    def arrivals(self, sitting: str) -> dict[str, float]:
        """Return when the teacher added each pupil's first file."""
        query = "SELECT pupil, at FROM arrivals WHERE sitting = ?1 AND id = ?1"
        return dict(self._rows(query, sitting))

    def first_answers(self, sitting: str) -> list[FirstAnswer]:
        # SQLite takes the other columns from the row that has the least.
        rows = self._rows(
            "SELECT pupil, prompt, min(attempts.at), arrivals.at FROM attempts "
            "LEFT JOIN arrivals USING (pupil, id) "
            "WHERE attempts.sitting = ? AND given IS NOT NULL GROUP BY prompt, pupil",
            sitting,
        )
        return [FirstAnswer(*row) for row in rows]

    def visitors(self, sitting: str) -> set[str]:
        """Return the pupils who have opened it in the room."""
        rows = self._rows("SELECT pupil FROM progress WHERE sitting = ?", sitting)
        return {pupil for (pupil,) in rows}
