"""The SQLite file: where it is, opening it safely, and what to say when that fails."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from blackjack.app.schema import APPLICATION_ID, MIGRATIONS

FILE_NAME = "blackjack.db"
_PATIENCE = 5.0  # seconds to wait for another program's write


class StoreError(Exception):
    """The database cannot be used. Unlike a refusal, this is no fault in what was asked."""


class NewerError(StoreError):
    def __init__(self, path: Path | None, version: int) -> None:
        super().__init__(
            f"{path} was written by a newer Blackjack (format {version}; this one reads up to "
            f"{len(MIGRATIONS)}). It is untouched. Upgrade, or point BLACKJACK_HOME elsewhere."
        )


class DamagedError(StoreError):
    def __init__(self, path: Path | None, cause: object) -> None:
        super().__init__(
            f"The saved games in {path} are damaged ({cause}). Nothing is overwritten."
        )
        self.path = path


class DiskError(StoreError):
    def __init__(self, path: Path | None, cause: object) -> None:
        super().__init__(f"Cannot save to {path} ({cause}). The disk may be read-only or full.")
        self.path = path


def data_path(file_name: str = FILE_NAME) -> Path:
    if home := os.environ.get("BLACKJACK_HOME"):
        return Path(home).expanduser().absolute() / file_name
    from platformdirs import user_data_path

    return user_data_path("blackjack", appauthor=False) / file_name


def set_aside(path: Path) -> Path:
    """Move a damaged database, with its journal, to a name that nothing else has."""
    number = 1
    while (aside := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    try:
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    except OSError as error:
        raise DiskError(path, error.strerror) from error
    return aside


class Database:
    """One connection, which threads may share. With no path it lives in memory.

    A commit always survives the program's death. With `flush` it survives a power cut too.
    """

    def __init__(
        self, path: Path | None = None, *, copy_of: Path | None = None, flush: bool = True
    ) -> None:
        self.path = path
        self._lock = threading.RLock()
        with self._explained():
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(
                path or ":memory:", timeout=_PATIENCE, isolation_level=None, check_same_thread=False
            )
        self._connection.row_factory = sqlite3.Row
        try:
            if copy_of:
                self._copy(copy_of)
            self._prepare(flush)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        with self._lock, self._explained(), self._connection:
            self._connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield self._connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise DiskError(self.path, error.strerror) from error
        except sqlite3.DatabaseError as error:
            # A missing table or column is a plain ERROR, and text that is not UTF-8 has no code.
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
            if code in (*damage, sqlite3.SQLITE_CONSTRAINT):
                raise DamagedError(self.path, error) from error
            raise DiskError(self.path, error) from error

    def _copy(self, path: Path) -> None:
        # On a read-only disk, a write-ahead database opens only when called immutable.
        for mode in ("mode=ro", "immutable=1"):
            with (
                suppress(sqlite3.Error),
                closing(sqlite3.connect(f"{path.as_uri()}?{mode}", uri=True)) as source,
            ):
                source.execute("SELECT * FROM sqlite_master")  # a backup would wait for ever
                source.backup(self._connection)
                return

    def _version(self) -> int:
        version, owner, tables = self._connection.execute(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if version > len(MIGRATIONS):
            raise NewerError(self.path, version)
        if version < 0 or (tables and owner != APPLICATION_ID):
            raise DamagedError(self.path, "the file is not one of Blackjack's")
        return int(version)

    def _prepare(self, flush: bool) -> None:
        with self._explained():
            version = self._version()  # before anything is written
            self._use_write_ahead_log()
            self._connection.execute(f"PRAGMA synchronous = {'FULL' if flush else 'NORMAL'}")
        if version < len(MIGRATIONS):
            with self.transaction(writing=True) as db:
                for migration in MIGRATIONS[self._version() :]:
                    for statement in migration.split(";"):
                        db.execute(statement)
                db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _use_write_ahead_log(self) -> None:
        # SQLite does not wait for this lock by itself, and two first starts may race for it.
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
