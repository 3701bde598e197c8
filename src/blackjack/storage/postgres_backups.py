"""A site in PostgreSQL, copied to an SQLite file and back. A backup is the same file for both."""

import sqlite3
from contextlib import closing
from pathlib import Path

from blackjack.storage.backups import Contents, contents_of, temporary_beside
from blackjack.storage.errors import StoreError, explained
from blackjack.storage.files import unused_name
from blackjack.storage.postgres import Link, Postgres
from blackjack.storage.postgres_schema import is_served
from blackjack.storage.schema import columns_of
from blackjack.storage.store import Store


def back_up(store: Store, file: Path) -> Contents:
    """It is of one moment, whatever servers write meanwhile."""
    with _postgres(store).apart() as link, link.raw.transaction():
        link.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        return _write(link, file)


def put_in_place(copy: Path, store: Store, beside: Path) -> Path | None:
    """Returns the file that keeps what was there, if anything was. All is done, or none."""
    with (
        _postgres(store).apart() as link,
        link.raw.transaction(),
        explained(beside),
        closing(sqlite3.connect(copy)) as source,
    ):
        if is_served(link):
            raise StoreError(f"{store.name} is in use. Stop its servers, and try again.")
        kept = None
        if link.execute("SELECT 1 FROM profiles LIMIT 1").fetchone():
            _write(link, kept := unused_name(beside, "replaced"))
        for table, columns in columns_of(source).items():
            link.execute(f"TRUNCATE {table}")
            with link.raw.cursor().copy(
                f"COPY {table} ({_listed(columns)}) FROM STDIN".encode()
            ) as rows:
                for row in source.execute(f"SELECT {_listed(columns)} FROM {table}"):
                    rows.write_row(row)
            if "id" in columns:
                link.execute(
                    "SELECT setval(pg_get_serial_sequence(?, 'id'),"
                    f" greatest(max(id), ?) + 1, false) FROM {table}",
                    [table, _last_id(source, table)],
                )
    return kept


def _postgres(store: Store) -> Postgres:
    assert isinstance(store.backend, Postgres)
    return store.backend


def _write(link: Link, file: Path) -> Contents:
    with temporary_beside(file) as copy, explained(file):
        Store(copy).close()
        with closing(sqlite3.connect(copy)) as db:
            db.execute("PRAGMA journal_mode = DELETE")
            for table, columns in columns_of(db).items():
                with link.raw.cursor(f"all_of_{table}") as rows:  # named, so that it comes in pages
                    rows.execute(f"SELECT {_listed(columns)} FROM {table}".encode())
                    marks = ", ".join("?" * len(columns))
                    db.executemany(
                        f"INSERT INTO {table} ({_listed(columns)}) VALUES ({marks})", rows
                    )
            db.commit()
            contents = contents_of(db, file)
        copy.replace(file)
    return contents


def _last_id(db: sqlite3.Connection, table: str) -> int:
    """A deleted row's id is not given out again."""
    found = db.execute("SELECT seq FROM sqlite_sequence WHERE name = ?", [table]).fetchone()
    return int(found[0]) if found else 0


def _listed(columns: list[str]) -> str:
    return ", ".join(f'"{name}"' for name in columns)
