"""Rate limits, in a database that several processes share.

An allowance is kept as the time at which it will be full again. Using it moves that time on.
"""

from collections.abc import Mapping

from blackjack.storage.sql import reading
from blackjack.storage.store import Store


def take(store: Store, name: str, now: float, seconds: float, latest: float) -> float:
    """Move it on by `seconds`, unless it is already past `latest`. Returns where it stood."""
    with reading(store) as db:
        taken = db.execute(
            "INSERT INTO allowances VALUES (?, ?) ON CONFLICT (name) DO UPDATE"
            " SET full_at = greatest(allowances.full_at, ?) + ? WHERE allowances.full_at <= ?"
            " RETURNING full_at",
            [name, now + seconds, now, seconds, latest],
        ).fetchone()
        if taken:
            return now
        found = db.execute("SELECT full_at FROM allowances WHERE name = ?", [name]).fetchone()
    return float(found[0]) if found else now


def add_up(store: Store, used: Mapping[str, float], now: float) -> dict[str, float]:
    """Add one process's use, in seconds, to that of the others. Returns where each then stands."""
    names = sorted(used)  # one order for all, so that no two wait on each other
    with reading(store) as db:
        rows = db.execute(
            "INSERT INTO allowances SELECT name, ? + seconds"
            " FROM unnest(?::text[], ?::float8[]) AS used (name, seconds) ON CONFLICT (name)"
            " DO UPDATE SET full_at = greatest(allowances.full_at, ?) + excluded.full_at - ?"
            " RETURNING name, full_at",
            [now, names, [float(used[name]) for name in names], now, now],
        )
        return {row["name"]: row["full_at"] for row in rows}


def forget_full(store: Store, now: float) -> None:
    with reading(store) as db:
        db.execute("DELETE FROM allowances WHERE full_at < ?", [now])
