"""What a given set of index plays adds to the chart."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from blackjack.analysis.catalogue import ACE, Array
from blackjack.analysis.count_spread import COUNTS, DEGREE
from blackjack.analysis.count_values import CountValues, Curves
from blackjack.analysis.solver import CARDS, Ranks, cards_of, legal_by_upcard
from blackjack.engine.cards import Card
from blackjack.engine.moves import DOUBLE, HIT, STAND, SURRENDER, Action
from blackjack.engine.rules import Rules
from blackjack.strategy.chart import CODES, Chart, column_of, pair_row
from blackjack.strategy.indices import INSURANCE_ROW, Index, index_move

_RANKS = 13


def gains_of(
    indices: Sequence[Index], values: CountValues, chart: Chart, rules: Rules
) -> dict[float, Array]:
    """By the sum of the tags showing, and then by the count: a polynomial in the lean."""
    gains: dict[float, Array] = defaultdict(lambda: np.zeros((len(COUNTS), DEGREE + 1)))
    for curves, upcard, change in _departures(indices, values, chart, rules):
        showing = values.spread.nearest(curves.showing[upcard])
        gains[showing] += np.outer(change, curves.powers[upcard])
    return gains


def worth_of(index: Index, values: CountValues, chart: Chart, rules: Rules) -> float:
    gains = gains_of([index], values, chart, rules).items()
    return float(sum((gain * values.spread.moments(showing).T).sum() for showing, gain in gains))


def _departures(
    indices: Sequence[Index], values: CountValues, chart: Chart, rules: Rules
) -> Iterator[tuple[Curves, int, Array]]:
    """Each choice, and by count: 1 where the indices take it up, and -1 where they drop it."""
    for upcard, card in enumerate(CARDS):
        if not (own := [index for index in indices if index.upcard == column_of(card)]):
            continue
        # The counts, in runs within which no play changes.
        runs = np.split(COUNTS, sorted({index.turns_at - COUNTS[0] for index in own}))
        for hand, moves in values.first_moves.items():
            cards, legal = cards_of(hand), legal_by_upcard(rules, hand)[upcard]
            usual = chart.move(cards, card, legal)
            for run in runs:
                if (move := index_move(chart, own, cards, card, legal, run[0])) is not usual:
                    within = np.isin(COUNTS, run).astype(float)
                    if _outlast_a_split(move, usual, rules=rules):
                        within *= 1 + _after_splits(hand, card, chart)
                    yield moves[move], upcard, within
                    yield moves[usual], upcard, -within
        for index in own:
            if index.question is STAND and index.row in values.standing_later:
                usually_stands = HIT not in CODES[chart[index.row, index.upcard]]
                change = _makes(index) - usually_stands
                yield from ((each, upcard, change) for each in values.standing_later[index.row])
            elif index.row == INSURANCE_ROW and rules.insurance:
                yield from ((each, ACE, _makes(index)) for each in values.insuring)


def _after_splits(hand: Ranks, upcard: Card, chart: Chart) -> float:
    """How often a split makes these two cards, for each time that they are dealt."""
    split = [rank for rank in hand if chart[pair_row(CARDS[rank]), column_of(upcard)][0] == "P"]
    return sum(rank != ACE for rank in split) / _RANKS


def _outlast_a_split(*moves: Action, rules: Rules) -> bool:
    return SURRENDER not in moves and (rules.double_after_split or DOUBLE not in moves)


def _makes(index: Index) -> Array:
    """By count, 1 where the index says to make the move that it is about."""
    is_above = index.turns_at <= COUNTS
    return np.asarray(is_above == (index.at_or_above is index.question), dtype=float)
