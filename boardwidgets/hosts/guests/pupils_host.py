"""Widgets on a pupil's page that keep their work with the class, and stop when it is paused."""

from typing import TYPE_CHECKING

import ipywidgets as ipw

from boardwidgets.hosts.guests.hosting import PartHost
from boardwidgets.ui.shell import shells_on

if TYPE_CHECKING:
    from boardwidgets.hosts.guests.guest import Guest


class PupilsHost(PartHost):
    is_in_class = True

    def __init__(self, guest: "Guest | None") -> None:
        super().__init__(guest)
        self.box: ipw.Box | None = None

    def after_action(self) -> None:
        for shell in shells_on(self.page):
            if not shell.has_joined_class:
                shell.bridge.attempt(shell.join_class)

    def follow_class(self, has_changed: bool) -> None:
        for shell in shells_on(self.page):
            self.enter(shell.bridge.guarded(lambda own=shell: own.follow_class(has_changed)))
