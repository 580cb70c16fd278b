"""`simulate` and `tournament`, which show how they are getting on in a notebook."""

import sys
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from boardwidgets.analysis.simulation import Progress, Simulation
from boardwidgets.engine import checks
from boardwidgets.engine.board import Board
from boardwidgets.engine.rules import Rules
from boardwidgets.strategy.tournaments import MOST_GAMES, Tournament
from boardwidgets.ui.page import current_page

_QUIET_SECONDS, _UPDATE_SECONDS = 0.5, 0.2
_FIRST_BATCH = 2048


def simulate(
    rules: Rules | Board,
    games: int = 10_000,
    *,
    players: int | None = None,
    seed: int | None = None,
    progress: Progress | None = None,
    right: float | None = None,
) -> Simulation:
    """Play games with real throws, choosing at random where there is a choice.

    Args:
        rules: A game's rules, or a board.
        games: How many to play.
        players: How many are in each game.
        seed: Makes the results the same every time.
        progress: A function to tell how far the run has got.
        right: With a deck, the share of its questions that are answered right.

    Example:
        bw.simulate(bw.SnakesAndLadders(), games=1000).turns.mean
    """
    simulation, live = Simulation(rules, players, seed, right), _LiveOutput()

    def show_bar(played: int, wanted: int) -> None:
        bar = f'<progress value="{played}" max="{wanted}"></progress> {played:,} games'
        live.show(lambda: f"<label>{bar}</label>")

    try:
        simulation.play(games, progress or show_bar)
    finally:
        live.remove()
    return simulation


def tournament(
    rules: Rules | Board,
    entrants: Sequence[object] | Mapping[str, object],
    games: int = 2_000,
    *,
    seed: int | None = None,
) -> Tournament:
    """Play bots and functions against each other. Stopping it keeps the results so far.

    Args:
        rules: The game.
        entrants: Bots, their levels, and functions that choose a move.
        games: How many to play.
        seed: Makes the results the same every time.

    Example:
        bw.tournament(bw.Ludo(), ["easy", "medium"], games=100)
    """
    results, live = Tournament(rules, entrants, seed), _LiveOutput()
    games = checks.whole_number("games", games, 1, MOST_GAMES)
    try:
        while results.games < games and not results.problem:
            # The first batches are small, so that there is soon something to see.
            results.play(min(games - results.games, max(_FIRST_BATCH, results.games)), live.is_due)
            live.show(results.as_html)
    except KeyboardInterrupt:
        if not live.in_notebook:
            raise
        results.problem = "You pressed Stop."
    finally:
        live.remove()
    if results.problem:  # said here too, for a program that looks only at the wins
        print(f"Stopped after {results.games:,} games. {results.problem}", file=sys.stderr)
    return results


class _LiveOutput:
    def __init__(self) -> None:
        self._ipython = current_page().host.ipython
        self._due = time.monotonic() + _QUIET_SECONDS
        self._handle: Any = None

    @property
    def in_notebook(self) -> bool:
        return self._ipython is not None

    def is_due(self) -> bool:
        return self.in_notebook and time.monotonic() >= self._due

    def show(self, html: Callable[[], str]) -> None:
        if self.is_due():
            self._due = time.monotonic() + _UPDATE_SECONDS
            shown = {"text/html": html()}
            if self._handle:
                self._handle.update(shown, raw=True)
            else:
                self._handle = self._ipython.display.display(shown, raw=True, display_id=True)

    def remove(self) -> None:
        if self._handle:
            self._handle.update({"text/html": ""}, raw=True)
