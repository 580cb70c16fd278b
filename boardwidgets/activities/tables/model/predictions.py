"""Players' predictions of how many turns the winner of a game will take."""

from boardwidgets.activities.tables.model.kept_tournaments import TournamentWork
from boardwidgets.activities.tournament.model.results import MOST_TURNS
from boardwidgets.errors import RulesError
from boardwidgets.language import _
from boardwidgets.phrases import in_figures


class Predictions:
    """Each player makes one, and only before the exact curve has been shown."""

    def __init__(self, work: TournamentWork) -> None:
        self._work = work

    @property
    def by_pupil(self) -> dict[str, int]:
        return self._work.predictions

    @property
    def is_revealed(self) -> bool:
        return self._work.is_revealed

    def is_open_to(self, pupil: str) -> bool:
        return not (self.is_revealed or pupil in self.by_pupil)

    def record(self, pupil: str, typed: str) -> None:
        if not (typed.strip().isdecimal() and 1 <= int(typed) <= MOST_TURNS):
            raise RulesError(
                _("Type one whole number from 1 to %(most)s.", most=in_figures(MOST_TURNS))
            )
        self.by_pupil[pupil] = int(typed)

    def reveal(self) -> None:
        self._work.is_revealed = True
