"""How often a player's decisions were right, over time."""

from blackjack.storage.history import cached_sums
from blackjack.storage.history.direct_sums import DecisionSums
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store

_MOST_STRETCHES, _FEWEST_DECISIONS = 30, 20


def accuracy_of(store: Store, profile: Profile) -> list[tuple[int, float]]:
    """Each stretch of play's last round, and the share of its decisions that were no mistake."""
    length = profile.rounds // _MOST_STRETCHES + 1
    decisions = cached_sums.decisions(store, profile.id, profile.rounds)
    stretches: list[DecisionSums] = []
    for sums in cached_sums.joined(decisions, length):
        if sums.made:
            stretches.append(sums)
        if len(stretches) > 1 and stretches[-2].made < _FEWEST_DECISIONS:
            _join_last_two(stretches)
    if len(stretches) > 1 and stretches[-1].made < _FEWEST_DECISIONS:
        _join_last_two(stretches)
    judged = [sums for sums in stretches if sums.made >= _FEWEST_DECISIONS]
    return [(sums.last, 1 - sums.missed / sums.made) for sums in judged]


def _join_last_two(stretches: list[DecisionSums]) -> None:
    stretches[-2:] = [stretches[-2].then(stretches[-1])]
