"""One pupil, on the teacher's page: their screen as it is now, and the attempts that led there."""

from collections.abc import Callable

import ipywidgets as ipw

from boardwidgets.activities.dashboard.model.answers import ClassAnswers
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
        self._answers: ClassAnswers | None = None
        screen.on_drawn = self._offer
        super().__init__([self._bar, screen, self._attempts])
        styled(self, "bw-pupil-panel")

    def draw_if(self, is_shown: bool) -> None:
        show(self, is_shown)
        place = self._watching.place if is_shown else None
        self._screen.show(place)
        if not is_shown:
            self._bar.html = ""
            self._attempts.html = ""
            return
        self._answers = self._watching.answers(place) if place else None
        self._draw_bar()
        self._attempts.draw(pupil=self._watching.pupil, place=place, answers=self._answers)

    def _offer(self, drawings: list[Drawing]) -> None:
        """A button says whether its drawing is picked as it now stands."""
        old = self._watching.drawings
        self._watching.drawings = drawings
        if drawings and [each.pick for each in drawings] != [each.pick for each in old]:
            self._draw_bar()

    def _draw_bar(self) -> None:
        self._bar.draw(
            pupil=self._watching.pupil,
            place=self._watching.place,
            answers=self._answers,
            following=FOLLOWING,
        )
