"""What one screen's code shows. Running changed code replaces it, and leaves the words alone."""

import logging
from collections.abc import Iterable, Mapping

import ipywidgets as ipw

from boardwidgets.activities.hand_in.notes import LessonNotes
from boardwidgets.activities.kit.model.site_pupils import SitePupil, SitePupils, folder_for, page_in
from boardwidgets.activities.play.view.board_shell import BoardShell
from boardwidgets.decks.deck import Deck
from boardwidgets.decks.flashcards import Flashcard
from boardwidgets.engine.players import Player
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

    def __init__(
        self, guest: Guest, device: Device, lesson: Lesson, screen: int, pupil: SitePupil | None
    ) -> None:
        super().__init__(guest)
        self._device = device
        self._lesson = lesson
        self._screen = screen
        self.pupil_id = pupil.id if pupil else ""
        self.is_one_pupils = pupil is not None and not pupil.is_class
        self._folder = folder_for(pupil, lesson.path)
        self._notes = LessonNotes(device, self._folder, lesson.path, lesson.title)
        self._positions: dict[str, int] = {}  # by slot
        self._decks: dict[int, Deck] = {}  # the lesson's own, by position
        self.shown: dict[int, list[ipw.Widget]] = {}  # by position
        self.mistake: Mistake | None = None  # the first in the pupil's code

    @property
    def notebook(self) -> str:
        return page_in(self._folder)

    @property
    def nickname(self) -> str | None:
        pupil = SitePupils(self._device).find(self.pupil_id)
        return pupil.nickname if pupil and pupil.nickname else None

    @property
    def notices(self) -> dict[str, str]:
        return super().notices | {"silent": "This is taking a while."}

    def build(self, changed: Mapping[str, str]) -> None:
        self.enter(lambda: self._run_cells(changed))

    def own_player(self, slot: str) -> Player | None:
        pupil = SitePupils(self._device).find(self.pupil_id)
        if not pupil or pupil.is_class:
            return None
        return Player(pupil.name or pupil.picture.title(), token=pupil.picture)

    def note_replies(self, slot: str, replies: Iterable[Reply], drafts: Iterable[Reply]) -> None:
        if self.is_one_pupils:
            self._notes.note(slot, self._screen, self._positions.get(slot, 0), replies, drafts)

    def note_answer(self, card: Flashcard, given: str | None) -> None:
        """A pupil can open any deck on a board, and only the lesson's own is marked."""
        position = next((at for at, deck in self._decks.items() if card in deck), None)
        if self.is_one_pupils and position is not None:
            self._notes.note_answer(self._screen, position, card, given)

    def _run_cells(self, changed: Mapping[str, str]) -> None:
        runner = CellRunner(self._lesson)
        changed_so_far: dict[LessonCell, str] = {}
        for screen, position, cell in self._lesson.cells_up_to(self._screen):
            if not cell.is_code:
                continue
            self.running_cell = cell.id
            is_wanted = screen == self._screen and cell.is_shown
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
                if isinstance(shell, BoardShell) and shell.match and shell.match.rules.deck:
                    self._decks[self._positions[shell.slot.name]] = shell.match.rules.deck
