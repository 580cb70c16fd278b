"""A pupil's screen, built again from their stored work for the teacher to look at."""

from collections.abc import Callable
from html import escape

from boardwidgets.activities.dashboard.drawings import drawing_of_match, drawing_on
from boardwidgets.activities.dashboard.model.watching import Drawing
from boardwidgets.activities.play.view.board_shell import BoardShell
from boardwidgets.activities.tables.model.games_room import GamesRoom
from boardwidgets.drawing.svg import figure
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.lesson_screen import LessonScreen
from boardwidgets.hosts.guests.read_only_link import ReadOnlyLink
from boardwidgets.hosts.guests.room_screen import RoomScreen
from boardwidgets.hosts.guests.workshop_screen import WorkshopScreen
from boardwidgets.hosts.screens.builder import CellPlace
from boardwidgets.hosts.screens.cells import CellError
from boardwidgets.language import _
from boardwidgets.match import Match
from boardwidgets.narration import describe_positions
from boardwidgets.room.languages import PageLanguage
from boardwidgets.room.widget_link import PastimeLink
from boardwidgets.stills import picture_of
from boardwidgets.translations.languages import open_language
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import group, styled
from boardwidgets.ui.shell import shells_on


class StillScreen(RoomScreen):
    """It is frozen from the start, so it ignores its page. It has no timers, and makes no sound."""

    def run(self, action: Callable[[], object], is_long: bool = False) -> None:
        """So no bot moves, no clock ticks and no run goes on."""

    def after_action(self) -> None:
        self.is_frozen = True
        for shell in shells_on(self.page):
            shell.device.send = lambda _request: None
        super().after_action()

    def set_language(self, wanted: PageLanguage) -> None:
        """Be as the pupil has it, and not in the teacher's language. Call this before building."""
        self.page.language = open_language(wanted.code)
        self.page.own_digits.for_page = wanted.has_own_digits

    def hide_names(self) -> None:
        """A board is full of its players' names and pictures, so a plain one takes its place."""
        for shell in shells_on(self.page):
            if isinstance(shell, BoardShell) and shell.match:
                shell.holder.children = [
                    styled(Panel({}, _nameless(shell.match)), "bw-still-board")
                ]

    def drawings(self) -> list[Drawing]:
        return [drawing for shell in shells_on(self.page) if (drawing := drawing_on(shell))]


class WatchedLesson(StillScreen, LessonScreen):
    def classroom(self, slot: str) -> ReadOnlyLink:
        return ReadOnlyLink(self._room, self._pupil, self._place._replace(slot=slot))

    def report_fault(self, place: CellPlace, error: CellError) -> None:
        """The pupil's own screen does that."""

    def report_not_shown(self, place: CellPlace, reason: str) -> None:
        """The same."""


class _ReadOnlyPastime(ReadOnlyLink, PastimeLink):
    pass


class WatchedWorkshop(StillScreen, WorkshopScreen):
    def classroom(self, slot: str) -> PastimeLink:
        return _ReadOnlyPastime(self._room, self._pupil, slot)


class WatchedTable(StillScreen):
    """A table's game is everybody's, so this is only a picture of it, and has no seat there."""

    def __init__(self, guest: Guest, games: GamesRoom, pupil: str) -> None:
        super().__init__(guest)
        self._hides_names = games.room.state.hides_names
        table = games.tables.get(games.place_of(pupil) or "")
        self._match = table.game.match if table and table.game else None
        self.enter(self._build)

    def drawings(self) -> list[Drawing]:
        return [drawing_of_match(self._match)] if self._match else []

    def _build(self) -> None:
        if not (match := self._match):
            words = _("They are at the games, and are not playing yet.")
            html = f"<p>{escape(words)}</p>"
        elif self._hides_names:
            html = _nameless(match)
        else:
            html = figure(picture_of(match), describe_positions(match.record))
        self.box = group("bw-page", styled(Panel({}, html), "bw-still-board"))


def _nameless(match: Match) -> str:
    drawing = drawing_of_match(match)
    return f'<div aria-hidden="true">{drawing.html()}</div><p>{escape(drawing.pick.words)}</p>'
