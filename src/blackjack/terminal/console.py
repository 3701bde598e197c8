"""Writing lines to a terminal or a pipe, and reading answers."""

import sys
import time
from collections.abc import Callable, Sequence

from rich.console import Console
from rich.text import Text

from blackjack.screens.lines import Line
from blackjack.screens.parts import Part
from blackjack.terminal.drawing.art import marks
from blackjack.terminal.drawing.parts import TONES, Pen

LONGEST_ANSWER = 1000


def can_draw_suits() -> bool:
    try:
        "♠♥♦♣╭─░".encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with 1


class Lines:
    """A scrolling conversation. Text is always shown as text, never read as markup."""

    def __init__(self, *, ascii: bool = False, with_commands: bool = False) -> None:
        self.console = _Console(markup=False, highlight=False, emoji=False)
        self.ascii = ascii or not can_draw_suits()
        self.paced = sys.stdout.isatty()
        self._with_commands = with_commands
        self.meanwhile: Callable[[], None] = lambda: None
        """Called when a question is on show."""

    def say(self, text: str = "", style: str = "") -> None:
        # A pipe has no width, so its sentences stay whole.
        said = Text(marks(text, ascii=self.ascii), style)
        self.console.print(said, soft_wrap=not self.console.is_terminal)

    def tell(self, *lines: Line) -> None:
        for line in lines:
            self.say(line.text, TONES[line.tone])

    def refuse(self, reason: object) -> None:
        self.say(str(reason), TONES["bad"])

    def draw(self, picture: str | Text, style: str = "") -> None:
        self.console.print(picture, style=style, soft_wrap=True)

    def show(self, parts: Sequence[Part]) -> None:
        pen = Pen(self.console.width, self.ascii, with_commands=self._with_commands)
        for row in pen.draw(parts):
            self.console.print(row, soft_wrap=bool(row.no_wrap) or not self.console.is_terminal)

    def pause(self, seconds: float) -> None:
        if self.paced:
            time.sleep(seconds)

    def flash(self, text: Text, seconds: float) -> None:
        """Show one line for a while, then write over it."""
        self.console.print(text, end="")
        time.sleep(seconds)
        self.console.file.write(f"\r{' ' * text.cell_len}\r")

    def ask(self, prompt: str) -> str:
        """One line of input. Raises EOFError at the end of input."""
        self.console.print(Text(f"{prompt} ", "bold"), end="", soft_wrap=True)
        self.meanwhile()
        answer = rest = sys.stdin.readline(LONGEST_ANSWER) if sys.stdin else ""
        while len(rest) == LONGEST_ANSWER and not rest.endswith("\n"):
            rest = sys.stdin.readline(LONGEST_ANSWER)
        if not answer:
            raise EOFError
        if not sys.stdin.isatty():
            self.say()  # nobody's Enter ended the prompt's line
        return answer.strip()
