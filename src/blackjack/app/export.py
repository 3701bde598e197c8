"""A player's rounds as CSV."""

import csv
import json
from typing import TextIO

from blackjack.app.profile import Profile
from blackjack.app.store import Store, from_cents

_COLUMNS = "round time rules hands dealer moves outcomes bet staked net bankroll".split()


def write_rounds(store: Store, profile: Profile, file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(_COLUMNS)
    with store.transaction() as db:
        for row in db.execute(
            "SELECT * FROM rounds WHERE profile = ? ORDER BY number", [profile.id]
        ):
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
            cells = [from_cents(amount) if row["for_money"] else "" for amount in amounts]
            writer.writerow([row["number"], *map(_inert, words), *cells])


def _inert(text: str) -> str:
    """Text that no spreadsheet will run as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
