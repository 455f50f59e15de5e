"""The addresses at which other devices can reach this server."""

from collections.abc import Iterable
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr

from hukum.game import HukumError
from hukum.game.errors import quoted

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vethernet", "tun", "utun", "wg")


def lan_addresses() -> list[str]:
    """Read from the interfaces, since a hotspot may have no route to anywhere."""
    adapters = ifaddr.get_adapters()
    return likeliest_first(
        (ip.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str)
    )


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Of these names and IPv4 addresses, those that a phone on the same Wi-Fi might reach."""

    def doubts(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface[0].lower(), IPv4Address(interface[1])
        is_wireless = name.startswith(("wl", "wi-fi", "ap", "en0"))
        return (
            address.is_link_local,
            name.startswith(_VIRTUAL),
            not address.is_private,
            not is_wireless,
        )

    return [ip for _, ip in sorted(interfaces, key=doubts) if not IPv4Address(ip).is_loopback]


def read_public_url(given: str) -> str:
    """The URL as a browser would write its origin, then any path, with no slash at the end."""
    wrong = HukumError(
        f"--public-url is an address such as https://cards.example, not {quoted(given)}"
    )
    try:
        url = urlsplit(given.strip())
        usual_port = {"http": 80, "https": 443}[url.scheme]
        host = url.netloc.lower().removesuffix(f":{usual_port}") if url.port else url.netloc.lower()
    except (KeyError, ValueError):
        raise wrong from None
    if not url.hostname or url.username or url.query or url.fragment or " " in url.geturl():
        raise wrong
    return f"{url.scheme}://{host}{url.path.rstrip('/')}"
