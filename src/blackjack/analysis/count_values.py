"""What each move earns at each count, from the exact values of a few shoes.

How a value moves with the count is taken from very large shoes, which can lean by any amount.
The curve is then shifted to pass through the hand's exact value on the table's own fresh shoe.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from blackjack.analysis.catalogue import ACE, HANDS, ONE_CARD, TEN, Array
from blackjack.analysis.chart_rows import hits_by, rows_with
from blackjack.analysis.charting import study
from blackjack.analysis.count_spread import DEGREE, CountSpread
from blackjack.analysis.solver import (
    CARDS,
    STARTING_HANDS,
    Play,
    Ranks,
    Solver,
    cards_of,
    counts_of,
    is_natural,
    legal_by_upcard,
)
from blackjack.engine.moves import HIT, SPLIT, STAND, Action
from blackjack.engine.payouts import INSURANCE_SHARE, insurance_net
from blackjack.engine.rules import Rules, check_ordinary
from blackjack.strategy.chart import UPCARDS, Chart
from blackjack.strategy.counting import CountSystem

_RAREST_HAND = 1e-7


class Curves(NamedTuple):
    """What some choice earns in a round, by upcard."""

    showing: Array
    """The sum of the tags of the hand and the upcard."""
    powers: Array
    """For each upcard, a polynomial in the lean."""


class CountValues(NamedTuple):
    spread: CountSpread
    first_moves: dict[Ranks, dict[Action, Curves]]
    standing_later: dict[str, list[Curves]]
    """By row: what standing gains over hitting, for each hand of three cards or more."""
    insuring: list[Curves]

    def by_count(self, curves: Curves) -> Array:
        """In units a round, by upcard and count, for the bets that `moments` assumes."""
        moments = [self.spread.moments(each) for each in curves.showing.tolist()]
        return np.asarray(np.einsum("up,upc->uc", curves.powers, moments))


class _Solved(NamedTuple):
    first_moves: dict[Ranks, dict[Action, Array]]
    standing: Array
    """By catalogue number and upcard, what standing gains over hitting."""
    insuring: dict[Ranks, Array]


def count_values(rules: Rules, count: CountSystem) -> CountValues:
    check_ordinary(rules, "Index plays are worked out")
    return _count_values(replace(rules, bet_limits=None, side_bets=()), count)


@lru_cache(maxsize=4)
def _count_values(rules: Rules, count: CountSystem) -> CountValues:
    spread, chart = CountSpread(rules, count), study(rules).chart
    leans = spread.widest_lean * np.polynomial.chebyshev.chebpts2(DEGREE + 1)
    leaning = [_solve(Solver(rules, spread.shoe_at(lean)), chart) for lean in leans]
    to_polynomial = np.linalg.inv(spread.powers(leans))
    solver = Solver(rules, spread.shoe)
    fresh = _solve(solver, chart)

    def curves(held: Array, chances: Array, value_in: Callable[[_Solved], Array]) -> Curves:
        showing = held @ spread.tags + spread.tags
        unseen = spread.shoe.sum() - held.sum() - 1
        off_the_top = spread.powers(spread.lean((spread.tags_in_all - showing) / unseen))
        powers = (to_polynomial @ [value_in(each) for each in leaning]).T
        powers[:, 0] += value_in(fresh) - (powers * off_the_top).sum(axis=1)
        return Curves(showing, chances[:, None] * powers)

    def first_move(hand: Ranks, move: Action) -> Curves:
        dealt = counts_of(hand), solver.deal_chance(hand)
        return curves(*dealt, lambda each: each.first_moves[hand][move])

    def standing(number: int, chances: Array) -> Curves:
        return curves(HANDS.counts[number], chances, lambda each: each.standing[number])

    def insuring(hand: Ranks) -> Curves:
        return curves(counts_of(hand), solver.deal_chance(hand), lambda each: each.insuring[hand])

    rows, later = rows_with(chart.sized_rows), defaultdict(list)
    for number, chances in zip(solver.tree.hands, _chances_held(solver, chart), strict=True):
        if HANDS.size[number] > 2 and solver.may_hit[number] and chances.max() > _RAREST_HAND:
            later[rows.names[rows.of_hand[number]]].append(standing(number, chances))
    first_moves = {
        hand: {move: first_move(hand, move) for move in moves}
        for hand, moves in fresh.first_moves.items()
    }
    return CountValues(spread, first_moves, dict(later), [*map(insuring, STARTING_HANDS)])


def _solve(solver: Solver, chart: Chart) -> _Solved:
    play, hands = Play(solver), solver.tree.hands
    hit, stand = np.moveaxis(play.after_the_peek((HIT, STAND)), -1, 0)
    standing = np.zeros((HANDS.bust, 10))
    standing[hands] = (stand - hit) * solver.chance_to_move(HANDS.counts[hands])
    played = [hand for hand in STARTING_HANDS if not is_natural(hand)]
    first_moves = {hand: play.values(hand) for hand in played}
    if SPLIT in first_moves[TEN, TEN]:
        first_moves[TEN, TEN][SPLIT] = _always_splitting_tens(solver, chart)
    insuring = {hand: _insuring(solver.shoe - counts_of((*hand, ACE))) for hand in STARTING_HANDS}
    return _Solved(first_moves, standing, insuring)


def _insuring(unseen: Array) -> Array:
    """By upcard, so that it is nothing but against an ace."""
    won, lost = (insurance_net(INSURANCE_SHARE, dealer_natural=each) for each in (True, False))
    tens = unseen[TEN] / unseen.sum()
    return np.asarray(ONE_CARD[ACE] * (float(won) * tens + float(lost) * (1 - tens)))


def _always_splitting_tens(solver: Solver, chart: Chart) -> Array:
    """Best play begins to resplit just at the index: a sharp bend, which no smooth curve fits."""
    splitting = Chart({**chart, **{("PT", column): "P" for column in UPCARDS}})
    return Play(Solver(solver.rules, solver.shoe, (TEN, TEN)), splitting).values((TEN, TEN))[SPLIT]


def _chances_held(solver: Solver, chart: Chart) -> Array:
    """By the tree's hand and upcard, when play follows the chart. Split hands are left out."""
    tree = solver.tree
    hits = tree.by_column(hits_by(chart))
    dealt = np.zeros((len(tree.hands), 10))
    for hand in STARTING_HANDS:
        row, cards = tree.rows([HANDS.number(hand)]), cards_of(hand)
        offers = zip(CARDS, legal_by_upcard(solver.rules, hand), strict=True)
        dealt[row] = solver.deal_chance(hand)
        hits[row] = [chart.move(cards, upcard, legal) is HIT for upcard, legal in offers]
    return tree.reach(dealt, hits)
