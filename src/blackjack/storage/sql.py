"""The way to a store's connection, which only this package may take. Money is stored in cents."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from decimal import Decimal
from functools import cache
from typing import Any

from blackjack.storage.store import Connection as Connection
from blackjack.storage.store import Row as Row
from blackjack.storage.store import Store


def reading(store: Store) -> AbstractContextManager[Connection]:
    return store._transaction(writing=False)


def writing(store: Store) -> AbstractContextManager[Connection]:
    return store._transaction(writing=True)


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
