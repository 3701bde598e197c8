"""The table in pixels: a row for the dealer, and one for each hand that the rules allow."""

from collections.abc import Sequence

import numpy as np

from blackjack.engine.cards import SUIT_SYMBOLS, Card
from blackjack.engine.hands import score
from blackjack.engine.table import Table
from blackjack.rl.observations import Array

Colour = tuple[int, int, int]

FELT, RAIL, BACK = (20, 100, 60), (12, 66, 40), (40, 70, 160)
WHITE, BLACK, RED, GOLD = (255, 255, 255), (0, 0, 0), (200, 20, 30), (255, 215, 80)
_WIDTH, _ROW, _SCALE = 192, 24, 4  # frames are then multiples of 16, as video encoders ask
_CARDS_LEFT, _CARDS_ROOM = 24, 120  # the cards of a long hand overlap

_FONT = {
    "0123456789+-.": """
        .###. ..#.. .###. ####. ...#. ##### .###. ##### .###. .###. ..... ..... .....
        #...# .##.. #...# ....# ..##. #.... #.... ....# #...# #...# ..#.. ..... .....
        #...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...# ..#.. ..... .....
        #...# ..#.. ..##. .###. #..#. ....# ####. ...#. .###. .#### ##### ##### .....
        #...# ..#.. .#... ....# ##### ....# #...# ..#.. #...# ....# ..#.. ..... .....
        #...# ..#.. #.... ....# ...#. #...# #...# ..#.. #...# ....# ..#.. ..... .##..
        .###. .###. ##### ####. ...#. .###. .###. ..#.. .###. .###. ..... ..... .##..""",
    "AJQK♠♥♦♣>": """
        .###. ..### .###. #...# ..#.. ..... ..#.. .###. #....
        #...# ...#. #...# #..#. .###. ##.## .###. .###. ##...
        #...# ...#. #...# #.#.. ##### ##### .###. ..#.. ###..
        ##### ...#. #...# ##... ##### ##### ##### ##.## ####.
        #...# ...#. #.#.# #.#.. ##### ##### .###. ##### ###..
        #...# #..#. #..#. #..#. ..#.. .###. .###. ..#.. ##...
        #...# .##.. .##.# #...# .###. ..#.. ..#.. .###. #....""",
}
_GLYPHS = {
    letter: np.array([list(row) for row in rows.split()[place :: len(letters)]]) == "#"
    for letters, rows in _FONT.items()
    for place, letter in enumerate(letters)
}


def picture_of(table: Table) -> Array:
    """Height by width by RGB. Its size depends only on the rules, so frames make a video."""
    rows = np.full((2 + table.rules.max_splits, _ROW, _WIDTH, 3), FELT, np.uint8)
    rows[0] = RAIL
    if table.dealer.cards:
        _draw_hand(rows[0], table.dealer.cards, hole_card_down=table.hole_card_down)
    for row, hand in zip(rows[1:], table.hands, strict=False):
        _draw_hand(row, hand.cards)
    if table.active is not None:
        _write(rows[1 + table.active], 8, 2, ">", GOLD)
    if table.net is not None:
        net = f"{float(table.net):+g}"
        _write(rows[1], 8, _WIDTH - 1 - 6 * len(net), net, GOLD)
    return np.vstack(list(rows)).repeat(_SCALE, axis=0).repeat(_SCALE, axis=1)


def _draw_hand(row: Array, cards: Sequence[Card], *, hole_card_down: bool = False) -> None:
    _write(row, 8, 9, str(score(cards)[0]), WHITE)
    step = min(17, _CARDS_ROOM // len(cards) + 1)
    for place, card in enumerate([*cards, None] if hole_card_down else cards):
        left = _CARDS_LEFT + place * step
        row[1:23, left - 1 : left + 15] = BLACK
        row[2:22, left : left + 14] = WHITE
        if card is None:
            row[3:21, left + 1 : left + 13] = BACK
        else:
            ink = RED if card.is_red else BLACK
            _write(row, 4, left + 1, card.index, ink)
            _write(row, 13, left + 1, SUIT_SYMBOLS[card.suit], ink)


def _write(row: Array, top: int, left: int, text: str, colour: Colour) -> None:
    for place, letter in enumerate(text):
        start = left + 6 * place
        row[top : top + 7, start : start + 5][_GLYPHS[letter]] = colour
