"""Token buckets for any number of addresses, in bounded memory."""

import math
import time
from collections import OrderedDict
from ipaddress import ip_address, ip_network

from starlette.exceptions import HTTPException
from starlette.types import Scope

from blackjack.web.settings import Rate

MOST_ADDRESSES = 20_000


class Limit:
    def __init__(self, rate: Rate | None, what: str) -> None:
        self._rate, self._what = rate, what
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, scope: Scope, cost: int = 1) -> None:
        """Take from this client's allowance, or refuse with 429 if none is left."""
        if self._rate is None:
            return
        burst, per_second = self._rate
        client, now = _client(scope), time.monotonic()
        tokens, then = self._buckets.pop(client, (burst, now))
        tokens = min(burst, tokens + (now - then) * per_second)
        self._buckets[client] = (tokens - cost if tokens >= 1 else tokens, now)
        if len(self._buckets) > MOST_ADDRESSES:
            self._buckets.popitem(last=False)
        if tokens < 1:
            raise too_many(self._what, math.ceil((1 - tokens) / per_second))


def too_many(what: str, seconds: int) -> HTTPException:
    message = f"Too many {what}. Try again in {seconds} s."
    return HTTPException(429, message, {"Retry-After": str(seconds)})


def _client(scope: Scope) -> str:
    host = scope["client"][0] if scope.get("client") else ""
    try:
        address = ip_address(host)
    except ValueError:
        return "unknown"
    if address.version == 4:
        return host
    # One IPv6 subscriber has a whole /64 to choose addresses from.
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
