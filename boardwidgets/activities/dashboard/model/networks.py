"""The networks that a room's computer is on, and which of them pupils are told to use."""

import time
from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from boardwidgets.language import _

SECONDS_BEFORE_ADVICE = 60


class Kind(IntEnum):
    """Pupils are likeliest to be on the first."""

    HOTSPOT = auto()
    WI_FI = auto()
    CABLE = auto()
    UNKNOWN = auto()
    VIRTUAL = auto()
    VPN = auto()


class Network(NamedTuple):
    id: str  # which stays the same when the address changes
    name: str
    ip: str
    kind: Kind

    @property
    def label(self) -> str:
        words = {
            Kind.HOTSPOT: _("%(ip)s, this computer's hotspot", ip=self.ip),
            Kind.WI_FI: _("%(ip)s, on Wi-Fi", ip=self.ip),
            Kind.CABLE: _("%(ip)s, by cable", ip=self.ip),
            Kind.UNKNOWN: _("%(ip)s, on %(name)s", ip=self.ip, name=self.name),
            Kind.VIRTUAL: _("%(ip)s, a virtual network", ip=self.ip),
            Kind.VPN: _("%(ip)s, a VPN", ip=self.ip),
        }
        return words[self.kind]


class Networks:
    """Behind Jupyter there are none to choose from, but it is still known who has got through."""

    def __init__(self) -> None:
        self.available: list[Network] = []  # the likeliest first
        self.begin_class()

    def begin_class(self) -> None:
        self.has_been_visited = False  # by any device, at any address
        self._reached: list[str] = []  # this computer's addresses, in the order of first use
        self.begin_waiting()

    def begin_waiting(self) -> None:
        self.is_advice_closed = False
        self._waiting_since = time.time()

    def update(self, found: Iterable[Network]) -> None:
        found = sorted(found, key=lambda each: each.kind)
        had_been_reached = bool(self.reached)
        self.available = found
        if had_been_reached and not self.reached:
            self.begin_waiting()

    def note_visit(self, own_ip: str, their_ip: str) -> None:
        """A visit from this computer shows nothing about the network."""
        self.has_been_visited = True
        own = [each.ip for each in self.available]
        if own_ip in own and their_ip not in own and own_ip not in self._reached:
            self._reached.append(own_ip)

    @property
    def reached(self) -> list[Network]:
        return [each for ip in self._reached for each in self.available if each.ip == ip]

    @property
    def has_moved(self) -> bool:
        """Whether every address that pupils were using has gone."""
        return bool(self._reached) and not self.reached

    @property
    def has_waited_long(self) -> bool:
        return time.time() - self._waiting_since >= SECONDS_BEFORE_ADVICE

    def best(self, chosen: str = "", known_ip: str = "") -> Network | None:
        """`chosen` is the id of the teacher's choice, and `known_ip` is how their device came."""
        in_order = [
            *(each for each in self.available if each.id == chosen),
            *self.reached,
            *(each for each in self.available if each.ip == known_ip),
            *self.available,
        ]
        return in_order[0] if in_order else None
