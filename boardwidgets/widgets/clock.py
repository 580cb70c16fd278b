"""The clock of a timed round."""

from math import ceil

import ipywidgets as ipw

from boardwidgets.matches.match import Match
from boardwidgets.widgets.bridge import Bridge
from boardwidgets.widgets.parts import button, show, styled, words
from boardwidgets.widgets.timers import Action

_SAVE_EVERY = 5  # seconds


class Clock(ipw.HBox):
    """Counts the match's time down, and rings its bell."""

    def __init__(self, match: Match, bridge: Bridge, save: Action) -> None:
        self._match, self._timers, self._save = match, bridge.timers, save
        self._rings_at: float | None = None  # None while the clock is stopped
        self._face = words("bw-clock-face")
        self._switch = button("Start clock", bridge.guarded(self._toggle))
        super().__init__([self._face, self._switch])
        styled(self, "bw-clock")
        self._draw()

    @property
    def running(self) -> bool:
        return self._rings_at is not None

    def start(self) -> None:
        if not self.running and self._match.seconds_left and not self._match.over:
            self._rings_at = self._timers.now() + self._match.seconds_left
        self.tick()

    def stop(self) -> None:
        self._read()
        self._rings_at = None
        self._timers.cancel(self)
        self._draw()

    def tick(self) -> None:
        """Bring the clock up to date, and ring the bell if it is due."""
        left = self._read()
        if left is None or self._match.over:
            self.stop()
        elif left == 0:
            self.stop()
            self._match.time_up()
        else:
            self._draw()
            self._timers.after(self, left % 1 or 1, self.tick)
            if ceil(left) % _SAVE_EVERY == 0:
                self._save()

    def _toggle(self) -> None:
        self.stop() if self.running else self.start()
        self._save()

    def _read(self) -> float | None:
        if self._rings_at is None or self._match.seconds_left == 0:
            return None
        left = max(0, round(self._rings_at - self._timers.now(), 2))
        self._match.record.seconds_left = left
        return left

    def _draw(self) -> None:
        left = self._match.seconds_left
        show(self, left is not None)
        show(self._switch, bool(left) and not self._match.over)
        minutes, seconds = divmod(ceil(left or 0), 60)
        self._face.value = f'<span role="timer">{minutes}:{seconds:02}</span>'
        self._switch.description = "Pause" if self.running else "Start clock"
