"""A database in an SQLite file, or in memory."""

import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from blackjack.storage.errors import PATIENCE, BusyError, DiskError, explained, is_busy
from blackjack.storage.files import copy_into, format_of, keep_private
from blackjack.storage.privacy import make_file, make_folder
from blackjack.storage.schema import APPLICATION_ID, MIGRATIONS, migrate
from blackjack.storage.upgrading import is_old, wait_for_older_programs


class _Connection(sqlite3.Connection):
    in_use: threading.RLock
    patient = True

    def new_id(self, statement: str, values: Sequence[Any]) -> int:
        return self.execute(statement, values).lastrowid or 0

    def announce(self, news: str) -> None:
        """One server has a file to itself."""


class _SharedCommit(threading.local):
    ending: ExitStack | None = None
    db: _Connection | None = None
    """There is none until the first write, so that reads alone need no lock."""


class Sqlite:
    """Threads that overlap each get a connection, so that a long read keeps nobody waiting."""

    def __init__(self, path: Path | None, copy_of: Path | None, flush: bool) -> None:
        self._path, self._flush, self._is_closed = path, flush, False
        self.name = str(path or "memory")
        self._all: list[_Connection] = []
        self._shared = _SharedCommit()
        with explained(path):
            if path:
                make_folder(path.parent)
                make_file(path)
                keep_private(path)
            first = self._connect()
            try:
                if path and is_old(first, path):
                    first.close()
                    wait_for_older_programs(path)
                    first = self._connect()
                self._prepare(first, copy_of)
            except BaseException:
                first.close()
                raise

    def close(self) -> None:
        self._is_closed = True
        for db in self._all:
            with suppress(sqlite3.Error):
                db.interrupt()
            with db.in_use:
                # SQLite folds its log in by itself only when the file's last user closes it.
                with suppress(sqlite3.Error):
                    db.rollback()
                    db.execute("PRAGMA wal_checkpoint")
                db.close()

    def news(self) -> Iterator[str | None]:
        return iter(())

    def scrub(self) -> None:
        with explained(self._path), closing(self._connect()) as db:
            db.execute("PRAGMA busy_timeout = 100")  # moves wait meanwhile
            if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()["busy"]:
                raise BusyError(self._path)

    @contextmanager
    def one_commit(self) -> Iterator[None]:
        shared = self._shared
        try:
            with ExitStack() as shared.ending:
                yield
                if shared.db:
                    self._check_not_undone(shared.db)
        finally:
            shared.ending = shared.db = None

    def transaction(self, *, writing: bool, patient: bool) -> AbstractContextManager[_Connection]:
        shared = self._shared
        if writing and shared.ending and not shared.db:
            shared.db = shared.ending.enter_context(self._whole(writing, patient))
        return self._part(shared.db, writing) if shared.db else self._whole(writing, patient)

    @contextmanager
    def _part(self, db: _Connection, writing: bool) -> Iterator[_Connection]:
        """Of a shared transaction. If it fails, it alone is undone."""
        with explained(self._path):
            self._check_not_undone(db)
            if not writing:
                yield db
                return
            db.execute("SAVEPOINT part")
            try:
                yield db
                db.execute("RELEASE part")
            except BaseException:
                try:
                    db.execute("ROLLBACK TO part")
                except sqlite3.Error:
                    db.rollback()
                raise

    def _check_not_undone(self, db: _Connection) -> None:
        if not db.in_transaction:  # as SQLite may do by itself, when the disk fails
            raise DiskError(self._path, "another save failed at the same moment")

    @contextmanager
    def _whole(self, writing: bool, patient: bool) -> Iterator[_Connection]:
        with explained(self._path):
            db = self._take()
            try:
                if db.patient != patient:
                    db.execute(f"PRAGMA busy_timeout = {1000 * PATIENCE if patient else 0:.0f}")
                    db.patient = patient
                with db:
                    db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                    yield db
            finally:
                db.in_use.release()

    def _take(self) -> _Connection:
        while not self._is_closed:
            for db in self._all:
                if db.in_use.acquire(blocking=self._path is None):  # memory has just the one
                    return db
            self._put_to_use(self._connect())
        raise DiskError(self._path, "it has been closed")

    def _connect(self) -> _Connection:
        db = sqlite3.connect(
            self._path or ":memory:",
            timeout=PATIENCE,
            isolation_level=None,
            check_same_thread=False,
            factory=_Connection,
        )
        db.row_factory, db.in_use = sqlite3.Row, threading.RLock()
        # Bytes that are not UTF-8 then spoil their own row, and not the whole query.
        db.text_factory = lambda data: data.decode(errors="replace")
        return db

    def _put_to_use(self, db: _Connection) -> None:
        db.execute(f"PRAGMA synchronous = {'FULL' if self._flush else 'NORMAL'}")
        # On macOS a plain flush stops at the drive's cache.
        db.execute(f"PRAGMA fullfsync = {int(self._flush)}")
        db.execute("PRAGMA checkpoint_fullfsync = 1")
        db.execute("PRAGMA secure_delete = 1")
        self._all.append(db)

    def _prepare(self, db: _Connection, copy_of: Path | None) -> None:
        if copy_of:
            with explained(copy_of):
                copy_into(db, copy_of)
        version = format_of(db, self._path)  # before anything is written
        _use_write_ahead_log(db)
        self._put_to_use(db)
        if version < len(MIGRATIONS):
            with self.transaction(writing=True, patient=True):
                for migration in MIGRATIONS[format_of(db, self._path) :]:
                    migrate(db, migration)
                db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    # SQLite does not wait for this lock by itself, and two first starts may race for it.
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not is_busy(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
