"""What the teacher's pages need to know of the place where the class is served."""

from collections.abc import Callable
from typing import NamedTuple


class ServerInfo(NamedTuple):
    address: Callable[[], str]  # at which pupils type the code. It ends with a slash
    is_cut_off: Callable[[], bool] = lambda: False  # no other device can reach that address
    open_up: Callable[[], None] | None = None  # lets the local network in
    is_temporary: bool = False  # its disk will not last, as on Binder

    def link(self, code: str) -> str:
        return f"{self.address()}join/{code}"
