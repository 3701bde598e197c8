"""The database's format, as numbered migrations. docs/data.md describes it.

A released migration is never edited: add another, and a fixture for it in tests/data.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing

from blackjack.storage import format_3

Migration = str | Callable[[sqlite3.Connection], None]

FIRST_SHARED_FORMAT = 3  # every later migration is plain SQL, which PostgreSQL runs too
APPLICATION_ID = 0x424A3231  # "BJ21"

MIGRATIONS: tuple[Migration, ...] = (
    """
    CREATE TABLE profiles (
        id INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        seen_at REAL NOT NULL,
        revision INTEGER NOT NULL,
        bankroll INTEGER NOT NULL,
        fresh_stakes INTEGER NOT NULL,
        rounds INTEGER NOT NULL,
        match_wins INTEGER NOT NULL,
        match_losses INTEGER NOT NULL,
        last_bets TEXT NOT NULL,
        casino_table TEXT,
        seat TEXT,
        coach TEXT,
        animations INTEGER NOT NULL DEFAULT 1
    );
    CREATE TABLE rounds (
        profile INTEGER NOT NULL REFERENCES profiles,
        number INTEGER NOT NULL,
        at TEXT NOT NULL,
        for_money INTEGER NOT NULL,
        bet INTEGER NOT NULL,
        net INTEGER NOT NULL,
        bankroll INTEGER NOT NULL,
        naturals INTEGER NOT NULL,
        match_result TEXT,
        expected REAL NOT NULL,
        mistakes REAL NOT NULL,
        rules TEXT NOT NULL,
        dealer TEXT NOT NULL,
        hands TEXT NOT NULL,
        moves TEXT NOT NULL,
        PRIMARY KEY (profile, number)
    ) WITHOUT ROWID;
    CREATE TABLE decisions (
        profile INTEGER NOT NULL REFERENCES profiles,
        round INTEGER NOT NULL,
        number INTEGER NOT NULL,
        for_money INTEGER NOT NULL,
        row TEXT NOT NULL,
        upcard TEXT NOT NULL,
        mistake INTEGER NOT NULL,
        cost REAL NOT NULL,
        stake INTEGER NOT NULL,
        cards TEXT NOT NULL,
        move TEXT NOT NULL,
        chart_move TEXT NOT NULL,
        move_values TEXT NOT NULL,
        PRIMARY KEY (profile, round, number)
    ) WITHOUT ROWID
    """,
    """
    CREATE TABLE practice (
        id INTEGER PRIMARY KEY,
        profile INTEGER NOT NULL REFERENCES profiles,
        at REAL NOT NULL,
        after_round INTEGER NOT NULL,
        drill TEXT NOT NULL,
        row TEXT NOT NULL,
        upcard TEXT NOT NULL,
        code TEXT NOT NULL,
        correct INTEGER NOT NULL
    );
    CREATE INDEX practice_by_drill ON practice (profile, drill)
    """,
    format_3.upgrade,
    """
    CREATE TABLE pulse (name TEXT PRIMARY KEY, at REAL NOT NULL, ballast TEXT NOT NULL);
    CREATE INDEX results_by_name ON results (kind, name, score)
    """,
)


def migrate(db: sqlite3.Connection, migration: Migration) -> None:
    db.row_factory = sqlite3.Row
    if callable(migration):
        migration(db)
    else:
        for statement in migration.split(";"):
            db.execute(statement)


def columns_of(db: sqlite3.Connection) -> dict[str, list[str]]:
    names = db.execute(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    )
    return {
        table: [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", [table])]
        for (table,) in names.fetchall()
    }


def check_columns(db: sqlite3.Connection, version: int) -> None:
    """A damaged name is still a name, so SQLite's own check passes it."""
    with closing(sqlite3.connect(":memory:")) as fresh:
        for migration in MIGRATIONS[:version]:
            migrate(fresh, migration)
        expected = columns_of(fresh)
    found = columns_of(db)
    for table, columns in expected.items():
        if missing := [name for name in columns if name not in found.get(table, ())]:
            raise sqlite3.DatabaseError(f"no such column: {table}.{missing[0]}")
