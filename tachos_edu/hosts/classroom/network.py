"""Takes the port, and works out which address to show. Nothing here sends a packet."""

import errno
import re
import socket
from collections.abc import Iterable
from ipaddress import ip_address

import ifaddr

from tachos_edu.core.errors import TachosError, quoted

LOOPBACK = "127.0.0.1"
_EVERY = ("0.0.0.0", "")
_VIRTUAL = re.compile(
    r"docker|^br-|bridge|veth|virbr|vbox|vmnet|vmware|virtual|hyper-v|wsl|tun|tap-|^tap|vpn|^wg"
    r"|wireguard|^ppp|tailscale|zerotier|^zt|hamachi|anyconnect|pangp|fortinet|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"wi-?fi|wireless|wlan|^wl|802\.11|inal[aá]mbric", re.IGNORECASE)


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise TachosError("serve.port.refused", port=str(port))
    try:
        return socket.create_server((host, port), backlog=256)
    except (OSError, ValueError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EACCES:
            raise TachosError("serve.port.refused", port=str(port)) from error
        cause = "busy" if number == errno.EADDRINUSE else "bad_host"
        raise TachosError(f"class.start.{cause}", port=str(port), host=quoted(host)) from error


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Of (name, address) pairs, the addresses that a tablet might reach."""
    ranked = []
    for name, text in interfaces:
        if not (address := ip_address(text)).is_loopback:
            # Tablets have no cable.
            kind = (bool(_VIRTUAL.search(name)), not _WIRELESS.search(name))
            ranked.append((address.is_link_local, *kind, not address.is_private, text))
    return list(dict.fromkeys(rank[-1] for rank in sorted(ranked)))


def addresses(host: str) -> list[str]:
    """Where a server that listens on `host` can be found. Never empty."""
    if host not in _EVERY:
        return [host]
    found = (
        (adapter.nice_name, each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    )
    return likeliest_first(found) or [LOOPBACK]


def is_own_name(host: str) -> bool:
    """Whether a request may call this computer so. Refusing other names keeps a web site from
    reaching the class by pointing its own name here."""
    try:
        ip_address(host.strip("[]"))
    except ValueError:
        own = socket.gethostname().lower()
        short = own.partition(".")[0]
        return host.rstrip(".") in ("localhost", own, short, f"{short}.local")
    return True


class Whereabouts:
    """The address for the pupils. It follows the laptop from one network to another."""

    def __init__(self, host: str, port: int) -> None:
        self.host, self.port = host, port
        self.chosen = ""
        self.look_again()

    def look_again(self) -> None:
        self.found = addresses(self.host)

    @property
    def address(self) -> str:
        return self.chosen if self.chosen in self.found else self.found[0]

    @property
    def is_reachable(self) -> bool:
        return not ip_address(self.address).is_loopback

    @property
    def url(self) -> str:
        return f"http://{self.address}:{self.port}"

    @property
    def own_url(self) -> str:
        """For this computer's browser: where it can, it keeps the secret off the network."""
        return f"http://{LOOPBACK if self.host in _EVERY else self.host}:{self.port}"

    def joining(self, code: str) -> str:
        return f"{self.url}/?code={code}"
