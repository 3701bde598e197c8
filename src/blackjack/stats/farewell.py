"""How one visit went, for a player who leaves."""

from collections.abc import Iterable, Sequence

from blackjack.stats.luck_and_skill import breakdown_of
from blackjack.storage import history, history_sums
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.text import record_rounds as words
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
    lines = []
    for for_money in (True, False):
        sums = [
            history_sums.of_rounds(
                store, profile.id, first, min(last, profile.rounds), for_money=for_money
            )
            for first, last in played
        ]
        if (figures := breakdown_of(*sums)).rounds:
            lines.append(words.net_of_visit(*figures, figures.luck, for_money=for_money))
    mistakes = [history.costliest_mistake(store, profile.id, *stretch) for stretch in played]
    if worst := min(filter(None, mistakes), key=_costliest_first, default=None):
        lines.append(_in_words(worst))
    elif lines and all(history.is_faultless(store, profile.id, *stretch) for stretch in played):
        lines.append(words.NO_MISTAKES)
    return lines


def _costliest_first(mistake: history.StoredDecision) -> tuple[bool, float]:
    return not mistake.for_money, mistake.cost


def _in_words(mistake: history.StoredDecision) -> Line:
    return words.costliest_mistake(
        mistake.cards,
        mistake.upcard,
        mistake.move,
        mistake.chart_move,
        -mistake.cost,
        for_money=mistake.for_money,
    )
