"""The face of a timed round's clock, and the button that starts and pauses it."""

import ipywidgets as ipw

from boardwidgets.activities.play.view.board_actions import BoardOwner
from boardwidgets.activities.play.view.screen import PACKAGE
from boardwidgets.ui.countdown import Countdown
from boardwidgets.ui.form import Form
from boardwidgets.ui.parts import styled
from boardwidgets.ui.shell import Shell
from boardwidgets.ui.timers import Action


class ClockForm(ipw.Box):
    def __init__(self, owner: BoardOwner | Shell, toggle: Action) -> None:
        self._form = styled(Form(owner, PACKAGE, "clock.html", {"toggle": toggle}), "bw-spread")
        super().__init__([self._form])
        self._timers = owner.bridge.timers
        self.add_class("bw-spread")

    def show_time(self, clock: Countdown, can_run: bool) -> None:
        """Draw it now, and again at each second while it runs."""
        left = clock.read()
        self._form.draw(clock=clock, left=left, can_run=can_run)
        self._timers.cancel(self)
        if clock.running and left:
            self._timers.after(self, left % 1 or 1, lambda: self.show_time(clock, can_run))

    def put_away(self) -> None:
        self._timers.cancel(self)
        self._form.html = ""

    def close(self) -> None:
        self._timers.cancel(self)
        super().close()
