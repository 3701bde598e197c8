"""What a count says of the unseen cards, and how often each count is met.

A shoe's *lean* is how far the mean tag of its cards is from a pack's, in standard deviations of a
tag. Given the lean, each rank's expected share moves in proportion to its tag.
"""

import math

import numpy as np

from blackjack.analysis.catalogue import Array
from blackjack.engine.cards import PACK
from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules, check_ordinary
from blackjack.engine.shoe import cut_position, full_shoe, shoe_size
from blackjack.strategy.counting import HI_LO, CountSystem
from blackjack.strategy.indices import LARGEST_INDEX

COUNTS = np.arange(-LARGEST_INDEX - 1, LARGEST_INDEX + 1)
DEGREE = 6  # of the polynomial in the lean that stands for a move's value
_BETS = {1: 1, 5: 8}  # units by Hi-Lo's true count, and in proportion between
CARDS_SHOWING = 3  # at a first move: the hand and the upcard
_CARDS_A_ROUND = 5
_USUAL_PENETRATION = 0.75
_WIDEST_LEAN = 0.3  # a true count of 14 in Hi-Lo
_LARGE_SHOE = 52_000
_REACH = 5  # standard deviations
_MOST_STEPS = 100  # in that reach, so that no tags make the work long


class CountSpread:
    def __init__(self, rules: Rules, count: CountSystem) -> None:
        if count.tells_nothing:
            raise BlackjackError("That count gives every card the same tag, so it has no indices.")
        check_ordinary(rules, "Index plays and a count's edges are worked out")
        self.shoe, self.tags = np.array(full_shoe(rules)), np.array(count.tags)
        self.imbalance, self._size = count.imbalance, shoe_size(rules)
        self._shares = self.shoe / self._size
        self._mean = self._shares @ self.tags
        self._sd = math.sqrt(self._shares @ (self.tags - self._mean) ** 2)
        self._standard_tags = (self.tags - self._mean) / self._sd
        self.widest_lean = min(_WIDEST_LEAN, 0.9 / abs(self._standard_tags).max())  # no rank ends
        self._hi_lo_per_lean = -len(PACK) * (self._shares * self._standard_tags) @ HI_LO.tags
        finest = math.gcd(*(round(2 * tag) for tag in count.tags)) / 2
        widest = _REACH * self._sd * math.sqrt(self._size) / 2
        self._step = finest * math.ceil(widest / finest / _MOST_STEPS)
        cut = cut_position(rules) or _USUAL_PENETRATION * self._size
        self._unseen = self._size - CARDS_SHOWING - np.arange(0, cut, _CARDS_A_ROUND)[:, None]
        self.tags_in_all = float(self.shoe @ self.tags)
        self._moments: dict[float, Array] = {}

    def shares_at(self, lean: float) -> Array:
        shares: Array = self._shares * (1 + lean * self._standard_tags)
        return shares

    def shoe_at(self, lean: float, size: int = _LARGE_SHOE) -> Array:
        shoe: Array = np.rint(size * self.shares_at(lean)).astype(np.int64)
        return shoe

    def lean(self, mean_tag: Array) -> Array:
        lean: Array = (mean_tag - self._mean) / self._sd
        return lean

    def powers(self, lean: Array) -> Array:
        """Along a new last axis. A lean beyond the widest is taken as the widest."""
        held = np.clip(lean, -self.widest_lean, self.widest_lean)
        powers: Array = held[..., None] ** np.arange(DEGREE + 1)
        return powers

    def places(self, sums: Array, unseen: Array) -> Array:
        """In COUNTS, of the count when the tags of the unseen cards have these sums."""
        running = self.imbalance - sums
        counts = np.floor(running if self.imbalance else len(PACK) * running / unseen)
        places: Array = (np.clip(counts, COUNTS[0], COUNTS[-1]) - COUNTS[0]).astype(np.intp)
        return places

    def nearest(self, tags: float) -> float:
        """The nearest of the sums that `sums_left` gives."""
        return self._step * round(tags / self._step)

    def sums_left(
        self, tags: Array | float, cards: Array | int, left: Array
    ) -> tuple[Array, Array]:
        """If `cards` have `tags` in all: the sums that `left` of them may have, and the chances.

        They run along the last axis, and follow a normal curve.
        """
        sd = self._sd * np.sqrt(left * (cards - left) / np.maximum(cards - 1, 1))
        mean, reach = tags * left / cards, math.ceil(_REACH * sd.max() / self._step)
        sums = self._step * (np.round(mean / self._step) + np.arange(-reach, reach + 1))
        # Off the top the sum is certain, and the curve must not have a width of zero.
        chances = np.exp(-(((sums - mean) / np.maximum(sd, self._step / 10)) ** 2) / 2)
        return sums, chances / chances.sum(axis=-1, keepdims=True)

    def moments(self, showing: float) -> Array:
        """By power and count: chance x bet x the lean to that power, summed over the shoe.

        `showing` is the sum of the tags on the table, which the count includes.
        """
        if (showing := self.nearest(showing)) not in self._moments:
            unseen, others = self._unseen, self._size - CARDS_SHOWING
            sums, chances = self.sums_left(self.tags_in_all - showing, others, unseen)
            at_the_bet = self.lean((sums + showing) / (unseen + CARDS_SHOWING))
            bets = np.interp(at_the_bet * self._hi_lo_per_lean, [*_BETS], [*_BETS.values()])
            terms = (chances * bets / len(unseen))[..., None] * self.powers(
                self.lean(sums / unseen)
            )
            places = self.places(sums, unseen).ravel()
            self._moments[showing] = np.array(
                [np.bincount(places, term, len(COUNTS)) for term in terms.reshape(-1, DEGREE + 1).T]
            )
        return self._moments[showing]
