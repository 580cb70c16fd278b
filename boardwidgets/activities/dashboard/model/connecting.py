"""The teacher's part in getting pupils connected: letting them in, and choosing their address."""

from collections.abc import Callable
from urllib.parse import urlsplit

from boardwidgets.activities.dashboard.model.networks import Kind, Networks
from boardwidgets.activities.dashboard.model.server_info import ServerInfo
from boardwidgets.errors import RulesError
from boardwidgets.language import _
from boardwidgets.room.room import Room


class Connecting:
    def __init__(self, room: Room, server_info: ServerInfo) -> None:
        self._room = room
        self._server_info = server_info
        self._networks = server_info.networks or Networks()
        self._has_asked_for_advice = False

    def actions(self) -> dict[str, Callable[..., object]]:
        own: list[Callable[..., object]] = [self.open_up, self.choose_network, self.show_advice]
        return {each.__name__: each for each in own}

    @property
    def host(self) -> str:
        return urlsplit(self._server_info.address()).hostname or ""

    @property
    def port(self) -> int | None:
        return urlsplit(self._server_info.address()).port

    @property
    def choices(self) -> dict[str, str]:
        """The words for each network by its id, if there is any choice to make."""
        available = self._networks.available
        if len(available) < 2 or not self._server_info.is_direct():
            return {}
        return {"": _("Automatic")} | {each.id: each.label for each in available}

    @property
    def chosen(self) -> str:
        """A choice waits while its network is away."""
        chosen = self._room.state.network
        return chosen if any(each.id == chosen for each in self._networks.available) else ""

    @property
    def is_on_a_vpn(self) -> bool:
        return any(each.kind is Kind.VPN for each in self._networks.available)

    @property
    def has_moved(self) -> bool:
        return self._networks.has_moved and self._server_info.is_direct()

    def shows_advice(self, is_waiting_for_pupils: bool) -> bool:
        is_due = self._server_info.is_unreached and not self._networks.is_advice_closed
        return self._has_asked_for_advice or (is_due and is_waiting_for_pupils)

    def show_advice(self, is_shown: bool) -> None:
        self._has_asked_for_advice = is_shown
        if not is_shown and self._server_info.is_unreached:
            self._networks.is_advice_closed = True
            self._room.changed()

    def open_up(self) -> None:
        if self._server_info.open_up:
            self._server_info.open_up()
            self._room.changed()

    def choose_network(self, id_: str) -> None:
        if id_ and id_ not in self.choices:
            raise RulesError(_("This computer is no longer on that network."))
        self._room.state.network = id_
        self._room.keep_quietly()
