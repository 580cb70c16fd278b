"""Pupils' work that the teacher has picked, to show side by side and to vote on.

A pick is a copy, so nothing that a pupil does later reaches the projector.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from boardwidgets.errors import StepError
from boardwidgets.files import work
from boardwidgets.ids import id_from, new_id
from boardwidgets.language import _, gettext_noop, in_language
from boardwidgets.mark_book.showcase_rows import ShowcaseRows
from boardwidgets.room.base import EVERYBODY, NOBODY
from boardwidgets.room.room import Room
from boardwidgets.translations.languages import open_language

LETTERS = "ABCD"
VOTE_QUESTION = gettext_noop("Which convinces you?")
_PLAN = "showcase"
_PICK = "pick"


@dataclass(frozen=True)
class Pick:
    id: str  # the same for the same work, so that a double tap picks it once
    kind: Literal["words", "diagram", "board", "point"]  # a point is the teacher's own
    ask: str
    words: str  # the answer, or what a drawing shows
    pupils: tuple[str, ...] = ()  # whose work it is
    sitting: str = ""
    note: str = ""


@dataclass(frozen=True)
class ShowcasePlan:
    occasion: str  # the class's code and its lesson
    picked: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()
    has_names: bool = False
    is_voting: bool = False


class Showcase:
    """It holds nothing itself, so every page may have one."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._rows = ShowcaseRows(room.book.database)

    @property
    def plan(self) -> ShowcasePlan:
        state = self._room.state
        blank = ShowcasePlan(f"{state.code}/{state.lesson}")
        text = self._rows.text(_PLAN)
        kept = _read_plan(text) if text else blank
        return kept if kept.occasion == blank.occasion else blank

    @property
    def picked(self) -> list[Pick]:
        return self._found(self.plan.picked)

    @property
    def shown(self) -> list[Pick]:
        """If one has been erased they all go, because their letters would be others'."""
        ids = self.plan.shown
        found = self._found(ids)
        return found if len(found) == len(ids) else []

    @property
    def open_vote(self) -> str:
        """The id of the vote that pupils may cast, if there is one."""
        return self._vote if self.plan.is_voting and self.shown else ""

    @property
    def votes(self) -> Counter[str]:
        cast = self._rows.texts(f"vote/{self._vote}/")
        removed = self._room.state.removed
        return Counter(letter for pupil, letter in cast.items() if pupil not in removed)

    def in_projectors_language(self) -> AbstractContextManager[None]:
        """A pick's words are kept as the class is to read them."""
        return in_language(open_language(self._room.languages.of_projector))

    def drawing(self, pick: Pick) -> str:
        return self._rows.text(f"pick/{pick.id}/drawing")

    def name_on(self, pick: Pick) -> str:
        """Return the name that the class may see with a pick."""
        is_named = self.plan.has_names and not self._room.state.hides_names
        if not is_named or pick.kind == "point":
            return ""
        pupil = self._room.book.register.pupil(pick.pupils[0])
        return pupil.name if pupil else ""

    def add(self, pick: Pick, drawing: str = "") -> None:
        ids = [each.id for each in self.picked]
        if pick.id in ids:
            return
        if len(ids) == len(LETTERS):
            raise StepError(_("Four are picked already. Take one out first."))
        self._keep(replace(self.plan, picked=(*ids, pick.id)), NOBODY)
        self._store(pick, drawing)

    def arrange(self, ids: Sequence[str]) -> None:
        """Keep only these picks, in this order. What is on the projector stays as it is."""
        self._keep(replace(self.plan, picked=tuple(ids)), NOBODY)

    def show_picks(self) -> None:
        ids = tuple(each.id for each in self.picked)
        if not ids:
            raise StepError(_("Pick some work first."))
        if ids != self.plan.shown:
            self._show(ids)

    def show_one(self, title: str, words: str, note: str, pupils: Sequence[str] = ()) -> None:
        """Show a point of the teacher's. It goes if any of the pupils whom it quotes is erased."""
        point = Pick(new_id(), "point", title, words, tuple(pupils), note=note)
        self._show((point.id,))
        self._store(point, "")

    def take_down(self) -> None:
        if self.plan.shown:
            self._keep(replace(self.plan, shown=(), is_voting=False, has_names=False))

    def clear(self) -> None:
        self._rows.drop()
        self._room.changed(EVERYBODY)

    def show_names(self, has_names: bool) -> None:
        self._keep(replace(self.plan, has_names=has_names), NOBODY)

    def hold_vote(self, is_open: bool) -> None:
        if is_open and len(self.shown) < 2:
            raise StepError(_("A vote needs two or more on the projector."))
        self._keep(replace(self.plan, is_voting=is_open))

    def ballot(self, vote: str, pupil: str) -> dict[str, str]:
        """Return what a pupil's voting card has stored."""
        return self._rows.texts(f"ballot/{vote}/{pupil}/")

    def keep_ballot(self, vote: str, pupil: str, name: str, text: str) -> None:
        if self._may_vote(vote, pupil):
            self._rows.put(f"ballot/{vote}/{pupil}/{name}", text, pupil)

    def cast(self, vote: str, pupil: str, letter: str) -> None:
        if self._may_vote(vote, pupil):
            self._rows.put(f"vote/{vote}/{pupil}", letter, pupil)
            self._room.changed(pupil)

    @property
    def _vote(self) -> str:
        """Showing the same picks again, in the same order, brings back their votes."""
        return id_from(" ".join(self.plan.shown))

    def _may_vote(self, vote: str, pupil: str) -> bool:
        return vote == self.open_vote and self._room.book.register.pupil(pupil) is not None

    def _found(self, ids: Sequence[str]) -> list[Pick]:
        texts = (self._rows.text(f"pick/{each}/about") for each in ids)
        picks = (_read_pick(text) for text in texts if text)
        return [each for each in picks if all(map(self._room.book.register.pupil, each.pupils))]

    def _show(self, ids: tuple[str, ...]) -> None:
        self._room.state.shows_screen = False
        self._keep(replace(self.plan, shown=ids, is_voting=False, has_names=False), NOBODY)
        self._room.keep()

    def _store(self, pick: Pick, drawing: str) -> None:
        owner = next(iter(pick.pupils), "")
        self._rows.put(f"pick/{pick.id}/about", work.to_text(_PICK, pick), owner, pick.sitting)
        self._rows.put(f"pick/{pick.id}/drawing", drawing, owner, pick.sitting)

    def _keep(self, plan: ShowcasePlan, whose: str = EVERYBODY) -> None:
        old = self.plan
        if self._rows.text(_PLAN) != work.to_text(_PLAN, old):  # it is another occasion's
            self._rows.drop()
        for unused in {*old.picked, *old.shown} - {*plan.picked, *plan.shown}:
            self._rows.drop(f"pick/{unused}/")
        self._rows.put(_PLAN, work.to_text(_PLAN, plan))
        self._room.changed(whose)


@lru_cache(maxsize=4)
def _read_plan(text: str) -> ShowcasePlan:
    """Every pupil's page asks for it whenever the class has news."""
    return work.from_text(text, _PLAN, ShowcasePlan)


def _read_pick(text: str) -> Pick:
    return work.from_text(text, _PICK, Pick)
