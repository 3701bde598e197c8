"""What a round is worth to a counter before it is dealt, and how often each count is met."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from blackjack.analysis import expected_return, insurance_value
from blackjack.analysis.catalogue import ACE, RANKS, Array
from blackjack.analysis.charting import study
from blackjack.analysis.count_spread import COUNTS, CountSpread
from blackjack.analysis.count_values import earnings
from blackjack.analysis.solver import CARDS, cards_of
from blackjack.engine.moves import HIT, STAND
from blackjack.engine.rules import Rules
from blackjack.engine.shoe import cut_position, shoe_size
from blackjack.strategy.chart import CODES, Chart, column_of
from blackjack.strategy.counting import CountSystem, true_count
from blackjack.strategy.indices import INSURANCE_ROW, Index, index_move

_LARGE_SHOE = 52_000
_SHOES_SOLVED = 5
_RAREST_COUNT = 1e-5
_DEPTHS = 40  # that stand for a whole shoe
_CARDS_A_HAND = 2.7
_BURNT_AND_CUT = 1.5  # cards: no round begins at the cut itself


class Edges:
    """It takes seconds to make, so make it on the analysis thread."""

    def __init__(self, rules: Rules, count: CountSystem, indices: Sequence[Index]) -> None:
        self.indices, self._count, self._size = tuple(indices), count, shoe_size(rules)
        self._spread = spread = CountSpread(rules, count)
        chart = study(rules).chart
        leans = spread.widest_lean * np.polynomial.chebyshev.chebpts2(_SHOES_SOLVED)
        returns = [expected_return(rules, shoe=_shoe(spread, lean), chart=chart) for lean in leans]
        self._curve = np.polynomial.polynomial.polyfit(leans, returns, _SHOES_SOLVED - 1)
        self._curve[0] = study(rules).expected_return
        self._gains = _index_gains(rules, spread, chart, indices)
        self._cut = max(cut_position(rules) - _BURNT_AND_CUT, 0)
        self._depths = np.array([0, *((np.arange(_DEPTHS) + 0.5) * self._cut / _DEPTHS)])
        self._worths = np.array([self._worths_at(round(depth)) for depth in self._depths])

    def at(self, running: float, unseen: int) -> float:
        """Per unit bet, for a player who follows the chart and the indices."""
        return float(self._edges(np.array([running]), unseen)[0])

    def long_run(self, stake_at: Callable[[int], float], others: int) -> tuple[float, float]:
        """The average win of a round; and the part of it that comes from rounds with an edge."""
        cards_a_round, apart = _CARDS_A_HAND * (others + 2), self._cut / _DEPTHS
        # One round is dealt off the top. The others may begin anywhere before the cut.
        rounds = np.clip(self._depths + (apart - cards_a_round) / 2, 0, apart) / cards_a_round
        rounds[0] = 1
        by_count = np.tensordot(rounds / rounds.sum(), self._worths, 1)
        met = np.flatnonzero(by_count[:, 0])
        win, from_edges = np.array([stake_at(n) for n in COUNTS[met].tolist()]) @ by_count[met]
        return float(win), float(from_edges)

    def _counts(self, running: Array, unseen: int) -> Array:
        if self._count.imbalance:
            return np.asarray(np.floor(running).astype(int))
        return np.array([true_count(each, unseen) for each in running.tolist()])

    def _edges(self, running: Array, unseen: int) -> Array:
        spread = self._spread
        lean = spread.lean((self._count.imbalance - running) / unseen)
        held = np.clip(lean, -spread.widest_lean, spread.widest_lean)
        # The chart returns the same at every depth, so what the curve's bend adds is taken back.
        bend = self._curve[2] * min(self._variance(unseen), spread.widest_lean**2)
        gains = np.interp(self._counts(running, unseen), COUNTS, self._gains)
        return np.asarray(np.polynomial.polynomial.polyval(held, self._curve) - bend + gains)

    def _variance(self, unseen: int) -> float:
        """Of the lean of this many cards."""
        return max(self._size - unseen, 0) / (unseen * (self._size - 1))

    def _worths_at(self, depth: int) -> Array:
        """By count: chance x edge, summed over all shoes, and over those with an edge."""
        spread, count, unseen = self._spread, self._count, self._size - depth
        step = math.gcd(*(round(2 * tag) for tag in count.tags)) / 2
        reach = round(max(map(abs, count.tags)) * 3 * math.sqrt(self._size) / step)
        usual = count.imbalance * (1 - unseen / 52)
        running = step * (round(usual / step) + np.arange(-reach, reach + 1))
        leans = spread.lean((count.imbalance - running) / unseen)
        chances = np.exp(-(leans**2) / (2 * max(self._variance(unseen), 1e-12)))
        # The cut card's effect: high cards make short rounds, so more rounds begin after them.
        level, leaning = (spread.shares_at(lean) @ (RANKS + 1) for lean in (0, 1))
        pips = level - (leaning - level) * leans * unseen / max(depth, 1)
        chances *= np.maximum(pips, 1)
        worths = self._edges(running, unseen) * chances / chances.sum()
        places = np.clip(self._counts(running, unseen), COUNTS[0], COUNTS[-1]) - COUNTS[0]
        parts = worths, np.maximum(worths, 0)
        return np.array([np.bincount(places, part, len(COUNTS)) for part in parts]).T


def _shoe(spread: CountSpread, lean: float) -> list[int]:
    return [round(_LARGE_SHOE * share) for share in spread.shares_at(lean)]


def _index_gains(
    rules: Rules, spread: CountSpread, chart: Chart, indices: Sequence[Index]
) -> Array:
    """What the indices add to the chart's return, by count."""
    gains = np.zeros(len(COUNTS))
    if not indices:
        return gains
    earned = earnings(rules, spread, chart)
    for upcard, card in enumerate(CARDS):
        own = [index for index in indices if index.upcard == column_of(card)]
        # The counts, in runs within which no play changes.
        runs = np.split(COUNTS, sorted({index.turns_at - COUNTS[0] for index in own}))
        for hand, values in earned.first_moves.items():
            cards = cards_of(hand)
            usual = values[chart.move(cards, card, values)][upcard]
            for run in filter(len, runs):
                move = index_move(chart, own, cards, card, values, run[0])
                gains[run - COUNTS[0]] += (values[move][upcard] - usual)[run - COUNTS[0]]
        for index in own:
            if index.question is STAND and index.row in earned.standing_later:
                usually_stands = HIT not in CODES[chart[index.row, index.upcard]]
                change = _makes(index) - usually_stands
                gains += change * earned.standing_later[index.row][upcard]
    for index in indices:
        if index.row == INSURANCE_ROW and rules.insurance:
            gains += _makes(index) * _insuring(rules, spread)
    met = spread.moments(0)[0]
    known = met > _RAREST_COUNT
    return np.asarray(np.interp(COUNTS, COUNTS[known], gains[known] / met[known]))


def _makes(index: Index) -> Array:
    """By count, 1 where the index says to make the move that it is about."""
    return np.array([int(index.move_at(count) is index.question) for count in COUNTS.tolist()])


def _insuring(rules: Rules, spread: CountSpread) -> Array:
    """By count, and weighted as `earnings` is. Its value is a straight line in the lean."""
    lean = spread.widest_lean
    level, leaning = (insurance_value(rules, "9 7", shoe=_shoe(spread, x)) for x in (0, lean))
    met, leans = spread.moments(float(spread.tags[ACE]))[:2]
    return np.asarray(spread.shares_at(0)[ACE] * (level * met + (leaning - level) / lean * leans))
