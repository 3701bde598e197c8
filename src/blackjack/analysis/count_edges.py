"""What a round is worth to a counter before it is dealt, and how often each count is met."""

import math
from collections.abc import Sequence
from statistics import NormalDist

import numpy as np
from numpy.polynomial import Polynomial, chebyshev, polynomial

from blackjack.analysis.catalogue import RANKS, Array
from blackjack.analysis.charting import study
from blackjack.analysis.count_spread import CARDS_SHOWING, COUNTS, CountSpread
from blackjack.analysis.count_values import count_values
from blackjack.analysis.index_gains import gains_of
from blackjack.analysis.odds import expected_return
from blackjack.engine.rules import Rules
from blackjack.engine.shoe import cut_position, shoe_size
from blackjack.strategy.counters_game import CountersGame
from blackjack.strategy.counting import CountSystem
from blackjack.strategy.indices import Index

_SHOES_SOLVED = 5
_SMALL_SHOE, _TIMES_LARGER = 520, 100
_RAREST_COUNT, _RAREST_SUM = 1e-5, 1e-12
_DEPTHS = 40  # that stand for a whole shoe
_CARDS_A_HAND, _VARIANCE_OF_A_HAND = 2.75, 0.95  # the dealer's too


class Edges:
    """For a player who sits last, and follows the chart and the indices. It takes seconds to make.

    `shares` and `means` are by the count at the bet, as a simulation's sums are.
    """

    def __init__(
        self, rules: Rules, count: CountSystem, indices: Sequence[Index], others: int
    ) -> None:
        self.indices, self._size = tuple(indices), shoe_size(rules)
        self._cut, self._others = cut_position(rules), others
        self._spread = spread = CountSpread(rules, count)
        self._curve = _return_by_lean(rules, spread)
        depths, rounds = _depths(rules, others)
        unseen = self._size - depths
        sums, chances = spread.sums_left(spread.tags_in_all, self._size, unseen)
        # The cut card's effect: high cards make short rounds, so more rounds begin after them.
        level, leaning = (spread.shares_at(lean) @ (RANKS + 1) for lean in (0, 1))
        pips = level - (leaning - level) * spread.lean(sums / unseen) * unseen / depths.clip(1)
        chances *= pips.clip(1)
        chances *= rounds / chances.sum(axis=1, keepdims=True)
        places = spread.places(sums, unseen)
        self.shares = _by_count(places, chances)
        self.means = _by_count(places, chances * self._chart_return(sums, unseen))
        gains = _index_gains(rules, count, indices, others) if indices else 0 * self.means
        self.means += gains
        known = self.shares > _RAREST_COUNT
        self._gains = np.interp(COUNTS, COUNTS[known], gains[known] / self.shares[known])

    def at(self, running: float, unseen: int) -> float:
        """Per unit bet."""
        sums, cards = np.array(self._spread.imbalance - running), np.array(unseen)
        gain = self._gains[self._spread.places(sums, cards)]
        return float(self._chart_return(sums, cards) + gain)

    def by_count(self, game: CountersGame) -> list[tuple[int, float, float]]:
        """Each count that is played, its share of the time, and that times the edge there."""
        shares, means = self.shares, self.means
        boxes = np.array([game.ramp.boxes(count) for count in COUNTS.tolist()])
        stays = np.array([not game.leaves_at(count) for count in COUNTS.tolist()])
        if (boxes > 1).any() or not stays.all():
            # Following a shoe round by round is rougher, so it says only what these change.
            every, usual_edges, _ = self._through_a_shoe(np.ones_like(boxes), np.ones_like(stays))
            played, edges, left = self._through_a_shoe(boxes, stays)
            time = played.sum() + game.walk * left
            kept = played / every.clip(_RAREST_SUM) * every.sum() / time
            shares, means = kept * shares, kept * (means + shares * (edges - usual_edges))
        rows = zip(COUNTS.tolist(), shares.tolist(), means.tolist(), strict=True)
        return [row for row in rows if row[1]]

    def _through_a_shoe(self, boxes: Array, stays: Array) -> tuple[Array, Array, float]:
        """By count, the rounds played and the chart's edge; and the chance of leaving."""
        spread, (played, won), left = self._spread, np.zeros((2, len(COUNTS))), 0.0
        # By the hands dealt so far: the sums that the unseen tags may have, and their chances.
        ahead = {0: [np.array([[spread.tags_in_all], [1]])]}
        while ahead:
            all_sums, all_chances = np.hstack(ahead.pop(hands := min(ahead)))
            sums, which = np.unique(all_sums, return_inverse=True)
            chances, unseen = np.bincount(which, all_chances), self._unseen_after(hands)
            dealt = NormalDist(hands * _CARDS_A_HAND, math.sqrt(hands * _VARIANCE_OF_A_HAND))
            begun = dealt.cdf(self._cut - 1.5) if hands else 1
            places = spread.places(sums, unseen)
            staying = chances * stays[places]
            played += begun * _by_count(places, staying)
            won += begun * _by_count(places, staying * self._chart_return(sums, unseen))
            left += begun * (chances - staying).sum()
            for taken in set(boxes[places].tolist()):
                these = (boxes[places] == taken) & (staying > _RAREST_SUM)
                later = hands + self._others + 1 + taken
                if these.any() and (then := self._unseen_after(later)) > 0:
                    reached, ways = spread.sums_left(sums[these, None], unseen, then)
                    ways = ways * staying[these, None]
                    ahead.setdefault(later, []).append(np.array([reached.ravel(), ways.ravel()]))
        return played, won / played.clip(_RAREST_SUM), left

    def _unseen_after(self, hands: int) -> Array:
        return np.array(self._size - round(hands * _CARDS_A_HAND))

    def _chart_return(self, sums: Array, unseen: Array) -> Array:
        spread, curve = self._spread, self._curve
        lean = spread.lean(sums / unseen).clip(-spread.widest_lean, spread.widest_lean)
        variance = (self._size - unseen) / (unseen * (self._size - 1))  # of the lean
        # The chart returns the same at every depth, so what the curve's bend adds is taken back.
        bend = curve.deriv(2)(lean) * variance.clip(0, spread.widest_lean**2) / 2
        return np.asarray(curve(lean) - bend)


