"""Unfolding grids that stand side by side, as `blackjack chart` prints them."""

import re
from itertools import takewhile

from blackjack.strategy.chart import UPCARDS

_WIDEST_PAGE, _WIDEST_GUTTER = 300, 20
_TWO_HEADERS = re.compile(rf"((?: +(?:10|[2-9TA])){{{len(UPCARDS)}}})\b.* 2 +3 +4 +5 +6 ")

_Numbered = list[tuple[int, str]]


def one_below_another(lines: _Numbered) -> _Numbered:
    for index, (_, line) in enumerate(lines):
        if headers := _TWO_HEADERS.search(line[:_WIDEST_PAGE]):
            gutters = range(headers.end(1), headers.end(1) + _WIDEST_GUTTER)
            gutter = max(gutters, key=lambda place: len(_clear_at(place, lines[index:])))
            start = index - len(_clear_at(gutter, lines[:index][-1:]))  # with the grids' titles
            block = _clear_at(gutter, lines[start:])
            left = [(number, text[:gutter]) for number, text in block]
            right = [(number, text[gutter:_WIDEST_PAGE]) for number, text in block]
            return lines[:start] + left + one_below_another(right) + lines[start + len(block) :]
    return lines


def _clear_at(place: int, lines: _Numbered) -> _Numbered:
    """The lines before the first that runs across a gutter at `place`."""
    return list(takewhile(lambda line: not line[1][place : place + 2].strip(), lines))
