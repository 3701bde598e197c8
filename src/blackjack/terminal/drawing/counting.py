"""A counting session's replay of cards, and its part of the record."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from blackjack.counting.summary_words import DAY_COLUMNS, HEADING, NO_FAULTS
from blackjack.engine.cards import Card
from blackjack.table import commands
from blackjack.terminal.drawing import cards

if TYPE_CHECKING:
    from blackjack.counting.summary import Summary

_CELL = 10


def replay(counted: Sequence[tuple[Card, str]], width: int, *, ascii: bool) -> list[Text]:
    """Rows of cards, each with the count after it."""
    cells = [
        Text.assemble(cards.compact([card], width=3, ascii=ascii), f" {count}")
        for card, count in counted
    ]
    for cell in cells:
        cell.pad_right(_CELL - cell.cell_len)
    across = max(width // _CELL, 1)
    return [Text().join(cells[start : start + across]) for start in range(0, len(cells), across)]


def sessions(summaries: Sequence["Summary"], player: str | None) -> Iterator[Text]:
    """With `player`, each kind of error has the command for its drill."""
    for summary in summaries:
        yield Text(f"\n{HEADING}: {summary.name}", "bold")
        yield from (Text(f"  {label:<10}{text}") for label, text in summary.facts)
        for fault in summary.faults:
            yield Text(f"  {fault.text}")
            if player:
                command = commands.drill_command(player, fault.drill)
                yield Text(f"     {command}", overflow="ignore", no_wrap=True)
        if not summary.faults:
            yield Text(f"  {NO_FAULTS}")
        yield Text(summary.verdict.text)
        yield _row(DAY_COLUMNS, "bold")
        yield from map(_row, summary.day_rows)


def _row(cells: Sequence[str], style: str = "") -> Text:
    day, *figures = cells
    widths = (len(title) + 2 for title in DAY_COLUMNS[1:])
    return Text(f"  {day:<10}{''.join(map(str.rjust, figures, widths))}", style)
