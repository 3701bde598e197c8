"""Basic strategy: the best move for each total, over the hands that make it."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from blackjack.analysis.catalogue import HANDS, Array
from blackjack.analysis.chart_rows import COLUMNS, code_for, hits_by, rows_with
from blackjack.analysis.lookup import Lookup
from blackjack.analysis.solver import (
    CARDS,
    STARTING_HANDS,
    Play,
    Ranks,
    Solver,
    cards_of,
)
from blackjack.analysis.variant_rows import VariantRows
from blackjack.analysis.whole_game import round_return
from blackjack.engine.moves import DOUBLE, HIT, SURRENDER, Action
from blackjack.engine.rules import Rules, rules_of_play
from blackjack.engine.shoe import full_shoe
from blackjack.strategy.chart import (
    CODES,
    PAIR_ROWS,
    SIZED_ROWS,
    UPCARDS,
    Cell,
    Chart,
    pair_row,
    size_of,
    total_row,
    without_size,
)

_MOST_PASSES = 10  # it settles in two or three


class Stakes(NamedTuple):
    """How much a cell of the chart matters."""

    frequency: float
    """How often a round meets it, splits aside."""
    price: float
    """What the next best move loses there, per unit bet."""


class Study(NamedTuple):
    chart: Chart
    expected_return: float
    stakes: dict[Cell, Stakes]
    chart_play: Lookup
    best_play: Lookup


def study(rules: Rules) -> Study:
    """The chart for a fresh shoe, and what playing it is worth."""
    return _study(rules_of_play(rules))


@lru_cache(maxsize=16)
def _study(rules: Rules) -> Study:
    solver = Solver(rules, np.array(full_shoe(rules)))
    # Each step values moves with the chart so far. Meanwhile pairs split, to price doing so always.
    cells = dict.fromkeys(((row, up) for row in PAIR_ROWS for up in UPCARDS), "P")
    cells |= _hit_or_stand(solver)
    variant = VariantRows(solver, _dealt(solver)) if rules.is_variant else None
    cells |= variant.for_later_moves() if variant else {}
    cells |= _first_moves(solver, Chart(cells))
    play = Play(solver, Chart(cells))
    for rank, card in enumerate(CARDS):
        for column, values in zip(COLUMNS, play.by_upcard((rank, rank)), strict=True):
            ranked = sorted(values, key=lambda move: -values[move])
            cells[pair_row(card), column] = code_for(ranked)
    if variant:
        cells = variant.pruned(cells)
        cells |= variant.for_suits(Chart(cells))
    chart = Chart(cells)
    play = Play(solver, chart)
    lookups = Lookup(solver, play), Lookup(solver, Play(solver))
    stakes = _stakes(solver, play, chart)
    if variant:
        stakes |= {cell: Stakes(*each) for cell, each in variant.stakes.items() if cell in chart}
    return Study(chart, round_return(solver, play, chart), stakes, *lookups)


def _dealt(solver: Solver) -> Array:
    dealt = np.zeros((len(solver.tree.hands), 10))
    for hand in STARTING_HANDS:
        dealt[solver.tree.rows([HANDS.number(hand)])] = solver.deal_chance(hand)
    return dealt


def _hit_or_stand(solver: Solver) -> dict[Cell, str]:
    """Weigh each hand by how often it is held, which depends on the choices: so, repeat."""
    tree, dealt, rows = solver.tree, _dealt(solver), rows_with(_near_a_charlie(solver.rules))
    hits = (tree.hit() > tree.stand)[:-1] & tree.may_hit
    for _ in range(_MOST_PASSES):
        gain = tree.reach(dealt, hits) * (tree.hit(hits) - tree.stand)[:-1] * tree.may_hit
        gains = rows.sums(tree.hands, gain)
        if np.array_equal(hits, hits := gains[rows.of_hand[tree.hands]] > 0):
            break
    gain_at = {
        (row, column): gain
        for row, by_upcard in zip(rows.names, gains.tolist(), strict=True)
        for column, gain in zip(COLUMNS, by_upcard, strict=True)
    }
    return {
        (row, column): "H" if gain > 0 else "S"
        for (row, column), gain in gain_at.items()
        if not size_of(row) or (gain and (gain > 0) != (gain_at[without_size(row), column] > 0))
    }


def _near_a_charlie(rules: Rules) -> tuple[str, ...]:
    """The rows one and two cards short of it. Further off, it changes too little to learn."""
    sizes = (rules.charlie - 2, rules.charlie - 1) if rules.charlie else ()
    return tuple(row for row in SIZED_ROWS if size_of(row) in sizes)


def _two_card_hands() -> dict[str, list[Ranks]]:
    """The hands of each row. Pairs have rows of their own, so they count only where alone."""
    hands = defaultdict(list)
    for hand in STARTING_HANDS:
        hands[total_row(cards_of(hand))].append(hand)
    return {row: [h for h in held if h[0] != h[1]] or held for row, held in hands.items()}


def _first_moves(solver: Solver, chart: Chart) -> dict[Cell, str]:
    play, cells = Play(solver, chart), {}
    for row, hands in _two_card_hands().items():
        dealt = [(solver.deal_chance(hand).tolist(), play.by_upcard(hand)) for hand in hands]
        for upcard, column in enumerate(COLUMNS):
            worth: dict[Action, float] = defaultdict(float)
            for chances, values in dealt:
                for move, value in values[upcard].items():
                    worth[move] += chances[upcard] * value
            (plain,) = CODES[chart[row, column]]
            options = [move for move in (plain, DOUBLE, SURRENDER) if move in worth]
            best = max(options, key=worth.__getitem__)
            cells[row, column] = code_for([best, plain])
    return cells


def _stakes(solver: Solver, play: Play, chart: Chart) -> dict[Cell, Stakes]:
    tree = solver.tree
    met: dict[Cell, float] = defaultdict(float)
    worth: dict[Cell, dict[Action, float]] = defaultdict(lambda: defaultdict(float))
    hits = tree.by_column(hits_by(chart))
    for hand in STARTING_HANDS:
        chance, cards = solver.deal_chance(hand), cards_of(hand)
        moving = solver.chance_to_move(HANDS.counts[HANDS.number(hand)])[0]
        for upcard, (card, values) in enumerate(zip(CARDS, play.by_upcard(hand), strict=True)):
            move, cell = chart.move(cards, card, values), chart.cell(cards, card, values)
            hits[tree.rows([HANDS.number(hand)]), upcard] = move is HIT
            met[cell] += chance[upcard] * moving[upcard]
            for other in values.keys() - {move}:
                worth[cell][other] += chance[upcard] * (values[move] - values[other])
    # Longer hands can only hit or stand, so there the one error is the other of the two.
    later = tree.reach(_dealt(solver), hits) * (HANDS.size[tree.hands, None] > 2) * tree.may_hit
    rows = rows_with(chart.sized_rows)
    later_met = rows.sums(tree.hands, later * solver.chance_to_move(HANDS.counts[tree.hands]))
    later_lost = abs(rows.sums(tree.hands, later * (tree.hit(hits) - tree.stand)[:-1]))
    stakes = {}
    for cell in chart:
        frequency, lost = met[cell], min(worth[cell].values(), default=0.0)
        if cell[0] in rows.names:
            place = rows.names.index(cell[0]), COLUMNS.index(cell[1])
            frequency, lost = frequency + later_met[place], lost + later_lost[place]
        if frequency and not cell[0].endswith("21"):
            stakes[cell] = Stakes(float(frequency), float(max(lost, 0) / frequency))
    return stakes
