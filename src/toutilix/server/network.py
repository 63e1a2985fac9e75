"""The addresses at which other devices can reach this machine."""

import ipaddress
import socket

import ifaddr

from toutilix.rules.refusal import Refusal

# Adapters of containers and virtual machines, which a phone cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "hyper-v", "vmware", "virtualbox")
EVERYWHERE = "0.0.0.0"


def lan_addresses() -> list[str]:
    """The likeliest first."""
    found = [
        ipaddress.IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().startswith(_VIRTUAL)
        for each in adapter.ips
        if each.is_IPv4
    ]
    usable = [each for each in found if not (each.is_loopback or each.is_link_local)]
    home = ipaddress.IPv4Network("192.168.0.0/16")
    return [
        str(each) for each in sorted(usable, key=lambda ip: (ip not in home, not ip.is_private))
    ]


def reachable_at(listener: socket.socket) -> list[str]:
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    hosts = lan_addresses() if address.is_unspecified else [] if address.is_loopback else [host]
    return [url_of(each, port) for each in hosts]


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        raise Refusal("refusal.cannot_listen", host=host, port=port) from error
