"""One pupil, on the teacher's page: their screen as it is now, and the attempts that led there."""

from collections.abc import Callable

import ipywidgets as ipw

from boardwidgets.activities.dashboard.model.desk import TeachersDesk
from boardwidgets.activities.dashboard.model.watching import FOLLOWING, Drawing, WatchedPlace
from boardwidgets.ui.form import Form
from boardwidgets.ui.parts import show, styled


class PupilsScreen(ipw.Box):
    """Where a pupil's screen is drawn. A host fills it, as only a host can build a screen."""

    on_drawn: Callable[[list[Drawing]], None]

    def show(self, place: WatchedPlace | None) -> None:
        """Show a screen, and follow it until told otherwise."""


class PupilPanel(ipw.Box):
    def __init__(
        self, desk: TeachersDesk, form: Callable[[str], Form], screen: PupilsScreen
    ) -> None:
        self._watching = desk.watching
        self._bar = form("pupil_bar.html")
        self._screen = screen
        self._attempts = form("pupil.html")
        self._is_shown = False
        screen.on_drawn = self._offer
        super().__init__([self._bar, screen, self._attempts])
        styled(self, "bw-pupil-panel")

    def draw_if(self, is_shown: bool) -> None:
        self._is_shown = is_shown
        show(self, is_shown)
        place = self._watching.place if is_shown else None
        self._screen.show(place)
        if not is_shown:
            self._bar.html = ""
            self._attempts.html = ""
            return
        answers = place and self._watching.answers(place)
        values = {"pupil": self._watching.pupil, "place": place, "answers": answers}
        self._bar.draw(**values, following=FOLLOWING)
        self._attempts.draw(**values)

    def _offer(self, drawings: list[Drawing]) -> None:
        """Later changes are drawn with the rest of the page, but the buttons should not wait."""
        had_any = bool(self._watching.drawings)
        self._watching.drawings = drawings
        if drawings and not had_any:
            self.draw_if(self._is_shown)
