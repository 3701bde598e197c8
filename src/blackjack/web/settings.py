"""How the server is set up, and its limits. docs/hosting.md states them."""

import re
from ipaddress import ip_address, ip_network
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError, quote

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
ANY_ADDRESS = ("0.0.0.0", "::")
_SECONDS_IN = {"s": 1, "min": 60, "h": 3600}


class Rate(NamedTuple):
    burst: int
    per_second: float

    @classmethod
    def parse(cls, text: str) -> "Rate":
        """Such as "60,10/min". With "10/min" alone, ten may come at once."""
        number = "([1-9][0-9]{0,8})"
        if not (found := re.fullmatch(f"(?:{number},)?{number}/(s|min|h)", text.replace(" ", ""))):
            raise BlackjackError(
                f"{quote(text)} is not a rate. Write 60,10/min for 60 at once and then 10 a "
                "minute (or /s, or /h), or off for no limit."
            )
        burst, count, unit = found.groups()
        return cls(int(burst or count), int(count) / _SECONDS_IN[unit])

    def __str__(self) -> str:
        counts = {unit: round(self.per_second * each, 6) for unit, each in _SECONDS_IN.items()}
        unit = next((unit for unit, count in counts.items() if count % 1 == 0), "h")
        return f"{self.burst},{counts[unit]:g}/{unit}"


class Settings(NamedTuple):
    public: bool = False
    allowed_hosts: tuple[str, ...] = ()
    trusted_proxies: tuple[str, ...] = ()
    # For each address, and only in public. A school's classes all have the same address.
    requests: Rate | None = Rate(2000, 200)
    new_profiles: Rate | None = Rate(200, 200 / 3600)
    analyses: Rate | None = Rate(60, 30 / 60)
    new_rooms: Rate | None = Rate(60, 60 / 3600)
    wrong_codes: Rate | None = Rate(90, 3 / 60)
    # For each process.
    analyses_waiting: int = 8
    connections: int = 2000
    streams: int = 1000
    streams_each: int = 3
    watchers: int = 40
    body_bytes: int = 65536
    seconds_for_headers: float = 5
    seconds_for_a_body: float = 10
    seconds_idle: float = 100
    """Heroku's router may use a connection again after 90."""
    seconds_idle_when_full: float = 10
    days_idle: int | None = None
    """After which a visitor is erased."""
    database: str | None = None
    """PostgreSQL's URL, which may hold a password."""
    workers: int = 1


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def is_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def checked_network(text: str) -> str:
    try:
        return str(ip_network(text.strip(), strict=False))
    except ValueError:
        raise BlackjackError(
            f"{quote(text)} is not an address or a network, such as 127.0.0.1 or 10.0.0.0/8."
        ) from None
