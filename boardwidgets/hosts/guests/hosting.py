"""Gives widgets to a guest: all that are made on one of its pages talk to that browser alone."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import comm

from boardwidgets.hosts.screens.cells import widget_called
from boardwidgets.ui.host import Cell, Host
from boardwidgets.ui.page import Page, current_page, on_page
from boardwidgets.ui.shell import shells_on

if TYPE_CHECKING:
    from boardwidgets.hosts.guests.guest import Guest


class GuestHost(Host):
    """Some of a guest's widgets, which are closed together. With no guest, nobody sees them."""

    def __init__(self, guest: "Guest | None") -> None:
        self.guest = guest
        self.page = Page(self)
        self.comms: dict[str, GuestComm] = {}
        self.running_cell = ""
        self.is_closed = self.is_frozen = False
        comm.create_comm = _create_comm

    @property
    def cell(self) -> Cell:
        return Cell(self.running_cell, "")

    @property
    def notebook(self) -> str:
        return ""

    @property
    def notices(self) -> dict[str, str]:
        return {
            "silent": "Waiting for the class. It will carry on by itself.",
            "replaced": "This was opened again. Reload the page to carry on here.",
            "foreign": "Reload the page to carry on.",
        }

    @property
    def shows_code(self) -> bool:
        return False

    def run(self, action: Callable[[], object], is_long: bool = False) -> None:
        if self.guest:
            self.guest.run(lambda: self.enter(action), is_long)

    def enter(self, action: Callable[[], object]) -> None:
        """Do something on this page, unless it has closed."""
        if not self.is_closed:
            with on_page(self.page):
                action()
                self.after_action()

    def after_action(self) -> None:
        """Deal with whatever an action has made."""

    def close(self) -> None:
        self.is_closed = True
        with on_page(self.page):
            for shell in shells_on(self.page):
                if shell.comm:  # or its owner has just retired it
                    shell.retire()
            for id_ in list(self.comms):
                if widget := widget_called(id_):
                    widget.close()
        for other in list(self.comms.values()):
            other.close()


class PartHost(GuestHost):
    """A part of a page that comes and goes, and uses the scripts that the page already has."""

    def __init__(self, guest: "Guest | None") -> None:
        super().__init__(guest)
        self.page.assets = guest.host.page.assets if guest else None

    def freeze(self, is_frozen: bool) -> None:
        if is_frozen and not self.is_frozen:
            for shell in shells_on(self.page):
                self.enter(shell.bridge.guarded(shell.pause))
        self.is_frozen = is_frozen

    def close(self) -> None:
        self.freeze(True)  # which keeps the results of a run that was under way
        super().close()


class GuestComm(comm.base_comm.BaseComm):
    def __init__(self, host: GuestHost, **details: Any) -> None:
        self.host = host
        super().__init__(**details)

    def publish_msg(
        self,
        msg_type: str,
        data: Any = None,
        metadata: Any = None,
        buffers: Any = None,
        **keys: Any,
    ) -> None:
        guest = self.host.guest
        for known in (self.host.comms, guest.comms if guest else {}):
            if msg_type == "comm_open":
                known[self.comm_id] = self
            elif msg_type == "comm_close":
                known.pop(self.comm_id, None)
        if not guest:
            return
        if not self.host.is_closed:
            content = {"comm_id": self.comm_id, "data": data or {}, **keys}
            guest.outbox.post(msg_type, content, metadata, buffers)
        elif msg_type == "comm_close":
            guest.outbox.close_later(self.comm_id)


_usual_comm = comm.create_comm


def _create_comm(*given: Any, **details: Any) -> comm.base_comm.BaseComm:
    host = current_page().host
    if not isinstance(host, GuestHost):
        return _usual_comm(*given, **details)
    return GuestComm(host, **dict(zip(["target_name"], given, strict=False)), **details)
