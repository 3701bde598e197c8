"""A player's record, in pictures made of characters."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text

from blackjack.engine.money import money
from blackjack.record.overview import Record
from blackjack.record.words import EMPTY, MASTERY, MASTERY_AXES, NET_PARTS_MEANING
from blackjack.strategy.chart import HARD_ROWS, PAIR_ROWS, SOFT_ROWS, UPCARDS, Cell
from blackjack.table.chart_formats import row_label
from blackjack.table.commands import drill_command
from blackjack.terminal.drawing import counting
from blackjack.terminal.drawing.past_rounds import round_line

_LEVELS = (("X", "#000000 on #ff9d94"), ("o", "#000000 on #ffe27a"), ("+", "#000000 on #8fdc9b"))
_MARGIN = 10

Series = Sequence[tuple[float, float]]


def record_page(record: Record, width: int, *, ascii: bool, with_commands: bool = False) -> Group:
    """`with_commands` is for a reader at the shell, who has no keys to press."""
    name = record.totals.name
    return Group(
        Text(f"{name}'s record" if name else "Your record", "bold"),
        *_highlights(record, with_commands),
        *_pictures(record, min(width, 100), ascii),
        *counting.sessions(record.counting, name if with_commands else None),
        *_rounds_and_totals(record, ascii, with_commands),
    )


def _heading(text: str) -> Text:
    return Text(f"\n{text}", "bold")


def _highlights(record: Record, with_commands: bool) -> Iterator[Text]:
    if record.bests:
        yield _heading("Personal bests")
        yield from (Text(f"  {best.text}") for best in record.bests)
    if record.costly_hands:
        how = "" if with_commands else " (its number drills one)"
        yield _heading(f"Your costliest mistakes, in {record.totals.scope}{how}")
    for number, hand in enumerate(record.costly_hands, 1):
        yield Text(f"  {number}  {hand.text}")
        if with_commands:
            yield Text(
                f"     {drill_command(record.totals.name, hand.drill)}",
                overflow="ignore",
                no_wrap=True,
            )


def _pictures(record: Record, width: int, ascii: bool) -> Iterator[RenderableType]:
    scope = record.totals.scope
    if record.breakdown.rounds:
        dot, faint = ("*", ".") if ascii else ("●", "·")
        yield _heading(record.bankroll_title)
        series: dict[str, Series] = {
            faint: [(point.played, point.expected) for point in record.bankroll],
            dot: [(point.played, point.actual) for point in record.bankroll],
        }
        yield _plot(series, width, 9, step=1)
        yield Text(f"{'':{_MARGIN}}{dot} you   {faint} expected")
        yield _heading(f"Skill and luck, in {scope}")
        yield from _bars(record, width, "#" if ascii else "█")
        yield Text(NET_PARTS_MEANING)
        yield Text(record.luck_in_words)
        if len(record.accuracy) > 1:
            yield _heading("Decisions without a mistake, at every table")
            shares = [(last, 100 * share) for last, share in record.accuracy]
            yield _plot({dot: shares}, width, 5, step=10, unit="%")
    elif not (record.totals.rounds or record.counting):
        yield Text(EMPTY)
    if record.mastery:
        yield _heading("How well you know each hand")
        yield Text(MASTERY_AXES)
        yield _heat_map(record)
        key = [f"{mark} {meaning}" for (mark, _), meaning in zip(_LEVELS, MASTERY, strict=True)]
        yield Text("\n" + "   ".join([*key, ". not met yet"]))


def _rounds_and_totals(record: Record, ascii: bool, with_commands: bool) -> Iterator[Text]:
    if record.recent:
        how = " (see --round N, --before N and --mistakes)" if with_commands else ""
        yield _heading(f"Recent rounds{how}")
        yield from (round_line(past, ascii=ascii) for past in record.recent)
        yield _heading("Totals")
        yield from (Text(f"  {label:<14}{value}") for label, value in record.totals.facts())
    step = record.next_step
    yield _heading(step.text)
    if with_commands:
        command = "blackjack tour" if step.choice == "tour" else "blackjack"
        yield Text(f"  {drill_command(record.totals.name, step.drill) if step.drill else command}")


def _axis(values: Sequence[float], step: int) -> tuple[int, int]:
    """Two different multiples of `step` that hold the values between them."""
    low, high = math.floor(min(values) / step) * step, math.ceil(max(values) / step) * step
    if low < high:
        return low, high
    return (low - step, high) if low > 0 else (low, high + step)


def _plot(series: dict[str, Series], width: int, height: int, *, step: int, unit: str = "") -> Text:
    """Later series are drawn over earlier ones."""
    xs, ys = zip(*(point for points in series.values() for point in points), strict=True)
    columns, (low, high) = max(width - _MARGIN - 1, 2), _axis(ys, step)
    rows = [[" "] * columns for _ in range(height)]
    for mark, points in series.items():
        for column in range(columns):
            y = _between(points, min(xs) + (max(xs) - min(xs)) * column / (columns - 1))
            rows[round((high - y) / (high - low) * (height - 1))][column] = mark
    labels = {0: f"{high:,}{unit}", height - 1: f"{low:,}{unit}"}
    lines = [f"{labels.get(n, ''):>{_MARGIN - 2}} |{''.join(row)}" for n, row in enumerate(rows)]
    first, last = f"round {min(xs):,}", f"{max(xs):,}"
    lines.append(f"{'':{_MARGIN}}{first}{last:>{max(columns - len(first), 0)}}")
    return Text("\n".join(lines), no_wrap=True, overflow="crop")


def _between(points: Series, x: float) -> float:
    for (x0, y0), (x1, y1) in pairwise(points):
        if x <= x1:
            return y0 + (y1 - y0) * (x - x0) / (x1 - x0)
    return points[-1][1]


def _bars(record: Record, width: int, block: str) -> Iterator[Text]:
    half, largest = max((width - 28) // 2, 1), max(map(abs, record.bars.values())) or 1
    for label, amount in record.bars.items():
        bar = block * round(half * abs(amount) / largest)
        left, right = (bar, "") if amount < 0 else ("", bar)
        figures = f"  {label:<11}{money(amount, signed=True):>12} "
        yield Text.assemble(figures, (f"{left:>{half}}", "red"), "|", (right, "green"))


def _heat_map(record: Record) -> Columns:
    """Only the rows that the player has met."""
    met, blocks = {row for row, _ in record.mastery}, []
    dealer = "".join(f"{upcard.replace('T', '10'):>2} " for upcard in UPCARDS)
    for rows in (HARD_ROWS, SOFT_ROWS + PAIR_ROWS):
        lines = [
            Text.assemble(f"{row_label(row):<7}", *(_square(record, (row, up)) for up in UPCARDS))
            for row in rows
            if row in met
        ]
        if lines:
            blocks.append(Text("\n").join([Text(f"\n{'Dealer':<7}{dealer}", "bold"), *lines]))
    return Columns(blocks, padding=(0, 2))


def _square(record: Record, cell: Cell) -> Text:
    mark, style = _LEVELS[record.mastery[cell].level] if cell in record.mastery else (".", "dim")
    return Text(f" {mark} ", style)
