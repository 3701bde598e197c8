"""The last words of a visit, in either mode."""

from collections.abc import Sequence
from contextlib import suppress

from blackjack.play.sitting import Sitting
from blackjack.storage.errors import StoreError
from blackjack.terminal.console import Lines
from blackjack.terminal.drawing import art
from blackjack.text import prompts


def say_goodbye(lines: Lines, sittings: Sequence[Sitting]) -> None:
    for sitting in sittings:
        with suppress(StoreError):
            lines.tell(*sitting.farewell())
    lines.draw(art.framed(prompts.THANKS), "bold green")
