"""What request handlers know of a room: its folder, its addresses, and the room once it is open."""

import os
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.hosts.folders import book_folder
from boardwidgets.hosts.server.lookout import Lookout
from boardwidgets.hosts.server.service import ClassService
from boardwidgets.room.state import Role
from boardwidgets.room.terms import CLASS, Terms


class HostedRoom:
    """`on_action` is called whenever somebody taps or types on one of the room's pages."""

    def __init__(
        self, folder: Path, on_action: Callable[[], None] = lambda: None, terms: Terms = CLASS
    ) -> None:
        self.folder = folder
        self._on_action = on_action
        self.terms = terms
        self.leaders_page = "teach" if terms is CLASS else "games"
        self.service: ClassService | None = None
        self.own_address = ""  # until the room has a port of its own
        self.lookout = Lookout()
        self.show_pairing_code: Callable[[str], None] | None = None  # where there is a terminal
        self.on_view: Callable[[str], None] = lambda _: None  # a page in some role is in view
        self._open_up: Callable[[], None] | None = None  # gives it a port, while it has none
        self._own_ips = {"127.0.0.1", "::1"}

    def open(self) -> ClassService:
        """Open the room and its mark book, if they are not open already."""
        if not self.service:
            # A club has a book of its own, so its host has no way to a teacher's.
            books = book_folder(self.folder) / ("" if self.terms is CLASS else self.terms.group)
            self.service = ClassService(self.folder, books, self._on_action, self.terms)
            self.lookout.start(self.service.room)
        return self.service

    @property
    def pupils_address(self) -> str:
        """It follows this computer's networks, and is empty until the room has its own port."""
        return self._best_address()

    def cookie_name(self, role: Role) -> str:
        """Cookies ignore ports, so each room on a computer needs names of its own."""
        folder = sha256(os.fsencode(self.folder)).hexdigest()[:8]
        return f"boardwidgets-{self.terms.group}-{folder}-{role}"

    def is_own_computer(self, ip: str, host: str) -> bool:
        """Return whether a request is from this computer, and to the address that was printed."""
        names = ("localhost", "127.0.0.1", urlsplit(self.own_address).hostname)
        return ip in self._own_ips and host.strip("[]") in names

    def server_info(self, teachers_address: str) -> ServerInfo:
        """Return what the teacher's page needs in order to tell pupils how to join."""

        teachers_host = urlsplit(teachers_address).hostname or ""
        networks = self.lookout.networks

        def is_direct() -> bool:
            is_by_ip = any(each.ip == teachers_host for each in networks.available)
            return self.lookout.follows_networks and (is_by_ip or _is_loopback(teachers_address))

        def pupils_address() -> str:
            if is_direct() or (self.own_address and _is_loopback(teachers_address)):
                return self._best_address(teachers_host)
            # A teacher who has come by a name that others can use has shown that it works.
            return teachers_address

        return ServerInfo(
            pupils_address,
            is_cut_off=lambda: _is_loopback(pupils_address()),
            open_up=self._open_up,
            is_temporary=any(name.startswith("BINDER_") for name in os.environ),
            networks=networks,
            is_direct=is_direct,
        )

    def close(self) -> None:
        self.lookout.stop()
        if self.service:
            self.service.close()
        self.service = None

    def _serve_at(self, own_address: str, is_everywhere: bool) -> None:
        self.own_address = own_address
        if is_everywhere or not _is_loopback(own_address):
            self.lookout.let_others_in(is_everywhere)

    def _best_address(self, known_ip: str = "") -> str:
        chosen = self.service.room.state.network if self.service else ""
        if network := self.lookout.networks.best(chosen, known_ip):
            return f"http://{network.ip}:{urlsplit(self.own_address).port}/"
        return self.own_address


def _is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"
