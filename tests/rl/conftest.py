import pytest

from blackjack import Deck
from blackjack.engine import long_run


@pytest.fixture
def stack(monkeypatch):
    """Makes each new shoe begin with the given cards."""

    def put_on_top(cards):
        monkeypatch.setattr(long_run, "DrawnAtRandom", lambda *_: Deck.stacked(cards, seed=0))

    return put_on_top
