"""The way to a store's connection, which only this package may take. Money is stored in cents."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from decimal import Decimal
from typing import Any

from blackjack.storage.store import Connection as Connection
from blackjack.storage.store import Row as Row
from blackjack.storage.store import Store


def reading(store: Store) -> AbstractContextManager[Connection]:
    return store._transaction(writing=False)


def writing(store: Store) -> AbstractContextManager[Connection]:
    return store._transaction(writing=True)


def insert(db: Connection, table: str, **values: Any) -> None:
    db.execute(_insertion(table, values), [*values.values()])


def insert_with_id(db: Connection, table: str, **values: Any) -> int:
    return db.new_id(_insertion(table, values), [*values.values()])


def _insertion(table: str, values: Mapping[str, Any]) -> str:
    return f"INSERT INTO {table} ({', '.join(values)}) VALUES ({', '.join('?' * len(values))})"


def update(db: Connection, table: str, where: Mapping[str, Any], **values: Any) -> bool:
    """Returns whether any row matched."""
    columns = ", ".join(f"{name} = ?" for name in values)
    matching = " AND ".join(f"{name} = ?" for name in where)
    statement = f"UPDATE {table} SET {columns} WHERE {matching}"
    return db.execute(statement, [*values.values(), *where.values()]).rowcount > 0


def cents(amount: Decimal) -> int:
    return int(amount * 100)


def from_cents(stored: int) -> Decimal:
    return Decimal(stored).scaleb(-2)
