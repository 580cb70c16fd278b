"""What the teacher's pages need to know of the place where the class is served."""

from collections.abc import Callable
from typing import NamedTuple

from boardwidgets.activities.dashboard.model.networks import Networks


class ServerInfo(NamedTuple):
    address: Callable[[], str]  # at which pupils type the code. It ends with a slash
    is_cut_off: Callable[[], bool] = lambda: False  # no other device can reach that address
    open_up: Callable[[], None] | None = None  # lets the local network in
    is_temporary: bool = False  # its disk will not last, as on Binder
    is_in_browser: bool = False  # the website's mark book, which has no server and no live class
    networks: Networks | None = None
    is_direct: Callable[[], bool] = lambda: False  # the address is found from those networks

    def link(self, code: str) -> str:
        return f"{self.address()}join/{code}"

    @property
    def is_unreached(self) -> bool:
        """Whether pupils have had time to get through, and none has."""
        networks = self.networks
        if not networks or not networks.has_waited_long or self.is_cut_off():
            return False
        return not (networks.reached if self.is_direct() else networks.has_been_visited)
