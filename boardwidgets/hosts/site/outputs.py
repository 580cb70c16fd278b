"""What one screen's code shows. Running changed code replaces it, and leaves the words alone."""

import logging
from collections.abc import Iterable, Mapping

import ipywidgets as ipw

from boardwidgets.activities.hand_in.model import noted_answers, site_entry
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.hosting import PartHost
from boardwidgets.hosts.screens.cells import CellError, CellRunner
from boardwidgets.hosts.screens.pager import fault_notice
from boardwidgets.hosts.site.mistakes import Mistake, find_mistake
from boardwidgets.room.lessons import Lesson, LessonCell
from boardwidgets.ui.classroom import Reply
from boardwidgets.ui.device import Device


class Outputs(PartHost):
    is_on_site = True

    def __init__(self, guest: Guest, device: Device, lesson: Lesson, screen: int) -> None:
        super().__init__(guest)
        self._device, self._lesson, self._screen = device, lesson, screen
        self._positions: dict[str, int] = {}  # by slot
        self.shown: dict[int, list[ipw.Widget]] = {}  # by position
        self.mistake: Mistake | None = None  # the first in the pupil's code

    @property
    def notebook(self) -> str:
        # Each in a folder of its own, or one lesson would be taken for another, renamed.
        return site_entry(self._lesson.path, "page")

    @property
    def notices(self) -> dict[str, str]:
        return super().notices | {"silent": "This is taking a while."}

    def build(self, changed: Mapping[str, str]) -> None:
        self.enter(lambda: self._run_cells(changed))

    def note_replies(self, slot: str, replies: Iterable[Reply]) -> None:
        noted = noted_answers(self._device, self._lesson.path, self._lesson.title)
        before = noted.to_text()
        for reply in replies:
            noted.note(slot, self._screen, self._positions.get(slot, 0), reply)
        if (text := noted.to_text()) != before:
            self._device.put(site_entry(self._lesson.path, "answers"), text)

    def _run_cells(self, changed: Mapping[str, str]) -> None:
        runner = CellRunner(self._lesson)
        changed_so_far: dict[LessonCell, str] = {}
        for screen, position, cell in self._lesson.cells_up_to(self._screen):
            if not cell.is_code:
                continue
            self.running_cell, is_wanted = cell.id, screen == self._screen and cell.is_shown
            if cell.id in changed:
                changed_so_far[cell] = changed[cell.id]
            try:
                shown = runner.run(changed.get(cell.id, cell.source), is_wanted)
            except CellError as failure:
                if changed_so_far:
                    self.mistake = find_mistake(failure.error, cell, changed_so_far)
                    return
                logging.getLogger("boardwidgets").error("A cell failed. %s", failure)
                shown = [fault_notice()]
            if is_wanted:
                self.shown[position] = shown
            for shell in self.page.living.values():
                self._positions.setdefault(shell.slot.name, position)
