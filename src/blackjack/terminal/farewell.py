"""The last words of a visit, in either mode."""

from contextlib import suppress

from blackjack.play.session import Session
from blackjack.storage.errors import StoreError
from blackjack.terminal.console import Lines
from blackjack.terminal.drawing import art
from blackjack.text import prompts


def say_goodbye(lines: Lines, session: Session | None) -> None:
    if session:
        with suppress(StoreError):
            lines.tell(*session.recap())
    lines.draw(art.framed(prompts.THANKS), "bold green")
