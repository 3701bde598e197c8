"""The schema in PostgreSQL. It is read from SQLite's, so that it is written once."""

import re
import sqlite3
from contextlib import closing

from blackjack.storage.backend import Connection
from blackjack.storage.errors import DamagedError, NewerError, OlderRunningError
from blackjack.storage.schema import APPLICATION_ID, FIRST_SHARED_FORMAT, MIGRATIONS, migrate

SERVING_LOCK = 0x424A3232  # each server holds it, shared, so that others can tell
_IN_ITS_WORDS = {
    r"\bid INTEGER PRIMARY KEY( AUTOINCREMENT)?": "id BIGSERIAL PRIMARY KEY",
    r"\bINTEGER\b": "BIGINT",
    r"\bREAL\b": "DOUBLE PRECISION",
    r"\bBLOB\b": "BYTEA",
    r"\bTEXT\b": 'TEXT COLLATE "C"',
    r"WITHOUT ROWID|REFERENCES \w+": "",  # SQLite does not enforce references either
}
# What only a shared database has. Rate limits need not outlive a crash.
_ITS_OWN = (
    "CREATE TABLE blackjack_format (version BIGINT NOT NULL)",
    f"INSERT INTO blackjack_format VALUES ({FIRST_SHARED_FORMAT})",
    "CREATE UNLOGGED TABLE allowances (name TEXT PRIMARY KEY, full_at DOUBLE PRECISION NOT NULL)",
)


def bring_up_to_date(db: Connection, name: str) -> None:
    """Call it in a transaction. Of several that start at once, one does it and the rest wait."""
    db.execute("SELECT pg_advisory_xact_lock(?)", [APPLICATION_ID])
    if not _exists(db, "blackjack_format"):
        if _exists(db, "profiles"):
            raise DamagedError(name, "it has another program's tables")
        for statement in (*map(_translated, _first_schema()), *_ITS_OWN):
            db.execute(statement)
    (version,) = db.execute("SELECT version FROM blackjack_format").fetchone()
    if version > len(MIGRATIONS):
        raise NewerError(name, version, len(MIGRATIONS))
    if version < len(MIGRATIONS) and is_served(db):
        raise OlderRunningError(name)
    for migration in MIGRATIONS[version:]:
        assert isinstance(migration, str)
        db.execute(_translated(migration))
        db.execute("UPDATE blackjack_format SET version = version + 1")


def is_served(db: Connection) -> bool:
    """If not, no server starts on it until this transaction ends."""
    return not db.execute("SELECT pg_try_advisory_xact_lock(?)", [SERVING_LOCK]).fetchone()[0]


def _exists(db: Connection, table: str) -> bool:
    return db.execute("SELECT to_regclass(?)", [table]).fetchone()[0] is not None


def _first_schema() -> list[str]:
    with closing(sqlite3.connect(":memory:")) as db:
        for migration in MIGRATIONS[:FIRST_SHARED_FORMAT]:
            migrate(db, migration)
        made = db.execute(
            "SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY type = 'index'"
        )
        return [statement for (statement,) in made]


def _translated(statement: str) -> str:
    for pattern, replacement in _IN_ITS_WORDS.items():
        statement = re.sub(pattern, replacement, statement)
    return statement
