"""Which row of a chart each hand of the catalogue goes by, when it can only hit or stand."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from blackjack.analysis.catalogue import HANDS, Array
from blackjack.strategy.chart import CARD_OF_VALUE, Chart, column_of, hit_or_stand, sized_row

COLUMNS = [column_of(CARD_OF_VALUE[rank + 1]) for rank in range(10)]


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
    rows = rows_with(chart.sized_rows)
    codes = [[hit_or_stand(chart.get((row, up), "S")) for up in COLUMNS] for row in rows.names]
    hits: Array = (np.array(codes) == "H")[rows.of_hand]
    return hits
