"""Lists this computer's networks, and tells their kinds from their names. Nothing is sent."""

import re
import socket
from ipaddress import IPv4Address

import ifaddr

from boardwidgets.activities.dashboard.model.networks import Kind, Network

# Each system always gives its hotspot the same address.
_HOTSPOTS = {"192.168.137.1": "", "10.42.0.1": "", "192.168.2.1": "bridge"}  # with a name's start
# Windows calls nearly any adapter "Ethernet", so the order matters.
_NAMES = {
    Kind.VPN: r"^(u?tun|tap|wg|ppp|ipsec|zt|gpd|cscotun)|vpn|anyconnect|pangp|globalprotect|forti"
    r"|wireguard|wintun|tailscale|zerotier|zscaler|juniper|sonicwall|cloudflare|nordlynx",
    Kind.VIRTUAL: r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|bridge)|virtual|vmware|loopback",
    Kind.WI_FI: r"^wl|wi-?fi|wireless|802\.11",
    Kind.CABLE: r"^(eth|en[opsx])|ethernet",  # a Mac's en0 may be either
}


def list_networks() -> list[Network]:
    """Only IPv4 is listed, because a pupil may have to type the address."""
    try:
        adapters = list(ifaddr.get_adapters())
    except OSError:
        return []
    networks = []
    for adapter in adapters:
        usable = [each for each in adapter.ips if isinstance(each.ip, str) and _is_usable(each.ip)]
        for place, each in enumerate(usable):
            ip = str(each.ip)
            id_ = f"{adapter.name} {ip}" if place else adapter.name
            kind = _kind(ip, each.network_prefix, f"{each.nice_name}\n{adapter.nice_name}")
            networks.append(Network(id_, each.nice_name, ip, kind))
    return networks


def is_live(ip: str) -> bool:
    """Windows goes on listing the address of a hotspot that is off, but lets nothing use it."""
    try:
        with socket.socket() as unused:
            unused.bind((ip, 0))
    except OSError:
        return False
    return True


def _is_usable(ip: str) -> bool:
    address = IPv4Address(ip)
    is_placeholder = address.is_link_local or address.is_unspecified  # it was given no address
    return not (address.is_loopback or is_placeholder) and is_live(ip)


def _kind(ip: str, prefix: int, names: str) -> Kind:
    if ip in _HOTSPOTS and names.startswith(_HOTSPOTS[ip]):
        return Kind.HOTSPOT
    if prefix == 32:  # it has no neighbours
        return Kind.VPN
    for kind, pattern in _NAMES.items():
        if re.search(pattern, names, re.IGNORECASE | re.MULTILINE):
            return kind
    return Kind.UNKNOWN
