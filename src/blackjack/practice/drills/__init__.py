"""A file for each drill. To add one, write its file and name it here, in the order of learning."""

from blackjack.practice.drills import (
    bets,
    countdown,
    decks_left,
    indices,
    running_count,
    strategy,
    true_count,
)
from blackjack.practice.kind import DrillKind

_IN_ORDER = (strategy, running_count, countdown, decks_left, true_count, bets, indices)
DRILLS: dict[str, DrillKind] = {each.KIND.name: each.KIND for each in _IN_ORDER}
