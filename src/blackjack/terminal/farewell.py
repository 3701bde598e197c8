"""The last words of a visit, in either mode."""

from collections.abc import Sequence
from contextlib import suppress

from blackjack.play.sitting import Sitting
from blackjack.storage.errors import StoreError
from blackjack.terminal.console import Lines
from blackjack.terminal.drawing import art
from blackjack.terminal.drawing.art import marks
from blackjack.text import prompts
from blackjack.text.lines import Line


def say_goodbye(lines: Lines, sittings: Sequence[Sitting]) -> None:
    for sitting in sittings:
        with suppress(StoreError):
            for text, tone in sitting.farewell():
                lines.tell(Line(marks(text, ascii=lines.ascii), tone))
    lines.draw(art.framed(prompts.THANKS), "bold green")
