"""A hand and everything that it can draw to, valued backwards.

The hole card is imagined as dealt last, so draws have plain probabilities. A *return* is what a
unit stake nets beyond what a bust does, and is nothing in a deal that the peek ends. A bust is then
simply zero, with or without a peek.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from blackjack.analysis.catalogue import HANDS, KEY_BITS, ONE_CARD, RANKS, Array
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
        self._cards_left = np.maximum(self._left.sum(axis=1)[:, None] - self._layers - 1, 1)
        starts = np.searchsorted(HANDS.hard[self.hands], np.arange(23))
        self._levels = [slice(start, end) for start, end in pairwise(starts) if start < end]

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
        """The return of hitting, then going on as `hits` says, or as is best.

        `stop` is the return of a hand that does not hit, if that is not just `stand`.
        """
        stop = self.stand if stop is None else stop
        hit, chosen = np.zeros_like(stop), np.zeros_like(stop)
        for level in reversed(self._levels):
            hit[level] = self.after_a_card(chosen, level)
            wanted = hit[level] > stop[level] if hits is None else hits[level]
            chosen[level] = np.where(wanted & self.may_hit[level], hit[level], stop[level])
        return hit

    def after_a_card(self, values: Array, rows: slice | Array) -> Array:
        """The mean of `values` over the next card."""
        following = values.take(self._next[rows], axis=0)
        total = np.matmul(self._left[rows, None], following)[:, 0]
        total -= following[:, self._upcards, self._columns]
        total -= following[:, self._rank] * self._layers
        mean: Array = total / self._cards_left[rows]
        return mean

    def reach(self, start: Array, hits: Array) -> Array:
        """The chance of holding each hand at some time, in a tree of one layer."""
        reach = np.vstack([start, np.zeros(10)])
        for level in self._levels:
            drawing = reach[level] * (hits[level] & self.may_hit[level]) / self._cards_left[level]
            for rank, card in enumerate(ONE_CARD):
                reach[self._next[level, rank]] += drawing * (self._left[level, rank, None] - card)
        return reach[:-1]


def value_standing(shoe: Array, trees: list[Tree], rules: Rules, pays: PayoutTable) -> None:
    """Give each tree its `stand`. Hands that take the same cards from the shoe share the work."""
    removals = [HANDS.keys[tree.hands, None] + tree.aside @ KEY_BITS for tree in trees]
    keys, which = np.unique(np.concatenate(removals, axis=None), return_inverse=True)
    shoes = (shoe[:, None] - (keys >> 5 * RANKS[:, None] & 31)).T  # a rank's counts lie together
    returns = standing_returns(np.maximum(shoes, 0), rules, pays.standing)
    if (shoes <= 0).any():  # cards that are not there have no chance, but must not have wild values
        returns *= ((shoes > 0) & (shoes >= 0).all(axis=1, keepdims=True))[:, None]
    ends = np.cumsum([removal.size for removal in removals])
    for tree, own in zip(trees, np.split(which, ends[:-1]), strict=True):
        shape = (len(tree.hands), len(tree.aside))
        places = len(pays.standing) * own.reshape(shape) + pays.row_of_hand[tree.hands, None]
        tree.stand = tree.plain = _at_places(returns, places)
        if pays.first_row_of_wins:
            tree.wins = _at_places(returns, places + pays.first_row_of_wins)
            tree.free = np.append(pays.prizes[tree.hands], 0)[:, None] * tree.wins
            tree.stand = tree.plain + (tree.free - tree.wins)


def _at_places(returns: Array, places: Array) -> Array:
    found = returns.reshape(-1, 10).take(places, axis=0).reshape(len(places), 10 * places.shape[1])
    return np.vstack([found, np.zeros(found.shape[1])])


def no_natural(shoes: Array) -> Array:
    """The chance that the dealer has no natural, by shoe and upcard."""
    return 1 - natural_chances(shoes).T
