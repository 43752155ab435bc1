"""Addresses and join codes, as people type them."""

import ipaddress
import re
import secrets
from typing import NamedTuple

from srpg.core.errors import SrpgError, printable
from srpg.net.protocol import USUAL_PORT

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
SHORTEST_CODE = 6

_CODE_LETTERS = "ACDEFGHJKMNPQRTUVWXY34679"  # none that looks like another
_ADDRESS = re.compile(r"(?:\[(?P<six>[0-9a-f:.]{2,45})\]|(?P<name>[a-z0-9._-]{1,253}))(?::(?P<port>[0-9]{1,5}))?")


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_address(text: str) -> Address:
    found = _ADDRESS.fullmatch(text.strip().lower())
    if not found or not 0 < (port := int(found["port"] or USUAL_PORT)) < 2**16:
        raise SrpgError(f"'{printable(text[:80])}' is not an address. Write HOST:PORT, like {LOOPBACK}:{USUAL_PORT}.")
    return Address(found["six"] or found["name"], port)


def listening_host(text: str) -> str:
    """Only numbers, since a name may stand for other addresses than it seems to."""
    try:
        return str(ipaddress.ip_address(LOOPBACK if text.lower() == "localhost" else text.strip("[]")))
    except ValueError:
        remedy = f"Give one of this machine's IP addresses, or {EVERYWHERE} for all of them."
        raise SrpgError(f"'{printable(text[:80])}' is not an address to listen on. {remedy}") from None


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def reached_at(listening: Address) -> Address:
    """Where a program on this machine finds a server."""
    return listening._replace(host={EVERYWHERE: LOOPBACK, "::": "::1"}.get(listening.host, listening.host))


def join_code(host: str, chosen: str = "") -> str:
    """The code for a server that listens on `host`. Beyond loopback there always is one."""
    if chosen and not SHORTEST_CODE <= len(plain_code(chosen)) <= len(chosen) <= 64:
        raise SrpgError(f"A join code needs from {SHORTEST_CODE} to 64 letters or digits.")
    if chosen or is_loopback(host):
        return chosen
    return "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(2))


def plain_code(code: str) -> bytes:
    """Letter case, spaces and hyphens do not count."""
    return "".join(filter(str.isalnum, code.upper())).encode()
