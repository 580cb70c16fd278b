"""The pupils who use the website in one browser, and where each one's work is kept."""

from collections import Counter
from collections.abc import Container, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from boardwidgets.engine.players import TOKENS
from boardwidgets.errors import RulesError, SaveError
from boardwidgets.files import work
from boardwidgets.ids import new_id
from boardwidgets.language import _
from boardwidgets.mark_book.names import same_name, tidy_name
from boardwidgets.ui.device import Device
from boardwidgets.ui.work_store import WORK, notebook_of

SITE = "site/"
CLASS_ID = "class"  # the copy that a teacher shows to everybody
PUPILS = f"{SITE}pupil/"
BOOKMARK = "bookmark"  # the entry for their place in a lesson, which is not work
_KIND = "site-pupil"
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"  # Hangul's fillers, which draw nothing


@dataclass
class SitePupil:
    id: str
    name: str  # empty for a guest
    picture: str
    number: int = 1  # among those who have this name
    last_visit: int = 0  # counts the browser's visits, so that no clock decides who came last
    nickname: str = ""  # of their counting record
    language: str = ""  # its code, or none until their first lesson
    # The lessons in which they have claimed work that had no owner.
    claimed: list[str] = field(default_factory=list)

    @property
    def is_class(self) -> bool:
        return self.id == CLASS_ID

    @property
    def is_guest(self) -> bool:
        return not self.name and not self.is_class

    @property
    def label(self) -> str:
        name = _("Whole class") if self.is_class else self.name or _("Guest")
        return name if self.number == 1 else f"{name} ({self.number})"

    @property
    def home(self) -> str:
        return f"{SITE}@{self.id}/"

    def folder(self, lesson: str) -> str:
        return shared_folder(lesson) if lesson in self.claimed else f"{self.home}{lesson}/"

    def page(self, lesson: str) -> str:
        return page_in(self.folder(lesson))


def shared_folder(lesson: str) -> str:
    """Return where work with no owner is kept, such as a game that anybody may carry on."""
    return f"{SITE}{lesson}/"


def folder_for(pupil: SitePupil | None, lesson: str) -> str:
    return pupil.folder(lesson) if pupil else shared_folder(lesson)


def page_in(folder: str) -> str:
    """Return the notebook's path, as widgets know it. Two in one folder would pass for a rename."""
    return f"{folder}page"


class SitePupils:
    """Each has an entry of their own, so two tabs never overwrite each other's."""

    def __init__(self, device: Device) -> None:
        self._device = device

    def everybody(self) -> list[SitePupil]:
        """Return them all, with the latest to visit first."""
        names = (name for name in self._device.entries if name.startswith(PUPILS))
        found = filter(None, (self.find(name.removeprefix(PUPILS)) for name in names))
        return sorted(found, key=lambda pupil: (-pupil.last_visit, pupil.label))

    def pictures(self) -> list[str]:
        return [each.picture for each in self.everybody() if not each.is_class]

    def find(self, id_: str) -> SitePupil | None:
        with suppress(SaveError, KeyError):
            text = self._device.entries[PUPILS + id_]
            pupil = work.from_text(text, _KIND, SitePupil)
            if pupil.picture not in TOKENS:
                pupil.picture = TOKENS[0]
            return pupil
        return None

    def add(self, name: str = "", nickname: str = "", picture: str = "") -> SitePupil:
        """Return a new pupil, even if another has that name."""
        of_namesakes = {each.picture for each in self._called(name)}
        picture = picture or least_used_picture(self.pictures(), of_namesakes)
        pupil = SitePupil(new_id(), name, picture, self._free_number(name), nickname=nickname)
        self.keep(pupil)
        return pupil

    def guest(self) -> SitePupil:
        """Return a pupil with no name and no work."""
        guests = (each for each in self._called("") if not each.claimed)
        unused = (each for each in guests if not self._entries_in(each.home))
        return next(unused, None) or self.add()

    def whole_class(self) -> SitePupil:
        return self.find(CLASS_ID) or SitePupil(CLASS_ID, "", TOKENS[0])

    def rename(self, pupil: SitePupil, name: str) -> None:
        pupil.number = self._free_number(name)
        pupil.name = name
        self.keep(pupil)

    def note_visit(self, pupil: SitePupil) -> None:
        pupil.last_visit = 1 + max((each.last_visit for each in self.everybody()), default=0)
        self.keep(pupil)

    def keep(self, pupil: SitePupil) -> None:
        self._device.put(PUPILS + pupil.id, work.to_text(_KIND, pupil))

    def may_claim(self, pupil: SitePupil, lesson: str) -> bool:
        """Return whether a lesson has work with no owner, and none of this pupil's."""
        if any(lesson in each.claimed for each in self.everybody()):
            return False
        folder = pupil.folder(lesson)
        has_own = any(name != folder + BOOKMARK for name in self._entries_in(folder))
        return bool(self._entries_in(shared_folder(lesson))) and not has_own

    def claim(self, pupil: SitePupil, lesson: str) -> None:
        """The work stays under the keys that it has, so a full browser cannot lose it."""
        pupil.claimed.append(lesson)
        self.keep(pupil)

    def erase_lesson(self, pupil: SitePupil, lesson: str) -> None:
        self._forget(self._entries_in(pupil.folder(lesson)))

    def erase(self, pupil: SitePupil) -> None:
        for lesson in pupil.claimed:
            self.erase_lesson(pupil, lesson)
        self._forget([*self._entries_in(pupil.home), PUPILS + pupil.id])

    def _called(self, name: str) -> list[SitePupil]:
        pupils = (each for each in self.everybody() if not each.is_class)
        return [each for each in pupils if same_name(each.name) == same_name(name)]

    def _free_number(self, name: str) -> int:
        taken = {each.number for each in self._called(name)}
        return next(number for number in count(1) if number not in taken)

    def _entries_in(self, folder: str) -> list[str]:
        return [
            name
            for name in self._device.entries
            if (notebook_of(name) if name.startswith(WORK) else name).startswith(folder)
        ]

    def _forget(self, names: Iterable[str]) -> None:
        for name in names:
            self._device.put(name, None)


def least_used_picture(in_use: Iterable[str], to_avoid: Container[str] = ()) -> str:
    uses = Counter(in_use)
    return min(TOKENS, key=lambda each: (each in to_avoid, uses[each]))


def checked_name(typed: object) -> str:
    name = tidy_name(typed, _("Your name"))
    if not any(letter.isalnum() and letter not in _BLANK_LETTERS for letter in name):
        raise RulesError(_("Your name needs a letter or a number in it."))
    return name
