"""Cards drawn in characters."""

from collections.abc import Sequence

from rich.text import Text

from blackjack.engine.cards import SUIT_SYMBOLS, Card
from blackjack.engine.table import Table

WIDTH, HEIGHT = 7, 5
CORNER = 4  # the columns of a card that show its rank and suit

# Every card has its own white ground, so black suits read on any background.
_RED, _BLACK, _BACK = "red on bright_white", "black on bright_white", "bright_white on blue"
_TO_ASCII = str.maketrans("╭╮╰╯─│░", "++++-|#")

Faces = Sequence[Card | None]  # None is a card face down


def dealer_faces(table: Table) -> Faces:
    return [*table.dealer.cards, *[None] * table.hole_card_down]


def fan(faces: Faces, *, step: int = WIDTH + 1, ascii: bool = False) -> list[Text]:
    """The rows of full-size cards, each `step` columns after the last; they may overlap."""
    rows = [Text() for _ in range(HEIGHT)]
    for place, card in enumerate(faces, 1):
        shown = WIDTH if place == len(faces) else step
        for row, line in zip(rows, _drawing(card, ascii), strict=True):
            row.append(line[:shown], _style(card))
            row.append(" " * (shown - WIDTH))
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


def _drawing(card: Card | None, ascii: bool) -> list[str]:
    if card is None:
        inside = ["░" * 5] * 3
    else:
        suit = _suit(card, ascii)
        inside = [f"{card.index + suit:<5}", f"{suit:^5}", f"{suit + card.index:>5}"]
    lines = ["╭─────╮", *(f"│{line}│" for line in inside), "╰─────╯"]
    return [line.translate(_TO_ASCII) for line in lines] if ascii else lines
