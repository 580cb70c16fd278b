"""The seconds that are left for one roll, move or answer."""

from math import ceil

import ipywidgets as ipw

from boardwidgets.activities.play.view.board_actions import BoardOwner
from boardwidgets.activities.tables.model.chair import TableChair
from boardwidgets.activities.tables.view.sheets import PACKAGES
from boardwidgets.ui.form import Form
from boardwidgets.ui.parts import styled

_LAST_SECONDS = 10
_SHOWN_IN_A_TOURNAMENT = 15  # the last seconds only, as the round has a clock of its own


class GoCountdown(ipw.Box):
    def __init__(self, owner: BoardOwner, chair: TableChair) -> None:
        self._chair = chair
        self._timers = owner.bridge.timers
        self._form = styled(Form(owner, PACKAGES, "countdown.html"), "bw-spread")
        super().__init__([self._form])
        self.add_class("bw-spread")

    def draw(self) -> None:
        chair = self._chair
        left = chair.shared.seconds_to_act
        is_early = chair.table.kind == "tournament" and (left or 0) > _SHOWN_IN_A_TOURNAMENT
        self._form.draw(
            seconds=None if left is None or is_early else ceil(left),
            task=chair.shared.task,
            is_ending=left is not None and left <= _LAST_SECONDS,
            is_mine=chair.is_to_play,
        )
        self._timers.cancel(self)
        if left:
            self._timers.after(self, left % 1 or 1, self.draw)

    def close(self) -> None:
        self._timers.cancel(self)
        super().close()
