"""A player's past rounds, a page at a time. A page costs the same however long the record is."""

from typing import NamedTuple

from blackjack.record.past_rounds import PastRound, past_rounds
from blackjack.storage.history import checked_rows
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store

PAGE = 10


class RoundsPage(NamedTuple):
    rounds: list[PastRound]
    """The latest first."""
    older: int | None
    """The `before` of the next page, if there is one."""
    only_mistakes: bool


def page_of(
    store: Store, profile: Profile, before: int | None = None, *, only_mistakes: bool = False
) -> RoundsPage:
    last = profile.rounds if before is None else min(before - 1, profile.rounds)
    if only_mistakes:
        numbers = checked_rows.with_mistakes(store, profile.id, last, PAGE + 1)
    else:
        numbers = list(range(last, 0, -1)[: PAGE + 1])
    rounds = [past for each in numbers[:PAGE] for past in past_rounds(store, profile, each, each)]
    return RoundsPage(rounds, numbers[PAGE - 1] if numbers[PAGE:] else None, only_mistakes)
