"""The open database."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from weakref import WeakSet

from blackjack.storage.errors import PATIENCE, explained, is_busy
from blackjack.storage.files import copy_into, format_of
from blackjack.storage.schema import APPLICATION_ID, MIGRATIONS, migrate

_open: "WeakSet[Store]" = WeakSet()


def close_all() -> None:
    for store in list(_open):
        store.close()


class Store:
    """One connection, which threads may share. With no path it lives in memory.

    A commit always survives the program's death. With `flush` it survives a power cut too.
    """

    def __init__(
        self, path: Path | None = None, *, copy_of: Path | None = None, flush: bool = True
    ) -> None:
        self.path = path
        self._lock = threading.RLock()
        with explained(self.path):
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(
                path or ":memory:", timeout=PATIENCE, isolation_level=None, check_same_thread=False
            )
        self._connection.row_factory = sqlite3.Row
        # Bytes that are not UTF-8 then spoil their own row, and not the whole query.
        self._connection.text_factory = lambda data: data.decode(errors="replace")
        try:
            if copy_of:
                with explained(copy_of):
                    copy_into(self._connection, copy_of)
            self._prepare(flush)
        except BaseException:
            self._connection.close()
            raise
        _open.add(self)

    @classmethod
    def unsaved(cls, path: Path | None = None) -> "Store":
        """A store in memory, which starts from whatever can be read at `path`."""
        return cls(copy_of=path)

    def close(self) -> None:
        with self._lock:
            # SQLite folds its log in by itself only when the file's last user closes it.
            with suppress(sqlite3.Error):
                self._connection.rollback()
                self._connection.execute("PRAGMA wal_checkpoint")
            self._connection.close()

    @contextmanager
    def as_one(self) -> Iterator[None]:
        """Whatever is written meanwhile is committed together, or not at all."""
        with self._transaction(writing=True):
            yield

    @contextmanager
    def _transaction(self, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        with self._lock, explained(self.path):
            if self._connection.in_transaction:
                yield self._connection
                return
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield self._connection

    def _prepare(self, flush: bool) -> None:
        with explained(self.path):
            version = format_of(self._connection, self.path)  # before anything is written
            self._use_write_ahead_log()
            self._connection.execute(f"PRAGMA synchronous = {'FULL' if flush else 'NORMAL'}")
            # On macOS a plain flush stops at the drive's cache.
            self._connection.execute(f"PRAGMA fullfsync = {int(flush)}")
            self._connection.execute("PRAGMA checkpoint_fullfsync = 1")
        if version < len(MIGRATIONS):
            with self._transaction(writing=True) as db:
                for migration in MIGRATIONS[format_of(self._connection, self.path) :]:
                    migrate(db, migration)
                db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _use_write_ahead_log(self) -> None:
        # SQLite does not wait for this lock by itself, and two first starts may race for it.
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if not is_busy(error) or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
