"""The SQLite files: where they are, which format they have, and moving and copying them."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from blackjack.storage.errors import (
    PATIENCE,
    DamagedError,
    NewerError,
    StoreError,
    explained,
    is_busy,
)
from blackjack.storage.privacy import shut_others_out, shut_others_out_of_family
from blackjack.storage.schema import APPLICATION_ID, MIGRATIONS

FILE_NAME, VISITORS_FILE = "blackjack.db", "visitors.db"
_ENDS = ("-wal", "-shm", "")  # of the names of a database's files


def data_path(file_name: str = FILE_NAME) -> Path:
    if home := os.environ.get("BLACKJACK_HOME"):
        return Path(home).expanduser().absolute() / file_name
    from platformdirs import user_data_path

    return user_data_path("blackjack", appauthor=False) / file_name


def database_path(*, public: bool) -> Path:
    """Visitors have a file of their own, so no request can reach a local profile."""
    return data_path(VISITORS_FILE if public else FILE_NAME)


def is_live(file: Path) -> bool:
    """Whether it is one of the data folder's databases, or the journal of one."""
    databases = (data_path(name).resolve() for name in (FILE_NAME, VISITORS_FILE))
    return file.resolve() in [Path(f"{each}{end}") for each in databases for end in _ENDS]


def keep_private(database: Path) -> None:
    """Earlier releases let every account read their files."""
    family = [database]
    if database.parent == data_path().parent:
        family += [data_path(FILE_NAME), data_path(VISITORS_FILE)]
        if not os.environ.get("BLACKJACK_HOME"):  # a folder that the user named may have other uses
            shut_others_out(database.parent)
    # The journals of a linked database are beside the file that it leads to.
    for path in {*family, *(Path(os.path.realpath(each)) for each in family)}:
        shut_others_out_of_family(path)


def unused_name(path: Path, why: str) -> Path:
    number = 1
    while (name := path.with_name(f"{path.name}.{why}-{number}")).exists():
        number += 1
    return name


def set_aside(path: Path, why: str = "damaged") -> Path:
    """Move a database, with its journal, to a name that nothing else has."""
    aside = unused_name(path, why)
    keep_private(path)
    with explained(path):
        for suffix in _ENDS:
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


def uri_of(path: PurePath) -> str:
    """Not `as_uri`: it makes a host of a network path's server, and SQLite refuses any host."""
    return f"file:{quote(os.fsencode(path), safe='')}"


def _read_only(path: Path, mode: str) -> sqlite3.Connection:
    db = sqlite3.connect(f"{uri_of(path.absolute())}?{mode}", uri=True, timeout=PATIENCE)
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
