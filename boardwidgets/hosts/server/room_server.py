"""Serves a room on a port of its own. Inside Jupyter, it does so only if the teacher asks."""

from collections.abc import Callable
from pathlib import Path

from tornado.netutil import bind_sockets
from tornado.web import Application

from boardwidgets.errors import RulesError
from boardwidgets.hosts.server.hosted_room import HostedRoom
from boardwidgets.hosts.server.routes import routes
from boardwidgets.hosts.server.socket_limit import LimitedServer
from boardwidgets.room.terms import CLASS, Terms

USUAL_PORT = 8770
EVERY_ADDRESS = "0.0.0.0"
_LARGEST_FORM = 10_000


class RoomServer(HostedRoom):
    def __init__(
        self, folder: Path, on_action: Callable[[], None] = lambda: None, terms: Terms = CLASS
    ) -> None:
        super().__init__(folder, on_action, terms)
        self._server: LimitedServer | None = None
        self._open_up = self._listen_on_any_port

    def listen(self, ip: str = EVERY_ADDRESS, port: int = USUAL_PORT) -> None:
        """Serve the room, and nothing else, on a port of its own."""
        try:
            sockets = bind_sockets(port, ip, backlog=512)
        except (OSError, OverflowError) as error:
            cause = getattr(error, "strerror", None) or error
            group = self.terms.group
            raise RulesError(f"The {group} cannot use port {port} at {ip}: {cause}.") from None
        application = Application(routes(self, "/"), log_function=lambda _: None)
        self._server = LimitedServer(application, max_body_size=_LARGEST_FORM)
        self._server.add_sockets(sockets)
        self._open_up = None
        self._own_ips |= {each.getsockname()[0] for each in sockets}
        port = sockets[0].getsockname()[1]
        is_everywhere = ip in (EVERY_ADDRESS, "::", "")
        host = f"[{ip}]" if ":" in ip else ip
        here = "[::1]" if ip == "::" else "127.0.0.1"
        self._serve_at(f"http://{here if is_everywhere else host}:{port}/", is_everywhere)

    def listen_on_free_port(self, ip: str, first_choice: int) -> None:
        try:
            self.listen(ip, first_choice)
        except RulesError:
            self.listen(ip, 0)

    @property
    def leaders_link(self) -> str:
        """The address that opens the teacher's or the host's page, on this computer only."""
        return f"{self.own_address}{self.leaders_page}?key={self.open().room.state.key}"

    def close(self) -> None:
        if self._server:
            self._server.stop()
        self._server = None
        self._open_up = self._listen_on_any_port
        super().close()

    def _listen_on_any_port(self) -> None:
        if not self._server:
            self.listen_on_free_port(EVERY_ADDRESS, USUAL_PORT)
