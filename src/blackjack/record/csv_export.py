"""A player's rounds as CSV."""

import csv
from typing import TextIO

from blackjack.storage.history import checked_rows
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store

_COLUMNS = "round time rules hands dealer moves outcomes bet staked net bankroll".split()


def write_rounds(store: Store, profile: Profile, file: TextIO) -> list[int]:
    """Returns the damaged rounds. Each is written with its number alone."""
    writer, damaged = csv.writer(file, lineterminator="\n"), []
    writer.writerow(_COLUMNS)
    for stored in checked_rows.rounds_as_text(store, profile.id, 1, profile.rounds):
        if isinstance(stored, checked_rows.Damaged):
            damaged.append(stored.number)
            writer.writerow([stored.number, *("" for _ in _COLUMNS[1:])])
        else:
            writer.writerow([stored.number, *_cells(stored)])
    return damaged


def _cells(stored: checked_rows.RoundAsText) -> list[object]:
    words = [
        stored.at,
        stored.rules,
        " | ".join(hand.cards for hand in stored.hands),
        stored.dealer,
        stored.moves,
        " | ".join(hand.outcome for hand in stored.hands),
    ]
    staked = sum(hand.staked + sum(side.stake for side in hand.side_bets) for hand in stored.hands)
    amounts = [stored.bet, staked, stored.net, stored.bankroll]
    return [*map(_inert, words), *(each if stored.for_money else "" for each in amounts)]


def _inert(text: str) -> str:
    """Text that no spreadsheet will run as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
