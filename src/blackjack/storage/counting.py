"""Counting sessions: each one's set-up, and the figures of each shoe that it has dealt."""

import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from blackjack.storage import games
from blackjack.storage.errors import UNREADABLE
from blackjack.storage.sql import reading, writing
from blackjack.storage.store import Store

KIND = "counting"  # of its game, which has the set-up's name


class StoredShoe(NamedTuple):
    at: float
    peeks: int
    figures: str


def setups(store: Store, profile: int) -> dict[str, dict[str, str]]:
    """As typed, by name, the latest used first. A damaged one is left out."""
    with reading(store) as db:
        rows = db.execute(
            "SELECT name, setup FROM counting_setups WHERE profile = ? ORDER BY used_at DESC",
            [profile],
        ).fetchall()
    found = {}
    for name, setup in rows:
        with suppress(*UNREADABLE):
            typed = {field: str(text) for field, text in json.loads(setup).items()}
            if "rules" in typed:  # saved, these are always limits; typed, they may mean doubling
                typed["rules"] = re.sub(r" (9|10)-11\b", r" $\1-11", typed["rules"])
            found[str(name)] = typed
    return found


def keep_setup(store: Store, profile: int, name: str, typed: Mapping[str, str]) -> None:
    with writing(store) as db:
        db.execute(
            "INSERT INTO counting_setups VALUES (?, ?, ?, ?) ON CONFLICT (profile, name)"
            " DO UPDATE SET used_at = excluded.used_at, setup = excluded.setup",
            [profile, name, time.time(), json.dumps(typed)],
        )


def forget(store: Store, profile: int, name: str) -> None:
    with writing(store) as db:
        for table in ("counting_setups", "counting_shoes"):
            db.execute(f"DELETE FROM {table} WHERE profile = ? AND name = ?", [profile, name])
        if games.find(store, slot := games.Slot(profile, KIND, name)):
            games.clear(store, slot)


def keep_shoe(store: Store, profile: int, name: str, shoe: int, figures: Mapping[str, Any]) -> None:
    with writing(store) as db:
        db.execute(
            "INSERT INTO counting_shoes VALUES (?, ?, ?, ?, 0, ?) ON CONFLICT (profile, name, shoe)"
            " DO UPDATE SET at = excluded.at, figures = excluded.figures",
            [profile, name, shoe, time.time(), json.dumps(figures)],
        )


def note_peek(store: Store, profile: int, name: str, shoe: int) -> None:
    with writing(store) as db:
        db.execute(
            "INSERT INTO counting_shoes VALUES (?, ?, ?, ?, 1, '{}')"
            " ON CONFLICT (profile, name, shoe) DO UPDATE SET peeks = counting_shoes.peeks + 1",
            [profile, name, shoe, time.time()],
        )


def shoes(store: Store, profile: int, name: str) -> list[StoredShoe]:
    with reading(store) as db:
        rows = db.execute(
            "SELECT at, peeks, figures FROM counting_shoes WHERE profile = ? AND name = ?"
            " ORDER BY shoe",
            [profile, name],
        )
        return [StoredShoe(*row) for row in rows]
