"""The SQLite files: where they are, which format they have, and moving and copying them."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from blackjack.storage.errors import (
    PATIENCE,
    DamagedError,
    NewerError,
    StoreError,
    explained,
    is_busy,
)
from blackjack.storage.schema import APPLICATION_ID, MIGRATIONS

FILE_NAME, VISITORS_FILE = "blackjack.db", "visitors.db"


def data_path(file_name: str = FILE_NAME) -> Path:
    if home := os.environ.get("BLACKJACK_HOME"):
        return Path(home).expanduser().absolute() / file_name
    from platformdirs import user_data_path

    return user_data_path("blackjack", appauthor=False) / file_name


def database_path(*, public: bool) -> Path:
    """Visitors have a file of their own, so no request can reach a local profile."""
    return data_path(VISITORS_FILE if public else FILE_NAME)


def unused_name(path: Path, why: str) -> Path:
    number = 1
    while (name := path.with_name(f"{path.name}.{why}-{number}")).exists():
        number += 1
    return name


def set_aside(path: Path, why: str = "damaged") -> Path:
    """Move a database, with its journal, to a name that nothing else has."""
    aside = unused_name(path, why)
    with explained(path):
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside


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
    db = sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True, timeout=PATIENCE)
    try:
        db.execute("SELECT * FROM sqlite_master").fetchall()  # a backup would wait for ever
    except Exception:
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
        raise NewerError(path, version, len(MIGRATIONS))
    return int(version)
