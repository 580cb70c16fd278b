"""What a pupil's file will hold, and clearing a lesson for the next pupil."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NoReturn

from boardwidgets.activities.counting.model.roster import SHELF, Roster
from boardwidgets.engine.narration import counted
from boardwidgets.errors import NeedsYesError, SaveError, StepError
from boardwidgets.files.work import FirstWork
from boardwidgets.room.hand_ins import HandIn
from boardwidgets.room.lessons import short_name
from boardwidgets.room.register import tidy_name
from boardwidgets.ui.activity import Activity
from boardwidgets.ui.device import Device

SITE = "site/"


def site_entry(lesson: str, part: str) -> str:
    """Return how the name ends of something that the site keeps for a lesson."""
    return f"{SITE}{lesson}/{part}"


def noted_answers(device: Device, lesson: str, title: str) -> HandIn:
    with suppress(SaveError, KeyError):
        return HandIn.from_text(device.entries[site_entry(lesson, "answers")])
    return HandIn(lesson, title)


@dataclass
class HandingWork:
    name: str = ""


class HandingIn(Activity[HandingWork]):
    kind, shares = "hand-in", (SITE, SHELF, "work/")

    def __init__(self, lesson: str, title: str, has_counting: bool) -> None:
        super().__init__([], ["HandIn"])
        self._lesson, self._title, self._roster = lesson, title, Roster(self.device)
        self._has_counting = has_counting

    def blank(self) -> HandingWork:
        return HandingWork()

    def upgrade(self, old: FirstWork, request: Sequence[Any]) -> Mapping[str, object]:
        return {}

    @property
    def nicknames(self) -> list[str]:
        """Those whose counting records could go with this lesson."""
        return self._roster.nicknames if self._has_counting else []

    @property
    def contents(self) -> str:
        answers = noted_answers(self.device, self._lesson, self._title).answered
        held = [f"{counted(answers, 'answer')} from this lesson"] if answers else []
        held += [f"{self._nickname}'s counting record"] if self._nickname else []
        if held:
            return f"The file will hold {' and '.join(held)}."
        if self.nicknames:
            return "Choose whose counting record to hand in."
        if self._has_counting:
            return "Counting is recorded only under a nickname. Hold Grown-ups to add one."
        return "There is nothing to hand in yet."

    def write_name(self, name: str) -> None:
        self.work.name = name[:100]

    def choose(self, name: str) -> None:
        self.adopt(HandingWork(name))

    def download(self) -> None:
        work = noted_answers(self.device, self._lesson, self._title)
        work.name = tidy_name(self.work.name, "Your name")
        work.record = self._roster.record(self._nickname).to_text() if self._nickname else None
        if not (work.answered or work.record):
            raise StepError(self.contents)
        file = re.sub(r'[\s\\/:*?"<>|.]+', "-", f"{work.name} {short_name(self._lesson)}") + ".json"
        self.device.download(file, work.to_text())
        self.message = f"Look for {file} in your downloads, and give it to your teacher."

    def ask_to_clear(self) -> NoReturn:
        question = "Wipe this lesson's games, answers and code from this device?"
        kept = " Counting records are kept." if self.nicknames else ""
        raise NeedsYesError(question + kept, "Yes, wipe it all", self._clear)

    def _clear(self) -> None:
        for name in [each for each in self.device.entries if site_entry(self._lesson, "") in each]:
            self.device.put(name, None)
        self.start_again()
        self.message = "The lesson is ready for the next pupil."

    @property
    def _nickname(self) -> str:
        typed = self.work.name.strip().casefold()
        return next((each for each in self.nicknames if each.casefold() == typed), "")
