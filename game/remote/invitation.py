"""The line of text that lets a guest find a host, know it, and be let in."""

import re
import socket
from hashlib import sha256
from ipaddress import ip_address
from typing import NamedTuple, Self

from game.schema import InputError, printable

LOOPBACK = "127.0.0.1"
KEY_DIGITS = 32
KEY = f"[0-9a-f]{{{KEY_DIGITS}}}"
_ADDRESS = re.compile(r"(?:\[(?P<six>[0-9a-f:.]+)\]|(?P<host>[a-z0-9.-]{1,253}))(?::(?P<port>[0-9]{1,5}))?")
_INVITATION = re.compile(f"blindside://(?P<address>[^/]+)/(?P<pin>{KEY})-(?P<secret>{KEY})")


class Address(NamedTuple):
    """To listen on port 0 is to take any free one."""

    host: str
    port: int = 0

    @classmethod
    def read(cls, text: str) -> Self:
        """HOST or HOST:PORT. Raises InputError."""
        typed = text.strip().lower()
        bare_ipv6 = typed.count(":") > 1 and not typed.startswith("[")
        found = _ADDRESS.fullmatch(f"[{typed}]" if bare_ipv6 else typed)
        labels_fit = found and all(0 < len(label) < 64 for label in (found["host"] or "-").rstrip(".").split("."))
        if not found or not labels_fit or int(found["port"] or 0) > 65535:
            raise InputError(f"'{text}' is not an address; give HOST or HOST:PORT, such as 192.168.1.20:4700")
        return cls(found["six"] or found["host"], int(found["port"] or 0))

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{host}:{self.port}" if self.port else host

    @property
    def for_guests(self) -> "Address":
        """An address that stands for all of the machine's own is of no use to a guest."""
        return self._replace(host=own_addresses()[0]) if self.host in ("0.0.0.0", "::") else self


def own_addresses() -> list[str]:
    """This machine's, the likeliest for guests first. They come from its interfaces, so nothing is contacted."""
    import psutil

    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == socket.AF_INET
    ]
    reachable = [host for host in found if not (ip_address(host).is_loopback or ip_address(host).is_link_local)]
    # Home networks use the first two ranges, and containers' bridges mostly the third.
    reachable.sort(key=lambda host: (not host.startswith("192.168."), not host.startswith("10."), host[:4] == "172."))
    return [*reachable, LOOPBACK]


def pin_of(certificate: bytes) -> str:
    """Of a certificate in DER."""
    return sha256(certificate).hexdigest()[:KEY_DIGITS]


class Invitation(NamedTuple):
    """The `pin` names the host's key, and so the battle. Whoever has the `secret` is let in."""

    address: Address
    pin: str
    secret: str

    @classmethod
    def read(cls, text: str) -> Self:
        """It may have been wrapped, quoted or put in a sentence on its way. Raises InputError."""
        found = _INVITATION.search("".join(printable(text).lower().split()))
        if not found:
            raise InputError("That is not a whole invitation. It begins with blindside:// and ends with two long codes")
        address = Address.read(found["address"])
        if not address.port:
            raise InputError(f"The invitation's address needs its port, as in {address}:4700")
        return cls(address, found["pin"], found["secret"])

    def __str__(self) -> str:
        return f"blindside://{self.address}/{self.pin}-{self.secret}"
