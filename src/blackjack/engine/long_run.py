"""A game for programs that play many rounds: money to spare, and a quick shuffle."""

from collections.abc import Callable, Sequence
from random import Random
from typing import SupportsIndex

from blackjack.engine.cards import PACK, Card
from blackjack.engine.deck import Deck, Shuffler
from blackjack.engine.game import Game
from blackjack.engine.rules import Rules

_BANKROLL = 10**14


class _Bag(list[Card]):
    """Cards in no order, whose top card is any of them."""

    random: Callable[[], float]

    def pop(self, _: SupportsIndex = -1, /) -> Card:
        return list.pop(self, int(self.random() * len(self)))


class _LeaveInOrder(Shuffler):
    def __call__(self, cards: Sequence[Card]) -> list[Card]:
        return list(cards)


class DrawnAtRandom(Deck):
    """It deals as a shuffled deck does, and pays only for the cards that are drawn.

    It has no order to write down, so its game cannot be saved.
    """

    def __init__(self, packs: int, seed: int) -> None:
        super().__init__((), _packs=packs, _shuffle=_LeaveInOrder())
        self._random = Random(seed)
        self._load(list(PACK * packs))

    def _load(self, order: list[Card]) -> None:
        self._cards = bag = _Bag(order)
        bag.random, self._discards = self._random.random, []


class LongGame(Game):
    def __init__(self, rules: Rules, seed: int, players: Sequence[str] = ()) -> None:
        deck = DrawnAtRandom(rules.packs, seed)
        if players:
            super().__init__(rules, deck=deck, players=dict.fromkeys(players, _BANKROLL))
        else:
            super().__init__(rules, deck=deck, bankroll=_BANKROLL)
