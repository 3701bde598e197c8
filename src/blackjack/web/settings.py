"""How the server is set up, and its limits. docs/hosting.md states them."""

from ipaddress import ip_address, ip_network
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError, quote

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
ANY_ADDRESS = ("0.0.0.0", "::")
LARGEST_BODY = 4096
SECONDS_FOR_A_BODY = 10
MOST_CONNECTIONS = 2000
MOST_ANALYSES_WAITING = 8
MOST_STREAMS, MOST_STREAMS_EACH, MOST_WATCHERS = 1000, 3, 20


class Rate(NamedTuple):
    burst: int
    per_second: float


class Settings(NamedTuple):
    public: bool = False
    allowed_hosts: tuple[str, ...] = ()
    trusted_proxies: tuple[str, ...] = ()
    # For each address, and only in public.
    requests: Rate = Rate(200, 30)
    new_profiles: Rate = Rate(20, 20 / 3600)
    analyses: Rate = Rate(20, 20 / 60)
    new_rooms: Rate = Rate(20, 20 / 3600)
    wrong_codes: Rate = Rate(20, 2 / 60)
    database: str | None = None
    """PostgreSQL's URL, which may hold a password."""
    workers: int = 1


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def checked_network(text: str) -> str:
    try:
        return str(ip_network(text.strip(), strict=False))
    except ValueError:
        raise BlackjackError(
            f"{quote(text)} is not an address or a network, such as 127.0.0.1 or 10.0.0.0/8."
        ) from None
