"""Copying the data folder's databases out to one SQLite file, and back in."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from blackjack.engine.errors import so_many
from blackjack.storage import nesting
from blackjack.storage.errors import StoreError, explained, is_busy
from blackjack.storage.files import (
    FILE_NAME,
    VISITORS_FILE,
    copy_into,
    data_path,
    format_of,
    keep_private,
    set_aside,
)
from blackjack.storage.privacy import make_folder
from blackjack.storage.schema import check_columns, columns_of
from blackjack.storage.store import Store


class Contents(NamedTuple):
    players: int
    rounds: int
    visitors: int

    def __str__(self) -> str:
        return f"{so_many(self.players, 'player')} and {so_many(self.rounds, 'round')}"


class CheckedCopy(NamedTuple):
    """One of a backup's databases, checked and in today's format."""

    copy: Path
    contents: Contents


def back_up(file: Path, *, only_visitors: bool = False) -> dict[str, Contents]:
    """Returns what was saved, by the database's name.

    It is safe while others write. `file` is replaced whole, or not at all.
    """
    names = [VISITORS_FILE] if only_visitors else [FILE_NAME, VISITORS_FILE]
    if not (found := [name for name in names if _is_there(data_path(name))]):
        raise StoreError(f"There is no {' or '.join(names)} in {data_path().parent} to back up.")
    saved = {}
    with temporary_beside(file) as outer, temporary_beside(file) as inner, explained(file):
        for name in found:
            is_inside = name == VISITORS_FILE and not only_visitors
            database = data_path(name)
            keep_private(database)
            with _copy_of(database, inner if is_inside else outer) as db:
                if not is_inside:
                    nesting.take_out(db, inner)  # a backup may have been put in place by hand
                saved[name] = contents_of(db, database)
            if is_inside:
                nesting.put_inside(outer, inner)
        outer.replace(file)
    return saved


@contextmanager
def restoring(file: Path, *, public: bool = False) -> Iterator[dict[str, CheckedCopy]]:
    """What `file` holds, by the database's name. With `public`, an empty one is the visitors'."""
    database = data_path()
    with explained(database):
        make_folder(database.parent)
    with temporary_beside(database) as outer, temporary_beside(database) as inner:
        parts = {}
        with explained(database), _copy_of(file, outer) as db:
            format_of(db, file)
            is_nested = nesting.take_out(db, inner)
            if columns_of(db) or not is_nested:
                contents = contents_of(db, file)
                are_visitors = contents.visitors == contents.players if contents.players else public
                name = VISITORS_FILE if are_visitors and not is_nested else FILE_NAME
                parts[name] = CheckedCopy(outer, contents)
        if is_nested:
            with explained(file), closing(sqlite3.connect(inner)) as db:
                parts[VISITORS_FILE] = CheckedCopy(inner, contents_of(db, file))
        keep_private(file)
        for part in parts.values():
            Store(part.copy).close()
        yield parts


def check_not_in_use(database: Path) -> None:
    if _is_there(database) and _is_open_elsewhere(database):
        raise StoreError(f"{database} is in use. Stop the game or the server, and try again.")


def put_in_place(copy: Path, database: Path) -> Path | None:
    """Returns the new name of the database that was there, if one was."""
    existed = database.exists()
    kept = set_aside(database, "replaced")  # a log left by a crash goes with its own database
    with explained(database):
        copy.replace(database)
    return kept if existed else None


@contextmanager
def temporary_beside(destination: Path) -> Iterator[Path]:
    """So that a rename can put it in place. Only its owner can read it."""
    with explained(destination):
        handle, name = tempfile.mkstemp(".part", f"{destination.name}.", destination.parent)
        os.close(handle)
    try:
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def _copy_of(source: Path, copy: Path) -> Iterator[sqlite3.Connection]:
    """Damage that is found in the copy is reported as its source's."""
    with closing(sqlite3.connect(copy)) as db:
        copy_into(db, source)
        with explained(source):
            db.execute("PRAGMA journal_mode = DELETE")
            yield db


def contents_of(db: sqlite3.Connection, source: Path) -> Contents:
    """It checks the whole file first."""
    if not (version := format_of(db, source)):
        raise StoreError(f"{source} holds no saved games: it is empty.")
    if (finding := db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(finding.splitlines()[-1])
    check_columns(db, version)
    return Contents(
        *db.execute(
            "SELECT count(*), (SELECT count(*) FROM rounds),"
            " count(CASE WHEN key LIKE 'visitor:%' THEN 1 END) FROM profiles"
            " WHERE key NOT LIKE 'erased:%'"
        ).fetchone()
    )


def _is_there(database: Path) -> bool:
    try:
        return database.stat().st_size > 0
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError:
        return True  # opening it says why


def _is_open_elsewhere(database: Path) -> bool:
    # Only a database's sole user may leave write-ahead mode. That also folds its log in.
    with suppress(sqlite3.Error), closing(sqlite3.connect(database, timeout=0)) as db:
        try:
            db.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.Error as error:
            return is_busy(error)
    return False
