"""Copying a database out to one plain file, and back in."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from blackjack.storage.errors import StoreError, explained, is_busy
from blackjack.storage.files import copy_into, format_of, set_aside
from blackjack.storage.schema import check_columns
from blackjack.storage.store import Store


class Contents(NamedTuple):
    players: int
    rounds: int
    visitors: int

    def __str__(self) -> str:
        return f"{_counted(self.players, 'player')} and {_counted(self.rounds, 'round')}"


def back_up(database: Path, file: Path) -> Contents:
    """Safe while others write to `database`. `file` is replaced whole, or not at all."""
    with _checked_copy(database, file) as (copy, contents), explained(file):
        copy.replace(file)
    return contents


@contextmanager
def restoring(file: Path, database: Path) -> Iterator[tuple[Path, Contents]]:
    """A checked copy of `file`, in today's format, ready for `put_in_place`."""
    with explained(database):
        database.parent.mkdir(parents=True, exist_ok=True)
    with _checked_copy(file, database) as (copy, contents):
        Store(copy).close()
        yield copy, contents


def put_in_place(copy: Path, database: Path) -> Path | None:
    """Returns the new name of the database that was there, if one was."""
    existed = database.exists()
    if existed and _is_open_elsewhere(database):
        raise StoreError(f"{database} is in use. Stop the game or the server, and try again.")
    kept = set_aside(database, "replaced")  # a log left by a crash goes with its own database
    with explained(database):
        copy.replace(database)
    return kept if existed else None


@contextmanager
def temporary_beside(destination: Path) -> Iterator[Path]:
    """So that a rename can put it in place."""
    with explained(destination):
        handle, name = tempfile.mkstemp(".part", f"{destination.name}.", destination.parent)
        os.close(handle)
    try:
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def _checked_copy(source: Path, destination: Path) -> Iterator[tuple[Path, Contents]]:
    with temporary_beside(destination) as copy:
        with explained(destination), closing(sqlite3.connect(copy)) as db:
            copy_into(db, source)
            with explained(source):
                db.execute("PRAGMA journal_mode = DELETE")
                contents = contents_of(db, source)
        yield copy, contents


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


def _is_open_elsewhere(database: Path) -> bool:
    # Only a database's sole user may leave write-ahead mode. That also folds its log in.
    with suppress(sqlite3.Error), closing(sqlite3.connect(database, timeout=0)) as db:
        try:
            db.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.Error as error:
            return is_busy(error)
    return False


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
