"""Whether the cells in which a letter stands show that it means what it usually does."""

from itertools import product
from typing import NamedTuple

from blackjack.strategy.chart import PAIR_ROWS, ROWS, UPCARDS, Cell
from blackjack.strategy.chart_words import NO_SPLIT


class _Places(NamedTuple):
    somewhere: set[Cell]
    """The move plainly belongs here. There are several, as a chart may leave out rows."""
    nowhere: set[Cell]
    """A letter that stands here may well be another move."""


def _cells(rows: str, upcards: str = "".join(UPCARDS)) -> set[Cell]:
    return set(product(rows.split(), upcards))


_EVERY_CELL = set(product(ROWS, UPCARDS))
_NOT_PAIRS = _EVERY_CELL - set(product(PAIR_ROWS, UPCARDS))
_NEVER_DOUBLED = _cells("H5 H14 H15 H16", "789TA") | _cells("H17 H18 H19 H20")
# The low totals and pairs are for early surrender.
_NEVER_SURRENDERED = (
    _EVERY_CELL - _cells("H12 H13 H14 H15 H16 H17 P6 P7 P8", "89TA") - _cells("H5 H6 H7 P2 P3", "A")
)
_PLACES = {
    "H": _Places(_cells("H5 H9", "T"), _cells("H18 H19 H20")),
    "S": _Places(_cells("H17 H20", "6"), _cells("H5 H9 H10 H11")),
    "P": _Places(_cells("P8", "6"), _NOT_PAIRS),
    NO_SPLIT: _Places(_cells("P5 PT", "T"), _NOT_PAIRS),
    "D": _Places(_cells("H11", "6"), _NEVER_DOUBLED),
    "Dh": _Places(_cells("H11", "6"), _NEVER_DOUBLED),
    "Ds": _Places(_cells("S18 S19", "3456"), _NEVER_DOUBLED | _cells("H9 H10 H11")),
    "R": _Places(_cells("H15 H16", "9TA"), _NEVER_SURRENDERED),
    "Rh": _Places(_cells("H15 H16", "9TA"), _NEVER_SURRENDERED),
    "Rs": _Places(_cells("H15 H16 H17 P7", "TA"), _NEVER_SURRENDERED | _cells("H16", "9")),
    "Rp": _Places(_cells("P8", "9TA"), _NEVER_SURRENDERED | _NOT_PAIRS),
}


def bears_out(code: str, cells: set[Cell]) -> bool:
    """Whether a letter that stands in just these cells plainly means `code`."""
    places = _PLACES[code]
    return bool(cells & places.somewhere) and not cells & places.nowhere
