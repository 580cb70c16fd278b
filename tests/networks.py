"""Stand-ins for a computer's networks. The room itself still listens on loopback alone."""

import pickle
from pathlib import Path

import pytest
from ifaddr import IP, Adapter

from boardwidgets.activities.dashboard.model import networks
from boardwidgets.hosts.server import interfaces, joining, lookout, room_server

_ROOT = Path(__file__).parents[1]
_SETTINGS = """
import sys
sys.path.insert(0, {root!r})
from tests.networks import stand_in_from
stand_in_from({file!r})
"""


def adapter(name, ip, description=None, prefix=24):
    """Windows gives an adapter a description as well as a name, and other systems do not."""
    ips = [IP(("fe80::1", 0, 1), 64, name), IP(ip, prefix, name)]
    return Adapter(name, description or name, ips)


LOOPBACK = adapter("lo", "127.0.0.1", prefix=8)
WI_FI = adapter("Wi-Fi", "192.168.1.23", "Intel(R) Wi-Fi 6 AX201 160MHz")
OTHER_WI_FI = adapter("Wi-Fi", "172.20.10.2", "Intel(R) Wi-Fi 6 AX201 160MHz")
CABLE = adapter("Ethernet", "10.20.0.7", "Realtek PCIe GbE Family Controller")
VPN = adapter("Ethernet 2", "10.99.0.4", "Cisco AnyConnect Virtual Miniport Adapter")
HOTSPOT = adapter(
    "Local Area Connection* 10", "192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter #2"
)
FROM = "X-Stand-In-From"  # headers by which a request says how it would have travelled
TO = "X-Stand-In-To"


def ip_of(adapter):
    return adapter.ips[-1].ip


class Computer:
    def __init__(self, monkeypatch, *adapters):
        self.adapters = list(adapters)
        self.switched_off = []  # and yet listed
        monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")
        monkeypatch.setattr(room_server, "EVERY_ADDRESS", "127.0.0.1")
        monkeypatch.setattr(room_server, "USUAL_PORT", 0)
        monkeypatch.setattr(interfaces.ifaddr, "get_adapters", lambda: [LOOPBACK, *self.adapters])
        monkeypatch.setattr(
            interfaces, "is_live", lambda ip: ip not in map(ip_of, self.switched_off)
        )
        monkeypatch.setattr(joining, "ends_of", _ends_claimed)


def _ends_claimed(request):
    return request.headers.get(TO, "127.0.0.1"), request.headers.get(FROM, "127.0.0.1")


def by_way_of(adapter, sender="192.168.1.200"):
    return {TO: ip_of(adapter), FROM: sender}


class ComputerApart:
    """The same, for a Jupyter server that is yet to be started in this home folder."""

    def __init__(self, home, *adapters):
        self._file = home / "adapters"
        self.plug_in(*adapters)
        settings = home / "JUPYTER_CONFIG_DIR" / "jupyter_server_config.py"
        settings.parent.mkdir()
        settings.write_text(_SETTINGS.format(root=str(_ROOT), file=str(self._file)), "utf-8")

    def plug_in(self, *adapters):
        draft = self._file.with_suffix(".draft")
        draft.write_bytes(pickle.dumps(adapters))
        draft.replace(self._file)


def stand_in_from(file):
    """Run in that server. It looks often, and gives its advice at once."""
    Computer(pytest.MonkeyPatch())
    interfaces.ifaddr.get_adapters = lambda: pickle.loads(Path(file).read_bytes())
    lookout.SECONDS_BETWEEN_LOOKS = 0.2
    networks.SECONDS_BEFORE_ADVICE = 0
