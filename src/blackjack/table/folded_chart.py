"""A Spanish 21 chart as such charts are printed: the exceptions are marks in the main squares."""

from blackjack.engine.moves import STAND
from blackjack.screens.parts import Square
from blackjack.strategy.chart import (
    CODES,
    LEGEND,
    SUIT_KINDS,
    UPCARDS,
    Chart,
    can_be_held,
    hit_or_stand,
    sized_row,
    without_size,
)

_MARKS = dict(zip(SUIT_KINDS, "*'\"", strict=True))
KEY = [
    Square("S4", STAND, "stand, but with 4 cards or more, hit. D4 and R4 are alike"),
    *(Square(f"S{_MARKS[k]}", STAND, f"stand, but hit {when}") for k, when in SUIT_KINDS.items()),
]


def folded(chart: Chart, row: str) -> list[Square] | None:
    """None if some exception to this row does not fit a mark."""
    squares = [_square(chart, row, upcard) for upcard in UPCARDS]
    return [*filter(None, squares)] if all(squares) else None


def _square(chart: Chart, row: str, upcard: str) -> Square | None:
    code = chart[row, upcard]
    text, meaning = code, LEGEND[code]
    usual = hit_or_stand(code) if code[0] == "R" else code
    sizes = [size for size in range(3, 7) if can_be_held(row, size)]
    later = {size: chart.get((sized_row(row, size), upcard), usual) for size in sizes}
    if changed := [size for size in sizes if later[size][0] != usual[0]]:
        if any(later[size] != "H" for size in sizes if size >= changed[0]):
            return None
        text = f"{code[0]}{changed[0]}"
        meaning += f"; with {changed[0]} cards or more, hit"
    own = [each for each in chart.special_rows if without_size(each) == row]
    if suited := [r for r in own if r.partition("/")[2] in _MARKS and chart[r, upcard] != code]:
        if any(chart[each, upcard] != "H" for each in suited):
            return None
        kind = suited[0].partition("/")[2]
        text, meaning = text + _MARKS[kind], f"{meaning}; hit {SUIT_KINDS[kind]}"
    return Square(text, CODES[code][0], meaning)
