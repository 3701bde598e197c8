"""Cards away from the felt."""

from rich.text import Text

from blackjack.engine.cards import parse_cards
from blackjack.screens.parts import Cards
from blackjack.terminal.drawing import cards
from blackjack.terminal.drawing.blocks import Block, beside, centred, width_of

_NARROWEST_CELL = 10


def hands(part: Cards, width: int, height: int, *, ascii: bool) -> Block:
    """The largest drawing that fits."""
    held = [(caption, parse_cards(" ".join(codes))) for caption, codes in part.hands]

    def drawn(size: cards.Size, step: int = 0) -> list[Block]:
        fans = [(name, cards.fan(faces, size=size, step=step, ascii=ascii)) for name, faces in held]
        return [centred([Text(name), *rows] if name else rows) for name, rows in fans]

    first, *others = overlapping = drawn(cards.SMALL, cards.CORNER)
    drawings = [beside(drawn(cards.SMALL)), beside(overlapping)]
    if not others:
        drawings.insert(0, drawn(cards.LARGE)[0])
    elif not held[0][0]:  # with no captions, only its place tells the dealer's hand
        drawings = [centred([*first, Text(), *beside(others)])]
    for drawing in [] if part.is_small else drawings:
        if width_of(drawing) <= width and len(drawing) <= height:
            return drawing
    return in_lines(part, width, ascii=ascii)


def against(codes: list[str], width: int, *, ascii: bool) -> Text:
    """Two sides' cards, which an empty code parts."""
    sides = codes[: codes.index("")], codes[codes.index("") + 1 :]
    held = (parse_cards(" ".join(side)) for side in sides)
    return Text(" v ").join(cards.compact(each, width=width, ascii=ascii) for each in held)


def in_lines(part: Cards, width: int, *, ascii: bool) -> Block:
    """A caption goes before a hand, and after a single card."""
    cells = []
    for caption, codes in part.hands:
        faces = cards.compact(parse_cards(" ".join(codes)), width=width, ascii=ascii)
        pieces = [Text(caption), faces] if codes[1:] else [faces, Text(caption)]
        cells.append(Text(" ").join(piece for piece in pieces if piece))
    room = max(width_of(cells) + 2, _NARROWEST_CELL)
    across = max(width // room, 1)
    for cell in cells if cells[1:] else []:
        cell.pad_right(min(room, width) - cell.cell_len)
    return [Text().join(cells[start : start + across]) for start in range(0, len(cells), across)]
