"""A player's rounds as CSV."""

import csv
import json
import sqlite3
from typing import TextIO

from blackjack.storage.errors import UNREADABLE
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store, from_cents

_COLUMNS = "round time rules hands dealer moves outcomes bet staked net bankroll".split()


def write_rounds(store: Store, profile: Profile, file: TextIO) -> list[int]:
    """Returns the damaged rounds. Each is written with its number alone."""
    writer, damaged = csv.writer(file, lineterminator="\n"), []
    writer.writerow(_COLUMNS)
    with store.transaction() as db:
        for row in db.execute(
            "SELECT * FROM rounds WHERE profile = ? ORDER BY number", [profile.id]
        ):
            try:
                cells = _cells(row)
            except UNREADABLE:
                cells = [""] * (len(_COLUMNS) - 1)
                damaged.append(row["number"])
            writer.writerow([row["number"], *cells])
    return damaged


def _cells(row: sqlite3.Row) -> list[object]:
    hands = json.loads(row["hands"])
    words = [
        row["at"],
        row["rules"],
        " | ".join(hand["cards"] for hand in hands),
        row["dealer"],
        row["moves"],
        " | ".join(hand["outcome"] for hand in hands),
    ]
    staked = sum(hand["stake"] + hand["insurance"] for hand in hands)
    amounts = [row["bet"], staked, row["net"], row["bankroll"]]
    return [
        *map(_inert, words),
        *(from_cents(each) if row["for_money"] else "" for each in amounts),
    ]


def _inert(text: str) -> str:
    """Text that no spreadsheet will run as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
