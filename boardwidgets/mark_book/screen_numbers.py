"""Keeps every stored screen number pointing at the same screen while its lesson is edited.

The book remembers each lesson's layout: which cells each number stands for. When that changes, all
the lesson's numbers are changed together. A screen that has been removed gets a number from `GONE`
up, so whatever belonged to it comes back if it does.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import count
from typing import Any, NamedTuple

from boardwidgets.mark_book.database import Database
from boardwidgets.mark_book.plans import LessonPlan
from boardwidgets.mark_book.schema import Layout, read_layout
from boardwidgets.ui.classroom import BOARDS_SLOT, OWN_SLOT

GONE = 100_000
_OF_LESSON = "sitting IN (SELECT id FROM sittings WHERE lesson = ?)"
_WITH_NUMBERS = {  # each table's rows for one lesson, and the columns that speak of screens
    "prompts": ("lesson = ?", ["screen"]),
    "sittings": ("lesson = ?", ["plan"]),
    "comments": (_OF_LESSON, ["screen"]),
    "homework": (_OF_LESSON, ["screens"]),
    "progress": (_OF_LESSON, ["screen", "furthest"]),
}


class Renumbering(NamedTuple):
    new: dict[int, int]  # by the old number

    def screen(self, old: int) -> int:
        return self.new.get(old, old)

    def place(self, old: int) -> int:
        """Somebody who was on a screen that has gone is taken to the one that came after it."""
        if self.screen(old) < GONE:
            return self.screen(old)
        later = (self.new[each] for each in sorted(self.new) if each > old)
        return next((each for each in later if each < GONE), 0)

    def change_plan(self, plan: LessonPlan) -> None:
        plan.screen = self.place(plan.screen)
        plan.left_out = set(map(self.screen, plan.left_out))
        plan.released = set(map(self.screen, plan.released))
        plan.voting_again = set(map(self.screen, plan.voting_again))

    def cells(self, table: str, old: Sequence[Any]) -> list[Any]:
        """Return new values for a table's columns in `_WITH_NUMBERS`."""
        match table, old:
            case "sittings", [text]:
                plan = LessonPlan.from_text(text)
                self.change_plan(plan)
                return [text and plan.to_text()]
            case "homework", [screens]:
                return [json.dumps(sorted(map(self.screen, json.loads(screens))))]
            case "progress", [screen, furthest]:
                return [self.place(screen), max(self.place(screen), self.place(furthest))]
        return [self.screen(each) for each in old]


class ScreenNumbers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._rows = database.rows

    def follow(self, lesson: str, screens: Sequence[list[str]], edition: str) -> Renumbering | None:
        """Take note of a lesson as it now is. Return None unless that is a change."""
        known, old = self._layout(lesson)
        if known == edition:
            return None
        layout = dict(enumerate(screens))
        renumbering = _fitted(old, into=layout)
        with self._database.together():
            self._keep(lesson, edition, layout)
            if old:
                self._note_what_homework_asked(lesson)
                self._doubt_prompts(lesson)
            if any(before != after for before, after in renumbering.new.items()):
                self._renumber(lesson, renumbering)
        return renumbering if old else None

    def move_comments(self, lesson: str, prompt: str, screen: int) -> None:
        """A question may have been moved to another screen."""
        query = f"UPDATE comments SET screen = ? WHERE screen != ? AND prompt = ? AND {_OF_LESSON}"
        self._rows(query, screen, screen, prompt, lesson)

    def adopt(self, table: str, rows: Iterable[list[Any]], copys_rows: Callable[..., Any]) -> None:
        """Change a copy's rows to our numbers, as it may have been made before or after an edit."""
        if table not in _WITH_NUMBERS:
            return

        @cache
        def renumbering_for(lesson_or_sitting: str) -> Renumbering | None:
            found = copys_rows(
                "SELECT lesson, edition, screens FROM layouts "
                "WHERE lesson IN (?1, (SELECT lesson FROM sittings WHERE id = ?1))",
                lesson_or_sitting,
            )
            return self._fit_in(*found[0]) if found else None

        names = [name for (name,) in self._rows("SELECT name FROM pragma_table_info(?)", table)]
        whose = names.index("lesson" if "lesson" in names else "sitting")
        places = [names.index(name) for name in _WITH_NUMBERS[table][1]]
        for row in rows:
            if renumbering := renumbering_for(row[whose]):
                new = renumbering.cells(table, [row[at] for at in places])
                for at, cell in zip(places, new, strict=True):
                    row[at] = cell

    def _fit_in(self, lesson: str, edition: str, screens: str) -> Renumbering | None:
        our_edition, ours = self._layout(lesson)
        if not ours:
            self._keep(lesson, edition, read_layout(screens))
            return None
        renumbering = _fitted(read_layout(screens), into=ours)
        self._keep(lesson, our_edition, ours)
        return renumbering if any(old != new for old, new in renumbering.new.items()) else None

    def _layout(self, lesson: str) -> tuple[str, Layout]:
        found = self._rows("SELECT edition, screens FROM layouts WHERE lesson = ?", lesson)
        return (found[0][0], read_layout(found[0][1])) if found else ("", {})

    def _keep(self, lesson: str, edition: str, layout: Layout) -> None:
        self._rows("REPLACE INTO layouts VALUES (?, ?, ?)", lesson, edition, json.dumps(layout))

    def _renumber(self, lesson: str, renumbering: Renumbering) -> None:
        for table, (of_lesson, columns) in _WITH_NUMBERS.items():
            query = f"SELECT rowid, {', '.join(columns)} FROM {table} WHERE {of_lesson}"
            setting = ", ".join(f"{column} = ?" for column in columns)
            for rowid, *old in self._rows(query, lesson):
                if (new := renumbering.cells(table, old)) != old:
                    self._rows(f"UPDATE {table} SET {setting} WHERE rowid = ?", *new, rowid)

    def _doubt_prompts(self, lesson: str) -> None:
        """Each counts as removed, until running the lesson gives it a position again."""
        query = "UPDATE prompts SET position = position + ?1 WHERE lesson = ?2 AND position < ?1"
        self._rows(query, GONE, lesson)

    def _note_what_homework_asked(self, lesson: str) -> None:
        """Or a question that is added now would count as one that pupils had left undone."""
        self._rows(
            "INSERT INTO asked SELECT id, prompt FROM sittings JOIN prompts USING (lesson) "
            "WHERE lesson = ? AND kind = 'question' AND prompt NOT GLOB ? AND prompt NOT GLOB ? "
            "AND position < ? AND EXISTS (SELECT 1 FROM arrivals WHERE sitting = sittings.id) "
            "AND NOT EXISTS (SELECT 1 FROM asked WHERE sitting = sittings.id)",
            lesson,
            f"{BOARDS_SLOT}/*",
            f"{OWN_SLOT}/*",
            GONE,
        )


def _fitted(old: Layout, into: Layout) -> Renumbering:
    """Find each old screen by its heading's cell, or else by any other. Add the rest as gone."""
    homes = {cell: number for number, cells in into.items() for cell in cells}
    free = set(into)
    new: dict[int, int] = {}
    headings = [(number, cell) for number, cells in old.items() for cell in cells[:1]]
    others = [(number, cell) for number, cells in old.items() for cell in cells[1:]]
    for number, cell in (*headings, *others):
        if number not in new and homes.get(cell) in free:
            new[number] = homes[cell]
            free.remove(homes[cell])
    unused = (number for number in count(GONE) if number not in into)
    for number in sorted(old.keys() - new.keys()):
        new[number] = next(unused)
        into[new[number]] = old[number][:1]
    return Renumbering(new)
