"""A hand and everything that it can draw to, valued backwards.

The hole card is imagined as dealt last, so draws have plain probabilities. A *return* is what a
unit stake nets beyond what a bust does, and is nothing in a deal that the peek ends. A bust is then
simply zero, with or without a peek.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from blackjack.analysis.catalogue import HANDS, ONE_CARD, Array
from blackjack.analysis.dealer import natural_chances, standing_returns
from blackjack.analysis.payout_table import PayoutTable
from blackjack.engine.rules import Rules


class Tree:
    """Arrays have a row for each hand. They have a column for each upcard, once for each layer.

    Layer `a` is played from the shoe with `a` more cards of `rank` set aside, as splits need.
    `wanted` and `may_hit` are by catalogue number.
    """

    stand: Array
    plain: Array
    """As `stand`, with no bonus."""
    wins: Array
    """At a variant's table: the chance that standing wins."""
    free: Array
    """And what standing nets on a free bet."""

    def __init__(
        self,
        shoe: Array,
        wanted: Array,
        may_hit: Array,
        *,
        rank: int = 0,
        layers: Sequence[int] = (0,),
    ) -> None:
        self.aside = np.array(layers)[:, None] * ONE_CARD[rank]
        hands = np.flatnonzero(wanted)
        self.hands = hands[(HANDS.counts[hands] <= shoe - self.aside[0]).all(axis=1)]
        self.may_hit = may_hit[self.hands, None]
        self._rank, self._layers = rank, np.repeat(layers, 10)
        self._columns = np.arange(len(self._layers))
        self._upcards = self._columns % 10
        self._row = np.full(HANDS.bust + 1, len(self.hands))  # a last row of zeros, for busts
        self._row[self.hands] = np.arange(len(self.hands))
        self._next = self._row[HANDS.after_drawing[self.hands]]
        self._left = (shoe - HANDS.counts[self.hands]).astype(float)
        self._size = HANDS.size[self.hands]
        by_size = shoe.sum() - np.arange(22.0)[:, None] - self._layers - 1
        self._cards_left = np.maximum(by_size, 1)
        drawing = np.flatnonzero(self.may_hit)
        starts = np.searchsorted(HANDS.hard[self.hands[drawing]], np.arange(23)).tolist()
        self._levels = [drawing[start:end] for start, end in pairwise(starts) if start < end]
        """The rows that may hit, for each hard total."""

    def rows(self, hands: Array | Sequence[int]) -> Array:
        """Where these hands are. One that the shoe cannot make is at the row of zeros."""
        rows: Array = self._row[hands]
        return rows

    def by_column(self, table: Array) -> Array:
        """A table by catalogue number and upcard, in this tree's shape."""
        return np.tile(table[self.hands], len(self.aside))

    def natural(self, rows: slice | Array = slice(None)) -> Array:
        """The chance that the dealer has a natural. The row of zeros stays so."""
        left = np.vstack([self._left, np.zeros(10)])[rows]
        shoes = np.maximum(left[:, None] - self.aside, 0).reshape(-1, 10)
        return natural_chances(shoes).T.reshape(len(left), -1)

    def hit(self, hits: Array | None = None, stop: Array | None = None) -> Array:
        """The return of hitting where a hand may, then going on as `hits` says, or as is best.

        `stop` is the return of a hand that does not hit, if that is not just `stand`.
        """
        stop = self.stand if stop is None else stop
        hit, chosen = np.zeros(stop.shape), stop.copy()
        for level in reversed(self._levels):
            hit[level] = hitting = self.after_a_card(chosen, level)
            stopping = stop[level]
            wanted = hitting > stopping if hits is None else hits[level]
            chosen[level] = np.where(wanted, hitting, stopping)
        return hit

    def after_a_card(self, values: Array, rows: Array) -> Array:
        """The mean of `values` over the next card."""
        following = values.take(self._next[rows], axis=0)
        total = np.matmul(self._left[rows, None], following)[:, 0]
        total -= following[:, self._upcards, self._columns]
        total -= following[:, self._rank] * self._layers
        mean: Array = total / self._cards_left[self._size[rows]]
        return mean

    def reach(self, start: Array, hits: Array) -> Array:
        """The chance of holding each hand at some time, in a tree of one layer."""
        reach = np.vstack([start, np.zeros(10)])
        for level in self._levels:
            drawing = reach[level] * hits[level] / self._cards_left[self._size[level]]
            for rank, card in enumerate(ONE_CARD):
                reach[self._next[level, rank]] += drawing * (self._left[level, rank, None] - card)
        return reach[:-1]


def value_standing(shoe: Array, trees: list[Tree], rules: Rules, pays: PayoutTable) -> None:
    """Give each tree its `stand`. They are valued together, as their shoes have much in common."""
    counts = HANDS.counts.astype(np.int8)
    by_tree = [counts[tree.hands, None] + tree.aside.astype(np.int8) for tree in trees]
    taken = np.asfortranarray(np.concatenate(by_tree, axis=None).reshape(-1, 10))  # quicker to sum
    rows = np.concatenate([pays.row_of_hand[tree.hands].repeat(len(tree.aside)) for tree in trees])
    ends = np.cumsum([len(tree.hands) * len(tree.aside) for tree in trees])

    def returns(rows: Array) -> Iterator[tuple[Tree, Array]]:
        found = standing_returns(shoe, taken, rules, pays.standing, rows)
        for tree, own in zip(trees, np.split(found, ends[:-1]), strict=True):
            columns = 10 * len(tree.aside)
            yield tree, np.vstack([own.reshape(-1, columns), np.zeros(columns)])

    for tree, plain in returns(rows):
        tree.stand = tree.plain = plain
    if pays.first_row_of_wins:
        for tree, wins in returns(rows + pays.first_row_of_wins):
            tree.wins, tree.free = wins, np.append(pays.prizes[tree.hands], 0)[:, None] * wins
            tree.stand = tree.plain + (tree.free - wins)


def no_natural(shoes: Array) -> Array:
    """The chance that the dealer has no natural, by shoe and upcard."""
    return 1 - natural_chances(shoes).T