def _return_by_lean(rules: Rules, spread: CountSpread) -> Polynomial:
    """Of the chart, on a shoe of the table's own size.

    Whole cards cannot give such a shoe any lean that one likes, and a very large shoe can. What
    fewer cards change is in proportion to 1 / their number, so a small shoe shows how much it is.
    """
    chart, size = study(rules).chart, shoe_size(rules)

    def solved(shoe: Array) -> float:
        return expected_return(rules, shoe=shoe.tolist(), chart=chart)

    def effect_of_size(lean: float) -> float:
        small = spread.shoe_at(lean, _SMALL_SHOE)
        return (solved(small) - solved(small * _TIMES_LARGER)) * int(small.sum()) / size

    leans = spread.widest_lean * chebyshev.chebpts2(_SHOES_SOLVED)
    returns = [solved(spread.shoe_at(lean)) for lean in leans]
    curve = polynomial.polyfit(leans, returns, _SHOES_SOLVED - 1)
    curve[0] = study(rules).expected_return
    curve[1] += (effect_of_size(leans[-2]) - effect_of_size(leans[1])) / (leans[-2] - leans[1])
    return Polynomial(curve)


def _depths(rules: Rules, others: int) -> tuple[Array, Array]:
    """Some numbers of cards seen, and the share of all rounds that each stands for, as columns."""
    last = cut_position(rules) - 2  # a card is burnt, and no round begins at the cut itself
    depths = np.arange(1, max(last, 0) + 1)
    hands = np.arange(1, len(depths) + 1)[:, None] * (others + 2)  # dealt after so many rounds
    mean, variance = hands * _CARDS_A_HAND, hands * _VARIANCE_OF_A_HAND
    chances = np.exp(-((depths - mean) ** 2) / (2 * variance)) / np.sqrt(math.tau * variance)
    begun = chances.sum(axis=0)
    groups = np.array_split(np.flatnonzero(begun), _DEPTHS)
    middles = [np.average(depths[each], weights=begun[each]) for each in groups if each.size]
    rounds = np.array([1, *(begun[each].sum() for each in groups if each.size)])  # one off the top
    return np.round([0, *middles])[:, None], (rounds / rounds.sum())[:, None]


def _index_gains(rules: Rules, count: CountSystem, indices: Sequence[Index], others: int) -> Array:
    """By the count at the bet. A play goes by a later count, which has the cards dealt since."""
    values, (depths, rounds) = count_values(rules, count), _depths(rules, others)
    spread, cards = values.spread, shoe_size(rules) - CARDS_SHOWING
    at_the_bet = (cards - depths).clip(1)  # the unseen cards, but for those about to be showing
    at_the_play = (at_the_bet - round(_CARDS_A_HAND * others)).clip(1)[..., None]
    gains = np.zeros(len(COUNTS))
    for showing, powers in gains_of(indices, values, study(rules).chart, rules).items():
        sums, chances = spread.sums_left(spread.tags_in_all - showing, cards, at_the_bet)
        later, later_chances = spread.sums_left(sums[..., None], at_the_bet[..., None], at_the_play)
        lean = spread.lean(later / at_the_play).clip(-spread.widest_lean, spread.widest_lean)
        gain = polynomial.polyval(lean, powers.T[:, spread.places(later, at_the_play)], False)
        places = spread.places(sums + showing, at_the_bet + CARDS_SHOWING)
        gains += _by_count(places, rounds * chances * (gain * later_chances).sum(axis=-1))
    return gains


def _by_count(places: Array, amounts: Array) -> Array:
    return np.bincount(places.ravel(), amounts.ravel(), len(COUNTS))
