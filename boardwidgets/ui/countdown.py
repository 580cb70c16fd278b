"""Time that runs out, and can be stopped and started."""

from math import ceil
from typing import Protocol

from boardwidgets.ui.timers import Timers


class Timed(Protocol):
    seconds_left: float | None


class Countdown:
    """Keeps `seconds_left` of a match or a tournament. Its owner rings the bell."""

    def __init__(self, timed: Timed) -> None:
        self._timed = timed
        self.rings_at: float | None = None  # None while it is stopped

    @property
    def running(self) -> bool:
        return self.rings_at is not None

    @property
    def face(self) -> str:
        minutes, seconds = divmod(ceil(self.read() or 0), 60)
        return f"{minutes}:{seconds:02}"

    def read(self) -> float | None:
        if self.rings_at is not None and self._timed.seconds_left:
            self._timed.seconds_left = max(0, round(self.rings_at - Timers.now(), 2))
        return self._timed.seconds_left

    def start(self) -> None:
        if not self.running and self._timed.seconds_left:
            self.rings_at = Timers.now() + self._timed.seconds_left

    def stop(self) -> None:
        self.read()
        self.rings_at = None
