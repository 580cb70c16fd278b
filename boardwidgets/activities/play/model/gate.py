"""Keeps a burst of taps from playing anybody else's turn."""

from collections.abc import Callable

QUIET_SECONDS = 0.45


class TapGate:
    """Shut while a move is shown, and until the tapping has paused."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._shown_at = self._quiet_at = now()

    @property
    def until_shown(self) -> float:
        """The seconds that the animation has still to run."""
        return max(0, self._shown_at - self._now())

    @property
    def until_open(self) -> float:
        return max(self.until_shown, self._quiet_at - self._now())

    def tap(self) -> bool:
        """Note a tap, and return whether it counts."""
        counts = not self.until_open
        self._quiet_at = self._now() + QUIET_SECONDS
        return counts

    def hold(self, seconds: float) -> None:
        self._shown_at = self._now() + seconds
