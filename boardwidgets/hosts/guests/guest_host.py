"""Sends each widget's messages to the browser that it was made for, instead of to a kernel."""

from collections.abc import Callable
from typing import Any

import comm

from boardwidgets.hosts.guests.connection import Connection
from boardwidgets.hosts.screens.cells import find_widget
from boardwidgets.language import _, current_language
from boardwidgets.ui.host import Cell, Host
from boardwidgets.ui.page import Page, current_page, on_page
from boardwidgets.ui.shell import shells_on


class GuestHost(Host):
    """A group of one guest's widgets, which are closed together.

    `guests_comms` is shared by all of that guest's hosts. It has the comm of every open widget.
    """

    serves_assets = True

    def __init__(self, connection: Connection | None, guests_comms: dict[str, "GuestComm"]) -> None:
        self.connection = connection
        self.guests_comms = guests_comms
        self.page = Page(self, current_language())
        self.comms: dict[str, GuestComm] = {}
        self.running_cell = ""  # its id
        self.is_closed = False
        self.is_frozen = False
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
            "silent": _("Waiting for the class. It will carry on by itself."),
            "replaced": _("This was opened again. Reload the page to carry on here."),
            "foreign": _("Reload the page to carry on."),
        }

    @property
    def shows_code(self) -> bool:
        return False

    def run(self, action: Callable[[], object], is_long: bool = False) -> None:
        if self.connection:
            self.connection.run(lambda: self.enter(action), is_long)

    def enter(self, action: Callable[[], object]) -> None:
        """Run an action, unless this host has closed. Any widgets that it makes belong here."""
        if not self.is_closed:
            with on_page(self.page):
                action()
                self.after_action()

    def after_action(self) -> None:
        """Called after each action, so that a subclass can deal with any new widgets."""

    def close(self) -> None:
        self.is_closed = True
        with on_page(self.page):
            for shell in shells_on(self.page):
                if shell.comm:  # or its owner has just retired it
                    shell.retire()
            for id_ in list(self.comms):
                if widget := find_widget(id_):
                    widget.close()
        for other in list(self.comms.values()):
            other.close()


class GuestComm(comm.base_comm.BaseComm):
    """Jupyter's channel between one widget and its view. This kind posts to a guest's outbox."""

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
        connection = self.host.connection
        for known in (self.host.comms, self.host.guests_comms):
            if msg_type == "comm_open":
                known[self.comm_id] = self
            elif msg_type == "comm_close":
                known.pop(self.comm_id, None)
        if not connection:
            return
        if not self.host.is_closed:
            content = {"comm_id": self.comm_id, "data": data or {}, **keys}
            connection.outbox.post(msg_type, content, buffers)
        elif msg_type == "comm_close":
            connection.outbox.close_later(self.comm_id)


_usual_comm = comm.create_comm


def _create_comm(*given: Any, **details: Any) -> comm.base_comm.BaseComm:
    host = current_page().host
    if not isinstance(host, GuestHost):
        return _usual_comm(*given, **details)
    return GuestComm(host, **dict(zip(["target_name"], given, strict=False)), **details)
