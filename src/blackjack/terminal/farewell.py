"""The last words of a visit, in either mode."""

from collections.abc import Sequence
from contextlib import suppress

from blackjack.screens.lines import Line
from blackjack.storage.errors import StoreError
from blackjack.table import prompts
from blackjack.table.session import TableSession
from blackjack.terminal.console import Lines
from blackjack.terminal.drawing import art
from blackjack.terminal.drawing.art import marks


def say_goodbye(lines: Lines, sittings: Sequence[TableSession]) -> None:
    for sitting in sittings:
        with suppress(StoreError):
            for text, tone in sitting.farewell():
                lines.tell(Line(marks(text, ascii=lines.ascii), tone))
    lines.draw(art.framed(prompts.THANKS), "bold green")
