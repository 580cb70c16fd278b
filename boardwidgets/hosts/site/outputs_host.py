"""The host of the widgets that a screen's code makes on the site. It stores in the browser."""

from collections.abc import Callable, Iterable, Mapping

import ipywidgets as ipw

from boardwidgets.activities.hand_in.notes import LessonNotes
from boardwidgets.activities.kit.model.site_pupils import SitePupil, SitePupils, page_in
from boardwidgets.activities.play.view.board_shell import BoardShell
from boardwidgets.decks.deck import Deck
from boardwidgets.decks.flashcards import Flashcard
from boardwidgets.engine.players import Player
from boardwidgets.hosts.guests.code_host import CodeHost
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.screens.builder import CellPlace
from boardwidgets.language import _
from boardwidgets.room.lessons import Lesson, SetWork
from boardwidgets.ui.classroom import Reply
from boardwidgets.ui.device import Device
from boardwidgets.ui.shell import shells_on

_LONGEST_REASON = 300


class OutputsHost(CodeHost):
    """Each run of the code has a new one, so its widgets can be closed while the editors stay."""

    is_on_site = True

    def __init__(
        self,
        guest: Guest,
        device: Device,
        lesson: Lesson,
        screen: int,
        pupil: SitePupil | None,
        folder: str,
        add_to_screen: Callable[[ipw.Widget], None],
    ) -> None:
        super().__init__(guest)
        self._add_to_screen = add_to_screen
        self._device = device
        self._lesson = lesson
        self._screen = screen
        self.pupil_id = pupil.id if pupil else ""
        self.is_one_pupils = pupil is not None and not pupil.is_class
        self._folder = folder
        self._notes = LessonNotes(device, self._folder, lesson.path, lesson.title)
        self._positions: dict[str, int] = {}  # of the cell that made each widget, by slot
        self._decks: dict[int, Deck] = {}  # the lesson's own, by position

    @property
    def notebook(self) -> str:
        return page_in(self._folder)

    @property
    def nickname(self) -> str | None:
        pupil = SitePupils(self._device).find(self.pupil_id)
        return pupil.nickname if pupil and pupil.nickname else None

    @property
    def notices(self) -> dict[str, str]:
        return super().notices | {"silent": _("This is taking a while.")}

    def kept_entries(self) -> Mapping[str, str]:
        return self._device.entries

    def own_player(self, slot: str) -> Player | None:
        pupil = SitePupils(self._device).find(self.pupil_id)
        if not pupil or pupil.is_class:
            return None
        return Player(pupil.name or pupil.picture.title(), token=pupil.picture)

    def note_replies(self, slot: str, replies: Iterable[Reply], drafts: Iterable[Reply]) -> None:
        if self.is_one_pupils:
            self._notes.note(slot, self._screen, self._positions.get(slot, 0), replies, drafts)

    def note_answer(self, card: Flashcard, given: str | None, helped: bool = False) -> None:
        """Record an answer only if it is from the lesson's deck, as a pupil can open any."""
        position = next((at for at, deck in self._decks.items() if card in deck), None)
        if self.is_one_pupils and position is not None:
            self._notes.note_answer(self._screen, position, card, given, helped)

    def report_not_shown(self, place: CellPlace, reason: str) -> None:
        """The notice gives the reason, as the code's author is whoever is at the page."""

    def notice_for(self, reason: str) -> str:
        return _("This cannot be shown. %(reason)s", reason=reason[:_LONGEST_REASON])

    def add_to_screen(self, widget: ipw.Widget) -> None:
        self._add_to_screen(widget)

    def set_work_widgets(self, work: SetWork) -> list[ipw.Widget]:
        from boardwidgets.activities.practice.view import practice_widgets  # few pages need it

        return practice_widgets(work.practice) if work.practice else []

    def begin_cell(self, place: CellPlace) -> None:
        super().begin_cell(place)
        if place.cell.is_code:
            self.running_cell = place.cell.id

    def end_cell(self, place: CellPlace) -> None:
        for shell in shells_on(self.page):
            position = self._positions.setdefault(shell.slot.name, place.position)
            if isinstance(shell, BoardShell) and shell.match and shell.match.rules.deck:
                self._decks[position] = shell.match.rules.deck
