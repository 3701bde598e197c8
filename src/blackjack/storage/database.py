"""The SQLite file: where it is, opening it safely, and what to say when that fails."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from weakref import WeakSet

from blackjack.storage.schema import APPLICATION_ID, MIGRATIONS

FILE_NAME, VISITORS_FILE = "blackjack.db", "visitors.db"
_PATIENCE = 5.0  # seconds to wait for another program's write
# A missing table or column is a plain ERROR.
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
)
_open: "WeakSet[Database]" = WeakSet()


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


class BusyError(StoreError):
    def __init__(self, path: Path | None) -> None:
        super().__init__(
            f"Another program has kept {path} locked for {_PATIENCE:.0f} seconds. "
            "Nothing was changed. Close that program, or wait, and try again."
        )
        self.path = path


def data_path(file_name: str = FILE_NAME) -> Path:
    if home := os.environ.get("BLACKJACK_HOME"):
        return Path(home).expanduser().absolute() / file_name
    from platformdirs import user_data_path

    return user_data_path("blackjack", appauthor=False) / file_name


def database_path(*, public: bool) -> Path:
    """Visitors have a file of their own, so no request can reach a local profile."""
    return data_path(VISITORS_FILE if public else FILE_NAME)


def set_aside(path: Path, why: str = "damaged") -> Path:
    """Move a database, with its journal, to a name that nothing else has."""
    number = 1
    while (aside := path.with_name(f"{path.name}.{why}-{number}")).exists():
        number += 1
    with explained(path):
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside


def close_all() -> None:
    for database in list(_open):
        database.close()


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF  # bad UTF-8 has none


def is_busy(error: sqlite3.Error) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DiskError(path, error.strerror) from error
    except sqlite3.DatabaseError as error:
        if is_busy(error):
            raise BusyError(path) from error
        raise (DamagedError if _code(error) in _DAMAGE else DiskError)(path, error) from error


def copy_into(db: sqlite3.Connection, path: Path) -> None:
    """Fill `db` with the database at `path`, whose write-ahead log is part of it."""
    try:
        # Closing any handle on a file drops this process's locks on it, so do not open it.
        if path.stat() and not os.access(path, os.R_OK):
            raise PermissionError(None, "Permission denied")
    except OSError as error:
        raise StoreError(f"Cannot read the saved games in {path} ({error.strerror}).") from error
    with explained(path):
        try:
            source = _read_only(path, "mode=ro")
        except sqlite3.Error as error:
            if is_busy(error) or _has_log(path):
                raise
            source = _read_only(path, "immutable=1")  # the only way, on a read-only disk
    with closing(source):
        source.backup(db)


def _has_log(path: Path) -> bool:
    log = Path(f"{path}-wal")
    return log.exists() and log.stat().st_size > 0


def _read_only(path: Path, mode: str) -> sqlite3.Connection:
    db = sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True, timeout=_PATIENCE)
    try:
        db.execute("SELECT * FROM sqlite_master").fetchall()  # a backup would wait for ever
    except sqlite3.Error:
        db.close()
        raise
    return db


def format_of(db: sqlite3.Connection, path: Path | None) -> int:
    version, owner, tables = db.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version < 0 or (tables and owner != APPLICATION_ID):
        raise DamagedError(path, "the file is not one of Blackjack's")
    if version > len(MIGRATIONS):
        raise NewerError(path, version)
    return int(version)


class Database:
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
                path or ":memory:", timeout=_PATIENCE, isolation_level=None, check_same_thread=False
            )
        self._connection.row_factory = sqlite3.Row
        try:
            if copy_of:
                with explained(copy_of):
                    copy_into(self._connection, copy_of)
            self._prepare(flush)
        except BaseException:
            self._connection.close()
            raise
        _open.add(self)

    def close(self) -> None:
        with self._lock:
            # SQLite folds its log in by itself only when the file's last user closes it.
            with suppress(sqlite3.Error):
                self._connection.rollback()
                self._connection.execute("PRAGMA wal_checkpoint")
            self._connection.close()

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        with self._lock, explained(self.path), self._connection:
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
            with self.transaction(writing=True) as db:
                for migration in MIGRATIONS[format_of(self._connection, self.path) :]:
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
                if not is_busy(error) or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
