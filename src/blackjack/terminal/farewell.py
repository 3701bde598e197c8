"""The last words of a visit, in either mode."""

from contextlib import suppress

from blackjack.app import prompts
from blackjack.app.database import StoreError
from blackjack.app.session import Session
from blackjack.terminal import art
from blackjack.terminal.console import Lines


def say_goodbye(lines: Lines, session: Session | None) -> None:
    if session:
        with suppress(StoreError):
            lines.tell(*session.recap())
    lines.draw(art.framed(prompts.THANKS), "bold green")
