"""The occasions on which a class has done a lesson."""

import time
from datetime import date
from typing import NamedTuple

from boardwidgets.ids import new_id
from boardwidgets.mark_book.database import Database
from boardwidgets.mark_book.schema import VERSION
from boardwidgets.mark_book.spare_copies import Statement
from boardwidgets.migrations import mark_book as migration

_FIELDS = "id, class, lesson, coalesce(title, lesson), began, is_handed_in"
_WITH_TITLES = "sittings LEFT JOIN lessons USING (lesson)"
_HAS_ATTEMPTS = "EXISTS (SELECT 1 FROM attempts WHERE sitting = sittings.id)"
_ITS_PUPILS = "pupil IN (SELECT id FROM pupils WHERE class = sittings.class)"
_HAS_WORK = (
    f"({_HAS_ATTEMPTS} OR EXISTS (SELECT 1 FROM work WHERE {_ITS_PUPILS} AND sitting = sittings.id)"
    " OR EXISTS (SELECT 1 FROM progress WHERE sitting = sittings.id AND furthest > 0)"
    " OR EXISTS (SELECT 1 FROM comments WHERE sitting = sittings.id)"
    " OR EXISTS (SELECT 1 FROM homework WHERE sitting = sittings.id))"
)


class Sitting(NamedTuple):
    id: str
    class_id: str
    lesson: str
    title: str
    began: float
    is_handed_in: bool  # homework, which is done away from the live class

    @property
    def day(self) -> str:
        return date.fromtimestamp(self.began).isoformat()


class Sittings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._rows = database.rows

    def begin(self, class_id: str, lesson: str, handed_in_from: float | None = None) -> str:
        id_ = new_id()
        began = time.time() if handed_in_from is None else handed_in_from
        self._rows(
            "INSERT INTO sittings VALUES (?, ?, ?, ?, ?, '')",
            id_,
            class_id,
            lesson,
            began,
            handed_in_from is not None,
        )
        return id_

    def find(self, id_: str) -> Sitting | None:
        return next(iter(self._where("id = ?", id_)), None)

    def answered(self, class_id: str) -> list[Sitting]:
        """Return those in which anybody has answered, the earliest first."""
        return self._where(f"class = ? AND {_HAS_ATTEMPTS}", class_id)

    def with_work(self, class_id: str, lesson: str) -> list[Sitting]:
        """Return those that could be carried on with, the earliest first."""
        condition = f"class = ? AND lesson = ? AND NOT is_handed_in AND {_HAS_WORK}"
        return self._where(condition, class_id, lesson)

    def has_work(self, id_: str) -> bool:
        return bool(self._where(f"id = ? AND {_HAS_WORK}", id_))

    def plan(self, id_: str) -> str:
        return next(
            (text for (text,) in self._rows("SELECT plan FROM sittings WHERE id = ?", id_)), ""
        )

    def keep_plan(self, id_: str, plan: str) -> None:
        self._rows("UPDATE sittings SET plan = ? WHERE id = ?", plan, id_)

    def put_away(self, id_: str, plan: str) -> None:
        """Keep a sitting to be carried on with, unless nothing was done in it."""
        self.keep_plan(id_, plan)
        self._rows(f"DELETE FROM sittings WHERE id = ? AND NOT {_HAS_WORK}", id_)

    def erase(self, sitting: Sitting) -> None:
        of_class = "pupil IN (SELECT id FROM pupils WHERE class = ?)"
        statements: list[Statement] = [
            ("INSERT OR IGNORE INTO erased VALUES (?)", [sitting.id]),
            (f"DELETE FROM work WHERE {of_class} AND sitting = ?", [sitting.class_id, sitting.id]),
            ("DELETE FROM sittings WHERE id = ?", [sitting.id]),
        ]
        in_spare_copies = migration.erasing_sitting(sitting.id, sitting.class_id, sitting.lesson)
        self._database.erase({VERSION: statements, **in_spare_copies})

    def _where(self, condition: str, *values: object) -> list[Sitting]:
        query = f"SELECT {_FIELDS} FROM {_WITH_TITLES} WHERE {condition} ORDER BY began, id"
        return [Sitting(*row) for row in self._rows(query, *values)]
