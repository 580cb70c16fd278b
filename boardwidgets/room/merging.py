"""Merges a copy of a mark book: a union by id, in any order and whatever the clocks said."""

import re
from collections.abc import Iterator
from itertools import chain, count
from typing import Any

from boardwidgets.errors import RulesError, SaveError
from boardwidgets.room.book_copies import BookCopy, CopiedPupil, Steps, slices
from boardwidgets.room.mark_book import MarkBook
from boardwidgets.room.migrations import first_sitting
from boardwidgets.room.register import same_name
from boardwidgets.room.schema import inserting
from boardwidgets.room.strangers import LEFT_OUT, NEW, Doubt, Stranger

_IF_LATER = "WHERE (excluded.revision, excluded.at) > (revision, at)"
_REPLACING = {
    "progress": f"screen = excluded.screen, furthest = max(furthest, excluded.furthest), "
    f"revision = excluded.revision, at = excluded.at {_IF_LATER}",
    "work": f"text = excluded.text, revision = excluded.revision, at = excluded.at {_IF_LATER}",
}


class Merge:
    """Nothing changes until its `steps` are run, once the teacher has seen its `strangers`."""

    def __init__(self, book: MarkBook, copy: BookCopy) -> None:
        self._book = book
        self._register = book.register
        self.copy = copy
        self._ours: dict[str, str] = {}  # our id for each of the copy's that is to be merged
        self.strangers = {each.id: each for each in self._find_strangers()}

    def steps(self) -> Steps:
        """A merge that is cut short loses nothing, and can be run again."""
        database = self._book.database
        if database.trouble:
            raise SaveError("Nothing can be merged until the mark book can be saved again.")
        try:
            with database.together():
                self._add_people()
        except RulesError as refusal:
            raise SaveError(f"Nothing was merged. {refusal.plain_words}") from None
        for table in ("lessons", "prompts", "games", "wordings", "sittings"):
            yield from self._add_rows(table)
        for table in ("attempts", "rulings", "progress", "work", "numerals", "leagues"):
            yield from self._add_rows(table)

    def _find_strangers(self) -> Iterator[Stranger]:
        named = {same_name(each.name): each for each in self._register.classes()}
        for class_id, name, _ in self.copy.classes():
            pupils = self.copy.pupils(class_id)
            ours = self._our_class(class_id, pupils)
            if not ours and self._register.was_erased(class_id):
                yield Stranger(class_id, name, Doubt.ERASED, [], LEFT_OUT, is_a_class=True)
                continue
            if not ours and (namesake := named.get(same_name(name))):
                ours = namesake.id
                if self._register.pupils(ours):
                    choices = [(ours, namesake.name)]
                    yield Stranger(class_id, name, Doubt.SAME_NAME, choices, ours, is_a_class=True)
            self._ours[class_id] = ours or NEW
            yield from self._strangers_among(pupils, name, ours)

    def _our_class(self, class_id: str, pupils: list[CopiedPupil]) -> str | None:
        if self._register.school_class(class_id):
            return class_id
        known = next(filter(None, map(self._known, pupils)), None)
        return known and self._register.class_of(known)

    def _known(self, pupil: CopiedPupil) -> str | None:
        return next(filter(None, map(self._register.known_as, [pupil.id, *pupil.aliases])), None)

    def _strangers_among(
        self, pupils: list[CopiedPupil], class_name: str, our_class: str | None
    ) -> Iterator[Stranger]:
        known = {pupil.id: self._known(pupil) for pupil in pupils}
        unmatched = [
            (each.id, each.name)
            for each in self._register.pupils(our_class or "")
            if each.id not in known.values()
        ]
        named = {same_name(name): id_ for id_, name in unmatched}
        for id_, _, name, _, aliases in (each for each in pupils if not known[each.id]):
            if any(map(self._register.was_erased, [id_, *aliases])):
                yield Stranger(id_, name, Doubt.ERASED, [], LEFT_OUT, about=class_name)
            elif namesake := named.get(same_name(name)):
                yield Stranger(id_, name, Doubt.SAME_NAME, unmatched, namesake, about=class_name)
            elif unmatched:  # who may have been renamed on one computer
                yield Stranger(id_, name, Doubt.FIRST_FILE, unmatched, NEW, about=class_name)

    def _choice_for(self, id_: str, otherwise: str) -> str:
        return self.strangers[id_].choice if id_ in self.strangers else otherwise

    def _add_people(self) -> None:
        for class_id, name, is_listed in self.copy.classes():
            choice = self._choice_for(class_id, self._ours.pop(class_id, NEW))
            if choice == LEFT_OUT:
                continue
            is_new = choice == NEW or not self._register.school_class(choice)
            self._book.database.rows("DELETE FROM erased WHERE id = ?", class_id)
            self._ours[class_id] = self._add_class(class_id, name, is_listed) if is_new else choice
            for pupil in self.copy.pupils(class_id):
                self._add_pupil(pupil, is_class_new=is_new)

    def _add_class(self, id_: str, name: str, is_listed: bool) -> str:
        taken = {same_name(each.name) for each in self._register.classes()}
        names = chain([name], (f"{name[:34]} ({number})" for number in count(2)))
        self._register.add_class(next(n for n in names if same_name(n) not in taken), id_)
        self._register.show_list(id_, is_listed)
        return id_

    def _add_pupil(self, pupil: CopiedPupil, is_class_new: bool) -> None:
        choice = self._known(pupil) or self._choice_for(pupil.id, NEW)
        if choice == LEFT_OUT:
            return
        if choice == NEW or is_class_new or not self._register.pupil(choice):
            class_id = self._ours[pupil.class_id]
            choice = self._register.add_namesake(class_id, pupil.name, pupil.id, pupil.badge).id
        self._ours[pupil.id] = choice
        for id_ in (pupil.id, *pupil.aliases):
            self._register.add_alias(id_, choice)

    def _add_rows(self, table: str) -> Steps:
        database = self._book.database
        for rows in slices(self.copy.rows, table):
            query = inserting(table, len(rows[0]))
            if table in _REPLACING:
                query += f" ON CONFLICT DO UPDATE SET {_REPLACING[table]}"
            elif table == "leagues":
                query += " ON CONFLICT DO UPDATE SET text = excluded.text, at = excluded.at "
                query += "WHERE (length(excluded.text), excluded.at) > (length(text), at)"
            self._drop_erased(table, rows)
            with database.together():
                for row in filter(None, (self._in_our_ids(table, each) for each in rows)):
                    database.rows(query, *row)
            yield

    def _drop_erased(self, table: str, rows: list[list[Any]]) -> None:
        """The teacher may erase a pupil, a sitting or a class between two slices."""
        query = "SELECT 1 FROM erased WHERE id = ?"
        for id_ in {cell for row in rows for cell in row[:2] if cell in self._ours}:
            if self._book.database.rows(query, self._ours[id_]):
                del self._ours[id_]

    def _in_our_ids(self, table: str, row: list[Any]) -> list[Any] | None:
        """Return None for a row about something that is left out."""
        ours = self._ours
        match table, row:
            case "sittings", [id_, class_id, lesson, *rest] if class_id in ours:
                is_from_version_1 = id_ == first_sitting(class_id, lesson)
                our_id = first_sitting(ours[class_id], lesson) if is_from_version_1 else id_
                if self._register.was_erased(our_id):
                    return None
                ours[id_] = our_id
                return [our_id, ours[class_id], lesson, *rest]
            case "leagues", [id_, class_id, text, at] if class_id in ours:
                text = re.sub("[0-9a-f]{16}", lambda found: ours.get(found[0], found[0]), text)
                return [id_, ours[class_id], text, at]
            case ("numerals", [pupil, *rest]) if pupil in ours:
                return [ours[pupil], *rest]
            case "work", [pupil, "", *rest] if pupil in ours:
                return [ours[pupil], "", *rest]
            case "attempts" | "rulings" | "progress" | "work", [pupil, sitting, *rest]:
                is_wanted = pupil in ours and sitting in ours
                return [ours[pupil], ours[sitting], *rest] if is_wanted else None
            case "lessons" | "prompts" | "games" | "wordings", _:
                return row
        return None
