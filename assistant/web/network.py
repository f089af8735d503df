"""Where the page listens."""

import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
# Likeliest first to be the home's own network.
HOME_NETWORKS = [IPv4Network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Parts of the names of adapters that lead to containers, virtual machines or a VPN.
VIRTUAL = ("br-", "bridge", "docker", "tailscale", "tap", "tun", "vbox", "veth", "vir", "vm", "wg")


def local_network_address() -> str | None:
    """This computer's address for phones. It reads the list of interfaces, and sends nothing."""
    candidates = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in VIRTUAL)
        for entry in adapter.ips:
            if not isinstance(entry.ip, str):
                continue  # IPv6 is too long to say aloud.
            address = IPv4Address(entry.ip)
            if not (address.is_loopback or address.is_link_local or address.is_global):
                elsewhere = [address not in network for network in HOME_NETWORKS]
                candidates.append((virtual, elsewhere, entry.ip))
    return min(candidates)[-1] if candidates else None


def listen(interface: str, port: int) -> socket.socket:
    """A listening socket on `port`, or on any free one where that can't be had."""
    try:
        return socket.create_server((interface, port))
    except OSError:
        return socket.create_server((interface, 0))
