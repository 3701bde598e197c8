"""What each move earns at each count, from the exact values of a few shoes.

How a value moves with the count is taken from very large shoes, which can lean by any amount.
The curve is then shifted to pass through the hand's exact value on the table's own fresh shoe.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from blackjack.analysis.catalogue import HANDS, TEN, Array
from blackjack.analysis.chart_rows import hits_by, rows_with
from blackjack.analysis.count_spread import COUNTS, DEGREE, CountSpread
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
from blackjack.engine.moves import HIT, SPLIT, Action
from blackjack.engine.rules import Rules
from blackjack.strategy.chart import UPCARDS, Chart

_LARGE_SHOE = 52_000
_RAREST_HAND = 1e-7


class Earnings(NamedTuple):
    """In units a round, by upcard and count."""

    first_moves: dict[Ranks, dict[Action, Array]]
    standing_later: dict[str, Array]
    """By row: what standing gains over hitting, on three cards or more."""


class _Solved(NamedTuple):
    first_moves: dict[Ranks, dict[Action, Array]]
    standing: Array
    """By catalogue number and upcard, what standing gains over hitting."""


def earnings(rules: Rules, spread: CountSpread, chart: Chart) -> Earnings:
    leans = spread.widest_lean * np.polynomial.chebyshev.chebpts2(DEGREE + 1)
    shoes = [np.rint(_LARGE_SHOE * spread.shares_at(lean)).astype(np.int64) for lean in leans]
    leaning = [_solve(Solver(rules, shoe), chart) for shoe in shoes]
    to_polynomial = np.linalg.inv(spread.powers(leans))
    solver = Solver(rules, spread.shoe)
    fresh = _solve(solver, chart)

    def by_count(held: Array, exact: Array, on_leaning: list[Array]) -> Array:
        showing = held @ spread.tags + spread.tags
        unseen = spread.shoe.sum() - held.sum() - 1
        off_the_top = spread.powers(spread.lean((spread.shoe @ spread.tags - showing) / unseen))
        curves = (to_polynomial @ on_leaning).T
        curves[:, 0] += exact - (curves * off_the_top).sum(axis=1)
        moments = [spread.moments(each) for each in showing.tolist()]
        return np.asarray(np.einsum("up,upc->uc", curves, moments))

    first_moves = {
        hand: {
            move: solver.deal_chance(hand)[:, None]
            * by_count(counts_of(hand), value, [each.first_moves[hand][move] for each in leaning])
            for move, value in values.items()
        }
        for hand, values in fresh.first_moves.items()
    }
    rows = rows_with(chart.sized_rows)
    later: dict[str, Array] = defaultdict(lambda: np.zeros((10, len(COUNTS))))
    for number, chance in zip(solver.tree.hands, _chances_held(solver, chart), strict=True):
        if HANDS.size[number] > 2 and solver.may_hit[number] and chance.max() > _RAREST_HAND:
            on_leaning = [each.standing[number] for each in leaning]
            gain = by_count(HANDS.counts[number], fresh.standing[number], on_leaning)
            later[rows.names[rows.of_hand[number]]] += chance[:, None] * gain
    return Earnings(first_moves, dict(later))


def _solve(solver: Solver, chart: Chart) -> _Solved:
    play, hands = Play(solver), solver.tree.hands
    hit, stand = np.moveaxis(play.hit_and_stand(), -1, 0)
    standing = np.zeros((HANDS.bust, 10))
    standing[hands] = (stand - hit) * solver.chance_to_move(HANDS.counts[hands])
    played = [hand for hand in STARTING_HANDS if not is_natural(hand)]
    first_moves = {hand: play.values(hand) for hand in played}
    if SPLIT in first_moves[TEN, TEN]:
        first_moves[TEN, TEN][SPLIT] = _always_splitting_tens(solver, chart)
    return _Solved(first_moves, standing)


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
