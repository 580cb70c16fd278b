"""`simulate`, with a progress bar when it runs long in a notebook."""

import sys
import time
from typing import Any

from boardwidgets.analysis.simulation import Progress, Simulation
from boardwidgets.games.rules import Rules

_QUIET_SECONDS, _UPDATE_SECONDS = 0.5, 0.2


def simulate(
    rules: Rules,
    games: int = 10_000,
    *,
    players: int | None = None,
    seed: int | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Play games with real throws, choosing at random where there is a choice."""
    simulation, bar = Simulation(rules, players, seed), _Bar()
    try:
        simulation.play(games, progress or bar.show)
    finally:
        bar.remove()
    return simulation


class _Bar:
    def __init__(self) -> None:
        # A script has not imported IPython, and should not have to.
        ipython = sys.modules.get("IPython")
        self._ipython: Any = (
            ipython if ipython and hasattr(ipython.get_ipython(), "kernel") else None
        )
        self._due = time.monotonic() + _QUIET_SECONDS
        self._handle: Any = None

    def show(self, played: int, wanted: int) -> None:
        if self._ipython and time.monotonic() >= self._due:
            self._due = time.monotonic() + _UPDATE_SECONDS
            bar = f'<progress value="{played}" max="{wanted}"></progress> {played:,} games'
            shown = {"text/html": f"<label>{bar}</label>"}
            if self._handle:
                self._handle.update(shown, raw=True)
            else:
                self._handle = self._ipython.display.display(shown, raw=True, display_id=True)

    def remove(self) -> None:
        if self._handle:
            self._handle.update({"text/html": ""}, raw=True)
