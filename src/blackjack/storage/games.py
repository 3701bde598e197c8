"""Games in progress. Each has a revision, and numbers its steps from the first."""

import time
from typing import NamedTuple

from blackjack.storage.errors import StaleError
from blackjack.storage.sql import insert, insert_with_id, reading, update, writing
from blackjack.storage.store import Store

ROOM = "room"  # a kind of game that its owner only made, and shares with others
STEPS_KEPT = 1000
_NO_DETAILS = "{}"
_IN_SLOT = "owner = ? AND kind = ? AND name = ?"


class Slot(NamedTuple):
    """Which of a profile's games. With no more said, it is their usual table."""

    owner: int
    kind: str = "usual"
    name: str = ""


class StoredGame(NamedTuple):
    id: int
    revision: int
    """Goes up with every action, so that a program can tell when it has fallen behind."""
    steps: int
    details: str
    saved: str | None
    """As `Game.save` gives it, or None before anything has happened."""
    advised: str | None = None
    """The move that the count has advised, at this revision."""


def find(store: Store, slot: Slot) -> StoredGame | None:
    with reading(store) as db:
        row = db.execute(
            f"SELECT id, revision, steps, details, saved, advised FROM games WHERE {_IN_SLOT}", slot
        ).fetchone()
    return StoredGame(*row) if row else None


def create(store: Store, slot: Slot) -> StoredGame:
    """The game in this slot, which is made unless another program has just done that."""
    with writing(store) as db:
        if found := find(store, slot):
            return found
        empty = {"revision": 0, "steps": 0, "details": _NO_DETAILS, "played_at": time.time()}
        return StoredGame(
            insert_with_id(db, "games", **slot._asdict(), **empty), 0, 0, _NO_DETAILS, None
        )


def save(store: Store, game: StoredGame) -> None:
    """Refused if another program has acted since the previous revision."""
    values = game._asdict()
    unchanged = {"id": values.pop("id"), "revision": game.revision - 1}
    with writing(store) as db:
        if not update(db, "games", unchanged, played_at=time.time(), **values):
            raise StaleError


def note_advice(store: Store, game: StoredGame, move: str) -> None:
    with writing(store) as db:
        update(db, "games", {"id": game.id, "revision": game.revision}, advised=move)


def names(store: Store, owner: int, kind: str) -> list[str]:
    """Of a profile's games of one kind that have been played, the latest first."""
    with reading(store) as db:
        rows = db.execute(
            "SELECT name FROM games WHERE owner = ? AND kind = ? AND saved IS NOT NULL"
            " ORDER BY played_at DESC",
            [owner, kind],
        )
        return [row["name"] for row in rows]


def keep_round(store: Store, game: StoredGame) -> None:
    """Keep a round that has just ended, for whoever is following from further back."""
    with writing(store) as db:
        insert(db, "game_rounds", game=game.id, last_step=game.steps, saved=game.saved)
        db.execute(
            "DELETE FROM game_rounds WHERE game = ? AND last_step < ?",
            [game.id, game.steps - STEPS_KEPT],
        )


def kept_rounds(store: Store, game_id: int, after: int, until: int) -> list[str]:
    """The saves of the rounds that ended after one step, and by another."""
    with reading(store) as db:
        rows = db.execute(
            "SELECT saved FROM game_rounds WHERE game = ? AND last_step > ? AND last_step <= ?"
            " ORDER BY last_step",
            [game_id, after, until],
        )
        return [row["saved"] for row in rows]


def forget_rounds(store: Store, game_id: int) -> None:
    """Whoever follows from further back is then given the game as it stands."""
    with writing(store) as db:
        db.execute("DELETE FROM game_rounds WHERE game = ?", [game_id])


def clear(store: Store, slot: Slot, *, keep_details: bool = False) -> None:
    """Empty a game. Its revision goes on, so that any program still showing it is told."""
    with writing(store) as db:
        game = create(store, slot)
        revision, steps = (n if isinstance(n, int) else 0 for n in (game.revision, game.steps))
        details = game.details if keep_details else _NO_DETAILS
        emptied = {"revision": revision + 1, "steps": steps, "details": details, "saved": None}
        update(db, "games", {"id": game.id}, **emptied)
        forget_rounds(store, game.id)


def forget_all(store: Store, owner: int) -> None:
    with writing(store) as db:
        slots = db.execute(
            "SELECT owner, kind, name FROM games WHERE owner = ? AND kind != ?", [owner, ROOM]
        )
        for slot in slots.fetchall():
            clear(store, Slot(*slot))
