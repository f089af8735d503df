"""Where the page listens."""

import re
import socket
from ipaddress import IPv4Interface, IPv4Network

import ifaddr

from assistant.errors import UserError
from assistant.user_text import quoted

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
# Likeliest first to be the home's own network.
HOME_NETWORKS = [IPv4Network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Parts of the names of adapters that lead to containers, virtual machines or a VPN.
_VIRTUAL = re.compile(
    "br-|bridge|cni|docker|forti|hyper-v|ipsec|lx[cd]|lynx|podman|ppp|tailscale|tap|tun|vbox|veth"
    "|vir|vm|vpn|wg|wireguard|zerotier|^zt"
)
_PHYSICAL = re.compile("^(wl|en|eth)|wi-?fi|wireless|ethernet")
# A VPN's link often has no room for anyone else.
_TOO_NARROW = 30


def local_network_address() -> str | None:
    """This computer's address for phones. It reads the list of interfaces, and sends nothing."""
    candidates = [
        (_doubts(name, address), str(address.ip))
        for name, address in _addresses()
        if not (address.ip.is_loopback or address.ip.is_link_local or address.ip.is_global)
    ]
    return min(candidates)[1] if candidates else None


def check(wanted: str) -> None:
    ours = [str(address.ip) for _, address in _addresses()]
    if wanted not in ours:
        raise UserError(
            f"The page's address can't be {quoted(wanted)}: this computer has {', '.join(ours)}."
        )


def _addresses() -> list[tuple[str, IPv4Interface]]:
    """IPv6 is too long to say aloud."""
    return [
        (adapter.nice_name.lower(), IPv4Interface((entry.ip, entry.network_prefix)))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]


def _doubts(name: str, address: IPv4Interface) -> tuple[bool, ...]:
    """The gravest first. The first address is the router's at home, and ours on a bridge."""
    return (
        bool(_VIRTUAL.search(name)) or address.network.prefixlen >= _TOO_NARROW,
        address.ip == address.network.network_address + 1,
        not _PHYSICAL.search(name),
        *(address.ip not in network for network in HOME_NETWORKS),
    )


def listen(interface: str, port: int) -> socket.socket:
    """A listening socket on `port`, or on any free one where that can't be had."""
    try:
        return socket.create_server((interface, port))
    except OSError:
        return socket.create_server((interface, 0))
