"""The seconds that are left for one roll, move or answer."""

from math import ceil

import ipywidgets as ipw

from boardwidgets.activities.tables.model.chair import TableChair
from boardwidgets.activities.tables.model.go_timer import Task
from boardwidgets.ui.parts import set_class, show, status, styled, words
from boardwidgets.ui.timers import Timers

_LABELS: dict[Task, str] = {
    "roll": "Seconds to roll",
    "move": "Seconds to choose",
    "answer": "Seconds to answer",
}
_LAST_SECONDS = 10
_SHOWN_IN_A_TOURNAMENT = 15  # the last seconds only, as the round has a clock of its own


class GoCountdown(ipw.Box):
    def __init__(self, chair: TableChair, timers: Timers) -> None:
        self._chair = chair
        self._timers = timers
        self._face = words("bw-go-face")
        self._warning = status("bw-unseen")  # a screen reader cannot say every second
        super().__init__([self._face, self._warning])
        styled(self, "bw-go-countdown")

    def draw(self) -> None:
        game = self._chair.shared
        left = game.seconds_to_act
        self._timers.cancel(self)
        if left is None:
            show(self._face, False)
            self._warning.value = ""
            return
        show(self._face, self._chair.table.kind != "tournament" or left <= _SHOWN_IN_A_TOURNAMENT)
        self._face.value = f'<span role="timer">{_LABELS[game.task]}: <b>{ceil(left)}</b></span>'
        is_ending = left <= _LAST_SECONDS
        set_class(self._face, "bw-ending", is_ending)
        self._warning.value = "Time is nearly up." if is_ending and self._chair.is_to_play else ""
        if left:
            self._timers.after(self, left % 1 or 1, self.draw)

    def close(self) -> None:
        self._timers.cancel(self)
        super().close()
