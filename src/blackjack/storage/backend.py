"""What a store asks of a database, be it SQLite or PostgreSQL."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol


class Row(Protocol):
    """Its values go by their place, or by their column's name."""

    def __getitem__(self, key: int | str, /) -> Any: ...
    def __iter__(self) -> Iterator[Any]: ...


class Cursor(Iterable[Row], Protocol):
    @property
    def rowcount(self) -> int: ...
    def fetchone(self) -> Any: ...
    def fetchall(self) -> list[Any]: ...


class Connection(Protocol):
    def execute(self, statement: str, values: Sequence[Any] = (), /) -> Cursor: ...
    def new_id(self, statement: str, values: Sequence[Any], /) -> int:
        """Run an INSERT, and give the id of its row."""

    def announce(self, news: str, /) -> None:
        """Tell the other processes of a shared database, once this transaction is committed."""


class Backend(Protocol):
    name: str
    """For messages. It never holds a password."""

    def transaction(
        self, *, writing: bool, patient: bool
    ) -> AbstractContextManager[Connection]: ...
    def news(self) -> Iterator[str | None]: ...
    def scrub(self) -> None:
        """Leave no copy of what has been deleted."""

    def close(self) -> None: ...
