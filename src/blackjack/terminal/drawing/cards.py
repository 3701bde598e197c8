"""Cards drawn in characters."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from blackjack.engine.cards import SUIT_SYMBOLS, Card
from blackjack.engine.table import Table


class Size(NamedTuple):
    width: int
    height: int


SMALL, LARGE = Size(7, 5), Size(11, 9)
CORNER = 4  # the columns of a card that show its rank and suit

# Every card has its own white ground, so black suits read on any background.
_RED, _BLACK, _BACK = "red on bright_white", "black on bright_white", "bright_white on blue"
_TO_ASCII = str.maketrans("╭╮╰╯─│░", "++++-|#")

# Where a large card's pips go: for each of five rows, which of three columns have one.
_PIPS = {
    "A": ("", "", "1", "", ""),
    "2": ("1", "", "", "", "1"),
    "3": ("1", "", "1", "", "1"),
    "4": ("02", "", "", "", "02"),
    "5": ("02", "", "1", "", "02"),
    "6": ("02", "", "02", "", "02"),
    "7": ("02", "1", "02", "", "02"),
    "8": ("02", "1", "02", "1", "02"),
    "9": ("02", "02", "1", "02", "02"),
    "T": ("02", "02", "02", "02", "02"),
}
_HATS = {"J": " ,--/", "Q": " ooo ", "K": " WWW "}

Faces = Sequence[Card | None]  # None is a card face down


def dealer_faces(table: Table) -> Faces:
    return [*table.dealer.cards, *[None] * table.hole_card_down]


def fan(faces: Faces, *, size: Size = SMALL, step: int = 0, ascii: bool = False) -> list[Text]:
    """The rows of whole cards, each `step` columns after the last; they may overlap."""
    rows = [Text() for _ in range(size.height)]
    for place, card in enumerate(faces, 1):
        shown = size.width if place == len(faces) else step or size.width + 1
        for row, line in zip(rows, _drawing(card, size, ascii), strict=True):
            row.append(line[:shown], _style(card))
            row.append(" " * (shown - size.width))
    return rows


def compact(faces: Faces, *, width: int, ascii: bool = False) -> Text:
    """The cards on one line, losing first their gaps and then their suits to fit in `width`."""
    for gap, suits in ((" ", True), ("", True), (" ", False), ("", False)):
        line = Text(gap).join(
            Text(card.index + _suit(card, ascii) * suits if card else "??", _style(card))
            for card in faces
        )
        if line.cell_len <= width:
            break
    return line


def _suit(card: Card, ascii: bool) -> str:
    return card.suit if ascii else SUIT_SYMBOLS[card.suit]


def _style(card: Card | None) -> str:
    return _BACK if card is None else _RED if card.is_red else _BLACK


def _drawing(card: Card | None, size: Size, ascii: bool) -> list[str]:
    width = size.width - 2
    if card is None:
        inside = ["░" * width] * (size.height - 2)
    else:
        suit = _suit(card, ascii)
        middle = [f"{row:^{width}}" for row in (_face(card, suit) if size == LARGE else [suit])]
        inside = [f"{card.index + suit:<{width}}", *middle, f"{suit + card.index:>{width}}"]
    lines = [f"╭{'─' * width}╮", *(f"│{line}│" for line in inside), f"╰{'─' * width}╯"]
    return [line.translate(_TO_ASCII) for line in lines] if ascii else lines


def _face(card: Card, suit: str) -> list[str]:
    if card.rank in _HATS:
        return [_HATS[card.rank], "(o o)", " \\-/ ", f"/ {suit} \\", "-----"]
    return [" ".join(suit if place in row else " " for place in "012") for row in _PIPS[card.rank]]
