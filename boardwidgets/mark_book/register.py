"""The mark book's classes and their pupils."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import NamedTuple

from boardwidgets.engine.players import LONGEST_NAME
from boardwidgets.errors import RulesError
from boardwidgets.ids import new_id
from boardwidgets.language import _, gettext, gettext_noop
from boardwidgets.mark_book.database import Database
from boardwidgets.mark_book.members import Member
from boardwidgets.mark_book.names import can_be_seen, same_name, tidy_name
from boardwidgets.mark_book.schema import VERSION
from boardwidgets.migrations import mark_book as migration
from boardwidgets.translations.vocabulary import folded

MOST_PUPILS = 200
MOST_CLASSES = 100
FULL = gettext_noop("This class is full, with %(most)s pupils.")
# Translators: a class's name until its teacher gives it one, as in "Welcome to My class".
FIRST_CLASS = gettext_noop("My class")
# Translators: a games club's name until its host gives it one.
FIRST_CLUB = gettext_noop("My club")
NO_NAME = "No name"
_NUMBER = re.compile(r" \([0-9]+\)$")


class SchoolClass(NamedTuple):
    id: str
    name: str
    is_listed: bool  # the teacher gave its names, so pupils choose among them

    @property
    def shown_name(self) -> str:
        """Its name, which is translated until the teacher gives it one."""
        return gettext(self.name) if self.name in (FIRST_CLASS, FIRST_CLUB) else self.name


class Register:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._rows = database.rows

    def classes(self) -> list[SchoolClass]:
        found = [SchoolClass(*row) for row in self._rows("SELECT * FROM classes")]
        return sorted(found, key=lambda each: same_name(each.name))

    def school_class(self, id_: str) -> SchoolClass | None:
        return next((each for each in self.classes() if each.id == id_), None)

    def add_class(self, name: str, id_: str = "") -> str:
        name = _unused(tidy_name(name, _("A class's name")), classes := self.classes())
        if len(classes) >= MOST_CLASSES:
            raise RulesError(
                _("A mark book keeps %(most)s classes. Erase one first.", most=MOST_CLASSES)
            )
        self._rows("INSERT INTO classes VALUES (?, ?, 0)", id_ := id_ or new_id(), name)
        return id_

    def rename_class(self, id_: str, name: str) -> None:
        others = [each for each in self.classes() if each.id != id_]
        name = _unused(tidy_name(name, _("A class's name")), others)
        self._rows("UPDATE classes SET name = ? WHERE id = ?", name, id_)

    def pupils(self, class_id: str) -> list[Member]:
        rows = self._rows("SELECT id, name, badge FROM pupils WHERE class = ?", class_id)
        return sorted((Member(*row) for row in rows), key=lambda each: each.name.casefold())

    def has_pupils(self) -> bool:
        return bool(self._rows("SELECT 1 FROM pupils LIMIT 1"))

    def pupil(self, id_: str) -> Member | None:
        rows = self._rows("SELECT id, name, badge FROM pupils WHERE id = ?", id_)
        return Member(*rows[0]) if rows else None

    def named(self, class_id: str, name: str) -> Member | None:
        wanted = same_name(name)
        return next((p for p in self.pupils(class_id) if same_name(p.name) == wanted), None)

    def namesakes(self, class_id: str, name: str) -> list[Member]:
        """Return those whom a name may mean: for Mia, also Mia (2) and Mia Brown.

        Failing those it may mean Mía, since a keyboard may have no accents.
        """
        start = f"{same_name(name)} "
        names = [(each, f"{same_name(each.name)} ") for each in self.pupils(class_id)]
        exact = [each for each, own in names if own.startswith(start)]
        return exact or [each for each, own in names if folded(own).startswith(folded(start))]

    def add_pupil(self, class_id: str, name: str, id_: str = "", badge: int = 0) -> Member:
        """A pupil from another book keeps their `badge`, unless a classmate has it."""
        name = _unused(tidy_name(name), pupils := self.pupils(class_id))
        if len(pupils) >= MOST_PUPILS:
            raise RulesError(_(FULL, most=MOST_PUPILS))
        taken = {each.badge for each in pupils}
        wanted = chain([badge] if 0 <= badge < MOST_PUPILS else [], count())
        new = Member(id_ or new_id(), name, next(each for each in wanted if each not in taken))
        self._rows("INSERT INTO pupils VALUES (?, ?, ?, ?)", new.id, class_id, name, new.badge)
        return new

    def add_namesake(self, class_id: str, name: str, id_: str = "", badge: int = 0) -> Member:
        """Add a pupil, as Sam (2) if there is a Sam."""
        name = tidy_name(name) if can_be_seen(name) else NO_NAME  # which another book may hold
        if self.named(class_id, name):
            name = self._numbered(class_id, name)
        return self.add_pupil(class_id, name, id_, badge)

    def add_newcomer(self, class_id: str, name: str) -> Member:
        """Add a pupil, as Mia (3) if there are Mia (1) and Mia (2)."""
        others = {_NUMBER.sub("", same_name(each.name)) for each in self.pupils(class_id)}
        if same_name(name) in others:
            name = self._numbered(class_id, name)
        return self.add_namesake(class_id, name)

    def known_as(self, id_: str) -> str | None:
        """Return our own id for a pupil's id in a hand-in or in another mark book."""
        query = "SELECT id FROM pupils WHERE id = ? UNION SELECT pupil FROM aliases WHERE id = ?"
        return next((found for (found,) in self._rows(query, id_, id_)), None)

    def class_of(self, pupil: str) -> str:
        return str(self._rows("SELECT class FROM pupils WHERE id = ?", pupil)[0][0])

    def add_alias(self, id_: str, pupil: str) -> None:
        self._rows("DELETE FROM erased WHERE id = ?", id_)
        if not self.known_as(id_):
            self._rows("INSERT INTO aliases VALUES (?, ?)", id_, pupil)

    def has_alias(self, pupil: str) -> bool:
        return bool(self._rows("SELECT 1 FROM aliases WHERE pupil = ?", pupil))

    def was_erased(self, id_: str) -> bool:
        return bool(self._rows("SELECT 1 FROM erased WHERE id = ?", id_))

    def add_list(self, class_id: str, names: Sequence[str]) -> None:
        """Add those of these names that are new, or if there is no room for them all, none."""
        with self._database.together():
            for name in map(tidy_name, names):
                if not self.named(class_id, name):
                    self.add_pupil(class_id, name)
            self.show_list(class_id, True)

    def show_list(self, class_id: str, is_listed: bool) -> None:
        self._rows("UPDATE classes SET is_listed = ? WHERE id = ?", is_listed, class_id)

    def rename_pupil(self, id_: str, name: str) -> None:
        for (class_id,) in self._rows("SELECT class FROM pupils WHERE id = ?", id_):
            others = [each for each in self.pupils(class_id) if each.id != id_]
            name = _unused(tidy_name(name), others)
            self._rows("UPDATE pupils SET name = ? WHERE id = ?", name, id_)

    def erase_pupil(self, id_: str) -> None:
        self._erase("pupils", id_, whose="id = ?")

    def erase_class(self, id_: str) -> None:
        self._erase("classes", id_, whose="class = ?")

    def _numbered(self, class_id: str, name: str) -> str:
        taken = {same_name(each.name) for each in self.pupils(class_id)}
        names = (f"{name[: LONGEST_NAME - 6]} ({number})" for number in count(2))
        return next(each for each in names if same_name(each) not in taken)

    def _erase(self, table: str, id_: str, whose: str) -> None:
        pupils = f"SELECT id FROM pupils WHERE {whose}"
        ids = "VALUES (?)", pupils, f"SELECT id FROM aliases WHERE pupil IN ({pupils})"
        noting = [(f"INSERT OR IGNORE INTO erased {each}", [id_]) for each in ids]
        deleting = (f"DELETE FROM {table} WHERE id = ?", [id_])
        self._database.erase({VERSION: [*noting, deleting], **migration.erasing_row(table, id_)})


def _unused(name: str, others: Iterable[Member | SchoolClass]) -> str:
    if same_name(name) in (same_name(each.name) for each in others):
        raise RulesError(
            _("There is one %(name)s already. Add a letter to tell two apart.", name=name)
        )
    return name
