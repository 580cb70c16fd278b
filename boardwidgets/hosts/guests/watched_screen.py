"""A pupil's screen, built again from their stored work for the teacher to look at."""

from collections.abc import Callable

from boardwidgets.activities.dashboard.drawings import drawing_of_match, drawing_on
from boardwidgets.activities.dashboard.model.watching import Drawing
from boardwidgets.activities.tables.model.games_room import GamesRoom
from boardwidgets.activities.tables.model.tables import WORKSHOP
from boardwidgets.drawing.svg import figure
from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.lesson_screen import LessonScreen
from boardwidgets.hosts.guests.read_only_link import ReadOnlyLink
from boardwidgets.hosts.guests.room_screen import RoomScreen
from boardwidgets.hosts.screens.builder import CellPlace
from boardwidgets.hosts.screens.cells import CellError
from boardwidgets.language import _
from boardwidgets.narration import describe_positions
from boardwidgets.stills import picture_of
from boardwidgets.ui.panel import Panel
from boardwidgets.ui.parts import group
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

    def drawings(self) -> list[Drawing]:
        return [drawing for shell in shells_on(self.page) if (drawing := drawing_on(shell))]


class WatchedLesson(StillScreen, LessonScreen):
    def classroom(self, slot: str) -> ReadOnlyLink:
        return ReadOnlyLink(self._room, self._pupil, self._place._replace(slot=slot))

    def report_fault(self, place: CellPlace, error: CellError) -> None:
        """The pupil's own screen does that."""

    def report_not_shown(self, place: CellPlace, reason: str) -> None:
        """The same."""


class WatchedTable(StillScreen):
    """A table's game is everybody's, so this is only a picture of it, and has no seat there."""

    def __init__(self, guest: Guest, games: GamesRoom, pupil: str) -> None:
        super().__init__(guest)
        self._place = games.place_of(pupil)
        table = games.tables.get(self._place or "")
        self._match = table.game.match if table and table.game else None
        self.enter(self._build)

    def drawings(self) -> list[Drawing]:
        return [drawing_of_match(self._match)] if self._match else []

    def _build(self) -> None:
        if match := self._match:
            html = figure(picture_of(match), describe_positions(match.record))
        elif self._place == WORKSHOP:
            html = f"<p>{_('They are making a game.')}</p>"
        else:
            html = f"<p>{_('They are at the games, and are not playing yet.')}</p>"
        self.box = group("bw-page bw-watched-table", Panel({}, html))
