"""The last words of a visit, in either mode."""

from contextlib import suppress
from dataclasses import replace

from blackjack.app import show
from blackjack.app.local import LocalApp
from blackjack.engine.errors import BlackjackError
from blackjack.screens.actions import LEAVE
from blackjack.screens.screen import Screen
from blackjack.storage.errors import StoreError
from blackjack.terminal.console import Lines
from blackjack.terminal.drawing import art


def break_off(app: LocalApp, in_view: Screen | None) -> Screen:
    """The last screen, for a player who has not asked for it. A stage has its say on being left."""
    news = []
    if app.visit and in_view and in_view.layout == "stage" and in_view.back:
        with suppress(BlackjackError, StoreError):
            news = show(app.visit, in_view.back).news
    return replace(app.do(LEAVE), news=news)


def say_goodbye(lines: Lines, last: Screen) -> None:
    lines.show([*last.news, *last.parts])
    lines.draw(art.framed(last.title), "bold green")
