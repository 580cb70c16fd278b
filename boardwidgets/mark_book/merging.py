"""Merges a copy of a mark book: a union by id, in any order and whatever the clocks said."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, count
from typing import Any

from boardwidgets.errors import RulesError, SaveError
from boardwidgets.language import _
from boardwidgets.mark_book.book import MarkBook
from boardwidgets.mark_book.book_copies import BookCopy, CopiedPupil, slices
from boardwidgets.mark_book.gallery import entry_id
from boardwidgets.mark_book.homework import undone_match
from boardwidgets.mark_book.long_work import Steps
from boardwidgets.mark_book.names import same_name, tidy_name
from boardwidgets.mark_book.register import FULL, MOST_CLASSES, MOST_PUPILS, SchoolClass
from boardwidgets.mark_book.schema import inserting
from boardwidgets.mark_book.screen_numbers import ScreenNumbers
from boardwidgets.mark_book.strangers import LEFT_OUT, NEW, Doubt, Unmatched
from boardwidgets.migrations import mark_book as migration

_IF_LATER = "WHERE (excluded.revision, excluded.at) > (revision, at)"
_LATER_SETTING = (
    f"value = excluded.value, revision = excluded.revision, at = excluded.at {_IF_LATER}"
)
_TABLES = (
    "lessons",
    "prompts",
    "games",
    "wordings",
    "sittings",
    "asked",
    "attempts",
    "rulings",
    "grades",
    "comments",
    "comment_events",
    "homework",
    "arrivals",
    "progress",
    "work",
    "numerals",
    "pupil_settings",
    "class_settings",
    "gallery",  # before the tournaments that are played with its games
    "leagues",
)
_OF_A_PUPIL_IN_A_SITTING = (  # whose rows begin with those two
    "attempts",
    "rulings",
    "grades",
    "comments",
    "comment_events",
    "arrivals",
    "progress",
    "work",
)
_IS_STILL_HERE = " UNION ALL ".join(
    f"SELECT 1 FROM {table} WHERE id = ?1" for table in ("pupils", "sittings", "classes")
)
_REPLACING = {
    "prompts": "skill = excluded.skill WHERE skill = ''",
    "progress": f"screen = excluded.screen, furthest = max(furthest, excluded.furthest), "
    f"revision = excluded.revision, at = excluded.at {_IF_LATER}",
    "work": f"text = excluded.text, revision = excluded.revision, at = excluded.at {_IF_LATER}",
    "pupil_settings": _LATER_SETTING,
    "class_settings": _LATER_SETTING,
    "gallery": "standing = excluded.standing, revision = excluded.revision, at = excluded.at "
    f"{_IF_LATER}",
    "leagues": "text = excluded.text, at = excluded.at "
    "WHERE (length(excluded.text), excluded.at) > (length(text), at)",
}


class Merge:
    """Nothing changes until its `steps` are run, once the teacher has seen its `strangers`."""

    def __init__(self, book: MarkBook, copy: BookCopy) -> None:
        self._book = book
        self._register = book.register
        self.copy = copy
        self._ours: dict[str, str] = {}  # our id for each of the copy's that is to be merged
        self.strangers: dict[str, Unmatched] = {}

    def finding_strangers(self) -> Steps:
        named = {same_name(each.name): each for each in self._register.classes()}
        classes = self.copy.classes()
        for done, (class_id, name, _is_listed) in enumerate(classes, 1):
            for stranger in self._strangers_in(class_id, name, named.get(same_name(name))):
                self.strangers[stranger.id] = stranger
            yield done / len(classes)

    def steps(self) -> Steps:
        """A merge that is cut short loses nothing, and can be run again."""
        if self._book.database.trouble:
            raise SaveError(_("Nothing can be merged until the mark book can be saved again."))
        yield from self._checking_room()
        try:
            yield from self._adding_people()
        except RulesError as refusal:  # a class has filled up meanwhile
            raise SaveError(
                " ".join([_("The merge stopped part of the way."), refusal.plain_words])
            ) from None
        for table, rows, share in slices(self.copy.rows, _TABLES):
            self._stop_if_unsaved()
            self._add_rows(table, rows)
            yield share
        self._book.database.save()
        self._stop_if_unsaved()

    def _stop_if_unsaved(self) -> None:
        """The rest of the copy would otherwise pile up in memory."""
        if trouble := self._book.database.trouble:
            raise SaveError(
                _(
                    "The merge stopped part of the way, because %(cause)s. "
                    "Put that right, and merge the file in again.",
                    cause=trouble,
                )
            )

    def _strangers_in(
        self, class_id: str, name: str, namesake: SchoolClass | None
    ) -> Iterator[Unmatched]:
        pupils = self.copy.pupils(class_id)
        ours = self._our_class(class_id, pupils)
        if not ours and self._register.was_erased(class_id):
            yield Unmatched(class_id, name, Doubt.ERASED, [], LEFT_OUT, is_a_class=True)
            return
        if not ours and namesake:
            ours = namesake.id
            if self._register.pupils(ours):
                choices = [(ours, namesake.name)]
                yield Unmatched(class_id, name, Doubt.SAME_NAME, choices, ours, is_a_class=True)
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
    ) -> Iterator[Unmatched]:
        known = {pupil.id: self._known(pupil) for pupil in pupils}
        self._ours |= {id_: ours for id_, ours in known.items() if ours}
        unmatched = [
            (each.id, each.name)
            for each in self._register.pupils(our_class or "")
            if each.id not in known.values()
        ]
        named = {same_name(name): id_ for id_, name in unmatched}
        for id_, _class, name, _badge, aliases in (each for each in pupils if not known[each.id]):
            if any(map(self._register.was_erased, [id_, *aliases])):
                yield Unmatched(id_, name, Doubt.ERASED, [], LEFT_OUT, about=class_name)
            elif namesake := named.get(same_name(name)):
                yield Unmatched(id_, name, Doubt.SAME_NAME, unmatched, namesake, about=class_name)
            elif unmatched:  # who may have been renamed on one computer
                yield Unmatched(id_, name, Doubt.FIRST_FILE, unmatched, NEW, about=class_name)

    def _choice_for(self, id_: str, otherwise: str) -> str:
        return self.strangers[id_].choice if id_ in self.strangers else otherwise

    def _checking_room(self) -> Steps:
        """Any book must fit into a new one, so empty classes take no room."""
        query = "SELECT class, count(*) FROM pupils GROUP BY class"
        sizes = Counter(dict(self._book.database.rows(query)))
        classes = self.copy.classes()
        for class_id, _name, _is_listed in classes:
            choice = self._choice_for(class_id, self._ours.get(class_id, NEW))
            if choice != LEFT_OUT:
                wanted = [self._choice_of(each) for each in self.copy.pupils(class_id)]
                if choice == NEW:
                    sizes[class_id] += len(wanted) - wanted.count(LEFT_OUT)
                else:
                    sizes[choice] += wanted.count(NEW)
            yield 0
        if len(sizes) > max(MOST_CLASSES, len(classes)):
            raise SaveError(
                _(
                    "Nothing was merged. A mark book keeps %(most)s classes. Erase one first.",
                    most=MOST_CLASSES,
                )
            )
        if max(sizes.values(), default=0) > MOST_PUPILS:
            raise SaveError(" ".join([_("Nothing was merged."), _(FULL, most=MOST_PUPILS)]))

    def _choice_of(self, pupil: CopiedPupil) -> str:
        """The teacher may have erased somebody since the copy was opened."""
        choice = self._known(pupil) or self._choice_for(pupil.id, self._ours.get(pupil.id, NEW))
        is_gone = choice not in (NEW, LEFT_OUT) and not self._register.pupil(choice)
        return LEFT_OUT if is_gone else choice

    def _adding_people(self) -> Steps:
        database = self._book.database
        for class_id, name, is_listed in self.copy.classes():
            choice = self._choice_for(class_id, self._ours.pop(class_id, NEW))
            is_new = not self._register.school_class(choice)
            is_erased_since = is_new and choice == class_id
            if choice == LEFT_OUT or is_erased_since:
                continue
            database.rows("DELETE FROM erased WHERE id = ?", class_id)
            self._ours[class_id] = self._add_class(class_id, name, is_listed) if is_new else choice
            for pupil in self.copy.pupils(class_id):
                self._stop_if_unsaved()
                if not database.rows(_IS_STILL_HERE, self._ours[class_id]):
                    break
                with database.together():
                    self._add_pupil(pupil, is_class_new=is_new)
                yield 0

    def _add_class(self, id_: str, name: str, is_listed: bool) -> str:
        name = _tidy(name, otherwise="Class")
        taken = {same_name(each.name) for each in self._register.classes()}
        names = chain([name], (f"{name[:34]} ({number})" for number in count(2)))
        unused = next(each for each in names if same_name(each) not in taken)
        self._book.database.rows(inserting("classes", 3), id_, unused, is_listed)
        return id_

    def _add_pupil(self, pupil: CopiedPupil, is_class_new: bool) -> None:
        choice = self._choice_of(pupil)
        if choice == LEFT_OUT:
            return
        if choice == NEW or is_class_new:
            class_id = self._ours[pupil.class_id]
            name = _tidy(pupil.name, otherwise="Pupil")
            choice = self._register.add_namesake(class_id, name, pupil.id, pupil.badge).id
        self._ours[pupil.id] = choice
        for id_ in (pupil.id, *pupil.aliases):
            if id_ == pupil.id or not self._register.was_erased(undone_match(choice, id_)):
                self._register.add_alias(id_, choice)

    def _add_rows(self, table: str, rows: list[list[Any]]) -> None:
        database = self._book.database
        query = inserting(table, len(rows[0]))
        if table in _REPLACING:
            query += f" ON CONFLICT DO UPDATE SET {_REPLACING[table]}"
        self._drop_erased(rows)
        with database.together():
            ScreenNumbers(database).adopt(table, rows, self.copy.rows)
            for row in filter(None, (self._in_our_ids(table, each) for each in rows)):
                database.rows(query, *row)

    def _drop_erased(self, rows: list[list[Any]]) -> None:
        """The teacher may erase a pupil, a sitting or a class between two slices."""
        for id_ in {cell for row in rows for cell in row[:2] if cell in self._ours}:
            if not self._book.database.rows(_IS_STILL_HERE, self._ours[id_]):
                del self._ours[id_]

    def _in_our_ids(self, table: str, row: list[Any]) -> list[Any] | None:
        """Return None for a row about something that is left out."""
        ours = self._ours
        match table, row:
            case "sittings", [id_, class_id, lesson, *rest] if class_id in ours:
                our_id = migration.merged_sitting(id_, lesson, class_id, ours[class_id])
                if self._register.was_erased(our_id):
                    return None
                ours[id_] = our_id
                return [our_id, ours[class_id], lesson, *rest]
            case "leagues", [id_, class_id, text, at] if class_id in ours:
                text = re.sub("[0-9a-f]{16}", lambda found: ours.get(found[0], found[0]), text)
                return [id_, ours[class_id], text, at]
            case "gallery", [maker, class_id, _, digest, *rest] if class_id in ours:
                if maker and maker not in ours:
                    return None
                owners = ours.get(maker), ours[class_id]
                return [*owners, entry_id(*owners, digest), digest, *rest]
            case "numerals" | "pupil_settings" | "class_settings", [whose, *rest] if whose in ours:
                return [ours[whose], *rest]
            case "work", [pupil, "", *rest] if pupil in ours:
                return [ours[pupil], "", *rest]
            case "attempts", [pupil, _, _, id_, *_] if self._was_taken_back(pupil, id_):
                return None
            case "asked", [sitting, prompt] if sitting in ours:
                return [ours[sitting], prompt]
            case "homework", [id_, sitting, *rest] if sitting in ours:
                return [id_, ours[sitting], *rest]
            case _, [pupil, sitting, *rest] if table in _OF_A_PUPIL_IN_A_SITTING:
                is_wanted = pupil in ours and sitting in ours
                return [ours[pupil], ours[sitting], *rest] if is_wanted else None
            case "lessons" | "prompts" | "games" | "wordings", _:
                return row
        return None

    def _was_taken_back(self, pupil: str, attempt: str) -> bool:
        ours = self._ours.get(pupil, "")
        return self._register.was_erased(undone_match(ours, attempt))


def _tidy(name: str, otherwise: str) -> str:
    """A name that would be refused today must not keep a whole book out."""
    try:
        return tidy_name(name)
    except RulesError:
        return otherwise
