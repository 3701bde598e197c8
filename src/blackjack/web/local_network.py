"""Which of this machine's addresses friends can reach. Nothing is sent to find out."""

import re
import socket
from collections.abc import Iterable
from ipaddress import ip_address, ip_network

# A home's own network is nearly always in the first range.
_PRIVATE = [ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Containers, virtual machines and tunnels, as Linux, macOS and Windows name their adapters.
_NOT_A_REAL_NETWORK = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]|cni|podman|vmnet|vboxnet|bridge|u?tun|tap|wg|ppp|zt|tailscale)"
    r"|virtualbox|vmware|hyper-v|wsl|vpn|wireguard|tunnel",
    re.IGNORECASE,
)

Interface = tuple[str, str]  # an adapter's name, and one of its IPv4 addresses


def interfaces() -> list[Interface]:
    """Windows goes on listing an unplugged adapter's address."""
    import psutil

    live = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return [
        (name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in live and each.family == socket.AF_INET
    ]


def private_addresses(found: Iterable[Interface]) -> list[str]:
    """The likeliest first. An address that the whole internet can reach is never among them."""
    ranked = [
        (bool(_NOT_A_REAL_NETWORK.search(name)), place, address)
        for name, address in found
        for place, network in enumerate(_PRIVATE)
        if ip_address(address) in network
    ]
    return list(dict.fromkeys(address for *_, address in sorted(ranked, key=lambda each: each[:2])))
