"""The base of a pupil's screens in a room: a lesson's screen, or the games."""

import ipywidgets as ipw

from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.screen_host import ScreenHost
from boardwidgets.ui.shell import shells_on


class RoomScreen(ScreenHost):
    """Joins each new widget to the class, so that it stores its work there."""

    is_in_class = True

    def __init__(self, guest: Guest | None) -> None:
        super().__init__(guest)
        self.box: ipw.Box | None = None

    def after_action(self) -> None:
        for shell in shells_on(self.page):
            if not shell.has_joined_class:
                shell.bridge.attempt(shell.join_class)

    def follow_class(self, has_changed: bool) -> None:
        """Bring the widgets up to date. `has_changed` means that the whole class has news."""
        for shell in shells_on(self.page):
            self.enter(shell.bridge.guarded(lambda own=shell: own.follow_class(has_changed)))
