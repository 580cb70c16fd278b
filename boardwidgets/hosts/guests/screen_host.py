"""The host of one screen's widgets, which come and go while the rest of a guest's page stays."""

from boardwidgets.hosts.guests.guest import Guest
from boardwidgets.hosts.guests.guest_host import GuestHost
from boardwidgets.ui.shell import shells_on


class ScreenHost(GuestHost):
    """With no guest, as in a rehearsal, the widgets are made but nobody sees them."""

    def __init__(self, guest: Guest | None) -> None:
        if guest:
            super().__init__(guest.connection, guest.comms)
            self.page.language = guest.host.page.language
            self.page.own_digits.for_page = guest.host.page.own_digits.for_page
            self.page.assets = guest.host.page.assets  # which the browser has already
            self.gallery = guest.host.gallery
        else:
            super().__init__(None, {})

    def freeze(self, is_frozen: bool) -> None:
        """A frozen screen pauses whatever is running on it, and ignores taps."""
        if is_frozen and not self.is_frozen:
            for shell in shells_on(self.page):
                self.enter(shell.bridge.guarded(shell.pause))
        self.is_frozen = is_frozen

    def close(self) -> None:
        self.freeze(True)  # which keeps the results of a run that was under way
        super().close()
