"""How one visit went, for a player who leaves."""

from collections.abc import Iterable, Sequence

from blackjack.engine.money import ZERO
from blackjack.storage import history, history_sums
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.text import farewell as words
from blackjack.text.lines import Line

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
    finished = [(first, min(last, profile.rounds)) for first, last in played]
    lines = _results(store, profile, finished)
    mistakes = [history.costliest_mistake(store, profile.id, *stretch) for stretch in played]
    if worst := min(filter(None, mistakes), key=_costliest_first, default=None):
        lines.append(words.play_to_work_on(worst))
    elif lines and all(history.is_faultless(store, profile.id, *stretch) for stretch in played):
        lines.append(words.NO_MISTAKES)
    return lines


def _results(store: Store, profile: Profile, finished: Sequence[Stretch]) -> list[Line]:
    counts = [history_sums.results(store, profile.id, *stretch) for stretch in finished]
    if not any(map(any, counts)):
        return []
    won, lost, tied = map(sum, zip(*counts, strict=True))
    bets = [history_sums.of_rounds(store, profile.id, *each, for_money=True) for each in finished]
    net = sum((each.net for each in bets), ZERO) if any(each.rounds for each in bets) else None
    return [words.results(won, lost, tied, net)]


def _costliest_first(mistake: history.StoredDecision) -> tuple[bool, float]:
    return not mistake.for_money, mistake.cost
