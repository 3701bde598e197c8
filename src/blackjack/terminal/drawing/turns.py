"""One turn of a countdown: a card, a pair, or a table of hands."""

from rich.text import Text

from blackjack.practice.question import Turn
from blackjack.terminal.drawing import cards
from blackjack.terminal.drawing.blocks import Block, beside, centred, width_of


def turn_within(turn: Turn, width: int, height: int, *, ascii: bool) -> Block:
    """The largest drawing that fits."""
    first, *others = turn
    if others:
        dealer, *players = (cards.fan(hand, step=cards.CORNER, ascii=ascii) for hand in turn)
        rows = [*dealer, Text(), *beside(players)]
        drawings = [centred(rows, width_of(rows))]
    else:
        drawings = [cards.fan(first, size=size, ascii=ascii) for size in (cards.LARGE, cards.SMALL)]
    for drawing in drawings:
        if width_of(drawing) <= width and len(drawing) <= height:
            return drawing
    return [Text("   ").join(cards.compact(hand, width=width, ascii=ascii) for hand in turn)]
