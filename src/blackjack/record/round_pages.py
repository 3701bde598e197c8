"""A player's past rounds, a page at a time. A page costs the same however long the record is."""

from typing import NamedTuple

from blackjack.record.past_rounds import PastRound, past_rounds
from blackjack.storage import history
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
        numbers = history.with_mistakes(store, profile.id, last, PAGE + 1)
    else:
        numbers = list(range(last, 0, -1)[: PAGE + 1])
    rounds = [past for each in numbers[:PAGE] for past in past_rounds(store, profile, each, each)]
    return RoundsPage(rounds, numbers[PAGE - 1] if numbers[PAGE:] else None, only_mistakes)


class Pager:
    """A reader's place among the pages, with the way back."""

    def __init__(self, store: Store, profile: Profile, *, only_mistakes: bool = False) -> None:
        self._store, self._profile = store, profile
        self._trail = [page_of(store, profile, only_mistakes=only_mistakes)]

    @property
    def page(self) -> RoundsPage:
        return self._trail[-1]

    @property
    def has_newer(self) -> bool:
        return len(self._trail) > 1

    def older(self) -> None:
        if self.page.older:
            self.go_to(self.page.older - 1)

    def newer(self) -> None:
        if self.has_newer:
            self._trail.pop()

    def go_to(self, number: int) -> None:
        only_mistakes = self.page.only_mistakes
        self._trail.append(
            page_of(self._store, self._profile, number + 1, only_mistakes=only_mistakes)
        )

    def switch_filter(self) -> None:
        only_mistakes = not self.page.only_mistakes
        self._trail = [page_of(self._store, self._profile, only_mistakes=only_mistakes)]
