"""Cards that pass a turn at a time, in line mode."""

import sys

from rich.text import Text

from blackjack.screens.parts import CardRun, Cards
from blackjack.terminal.console import Lines
from blackjack.terminal.drawing.hands import in_lines
from blackjack.terminal.line.answers import BACK


def run_cards(lines: Lines, run: CardRun) -> bool:
    """Whether the player stayed to the end."""
    if run.pace is None:
        lines.say(f"{run.prompt} with Enter.")
        return all(_turn(lines, turn).lower() not in BACK for turn in run.turns)
    if not sys.stdout.isatty():
        lines.say(", ".join(turn.description for turn in run.turns))
        return True
    if lines.ask("Press Enter to start.").lower() in BACK:
        return False
    for number, turn in enumerate(run.turns, 1):
        faces = Text(" ").join(in_lines(turn, lines.console.width, ascii=lines.ascii))
        lines.flash(Text.assemble(f"{number:>2}  ", faces, f"  {turn.description}"), run.pace)
    return True


def _turn(lines: Lines, turn: Cards) -> str:
    *above, last = in_lines(turn, lines.console.width, ascii=lines.ascii)
    for row in above:
        lines.draw(row)
    lines.console.print(last, end="  ")  # it starts the prompt, so that a card takes one line
    return lines.ask(turn.description)
