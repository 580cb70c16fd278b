"""Where a room is held: its folder, its addresses, and the room itself once it has been opened."""

import os
import socket
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.errors import RulesError
from boardwidgets.hosts.folders import book_folder
from boardwidgets.hosts.server.service import ClassService
from boardwidgets.room.state import Role
from boardwidgets.room.terms import CLASS, Terms

USUAL_PORT = 8770
EVERY_ADDRESS = "0.0.0.0"
_LARGEST_FORM = 10_000


class RoomServer:
    def __init__(
        self, folder: Path, on_action: Callable[[], None] = lambda: None, terms: Terms = CLASS
    ) -> None:
        self.folder = folder
        self._on_action = on_action
        self.terms = terms
        self.leaders_page = "teach" if terms is CLASS else "games"
        self.service: ClassService | None = None
        self.own_address = self.pupils_address = ""  # once it has a port of its own
        self.show_pairing_code: Callable[[str], None] | None = None  # where there is a terminal
        self.on_view: Callable[[str], None] = lambda _: None  # a page in some role is in view
        self._server: HTTPServer | None = None
        self._own_ips = {"127.0.0.1", "::1"}

    def open(self) -> ClassService:
        if not self.service:
            # A club has a book of its own, so its host has no way to a teacher's.
            books = book_folder(self.folder) / ("" if self.terms is CLASS else self.terms.group)
            self.service = ClassService(self.folder, books, self._on_action, self.terms)
        return self.service

    def listen(self, ip: str = EVERY_ADDRESS, port: int = USUAL_PORT) -> None:
        """Serve the room, and nothing else, on a port of its own."""
        from boardwidgets.hosts.server.routes import routes  # which imports this module

        try:
            sockets = bind_sockets(port, ip, backlog=512)
        except (OSError, OverflowError) as error:
            cause = getattr(error, "strerror", None) or error
            group = self.terms.group
            raise RulesError(f"The {group} cannot use port {port} at {ip}: {cause}.") from None
        application = Application(routes(self, "/"), log_function=lambda _: None)
        self._server = HTTPServer(application, max_body_size=_LARGEST_FORM)
        self._server.add_sockets(sockets)
        self._own_ips |= {each.getsockname()[0] for each in sockets}
        port = sockets[0].getsockname()[1]
        is_everywhere = ip in (EVERY_ADDRESS, "::", "")
        host = f"[{ip}]" if ":" in ip else ip
        here = "[::1]" if ip == "::" else "127.0.0.1"
        self.own_address = f"http://{here if is_everywhere else host}:{port}/"
        self.pupils_address = f"http://{network_address() if is_everywhere else host}:{port}/"

    def cookie_name(self, role: Role) -> str:
        """Cookies ignore ports, so each room on a computer needs names of its own."""
        folder = sha256(os.fsencode(self.folder)).hexdigest()[:8]
        return f"boardwidgets-{self.terms.group}-{folder}-{role}"

    def is_own_computer(self, ip: str, host: str) -> bool:
        """Return whether a request is from this computer, and to the address that was printed."""
        names = ("localhost", "127.0.0.1", urlsplit(self.own_address).hostname)
        return ip in self._own_ips and host.strip("[]") in names

    def server_info(self, teachers_address: str) -> ServerInfo:
        def pupils_address() -> str:
            # A teacher who has come by a name that others can use has shown the way in.
            is_local = _is_loopback(teachers_address)
            return self.pupils_address if is_local and self.pupils_address else teachers_address

        return ServerInfo(
            pupils_address,
            is_cut_off=lambda: _is_loopback(pupils_address()),
            open_up=None if self._server else self._open_up,
            is_temporary=any(name.startswith("BINDER_") for name in os.environ),
        )

    def close(self) -> None:
        if self._server:
            self._server.stop()
        if self.service:
            self.service.close()
        self.service = self._server = None

    def _open_up(self) -> None:
        if not self._server:
            try:
                self.listen()
            except RulesError:
                self.listen(port=0)


def network_address() -> str:
    """Return this computer's address on its network. Aiming a datagram socket sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # reserved for examples, and so on no network
        return str(probe.getsockname()[0])
    with suppress(OSError):
        return socket.gethostbyname(socket.gethostname())
    return "127.0.0.1"


def _is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"
