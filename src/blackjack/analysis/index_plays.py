"""The index plays that go with a table and a count."""

from blackjack.engine.rules import Rules
from blackjack.strategy.counting import CountSystem
from blackjack.strategy.indices import Index, published_indices


def indices_for(rules: Rules, count: CountSystem) -> tuple[Index, ...]:
    """What `--indices` and the drills mean."""
    return published_indices(rules)
