"""Which row of a chart each hand of the catalogue goes by, when it can only hit or stand."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from blackjack.analysis.catalogue import HANDS, Array
from blackjack.engine.moves import HIT, Action
from blackjack.strategy.chart import (
    CARD_OF_VALUE,
    CODES,
    DOUBLED,
    Chart,
    column_of,
    sized_row,
    without_size,
)

COLUMNS = [column_of(CARD_OF_VALUE[rank + 1]) for rank in range(10)]
_CODE_FOR = {moves: code for code, moves in CODES.items()}


class Rows(NamedTuple):
    names: list[str]
    of_hand: Array
    """By catalogue number, a place in `names`."""

    def sums(self, hands: Array, values: Array) -> Array:
        """By row and upcard, from `values` by hand and upcard."""
        sums = np.zeros((len(self.names), 10))
        np.add.at(sums, self.of_hand[hands], values)
        return sums


@lru_cache(maxsize=16)
def rows_with(sized_rows: tuple[str, ...]) -> Rows:
    """The rows for totals, and these exceptions by number of cards."""
    names = []
    for total, soft, size in np.column_stack([HANDS.total, HANDS.soft, HANDS.size]).tolist():
        row = f"{'S' if soft else 'H'}{total}"
        names.append(sized_row(row, size) if sized_row(row, size) in sized_rows else row)
    distinct, of_hand = np.unique(names, return_inverse=True)
    return Rows(distinct.tolist(), of_hand)


def hits_by(chart: Chart) -> Array:
    """By hand and upcard, whether the chart hits when it can only hit or stand."""
    return cells_with(chart, HIT)


def cells_with(chart: Chart, move: Action, kind: str = "") -> Array:
    """By hand and upcard, whether its code has the move: in the rows of this kind, if any."""
    rows = rows_with(chart.sized_rows)

    def code(row: str, upcard: str) -> str:
        usual = "S" if kind == DOUBLED else chart.get((row, upcard), "S")
        return chart.get((f"{without_size(row)}/{kind}", upcard), usual) if kind else usual

    found = [[move in CODES[code(row, up)] for up in COLUMNS] for row in rows.names]
    has_move: Array = np.array(found)[rows.of_hand]
    return has_move


def code_for(ranked: list[Action]) -> str:
    """The code for the first move, falling back on the best that a code can name."""
    options = [(ranked[0],), *((ranked[0], move) for move in ranked[1:])]
    return next(_CODE_FOR[moves] for moves in options if moves in _CODE_FOR)
