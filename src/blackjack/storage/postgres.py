"""A database in PostgreSQL, which several servers can share."""

import logging
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.adapt import Loader
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg_pool import ConnectionPool

from blackjack.storage import postgres_schema
from blackjack.storage.errors import PATIENCE, BusyError, DamagedError, StoreError, UnreachableError

MOST_CONNECTIONS = 6  # for one process, beside the one that listens
CHANNEL = "blackjack"
_SECONDS_TO_REST = 0.5
_SECONDS_TO_HOLD_A_LOCK = 20  # or a server that froze during a move would keep that game for ever
_BAD_URL = (
    "The database's URL cannot be read. Write it like postgresql://user:password@host/name, "
    "with any @, / or # in the password as %40, %2F or %23."
)
# So that a network which has gone silent is noticed too.
_TIME_LIMITS = {
    "connect_timeout": 3,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
}
# What a setting looks like when a slip in the URL has put some of the password into it.
_STRAYS = {"host": "@", "port": r"[^0-9,]", "dbname": "@", "user": ":"}
_TRY_AGAIN = (
    psycopg.errors.DeadlockDetected,
    psycopg.errors.LockNotAvailable,
    psycopg.errors.SerializationFailure,
    psycopg.errors.UniqueViolation,  # another process has just made the same row
)

logging.getLogger("psycopg").setLevel(logging.ERROR)  # or an outage logs every attempt to connect


class _Row(tuple[Any, ...]):
    places: dict[str, int]

    def __getitem__(self, key: Any) -> Any:
        return super().__getitem__(self.places[key] if isinstance(key, str) else key)


def _rows(cursor: psycopg.Cursor[Any]) -> Callable[[Sequence[Any]], _Row]:
    result = cursor.pgresult
    return _row_class(
        tuple(result.fname(place) for place in range(result.nfields)) if result else ()
    )


@lru_cache(maxsize=256)
def _row_class(names: tuple[bytes | None, ...]) -> type[_Row]:
    places = {name.decode(): place for place, name in enumerate(names) if name}
    return type("Row", (_Row,), {"places": places})


class _PlainNumbers(Loader):
    """A sum of integers is an integer, as it is in SQLite."""

    def load(self, data: Buffer) -> float:
        text = bytes(data)
        return int(text) if text.lstrip(b"-").isdigit() else float(text)


@lru_cache(maxsize=512)
def _with_its_marks(statement: str) -> bytes:
    return statement.replace("%", "%%").replace("?", "%s").encode()


class Link:
    """A connection that takes the same statements as SQLite's."""

    def __init__(self, raw: psycopg.Connection[Any]) -> None:
        self.raw = raw

    def execute(self, statement: str, values: Sequence[Any] = ()) -> psycopg.Cursor[Any]:
        return self.raw.execute(_with_its_marks(statement), values)

    def new_id(self, statement: str, values: Sequence[Any]) -> int:
        return int(self.execute(f"{statement} RETURNING id", values).fetchall()[0][0])

    def announce(self, news: str) -> None:
        self.execute("SELECT pg_notify(?, ?)", [CHANNEL, news])


class Postgres:
    def __init__(self, url: str) -> None:
        settings = _read_url(url)
        host = settings.get("host", "this machine")
        self.name = f"PostgreSQL ({settings.get('dbname', 'its usual database')} at {host})"
        self._address = make_conninfo(
            "", **{"application_name": "blackjack"} | _TIME_LIMITS | settings
        )
        self._resting_until, self._why_resting = 0.0, ""
        self._pool = ConnectionPool(
            self._address,
            kwargs={"autocommit": True, "client_encoding": "utf8"},
            configure=_configure_for_requests,
            check=self._check,
            min_size=1,
            max_size=MOST_CONNECTIONS,
            timeout=2,
            reconnect_timeout=2,  # it then tries when next asked, rather than ever more seldom
            open=False,
        )
        with self.apart() as link, link.raw.transaction():
            postgres_schema.bring_up_to_date(link, self.name)
        self._pool.open()

    def close(self) -> None:
        self._pool.close(timeout=1)

    @contextmanager
    def transaction(self, *, writing: bool, patient: bool) -> Iterator[Link]:
        """A read needs no transaction: each statement sees what is committed."""
        if time.monotonic() < self._resting_until:  # so that requests do not queue up to fail
            raise UnreachableError(self.name, self._why_resting)
        try:
            with self._explained():
                raw = self._pool.getconn()
                try:
                    with raw.transaction() if writing else nullcontext():
                        yield Link(raw)
                finally:
                    self._pool.putconn(raw)
        except UnreachableError as error:
            self._why_resting = error.cause
            self._resting_until = time.monotonic() + _SECONDS_TO_REST
            raise

    def scrub(self) -> None:
        """PostgreSQL clears out deleted rows and its log by itself."""

    def _check(self, raw: psycopg.Connection[Any]) -> None:
        try:
            ConnectionPool.check_connection(raw)
        except psycopg.Error:
            self._pool.check()  # the rest are most likely dead too, and it would wait after each
            raise

    @contextmanager
    def apart(self) -> Iterator[Link]:
        """A connection outside the pool, for work that lasts."""
        with (
            self._explained(),
            psycopg.connect(self._address, autocommit=True, client_encoding="utf8") as raw,
        ):
            _configure(raw)
            yield Link(raw)

    def news(self) -> Iterator[str | None]:
        """What the processes announce, after a None for whatever was missed before listening."""
        with self.apart() as link:
            link.execute("SELECT pg_advisory_lock_shared(?)", [postgres_schema.SERVING_LOCK])
            link.execute(f"LISTEN {CHANNEL}")
            yield None
            yield from (notice.payload for notice in link.raw.notifies())

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except _TRY_AGAIN as error:
            raise BusyError(self.name) from error
        except psycopg.Error as error:
            cause = str(error).partition("\n")[0]
            if isinstance(error, psycopg.errors.UndefinedTable | psycopg.errors.UndefinedColumn):
                raise DamagedError(self.name, cause) from None
            if not isinstance(
                error, psycopg.OperationalError | psycopg.errors.ReadOnlySqlTransaction
            ):
                raise StoreError(f"{self.name} refused: {cause}.") from None
            if isinstance(error, psycopg.errors.ReadOnlySqlTransaction):
                self._pool.drain()  # after a failover, a new connection reaches the new primary
            raise UnreachableError(self.name, cause.rstrip(".")) from None


def _configure_for_requests(raw: psycopg.Connection[Any]) -> None:
    raw.execute(f"SET lock_timeout = '{PATIENCE}s'".encode())
    raw.execute(f"SET idle_in_transaction_session_timeout = '{_SECONDS_TO_HOLD_A_LOCK}s'".encode())
    _configure(raw)


def _configure(raw: psycopg.Connection[Any]) -> None:
    raw.row_factory = _rows
    raw.adapters.register_loader("numeric", _PlainNumbers)


def _read_url(url: str) -> dict[str, Any]:
    """No message repeats the URL, nor a part of it that may be a piece of the password."""
    try:
        settings = conninfo_to_dict(url)
    except (psycopg.Error, ValueError):
        raise StoreError(_BAD_URL) from None
    has_strays = any(
        "password=" in str(value) or (name in _STRAYS and re.search(_STRAYS[name], str(value)))
        for name, value in settings.items()
        if name != "password"
    )
    if has_strays or not url.startswith(("postgres://", "postgresql://")):
        raise StoreError(_BAD_URL)
    return settings
