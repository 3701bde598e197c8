"""Graphs and bars, in characters."""

import math
from collections.abc import Sequence
from itertools import pairwise

from rich.text import Text

from blackjack.screens.parts import Bars, Graph
from blackjack.terminal.drawing.blocks import Block

_MARGIN = 10
_MARKS = {"main": "●", "faint": "·", "good": "+", "bad": "-"}


def plot(graph: Graph, width: int, *, ascii: bool) -> Block:
    """Later series are drawn over earlier ones."""
    series = [each for each in graph.series if each.points]
    if not series:
        return []
    marks = _MARKS | ({"main": "*", "faint": "."} if ascii else {})
    xs, ys = zip(*(point for each in series for point in each.points), strict=True)
    low, high = _axis([*ys, 0] if graph.is_from_zero else ys)
    columns, height = max(width - _MARGIN - 1, 2), 9 if series[1:] else 5
    rows = [[" "] * columns for _ in range(height)]
    for each in series:
        for column in range(columns):
            y = _between(each.points, min(xs) + (max(xs) - min(xs)) * column / (columns - 1))
            rows[round((high - y) / (high - low) * (height - 1))][column] = marks[each.style]
    labels = {0: f"{high:,}{graph.unit}", height - 1: f"{low:,}{graph.unit}"}
    lines = [f"{labels.get(n, ''):>{_MARGIN - 2}} |{''.join(row)}" for n, row in enumerate(rows)]
    first, last = f"{graph.across} {min(xs):,.10g}", f"{max(xs):,.10g}"
    lines.append(f"{'':{_MARGIN}}{first}{last:>{max(columns - len(first), 0)}}")
    if series[1:]:
        key = (f"{marks[each.style]} {each.name.lower()}" for each in reversed(series))
        lines.append(" " * _MARGIN + "   ".join(key))
    return [*map(Text, lines)]


def bars(part: Bars, width: int, inks: tuple[str, str], *, ascii: bool) -> Block:
    """`inks` are for amounts below zero, and above."""
    names = max([11, *(len(name) for name, _, _ in part.rows)])
    half = max((width - names - 17) // 2, 1)
    largest = max((abs(amount) for _, amount, _ in part.rows), default=0) or 1
    rows = []
    for name, amount, text in part.rows:
        bar = ("#" if ascii else "█") * round(half * abs(amount) / largest)
        left, right = (bar, "") if amount < 0 else ("", bar)
        figures = f"  {name:<{names}}{text:>12} "
        rows.append(Text.assemble(figures, (left.rjust(half), inks[0]), "|", (right, inks[1])))
    return rows


def _axis(values: Sequence[float]) -> tuple[int, int]:
    """Two different whole numbers that hold the values between them."""
    low, high = math.floor(min(values)), math.ceil(max(values))
    if low < high:
        return low, high
    return (low - 1, high) if low > 0 else (low, high + 1)


def _between(points: Sequence[tuple[float, float]], x: float) -> float:
    for (x0, y0), (x1, y1) in pairwise(points):
        if x <= x1:
            return y0 + (y1 - y0) * (x - x0) / (x1 - x0) if x > x0 else y0
    return points[-1][1]
