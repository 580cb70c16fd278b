"""Asks whose work a lesson is. Tapping a name opens that work; typing one adds a new pupil."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Literal

from boardwidgets.activities.counting.model.roster import WHOLE_CLASS, Roster
from boardwidgets.activities.kit.model.site_pupils import SitePupil, SitePupils, checked_name
from boardwidgets.engine.players import LONGEST_NAME
from boardwidgets.errors import RulesError
from boardwidgets.ui.device import Device

Step = Literal["returning", "choosing", "claiming"]


class SignIn:
    def __init__(
        self, device: Device, lesson: str, has_counting: bool, done: Callable[[SitePupil], None]
    ) -> None:
        self._device = device
        self._lesson = lesson
        self._has_counting = has_counting
        self._done = done
        self._pupils = SitePupils(device)
        self._add_nicknamed_children()
        self.refusal = ""
        # The pupil whom the question is about.
        self.pupil = next((each for each in self._pupils.everybody() if each.last_visit), None)
        self.step: Step = "returning" if self.pupil else "choosing"

    @property
    def known(self) -> list[SitePupil]:
        pupils = (each for each in self._pupils.everybody() if not each.is_class)
        return sorted(pupils, key=lambda each: (not each.name, each.label.casefold()))

    def show_everybody(self) -> None:
        self.step = "choosing"

    def choose(self, id_: str) -> None:
        if pupil := self._pupils.find(id_):
            self._welcome(pupil)
        else:  # erased in another tab
            self.show_everybody()

    def add(self, typed: str) -> None:
        try:
            name = checked_name(typed)
        except RulesError as refusal:
            self.refusal = refusal.plain_words
            return
        self._welcome(self._pupils.add(name))

    def add_guest(self) -> None:
        self._welcome(self._pupils.guest())

    def choose_class(self) -> None:
        self._welcome(self._pupils.whole_class())

    def claim(self, is_theirs: bool) -> None:
        assert self.pupil
        if is_theirs and self._pupils.may_claim(self.pupil, self._lesson):
            self._pupils.claim(self.pupil, self._lesson)
        self._finish(self.pupil)

    def _welcome(self, pupil: SitePupil) -> None:
        self.pupil = pupil
        if self._pupils.may_claim(pupil, self._lesson):
            self.step = "claiming"
        else:
            self._finish(pupil)

    def _finish(self, pupil: SitePupil) -> None:
        if self._has_counting:
            self._seat(pupil)
        self._pupils.note_visit(pupil)
        self._done(pupil)

    def _seat(self, pupil: SitePupil) -> None:
        """Make the counting widgets record this pupil, and never the last one."""
        roster = Roster(self._device, pupil.page(self._lesson))
        if pupil.name and pupil.nickname not in roster.nicknames:
            with suppress(RulesError):  # the browser has all the nicknames that it can keep
                nickname = _free_nickname(pupil, roster.nicknames)
                roster.add([nickname], pupil.picture)
                pupil.nickname = nickname
        roster.seat_alone(pupil.nickname or None)
        if pupil.is_class:
            roster.let_answer(WHOLE_CLASS)

    def _add_nicknamed_children(self) -> None:
        """Offer the children whom a grown-up has added, so that none needs to type."""
        taken = {each.nickname for each in self._pupils.everybody()}
        roster = Roster(self._device)
        roster.keep_pictures()
        for nickname, picture in roster.pictures.items():
            if nickname not in taken:
                self._pupils.add(nickname, nickname, picture)


def name_guest_by_nickname(device: Device, guest: SitePupil) -> None:
    """Give a guest the nickname that a grown-up has just added for them, if there is one."""
    pupils = SitePupils(device)
    roster = Roster(device)
    nickname = roster.playing(0)
    if nickname and all(each.nickname != nickname for each in pupils.everybody()):
        guest.nickname = nickname
        guest.picture = roster.pictures[nickname]
        pupils.rename(guest, nickname)


def _free_nickname(pupil: SitePupil, taken: list[str]) -> str:
    """Return their label if it is free, so that the second Sam is the second in the summary too."""
    known = set(map(str.casefold, taken))
    endings = (f" ({number})" if number > 1 else "" for number in count(pupil.number))
    numbered = (pupil.name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(each for each in numbered if each.casefold() not in known)
