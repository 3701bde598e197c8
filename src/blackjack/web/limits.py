"""Token buckets for any number of addresses, in bounded memory."""

import math
import threading
import time
from collections import OrderedDict
from functools import partial
from ipaddress import ip_address, ip_network

from starlette.exceptions import HTTPException
from starlette.types import Scope

from blackjack.storage import allowances
from blackjack.storage.store import Store
from blackjack.web.settings import Rate

MOST_ADDRESSES = 20_000
_UNITS = ((3600, "hour"), (60, "minute"), (1, "second"))


class Limit:
    """Each client's allowance is kept as the time at which it will be full again."""

    def __init__(self, rate: Rate | None, what: str, store: Store | None = None) -> None:
        """With a shared `store`, every use is counted there at once."""
        self._rate, self._what = rate, what
        self._store = store if store and store.is_shared else None
        self._full_at: OrderedDict[str, float] = OrderedDict()
        self._unshared: dict[str, float] | None = None
        self._lock = threading.Lock()

    def spend(self, scope: Scope, cost: float = 1) -> None:
        """Take from this client's allowance, or refuse with 429 if none is left."""
        if self._rate is None:
            return
        burst, per_second = self._rate
        name, now = f"{self._what} {_client(scope)}", time.time()
        take = partial(allowances.take, self._store) if self._store else self._take
        latest = now + (burst - 0.999) / per_second  # a whole one is left, rounding aside
        if (full_at := take(name, now, cost / per_second, latest)) > latest:
            raise too_many(self._what, math.ceil(full_at - latest))

    def share(self, store: Store) -> None:
        """Add up with the other processes, for a limit that is used too often to ask each time."""
        with self._lock:
            used, self._unshared = self._unshared, {}
        if used:
            shared = allowances.add_up(store, used, time.time())
            with self._lock:
                for name in shared.keys() & self._full_at.keys():
                    self._full_at[name] = max(self._full_at[name], shared[name])

    def _take(self, name: str, now: float, seconds: float, latest: float) -> float:
        with self._lock:
            full_at = self._full_at[name] = max(self._full_at.pop(name, now), now)
            if full_at <= latest:
                self._full_at[name] += seconds
                if self._unshared is not None and len(self._unshared) < MOST_ADDRESSES:
                    self._unshared[name] = self._unshared.get(name, 0) + seconds
            if len(self._full_at) > MOST_ADDRESSES:
                self._full_at.popitem(last=False)
        return full_at


def too_many(what: str, seconds: int) -> HTTPException:
    size, unit = next(each for each in _UNITS if seconds > each[0] or each[0] == 1)
    count = math.ceil(seconds / size)  # nobody is told to come back too soon
    message = f"Too many {what}. Try again in {count} {unit}{'s' * (count > 1)}."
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
