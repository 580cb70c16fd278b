"""`review`: the figures of a game for a program, which show themselves as its review screen."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from boardwidgets import checks
from boardwidgets.activities.play.model.reviewing import Reviewing, shared_reckoning
from boardwidgets.activities.play.view.board_shell import BoardShell
from boardwidgets.activities.play.view.screen import Screen
from boardwidgets.analysis.frames import Rows
from boardwidgets.drawing.chance_chart import chance_chart
from boardwidgets.engine.dice import Throw
from boardwidgets.errors import RulesError
from boardwidgets.match import Match
from boardwidgets.pictured import Bundle
from boardwidgets.strategy.chances import Chances
from boardwidgets.strategy.review import Ledger, Reckoning
from boardwidgets.ui.page import current_page
from boardwidgets.ui.slots import Request, new_slot


def review(match: Match) -> "Review":
    """Return how much of a game was luck and how much was choices. It shows itself as a chart.

    Args:
        match: A game, finished or not. The review is of the game as it stands now.

    Example:
        match = bw.Match(bw.SnakesAndLadders(), seed=1)
        while not match.over:
            match.roll()
        bw.review(match)
    """
    checks.instance("match", match, Match, "Match(Ludo())")
    return Review(shared_reckoning(match))


class Review(Rows):
    """Nothing is worked out until it is asked for, and no widget is made until it is shown."""

    def __init__(self, reckoning: Reckoning) -> None:
        self._reckoning = reckoning
        self._record = reckoning.record

    @property
    def has_chances(self) -> bool:
        """Whether this game's chances can be told. If not, asking for them is refused."""
        with suppress(RulesError):
            self._reckoning.finish()
        return not self._reckoning.why_no_chances

    @property
    def is_exact(self) -> bool:
        return self.has_chances and self._reckoning.is_exact

    @property
    def win_chances(self) -> tuple[Chances, ...]:
        """For the start and after each step, a chance for each player."""
        return self._ledger.win_chances

    @property
    def luck(self) -> Chances:
        """For each player, the chance gained from all throws, their rivals' included."""
        return self._ledger.luck

    @property
    def choices(self) -> Chances:
        """For each player, the chance gained from all choices, their rivals' included."""
        return self._ledger.choices

    def columns(self) -> Mapping[str, NDArray[Any]]:
        """A row for the start and for each step, with a column for each player's chance."""
        history = self._record.history
        chances = np.array(self.win_chances)
        kinds = ("throw" if isinstance(each.step, Throw) else "choice" for each in history[1:])
        return {
            "kind": np.array(["start", *kinds]),
            "player": np.array([each.state.turn for each in (history[0], *history[:-1])]),
            **{f"chance_{player}": column for player, column in enumerate(chances.T)},
        }

    def widget(self) -> "ReviewView":
        return ReviewView(Reviewing(self._reckoning))

    def __repr__(self) -> str:
        names = ", ".join(player.name for player in self._record.players)
        return f"<Review of {self._record.rules.title}: {names}>"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return {**self.widget()._repr_mimebundle_(**options), **self._still()}

    @property
    def _ledger(self) -> Ledger:
        return self._reckoning.finish()

    def _still(self) -> Bundle:
        """Return the chart for a saved notebook. A room has no use for it, and no time."""
        if current_page().host.serves_assets or not self.has_chances:
            return {}
        try:
            from boardwidgets.drawing.png import still
        except ImportError:
            return {}
        chances = self._ledger.after_goes
        title = Reviewing(self._reckoning).chart_title
        return still(chance_chart(chances, self._record.players, title), 800)


class ReviewView(BoardShell):
    if_not_kept = ""  # it has no work to keep

    def __init__(self, model: Reviewing) -> None:
        self._model = model
        super().__init__(new_slot(Request("review", [])), None)

    def new_setup(self) -> Screen:
        return self.new_review(self._model)

    def take_up(self, stored: str) -> None:
        """It keeps nothing but its settings."""
