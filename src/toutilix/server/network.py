"""The addresses at which other devices can reach this machine."""

import http.client
import ipaddress
import socket
from contextlib import closing

import ifaddr
import msgspec

from toutilix.rules.refusal import Refusal
from toutilix.server.protocol import Welcome

# Adapters of containers and virtual machines, which a phone cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "hyper-v", "vmware", "virtualbox")
EVERYWHERE = "0.0.0.0"
_PORTS_TRIED = 10
_PROBE_SECONDS = 2
_PROBE_BYTES = 100_000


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


def usable_port(host: str, first: int) -> tuple[int, bool]:
    """The first port that is free or is toutilix's already, and whether it is toutilix's.

    The same one each time, since a browser keeps its seats for one port.
    """
    for port in range(first, first + _PORTS_TRIED):
        try:
            listen(host, port).close()
        except Refusal:
            if _is_toutilix(port):
                return port, True
        else:
            return port, False
    return first, False


def _is_toutilix(port: int) -> bool:
    try:
        with closing(http.client.HTTPConnection("127.0.0.1", port, _PROBE_SECONDS)) as probe:
            probe.request("GET", "/api/welcome")
            msgspec.json.decode(probe.getresponse().read(_PROBE_BYTES), type=Welcome)
    except OSError, http.client.HTTPException, msgspec.DecodeError:
        return False
    return True


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        raise Refusal("refusal.cannot_listen", host=host, port=port) from error
