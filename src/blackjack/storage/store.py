"""The open database: an SQLite file, or PostgreSQL. Threads may share it."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from weakref import WeakSet

from blackjack.storage.backend import Backend, Connection
from blackjack.storage.errors import StoreError
from blackjack.storage.sqlite import Sqlite

_open: "WeakSet[Store]" = WeakSet()


class _InThisThread(threading.local):
    connection: Connection | None = None
    patient = True


def close_all() -> None:
    for store in list(_open):
        store.close()


class Store:
    """A path names a file, and text is PostgreSQL's URL. With neither it lives in memory.

    A commit always survives the program's death. With `flush` it survives a power cut too.
    """

    backend: Backend

    def __init__(
        self, where: Path | str | None = None, *, copy_of: Path | None = None, flush: bool = True
    ) -> None:
        self.is_saved, self.is_shared = where is not None, isinstance(where, str)
        self._thread = _InThisThread()
        self.backend = _postgres(where) if isinstance(where, str) else Sqlite(where, copy_of, flush)
        self.name = self.backend.name
        _open.add(self)

    @classmethod
    def unsaved(cls, path: Path | None = None) -> "Store":
        """A store in memory, which starts from whatever can be read at `path`."""
        return cls(copy_of=path)

    def close(self) -> None:
        self.backend.close()

    def check_reading(self) -> None:
        with self._transaction() as db:
            db.execute("SELECT 1 FROM profiles LIMIT 1").fetchone()

    def news(self) -> Iterator[str | None]:
        """It blocks. It gives None when it starts to listen, and then what is announced."""
        return self.backend.news()

    def never_wait_here(self) -> None:
        """In this thread a locked file is a BusyError at once: an event loop must not block."""
        self._thread.patient = False

    def check_unlocked(self) -> None:
        with self.as_one():
            pass

    def as_one(self) -> AbstractContextManager[object]:
        """Whatever is written meanwhile is committed together, or not at all."""
        return self._transaction(writing=True)

    def one_commit(self) -> AbstractContextManager[None]:
        """For SQLite. This thread's transactions are saved at its end, with one flush for all.

        One that fails spoils no other. But if this raises, none of them has been saved.
        """
        assert isinstance(self.backend, Sqlite)
        return self.backend.one_commit()

    def _transaction(self, *, writing: bool = False) -> AbstractContextManager[Connection]:
        begun = self._thread.connection
        return nullcontext(begun) if begun else self._begin(writing)

    @contextmanager
    def _begin(self, writing: bool) -> Iterator[Connection]:
        thread = self._thread
        with self.backend.transaction(writing=writing, patient=thread.patient) as connection:
            thread.connection = connection
            try:
                yield connection
            finally:
                thread.connection = None


def _postgres(url: str) -> Backend:
    try:
        from blackjack.storage.postgres import Postgres
    except ImportError as error:
        raise StoreError(
            'PostgreSQL needs the postgres extra: pip install ".[postgres]"'
        ) from error
    return Postgres(url)
