"""Rooms: which game a code opens, and when its clock runs out."""

from typing import NamedTuple

from blackjack.storage import games
from blackjack.storage.sql import insert, reading, update, writing
from blackjack.storage.store import Store


class StoredRoom(NamedTuple):
    slot: games.Slot
    due: float | None


def create(store: Store, code: str, maker: int, seconds: int) -> games.Slot:
    slot = games.Slot(maker, games.ROOM, code)
    with writing(store) as db:
        insert(db, "rooms", code=code, game=games.create(store, slot).id, seconds=seconds)
    return slot


def find(store: Store, code: str) -> StoredRoom | None:
    with reading(store) as db:
        row = db.execute(
            "SELECT owner, due FROM rooms JOIN games ON games.id = game WHERE code = ?", [code]
        ).fetchone()
    if row is None:
        return None
    due = row["due"] if isinstance(row["due"], float) else None
    return StoredRoom(games.Slot(row["owner"], games.ROOM, code), due)


def count(store: Store) -> int:
    with reading(store) as db:
        return int(db.execute("SELECT count(*) FROM rooms").fetchone()[0])


def set_clock(store: Store, code: str, due: float | None) -> None:
    with writing(store) as db:
        update(db, "rooms", {"code": code}, due=due)


def announce_change(store: Store, code: str) -> None:
    with writing(store) as db:
        db.announce(code)


def out_of_time(store: Store, now: float) -> list[str]:
    with reading(store) as db:
        return [row["code"] for row in db.execute("SELECT code FROM rooms WHERE due <= ?", [now])]


def any_clock_runs(store: Store) -> bool:
    with reading(store) as db:
        return bool(db.execute("SELECT 1 FROM rooms WHERE due IS NOT NULL LIMIT 1").fetchone())


def restart_clocks(store: Store, now: float) -> None:
    with writing(store) as db:
        db.execute("UPDATE rooms SET due = ? + seconds WHERE due IS NOT NULL", [now])


def remove_idle(store: Store, since: float) -> list[str]:
    """Returns their codes."""
    with writing(store) as db:
        idle = db.execute(
            "SELECT code, game FROM rooms JOIN games ON games.id = game WHERE played_at < ?",
            [since],
        ).fetchall()
        for code, game in idle:
            db.execute("DELETE FROM rooms WHERE code = ?", [code])
            db.execute("DELETE FROM game_rounds WHERE game = ?", [game])
            db.execute("DELETE FROM games WHERE id = ?", [game])
    return [code for code, _ in idle]
