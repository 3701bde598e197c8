"""What to offer when the database cannot be used."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from blackjack.storage import profiles
from blackjack.storage.errors import (
    BusyError,
    DamagedError,
    DamagedGameError,
    DiskError,
    StoreError,
)
from blackjack.storage.files import data_path, set_aside
from blackjack.storage.store import Store
from blackjack.table import prompts


class Remedy(NamedTuple):
    question: str
    apply: Callable[[], tuple[Store, str]]
    """Gives the store to go on with, and what to tell the player."""


def remedies(error: StoreError) -> list[Remedy]:
    """The offers to make, in order. If all are declined, or there are none, the game ends."""
    if isinstance(error, DamagedError | BusyError) and error.path is None:
        return []  # it is not in a file
    match error:
        case DamagedGameError():
            return [Remedy(prompts.ASK_DROP_HAND, partial(_without_hand, error))]
        case DamagedError():
            afresh = Remedy(prompts.ASK_SET_ASIDE, partial(_afresh, error))
            return [afresh, Remedy(prompts.ASK_UNSAVED, _unsaved)]
        case BusyError():
            again = Remedy(prompts.ASK_RETRY, lambda: (Store(error.path), "Trying again."))
            return [again, Remedy(prompts.ASK_UNSAVED, partial(_unsaved, error))]
        case DiskError():
            return [Remedy(prompts.ASK_UNSAVED, partial(_unsaved, error))]
    return []


def _without_hand(error: DamagedGameError) -> tuple[Store, str]:
    store = Store(data_path())
    profiles.drop_hand(store, error)
    return store, "The hand is dropped, and its bets are back."


def _afresh(error: DamagedError) -> tuple[Store, str]:
    assert error.path
    aside = set_aside(error.path)
    return Store(error.path), f"The damaged file is now {aside}."


def _unsaved(error: DiskError | BusyError | None = None) -> tuple[Store, str]:
    if error:
        with suppress(StoreError):
            return Store.unsaved(error.path), "Nothing will be saved."
    return Store.unsaved(), "Nothing will be saved, and you start afresh."
