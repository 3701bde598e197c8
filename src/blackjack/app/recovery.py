"""What to offer when the database cannot be used."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from blackjack.app.database import DamagedError, DiskError, StoreError, set_aside
from blackjack.app.prompts import ASK_SET_ASIDE, ASK_UNSAVED
from blackjack.app.store import Store


class Remedy(NamedTuple):
    question: str
    apply: Callable[[], tuple[Store, str]]
    """Gives the store to go on with, and what to tell the player."""


def remedies(error: StoreError) -> list[Remedy]:
    """The offers to make, in order. If all are declined, or there are none, the game ends."""
    if isinstance(error, DamagedError):
        return [Remedy(ASK_SET_ASIDE, partial(_afresh, error)), Remedy(ASK_UNSAVED, _unsaved)]
    if isinstance(error, DiskError):
        return [Remedy(ASK_UNSAVED, partial(_unsaved, error))]
    return []


def _afresh(error: DamagedError) -> tuple[Store, str]:
    assert error.path
    aside = set_aside(error.path)
    return Store(error.path), f"The damaged file is now {aside}."


def _unsaved(error: DiskError | None = None) -> tuple[Store, str]:
    return Store.unsaved(error.path if error else None), "Nothing will be saved."
