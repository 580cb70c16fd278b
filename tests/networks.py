"""Stand-ins for a computer's networks. The room itself still listens on loopback alone."""

from ifaddr import IP, Adapter

from boardwidgets.hosts.server import interfaces, joining, room_server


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
