"""The way to a store's connection, which only this package may take. Money is stored in cents."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from decimal import Decimal
from functools import cache
from typing import Any

from blackjack.storage.backend import Connection as Connection
from blackjack.storage.backend import Row as Row
from blackjack.storage.errors import StoreError
from blackjack.storage.store import Store


def reading(store: Store) -> AbstractContextManager[Connection]:
    return store._transaction(writing=False)


def writing(store: Store) -> AbstractContextManager[Connection]:
    return store._transaction(writing=True)


@contextmanager
def writing_at_once(store: Store) -> Iterator[Connection]:
    """For what need not be saved: it raises StoreError rather than wait, or harm other work."""
    if store._thread.connection:
        raise StoreError("A failure would undo the transaction that is open.")
    with store.backend.transaction(writing=True, patient=False) as db:
        if store.is_shared:
            db.execute("SET LOCAL lock_timeout = 20")
            # A refused write would be taken for an outage, which stops the reads too.
            if db.execute("SHOW transaction_read_only").fetchone()[0] == "on":
                raise StoreError(f"{store.name} is read-only.")
        yield db


def insert(db: Connection, table: str, **values: Any) -> None:
    db.execute(_insertion(table, *values), [*values.values()])


def insert_with_id(db: Connection, table: str, **values: Any) -> int:
    return db.new_id(_insertion(table, *values), [*values.values()])


@cache
def _insertion(table: str, *columns: str) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"


def update(db: Connection, table: str, where: Mapping[str, Any], **values: Any) -> bool:
    """Returns whether any row matched."""
    statement = _updating(table, tuple(values), tuple(where))
    return db.execute(statement, [*values.values(), *where.values()]).rowcount > 0


@cache
def _updating(table: str, columns: tuple[str, ...], where: tuple[str, ...]) -> str:
    changes = ", ".join(f"{name} = ?" for name in columns)
    matching = " AND ".join(f"{name} = ?" for name in where)
    return f"UPDATE {table} SET {changes} WHERE {matching}"


def cents(amount: Decimal) -> int:
    return int(amount * 100)


def from_cents(stored: int) -> Decimal:
    return Decimal(stored).scaleb(-2)
