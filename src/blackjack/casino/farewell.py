"""How one visit went, for a player who leaves."""

from collections.abc import Iterable, Sequence

from blackjack.casino import farewell_words as words
from blackjack.screens.lines import Line
from blackjack.storage.history import cached_sums
from blackjack.storage.history.direct_sums import RoundSums
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store

Stretch = tuple[int, int]  # the first and the last of some rounds


def stretches(numbers: Iterable[int]) -> list[Stretch]:
    """Round numbers as unbroken runs."""
    runs: list[Stretch] = []
    for number in sorted(numbers):
        first = runs.pop()[0] if runs and runs[-1][1] == number - 1 else number
        runs.append((first, number))
    return runs


def farewell(store: Store, profile: Profile, played: Sequence[Stretch]) -> list[Line]:
    """The last round that the player played may be unfinished."""
    lines, finished = _results(store, profile, played), profile.rounds
    mistakes = [
        cached_sums.costliest_mistake(store, profile.id, *each, finished=finished)
        for each in played
    ]
    if worst := min(filter(None, mistakes), key=cached_sums.costliest_first, default=None):
        lines.append(words.play_to_work_on(worst))
    elif lines and all(
        cached_sums.is_faultless(store, profile.id, *each, finished=finished) for each in played
    ):
        lines.append(words.NO_MISTAKES)
    return lines


def _results(store: Store, profile: Profile, played: Sequence[Stretch]) -> list[Line]:
    def sums(for_money: bool) -> RoundSums:
        return cached_sums.total(
            cached_sums.rounds_between(
                store, profile.id, *each, finished=profile.rounds, for_money=for_money
            )
            for each in played
        )

    money = sums(for_money=True)
    both = money.then(sums(for_money=False))
    if not both.rounds:
        return []
    net = money.net + money.side_net if money.rounds else None
    return [words.results(both.wins, both.losses, both.pushes, net)]
