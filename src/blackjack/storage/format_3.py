"""From format 2 to format 3: each profile's seat becomes a game of its own.

It uses nothing of the engine, so that it does the same in every later release.
"""

import json
import sqlite3
from decimal import Decimal

from blackjack.storage.errors import UNREADABLE

_YOU = "You"
_CASINO_PRESETS = (
    "6D H17 3:2 DA2 DAS SPL3 NRSA NHSA NS PEEK INS 75% 5-500",
    "8D S17 3:2 DA2 DAS SPL3 NRSA NHSA LS PEEK INS 75% 5-500",
    "1D H17 3:2 DA2 NDAS SPL3 NRSA NHSA NS PEEK INS 60% 5-500",
    "6D S17 3:2 D9 DAS SPL1 NRSA NHSA NS ENHC INS 75% 5-500",
)
_TABLES = """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        owner INTEGER NOT NULL REFERENCES profiles,
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        revision INTEGER NOT NULL,
        steps INTEGER NOT NULL,
        played_at REAL NOT NULL,
        details TEXT NOT NULL,
        saved TEXT,
        advised TEXT,
        UNIQUE (owner, kind, name)
    );
    CREATE TABLE results (
        profile INTEGER NOT NULL REFERENCES profiles,
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        score INTEGER NOT NULL,
        PRIMARY KEY (profile, kind, name)
    );
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        game INTEGER NOT NULL REFERENCES games,
        seconds INTEGER NOT NULL,
        due REAL
    );
    CREATE INDEX rooms_by_due ON rooms (due);
    CREATE TABLE game_rounds (
        game INTEGER NOT NULL REFERENCES games,
        last_step INTEGER NOT NULL,
        saved TEXT NOT NULL,
        PRIMARY KEY (game, last_step)
    );
    CREATE TABLE drills (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        profile INTEGER NOT NULL REFERENCES profiles,
        answered INTEGER NOT NULL,
        state TEXT NOT NULL
    );
    ALTER TABLE rounds ADD COLUMN side_bet INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE rounds ADD COLUMN side_net INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE rounds ADD COLUMN side_expected REAL NOT NULL DEFAULT 0;
    CREATE INDEX drills_by_profile ON drills (profile);
    CREATE INDEX mistakes_by_round ON decisions (profile, mistake, round) WHERE mistake = 1;
    CREATE INDEX practice_in_order ON practice (profile, id);
    CREATE TABLE summaries (
        profile INTEGER NOT NULL REFERENCES profiles,
        name TEXT NOT NULL,
        up_to INTEGER NOT NULL,
        figures TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        PRIMARY KEY (profile, name)
    );
    CREATE TABLE tables (
        profile INTEGER NOT NULL REFERENCES profiles,
        name TEXT NOT NULL,
        rules TEXT NOT NULL,
        PRIMARY KEY (profile, name)
    );
    CREATE TABLE counting_setups (
        profile INTEGER NOT NULL REFERENCES profiles,
        name TEXT NOT NULL,
        used_at REAL NOT NULL,
        setup TEXT NOT NULL,
        PRIMARY KEY (profile, name)
    );
    CREATE TABLE counting_shoes (
        profile INTEGER NOT NULL REFERENCES profiles,
        name TEXT NOT NULL,
        shoe INTEGER NOT NULL,
        at REAL NOT NULL,
        peeks INTEGER NOT NULL,
        figures TEXT NOT NULL,
        PRIMARY KEY (profile, name, shoe)
    );
    CREATE TABLE new_profiles (
        id INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        seen_at REAL NOT NULL,
        bankroll INTEGER NOT NULL,
        fresh_stakes INTEGER NOT NULL,
        rounds INTEGER NOT NULL,
        casino_table TEXT,
        coach TEXT,
        animations INTEGER NOT NULL DEFAULT 1
    );
    INSERT INTO new_profiles SELECT
        id, key, name, seen_at, bankroll, fresh_stakes, rounds, casino_table, coach, animations
    FROM profiles
"""


def upgrade(db: sqlite3.Connection) -> None:
    for statement in _TABLES.split(";"):
        db.execute(statement)
    # A game takes its profile's id and revision, so that a page left open is still up to date.
    for row in db.execute(
        "SELECT id, revision, seen_at, match_wins, match_losses,"
        " CAST(last_bets AS BLOB) AS last_bets, CAST(seat AS BLOB) AS seat FROM profiles"
    ):
        db.execute(
            "INSERT INTO games VALUES (?, ?, 'usual', '', ?, 0, ?, ?, ?, NULL)",
            [row["id"], row["id"], row["revision"], row["seen_at"], _details(row), _saved(row)],
        )
    db.execute(
        "INSERT INTO tables SELECT id, '', casino_table FROM profiles"
        " WHERE casino_table NOT IN (?, ?, ?, ?)",
        _CASINO_PRESETS,
    )
    db.execute("DROP TABLE profiles")
    db.execute("ALTER TABLE new_profiles RENAME TO profiles")


def _details(row: sqlite3.Row) -> str:
    try:
        score = {"wins": {_YOU: int(row["match_wins"])}, "dealer": int(row["match_losses"])}
        bets = [str(Decimal(int(bet)).scaleb(-2)) for bet in row["last_bets"].split()]
    except UNREADABLE:
        return "damaged"
    return json.dumps({"matches": {"1": score}, "last_bets": {_YOU: bets}})


def _saved(row: sqlite3.Row) -> str | None:
    """A seat that cannot be read is kept as it is, and found to be damaged when it is opened."""
    if row["seat"] is None:
        return None
    text: str = row["seat"].decode(errors="replace")
    try:
        seat = json.loads(text)
        ranks = [card[0] for card in seat["discards"].split()]
        whole_shoe = 52 * int(seat["rules"].partition("D")[0])
        return json.dumps(
            {
                **{key: seat[key] for key in ("rules", "shoe", "discards", "stacked")},
                "format": 1,
                "seats": [[_YOU, seat["bankroll"]]],
                "cards_left": whole_shoe if seat["stacked"] else len(seat["shoe"].split()),
                "seen": [sum(map(ranks.count, value)) for value in [*"A23456789", "TJQK"]],
                "bets": [[_YOU, bet] for bet in seat["bets"]],
                "moves": seat["moves"],
                "shuffles": seat["shuffles"],
                "seats_after": None,
                "random_state": None,
            }
        )
    except UNREADABLE:
        return text
