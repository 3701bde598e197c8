"""The rows that a variant adds to a chart. Each takes the move that is best over its hands."""

from collections.abc import Mapping

import numpy as np

from blackjack.analysis.betting import Values, rescued
from blackjack.analysis.catalogue import HANDS, Array
from blackjack.analysis.chart_rows import COLUMNS, code_for, rows_with
from blackjack.analysis.solver import CARDS, Play, Solver, cards_of
from blackjack.analysis.suits import STARTS
from blackjack.engine.cards import Card
from blackjack.engine.moves import DOUBLE, HIT, STAND, SURRENDER, Action
from blackjack.strategy.chart import (
    DOUBLED,
    FREE,
    HARD_ROWS,
    SIZED_ROWS,
    SOFT_ROWS,
    UPCARDS,
    Cell,
    Chart,
    hit_or_stand,
    suit_rows,
    without_size,
)

Cells = dict[Cell, str]
_TOTALS = HARD_ROWS[:-1] + SOFT_ROWS[:-1]
_ONLY_AS_PAIRS = ("H4", "S12")
# Roughly how often a round that holds such cards has doubled them, or has them on a free bet.
_SHARE_DOUBLED, _SHARE_FREE = 0.1, 0.15


class VariantRows:
    def __init__(self, solver: Solver, dealt: Array) -> None:
        self._solver, self._rules, self._tree = solver, solver.rules, solver.tree
        self._size = HANDS.size[solver.tree.hands, None]
        # Always hitting reaches every hand, so that no row is without weight.
        self._weights = solver.tree.reach(dealt, np.ones_like(dealt, dtype=bool))
        self._best = Play(solver)
        self.stakes: dict[Cell, tuple[float, float]] = {}
        """For the rows that are not by number of cards: how often, and what an error costs."""

    def for_later_moves(self) -> Cells:
        """By number of cards, in full; and for doubled hands and free ones."""
        rules, tree, cells = self._rules, self._tree, Cells()
        if rules.bonuses or rules.double_any_cards:
            nets = self._best.nets
            starts = [HANDS.number(hand) for hand in STARTS] * rules.bonuses
            plain = (self._size == 2) & ~np.isin(tree.hands, starts)[:, None]
            cells |= self._rows({move: nets[move] for move in (STAND, HIT)}, plain)
            cells |= self._sized_rows(nets)
        if rules.rescue:
            nets = {STAND: 2 * tree.plain, SURRENDER: 2 * rescued(tree)}
            cells |= self._rows(nets, self._size > 2, DOUBLED, _SHARE_DOUBLED)
        if rules.free_splits:
            nets = Play(self._solver, is_free=True).nets
            may_double = self._solver.doubles_on[tree.hands, None]
            doubles = np.where(may_double, nets[DOUBLE][:-1], nets[HIT][:-1] - 1)
            first = self._rows(nets | {DOUBLE: doubles}, self._size == 2, FREE, _SHARE_FREE)
            later = self._rows({move: nets[move] for move in (STAND, HIT)}, self._size > 1, FREE)
            cells |= {
                c: f"D{code.lower()}" if first[c][0] == "D" else code for c, code in later.items()
            }
        return cells

    def for_suits(self, chart: Chart) -> Cells:
        """Only where a hand that may become 6-7-8 or 7-7-7 is played otherwise."""
        play, cells = Play(self._solver, chart), Cells()
        for hand in STARTS * self._rules.bonuses:
            ranks, shown = [card.rank for card in cards_of(hand)], dict[str, str]()
            for suits, share in (("hc", 3 / 4), ("hh", 3 / 16), ("ss", 1 / 16)):
                cards, own = [*map(Card, ranks, suits)], {}
                if not (rows := suit_rows(cards)):
                    continue
                for rank, (upcard, column) in enumerate(zip(CARDS, COLUMNS, strict=True)):
                    values = play.with_suits(play.by_upcard(hand)[rank], cards, upcard)
                    best, second, *_ = ranked = sorted(values, key=lambda move: -values[move])
                    own[rows[0], column] = code_for(ranked)
                    often = share * float(self._solver.deal_chance(hand)[rank])
                    self.stakes[rows[0], column] = often, values[best] - values[second]
                    shown.setdefault(column, chart[without_size(rows[0]), column])
                if any(code != shown[column] for (_, column), code in own.items()):
                    cells |= own
                    shown = {column: code for (_, column), code in own.items()}
        return cells

    def pruned(self, cells: Mapping[Cell, str]) -> Cells:
        """Without the rows by number of cards that say what their total's row does."""

        def implied(row: str, upcard: str) -> str:
            code = cells[without_size(row), upcard]
            return code if code[0] == "D" and self._rules.double_any_cards else hit_or_stand(code)

        if not (self._rules.bonuses or self._rules.double_any_cards):
            return dict(cells)
        sized = {row for row, _ in cells} & {*SIZED_ROWS}
        same = {row for row in sized if all(cells[row, up] == implied(row, up) for up in UPCARDS)}
        return {cell: code for cell, code in cells.items() if cell[0] not in same}

    def _sized_rows(self, nets: Values) -> Cells:
        rows, tree, cells = rows_with(SIZED_ROWS), self._tree, {}
        weights = self._weights * tree.may_hit
        may_double = rows.sums(tree.hands, weights * self._solver.may_double[tree.hands, None])
        sums = {move: rows.sums(tree.hands, weights * net[:-1]) for move, net in nets.items()}
        held = rows.sums(tree.hands, weights)
        for place, row in enumerate(rows.names):
            for rank, column in (
                enumerate(COLUMNS) if row in SIZED_ROWS and held[place].any() else ()
            ):
                moves = (STAND, HIT, DOUBLE) if may_double[place, rank] else (STAND, HIT)
                cells[row, column] = _code({move: sums[move][place, rank] for move in moves})
        return cells

    def _rows(self, nets: Values, among: Array, kind: str = "", share: float = 0) -> Cells:
        rows, hands, weights = rows_with(()), self._tree.hands, self._weights * among
        sums = {move: rows.sums(hands, weights * net[: len(hands)]) for move, net in nets.items()}
        held, cells = rows.sums(hands, weights), {}
        for row in _TOTALS:
            place, name = rows.names.index(row), f"{row}/{kind}" if kind else row
            for rank, column in enumerate(COLUMNS):
                worth = {move: float(each[place, rank]) for move, each in sums.items()}
                cells[name, column] = _code(worth)
                if share and row not in _ONLY_AS_PAIRS and (weight := float(held[place, rank])):
                    *_, second, best = sorted(worth.values())
                    self.stakes[name, column] = share * weight, (best - second) / weight
        return cells


def _code(worth: dict[Action, float]) -> str:
    """A tie goes to the first."""
    return code_for(sorted(worth, key=lambda move: -worth[move]))
