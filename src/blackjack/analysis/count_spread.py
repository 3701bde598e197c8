"""What a count says of the unseen cards, and how often each count is met.

A shoe's *lean* is how far the mean tag of its cards is from a pack's, in standard deviations of a
tag. Given the lean, each rank's expected share moves in proportion to its tag.
"""

import math

import numpy as np

from blackjack.analysis.catalogue import Array
from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.engine.shoe import cut_position, full_shoe, shoe_size
from blackjack.strategy.counting import HI_LO, CountSystem
from blackjack.strategy.indices import LARGEST_INDEX

COUNTS = np.arange(-LARGEST_INDEX - 1, LARGEST_INDEX + 1)
DEGREE = 6  # of the polynomial in the lean that stands for a move's value
_BETS = {1: 1, 5: 8}  # units by Hi-Lo's true count, and in proportion between
_CARDS_A_ROUND, _CARDS_SHOWING = 5, 3
_USUAL_PENETRATION = 0.75
_WIDEST_LEAN = 0.3  # a true count of 14 in Hi-Lo


class CountSpread:
    def __init__(self, rules: Rules, count: CountSystem) -> None:
        if len(set(count.tags)) == 1:
            raise BlackjackError("That count gives every card the same tag, so it has no indices.")
        self.shoe, self.tags = np.array(full_shoe(rules)), np.array(count.tags)
        self._imbalance, self._size = count.imbalance, shoe_size(rules)
        self._shares = self.shoe / self._size
        self._mean = self._shares @ self.tags
        self._sd = math.sqrt(self._shares @ (self.tags - self._mean) ** 2)
        self._standard_tags = (self.tags - self._mean) / self._sd
        self.widest_lean = min(_WIDEST_LEAN, 0.9 / abs(self._standard_tags).max())  # no rank ends
        self._hi_lo_per_lean = -52 * (self._shares * self._standard_tags) @ HI_LO.tags
        self._step = math.gcd(*(round(2 * tag) for tag in count.tags)) / 2
        cut = cut_position(rules) or _USUAL_PENETRATION * self._size
        self._unseen = self._size - _CARDS_SHOWING - np.arange(0, cut, _CARDS_A_ROUND)[:, None]
        self._moments: dict[float, Array] = {}

    def shares_at(self, lean: float) -> Array:
        shares: Array = self._shares * (1 + lean * self._standard_tags)
        return shares

    def lean(self, mean_tag: Array) -> Array:
        lean: Array = (mean_tag - self._mean) / self._sd
        return lean

    def powers(self, lean: Array) -> Array:
        """Along a new last axis. A lean beyond the widest is taken as the widest."""
        held = np.clip(lean, -self.widest_lean, self.widest_lean)
        powers: Array = held[..., None] ** np.arange(DEGREE + 1)
        return powers

    def moments(self, showing: float) -> Array:
        """By power and count: chance x bet x the lean to that power, summed over the shoe.

        `showing` is the sum of the tags on the table, which the count includes.
        """
        if showing not in self._moments:
            sums, chances = self._unseen_sums(showing)
            running = self._imbalance - sums
            counts = np.floor(running if self._imbalance else 52 * running / self._unseen)
            places = (np.clip(counts, COUNTS[0], COUNTS[-1]) - COUNTS[0]).astype(int).ravel()
            at_the_bet = self.lean((sums + showing) / (self._unseen + _CARDS_SHOWING))
            bets = np.interp(at_the_bet * self._hi_lo_per_lean, [*_BETS], [*_BETS.values()])
            terms = (chances * bets)[..., None] * self.powers(self.lean(sums / self._unseen))
            self._moments[showing] = np.array(
                [np.bincount(places, term, len(COUNTS)) for term in terms.reshape(-1, DEGREE + 1).T]
            )
        return self._moments[showing]

    def _unseen_sums(self, showing: float) -> tuple[Array, Array]:
        """By depth, the sums that the unseen tags may have, and their chances: a normal curve."""
        others, unseen = self._size - _CARDS_SHOWING, self._unseen
        mean = (self.shoe @ self.tags - showing) * unseen / others
        sd = self._sd * np.sqrt(unseen * (others - unseen) / (others - 1))
        reach = math.ceil(5 * sd.max() / self._step)
        sums = self._step * (np.round(mean / self._step) + np.arange(-reach, reach + 1))
        # Off the top the sum is certain, and the curve must not have a width of zero.
        chances = np.exp(-(((sums - mean) / np.maximum(sd, self._step / 10)) ** 2) / 2)
        return sums, chances / chances.sum(axis=1, keepdims=True) / len(unseen)
