"""Many shoes at once. Each card is picked at random from those left, so none is ever shuffled."""

import numpy as np

from blackjack.engine.cards import PACK
from blackjack.engine.rules import Rules
from blackjack.engine.shoe import cut_position, full_shoe, shoe_size
from blackjack.rl.observations import Array
from blackjack.strategy.counting import CountSystem


class Shoes:
    """A card is its value less one. `lanes` are the shoes that a call is for.

    A shoe's row holds: the cards left, those on the table, the discards, and the burn card.
    """

    def __init__(
        self, rules: Rules, count: CountSystem | None, shoes: int, random: np.random.Generator
    ) -> None:
        self._size, self._random, self._count = shoe_size(rules), random, count
        self._left_at_cut = self._size - cut_position(rules)
        self._cards = np.tile(np.repeat(np.arange(10, dtype=np.int8), full_shoe(rules)), shoes)
        self._left, self._left_at_deal, self._running, self._unseen = np.zeros((4, shoes), np.int64)
        self._ran_out = np.zeros(shoes, bool)
        # Doubled, so that halves are whole.
        self._tags = (2 * np.array(count.tags if count else [0] * 10)).astype(np.int64)
        self._start = round(2 * count.start(rules.packs)) if count else 0
        self.clear_table(np.arange(shoes))

    def draw(self, lanes: Array) -> Array:
        left = self._left[lanes]
        if np.count_nonzero(left) < len(left):
            for lane in lanes[left == 0].tolist():
                self._use_discards(lane)
            left = self._left[lanes]
        cards = self._take(lanes, left)
        if self._count:
            self._running[lanes] += self._tags[cards]
            self._unseen[lanes] -= 1
        return cards

    def clear_table(self, lanes: Array) -> None:
        """End the round, and shuffle where that is due."""
        due = lanes[(self._left[lanes] <= self._left_at_cut) | self._ran_out[lanes]]
        self._ran_out[due], self._running[due], self._unseen[due] = False, self._start, self._size
        self._take(due, np.full(len(due), self._size))  # the burn
        self._left_at_deal[lanes] = self._left[lanes]

    def counts(self, hole_cards: Array, are_down: Array) -> Array:
        """As `CountSystem.count`, for every shoe."""
        assert self._count
        running = self._running - self._tags[hole_cards] * are_down
        unseen = len(PACK) if self._count.imbalance else np.maximum(self._unseen + are_down, 1)
        counts: Array = 26 * running // unseen
        return counts

    def _take(self, lanes: Array, left: Array) -> Array:
        first = lanes * self._size
        chosen = first + (self._random.random(len(lanes)) * left).astype(np.int64)
        self._left[lanes] = left = left - 1
        last = first + left
        cards: Array = self._cards[chosen]
        self._cards[chosen] = self._cards[last]
        self._cards[last] = cards
        return cards

    def _use_discards(self, lane: int) -> None:
        """One box cannot hold a whole pack, so there always are some."""
        row = self._cards[lane * self._size : (lane + 1) * self._size - 1]
        on_table = self._left_at_deal[lane]
        self._running[lane] = self._start + self._tags[row[:on_table]].sum()
        self._unseen[lane], self._ran_out[lane] = self._size - on_table, True
        row[:] = np.roll(row, -on_table)
        self._take(np.array([lane]), np.array([len(row) - on_table]))  # the burn
