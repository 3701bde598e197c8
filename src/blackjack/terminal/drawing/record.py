"""A player's record, in pictures made of characters."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rich.console import Group, RenderableType
from rich.text import Text

from blackjack.coach.figures import values_in_words
from blackjack.engine.cards import Card
from blackjack.engine.money import money
from blackjack.engine.rules import Rules
from blackjack.stats.past_rounds import PastRound
from blackjack.stats.record import Record
from blackjack.strategy.chart import Cell
from blackjack.terminal.drawing.cards import compact
from blackjack.terminal.drawing.chart import grids
from blackjack.text.record import EMPTY, MASTERY
from blackjack.text.rulebook import short_form

_LEVELS = (("X", "#000000 on #ff9d94"), ("o", "#000000 on #ffe27a"), ("+", "#000000 on #8fdc9b"))
_MARGIN = 10

Series = Sequence[tuple[float, float]]


def record_page(record: Record, width: int, *, ascii: bool) -> Group:
    return Group(*_sections(record, min(width, 100), ascii))


def _heading(text: str) -> Text:
    return Text(f"\n{text}", "bold")


def _sections(record: Record, width: int, ascii: bool) -> Iterator[RenderableType]:
    name, scope = record.totals.name, record.totals.scope
    yield Text(f"{name}'s record" if name else "Your record", "bold")
    if record.breakdown.rounds:
        dot, faint = ("*", ".") if ascii else ("●", "·")
        yield _heading(record.bankroll_title)
        series: dict[str, Series] = {
            faint: [(point.played, point.expected) for point in record.bankroll],
            dot: [(point.played, point.actual) for point in record.bankroll],
        }
        yield _plot(series, width, 9, step=1)
        yield Text(f"{'':{_MARGIN}}{dot} you   {faint} expected")
        yield _heading(f"Where the net came from, in {scope}")
        yield from _bars(record, width, "#" if ascii else "█")
        yield Text("The house edge and mistakes are worked out from a fresh shoe.")
        yield Text(record.luck_in_words)
        if len(record.accuracy) > 1:
            yield _heading("Decisions without a mistake, at every table")
            shares = [(last, 100 * share) for last, share in record.accuracy]
            yield _plot({dot: shares}, width, 5, step=10, unit="%")
    elif not record.totals.rounds:
        yield Text(EMPTY)
    if record.mastery:
        yield _heading("Mastery, at the table and in practice")
        yield grids(lambda cell: _mastery(record, cell))
        key = [f"{mark} {meaning}" for (mark, _), meaning in zip(_LEVELS, MASTERY, strict=True)]
        yield Text("   ".join([*key, ". not met yet"]))
    if record.costly_hands:
        yield _heading(f"Your costliest mistakes, in {scope}")
    for hand in record.costly_hands:
        yield Text(f"  {hand.text}\n    {drill_command(name, hand.drill)}")
    if record.recent:
        yield _heading("Recent rounds (blackjack stats --round N opens one)")
        yield from (_round_line(past, ascii) for past in record.recent)
        yield _heading("Totals")
        yield from (Text(f"  {label:<14}{value}") for label, value in record.totals.facts())
    step = record.next_step
    yield _heading(step.text)
    yield Text(f"  {drill_command(name, step.drill) if step.drill else 'blackjack'}")


def drill_command(name: str, drill: dict[str, str]) -> str:
    words = ["blackjack", "practice", "--name", name]
    for field, value in drill.items():
        words += (
            ["--table", short_form(Rules.parse(value))]
            if field == "rules"
            else [f"--{field}", value]
        )
    return " ".join(map(_quoted, words))


def _quoted(word: str) -> str:
    """In double quotes, since cmd.exe knows no others. No name or rule holds a " or a $."""
    return word if re.fullmatch(r"[\w.-]+", word) else f'"{word}"'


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


def _mastery(record: Record, cell: Cell) -> Text:
    mark, style = _LEVELS[record.mastery[cell].level] if cell in record.mastery else (".", "dim")
    return Text(f" {mark} ", style)


def _round_line(past: PastRound, ascii: bool) -> Text:
    def shown(cards: list[Card]) -> Text:
        return compact(cards, width=60, ascii=ascii)

    if past.is_damaged:
        return Text(f"  {past.number:>5}  {past.description}: {past.result}", "red")
    hands = Text(" / ").join(map(shown, past.hands))
    line = Text.assemble(
        f"  {past.number:>5}  ", hands, " v ", shown(past.dealer), f"  {past.result}"
    )
    if any(move.is_mistake for move in past.moves):
        line.append(", with a mistake", "red")
    if any(move.is_damaged for move in past.moves):
        line.append(", with a damaged move", "red")
    return line


def round_page(past: PastRound, *, ascii: bool) -> Group:
    if past.is_damaged:
        return Group(_round_line(past, ascii))
    lines = [
        Text(f"Round {past.number:,}, {past.at}\nTable: {past.rules}"),
        _round_line(past, ascii),
    ]
    for move in past.moves:
        values = values_in_words(move.values)
        lines.append(
            Text.assemble((f"\n{move.text}", "red" if move.is_mistake else ""), f"\n  {values}")
        )
    return Group(*lines, *([] if past.moves else [Text("\nThere was no move to make.")]))
