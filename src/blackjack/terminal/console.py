"""Writing lines to a terminal or a pipe, and reading answers."""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

from rich.console import Console, RenderableType
from rich.text import Text

from blackjack.engine.errors import BlackjackError
from blackjack.screens.lines import Line, Tone

T = TypeVar("T")

TONES: dict[Tone, str] = {"plain": "", "good": "green", "bad": "red", "coach": "cyan"}
LONGEST_ANSWER = 1000


def can_draw_suits() -> bool:
    try:
        "♠♥♦♣╭─░".encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True


class Leave(Exception):  # noqa: N818
    """The player has chosen to go."""


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with 1


class Lines:
    """A scrolling conversation. Text is always shown as text, never read as markup."""

    def __init__(self, *, ascii: bool = False) -> None:
        self.console = _Console(markup=False, highlight=False, emoji=False)
        self.ascii = ascii or not can_draw_suits()
        self.paced = sys.stdout.isatty()

    def say(self, text: str = "", style: str = "") -> None:
        # A pipe has no width, so its sentences stay whole.
        self.console.print(Text(text, style), soft_wrap=not self.console.is_terminal)

    def tell(self, *lines: Line) -> None:
        for line in lines:
            self.say(line.text, TONES[line.tone])

    def refuse(self, reason: object) -> None:
        self.say(str(reason), TONES["bad"])

    def draw(self, picture: str | Text, style: str = "") -> None:
        self.console.print(picture, style=style, soft_wrap=True)

    def show(self, renderable: RenderableType) -> None:
        self.console.print(renderable)

    def pause(self, seconds: float) -> None:
        if self.paced:
            time.sleep(seconds)

    def flash(self, text: Text, seconds: float) -> None:
        """Show one line for a while, then write over it."""
        self.console.print(text, end="")
        time.sleep(seconds)
        self.console.file.write(f"\r{' ' * text.cell_len}\r")

    def ask(self, prompt: str, meanwhile: Callable[[], None] = lambda: None) -> str:
        """One line of input. Raises EOFError at the end of input."""
        self.console.print(Text(f"{prompt} ", "bold"), end="", soft_wrap=True)
        meanwhile()
        answer = rest = sys.stdin.readline(LONGEST_ANSWER) if sys.stdin else ""
        while len(rest) == LONGEST_ANSWER and not rest.endswith("\n"):
            rest = sys.stdin.readline(LONGEST_ANSWER)
        if not answer:
            raise EOFError
        if not sys.stdin.isatty():
            self.say()  # nobody's Enter ended the prompt's line
        return answer.strip()

    def agrees(self, question: str) -> bool:
        return self.ask(f"{question} (y/n)").lower() in ("y", "yes")

    def ask_until(self, prompt: str, read: Callable[[str], T], usual: str = "") -> T:
        """Ask until `read` accepts the answer. Enter alone answers `usual`."""
        while True:
            try:
                return read(self.ask(f"{prompt} [{usual}]" if usual else prompt) or usual)
            except BlackjackError as error:
                self.refuse(error)
