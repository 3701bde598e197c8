"""What servers write to show that they are running, and to learn that they can write."""

from blackjack.storage.sql import reading, writing
from blackjack.storage.store import Store

_BALLAST = "." * 100_000  # more than any move writes


def beat(store: Store, now: float) -> None:
    _put(store, "clocks", now, "")


def last_beat(store: Store) -> float:
    with reading(store) as db:
        row = db.execute("SELECT at FROM pulse WHERE name = 'clocks'").fetchone()
    return float(row[0]) if row else 0


def check_saving(store: Store) -> None:
    """Raises StoreError unless a move could be saved."""
    _put(store, "health", 0, _BALLAST)
    _put(store, "health", 0, "")


def _put(store: Store, name: str, at: float, ballast: str) -> None:
    with writing(store) as db:
        db.execute(
            "INSERT INTO pulse VALUES (?, ?, ?)"
            " ON CONFLICT (name) DO UPDATE SET at = excluded.at, ballast = excluded.ballast",
            [name, at, ballast],
        )
