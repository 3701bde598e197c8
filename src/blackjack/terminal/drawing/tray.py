"""The discard tray. It holds the whole shoe, has a mark for each deck, and shows no number."""

from rich.text import Text

from blackjack.engine.table import Table
from blackjack.table.narration import share_dealt
from blackjack.terminal.drawing.blocks import FAINT, INKS, Block

_CELLS = 4  # across the upright tray, and for each deck of the one on a line
_RISING = " ▁▂▃▄▅▆▇█"


def at(table: Table) -> tuple[float, int]:
    """The decks that are gone, to the nearest eighth, and those in the whole shoe."""
    decks = table.rules.packs
    return round(8 * decks * share_dealt(table)) / 8, decks


def in_a_line(discarded: float, decks: int, *, ascii: bool) -> Text:
    """Such as [####|##:.|....], for a deck and five eighths of three. It takes no colour."""
    full, half, empty = "#:." if ascii else "█▌·"
    each = [_across(discarded - deck, full, half).ljust(_CELLS, empty) for deck in range(decks)]
    return Text(f"[{'|'.join(each)}]")


def upright(discarded: float, decks: int, *, ascii: bool, height: int = 9) -> Block:
    """Seven columns wide. It has at most `height` rows, or one for each deck and its floor."""
    rows_a_deck = max((height - 1) // decks, 1)
    wall, left, floor, right = "|'-'" if ascii else "│└─┘"
    rows = [Text(f" {left}{floor * _CELLS}{right}", FAINT)]
    for row in range(decks * rows_a_deck):
        share = min(max(discarded * rows_a_deck - row, 0), 1)
        cards = _across(share, "#", ":") if ascii else _RISING[round(8 * share)] * _CELLS
        mark = " " if row % rows_a_deck else "_"
        stack = (cards.ljust(_CELLS), INKS["plain"])
        rows.append(Text.assemble((mark + wall, FAINT), stack, (wall, FAINT)))
    return rows[::-1]


def _across(share: float, full: str, half: str) -> str:
    cells, halves = divmod(round(2 * _CELLS * min(max(share, 0), 1)), 2)
    return full * cells + half * halves
