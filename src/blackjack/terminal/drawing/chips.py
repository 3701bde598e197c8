"""Chips, seen from the side."""

from collections.abc import Sequence
from decimal import Decimal

from rich.text import Text

from blackjack.engine.money import money
from blackjack.terminal.drawing.blocks import FAINT, GOLD, Block, beside, centred

_COLOURS = {
    5000: "#e08a2e",
    500: "#a678e0",
    100: "#23252d",
    25: "#3fc47a",
    5: "#e0454f",
    1: "#5b8fe0",
}
_TALLEST = 5


def _colours(amount: Decimal, most: int) -> list[str]:
    """The largest first. Less than the smallest chip is still one chip."""
    colours: list[str] = []
    for value, colour in _COLOURS.items():
        number, amount = divmod(amount, value)
        colours += [colour] * min(int(number), most)
    return [_COLOURS[1]] if amount and not colours else colours[:most]


def in_a_row(amount: Decimal, *, ascii: bool) -> Text:
    return Text().join(Text("o" if ascii else "●", colour) for colour in _colours(amount, 4))


def _pile(amount: Decimal, ascii: bool) -> Block:
    chip = "[=====]" if ascii else "▐▀▄▀▄▀▌"
    layers = [Text(chip, f"#fffaf0 on {colour}") for colour in _colours(amount, _TALLEST)[::-1]]
    rim = Text("'---------'" if ascii else "╰─────────╯", FAINT)
    return centred(
        [*[Text()] * (_TALLEST - len(layers)), *layers, rim, Text(money(amount), f"bold {GOLD}")]
    )


def piles(amounts: Sequence[Decimal], *, ascii: bool) -> Block:
    """A betting spot for each amount, with its chips on it."""
    return beside([_pile(max(amount, Decimal(0)), ascii) for amount in amounts or [Decimal(0)]])


def tray(*, ascii: bool) -> Block:
    """The dealer's chips."""
    column = "====" if ascii else "▀▄▀▄"
    row = Text(" ").join(Text(column, f"#fffaf0 on {colour}") for colour in _COLOURS.values())
    side, left, floor, right = "|'-'" if ascii else "│╰─╯"
    walls = Text.assemble((f"{side} ", FAINT), row, (f" {side}", FAINT))
    return [walls, walls, Text(left + floor * (walls.cell_len - 2) + right, FAINT)]
