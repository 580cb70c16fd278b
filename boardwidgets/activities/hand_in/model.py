"""What a pupil's file will hold, and wiping their own work."""

import re
from dataclasses import dataclass
from typing import NoReturn

from boardwidgets.activities.counting.model.roster import COUNTING, Roster
from boardwidgets.activities.hand_in.notes import LessonNotes, work_name
from boardwidgets.activities.kit.model.site_pupils import SITE, SitePupil, SitePupils, checked_name
from boardwidgets.content.notebooks import short_name
from boardwidgets.errors import NeedsYesError, StepError
from boardwidgets.language import _, ngettext
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.work_store import WORK


@dataclass
class HandInWork:
    name: str = ""  # what a guest has typed


class HandInForm(Activity[HandInWork]):
    kind = "hand-in"
    shares = SITE, COUNTING, WORK

    def __init__(
        self, lesson: str, title: str, has_counting: bool, pupil_id: str, homework: str = ""
    ) -> None:
        super().__init__([])
        self._lesson = lesson
        self._title = title
        self._homework = homework
        self._work_name = work_name(lesson, homework)
        self._has_counting = has_counting
        self._pupil_id = pupil_id
        self._roster = Roster(self.device)
        self._pupils = SitePupils(self.device)

    def blank(self) -> HandInWork:
        return HandInWork()

    @property
    def pupil(self) -> SitePupil | None:
        return self._pupils.find(self._pupil_id)

    @property
    def has_records(self) -> bool:
        return self.can_hand_in

    @property
    def can_hand_in(self) -> bool:
        return self.pupil is not None and not self.pupil.is_class

    @property
    def needs_name(self) -> bool:
        return self.pupil is not None and self.pupil.is_guest

    @property
    def can_erase(self) -> bool:
        """A counting record is for a grown-up to erase, in the summary."""
        return self.can_hand_in and not self._owner.nickname

    @property
    def contents(self) -> str:
        if self.pupil is None:
            return _("This browser has no work of yours.")
        if self.pupil.is_class:
            return _("This is the whole class's copy. Each pupil hands in their own.")
        number = self._notes.with_drafts().answered
        if (child := self._nickname) and number:
            return ngettext(
                "The file will hold %(num)s answer from this lesson "
                "and %(child)s's counting record.",
                "The file will hold %(num)s answers from this lesson "
                "and %(child)s's counting record.",
                number,
                child=child,
            )
        if child:
            return _("The file will hold %(child)s's counting record.", child=child)
        if number:
            return ngettext(
                "The file will hold %(num)s answer from this lesson.",
                "The file will hold %(num)s answers from this lesson.",
                number,
            )
        return _("There is nothing to hand in yet.")

    def write_name(self, name: str) -> None:
        self.work.name = name[:100]

    def download(self) -> None:
        name, text = self._file(".json")
        self.device.download(name, text)
        self.message = _(
            "Look for %(file)s in your downloads, and give it to your teacher.", file=name
        )

    def share(self) -> None:
        name, text = self._file(".txt")
        self.device.share(name, text)
        self.message = _(
            "Choose an app, and send %(file)s to your teacher. "
            "If no apps are offered, look in your downloads.",
            file=name,
        )

    def _file(self, ending: str) -> tuple[str, str]:
        pupil = self._owner
        if pupil.is_class or not (self._notes.with_drafts().answered or self._nickname):
            raise StepError(self.contents)
        if pupil.is_guest:
            self._pupils.rename(pupil, checked_name(self.work.name))
            self.adopt(self.blank())
        work = self._notes.hand_in()
        work.name = pupil.name
        work.author = pupil.id
        work.homework = self._homework
        work.record = self._roster.record(self._nickname).to_text() if self._nickname else None
        lesson = short_name(self._lesson.partition(":")[0])  # without the skills of practice
        return re.sub(r'[\s\\/:*?"<>|.]+', "-", f"{pupil.label} {lesson}") + ending, work.to_text()

    def ask_to_clear(self) -> NoReturn:
        question = _("Wipe your games, answers and code in this lesson?")
        raise NeedsYesError(question, _("Yes, wipe it all"), self._clear)

    def ask_to_erase(self) -> NoReturn:
        pupil = self._owner
        question = _(
            "Erase %(name)s from this device, with their work in every lesson?", name=pupil.label
        )
        raise NeedsYesError(question, _("Yes, wipe it all"), lambda: self._pupils.erase(pupil))

    def _clear(self) -> None:
        self._pupils.erase_lesson(self._owner, self._work_name)
        self.start_again()
        self.message = _("The lesson is ready to start again.")

    @property
    def _owner(self) -> SitePupil:
        if self.pupil is None:
            raise StepError(self.contents)
        return self.pupil

    @property
    def _notes(self) -> LessonNotes:
        return LessonNotes(
            self.device, self._owner.folder(self._work_name), self._lesson, self._title
        )

    @property
    def _nickname(self) -> str:
        """Whose counting record goes with this lesson, if anybody's does."""
        nickname = self._owner.nickname
        return nickname if self._has_counting and nickname in self._roster.nicknames else ""
