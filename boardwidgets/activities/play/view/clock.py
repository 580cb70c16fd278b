"""The face of a timed round's clock."""

import ipywidgets as ipw

from boardwidgets.ui.countdown import Countdown
from boardwidgets.ui.parts import button, show, styled, words
from boardwidgets.ui.timers import Action, Timers


class ClockFace(ipw.HBox):
    def __init__(self, timers: Timers, toggle: Action) -> None:
        self._timers = timers
        self._face = words("bw-clock-face")
        self._switch = button("Start clock", toggle)
        super().__init__([self._face, self._switch])
        styled(self, "bw-clock")

    def draw(self, clock: Countdown, can_run: bool) -> None:
        left = clock.read()
        show(self, left is not None)
        show(self._switch, bool(left) and can_run)
        self._face.value = f'<span role="timer">{clock.face}</span>'
        self._switch.description = "Pause" if clock.running else "Start clock"
        self._timers.cancel(self)
        if clock.running and left:
            self._timers.after(self, left % 1 or 1, lambda: self.draw(clock, can_run))

    def close(self) -> None:
        self._timers.cancel(self)
        super().close()
