"""Drills in progress. A profile keeps its latest few, so that two windows can each have one."""

from typing import NamedTuple

from blackjack.storage.errors import StaleError
from blackjack.storage.sql import insert_with_id, reading, update, writing
from blackjack.storage.store import Store

DRILLS_KEPT = 10


class StoredDrill(NamedTuple):
    id: int
    revision: int
    state: str


def create(store: Store, profile: int, state: str) -> int:
    with writing(store) as db:
        number = insert_with_id(db, "drills", profile=profile, answered=0, state=state)
        db.execute(
            "DELETE FROM drills WHERE profile = ? AND id NOT IN"
            " (SELECT id FROM drills WHERE profile = ? ORDER BY id DESC LIMIT ?)",
            [profile, profile, DRILLS_KEPT],
        )
    return number


def find(store: Store, profile: int, number: int | None = None) -> StoredDrill | None:
    """One of this profile's drills; with no number, the latest."""
    with reading(store) as db:
        row = db.execute(
            "SELECT id, answered, state FROM drills WHERE profile = ? AND id = coalesce(?, id)"
            " ORDER BY id DESC LIMIT 1",
            [profile, number],
        ).fetchone()
    return StoredDrill(*row) if row else None


def save(store: Store, drill: StoredDrill) -> None:
    """Refused if another program has moved it on. The column `answered` holds the revision."""
    unchanged = {"id": drill.id, "answered": drill.revision - 1}
    with writing(store) as db:
        if not update(db, "drills", unchanged, answered=drill.revision, state=drill.state):
            raise StaleError
