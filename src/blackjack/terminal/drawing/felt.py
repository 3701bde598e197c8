"""The table, laid out in a given number of rows and columns."""

from itertools import zip_longest

from rich.text import Text

from blackjack.engine.table import Table
from blackjack.terminal.drawing import art, cards
from blackjack.text.narration import result_of, stake_of, tone_of
from blackjack.text.rulebook import felt_text

FULL_HEIGHT = 2 * cards.HEIGHT + 4
FULL_WIDTH = 70

# Light inks, for a dark green ground.
INKS = {"plain": "#f2efe4", "good": "#8ff0a4", "bad": "#ff9d94", "coach": "#8fe3ff"}
GOLD = "#f5d76e"
_FAINT = "#6fae8a"
_GAP = 3

Block = list[Text]


def lay_out(table: Table, width: int, height: int, *, cheer: str | None, ascii: bool) -> Block:
    picture = _picture(cheer)
    if width >= FULL_WIDTH and height >= FULL_HEIGHT:
        for step in (cards.WIDTH + 1, cards.CORNER):
            rows = _full(table, step, picture, ascii)
            if _width(rows) <= width:
                return centred(rows, width)
    rows = _listed(table, width, ascii)
    if len(rows) + len(picture) <= height:
        rows += picture
    return centred(_padded(rows), width)


def rows_needed(table: Table, width: int, height: int, cheer: str | None) -> int:
    """The height to give the felt, out of a screen of this size."""
    listed = len(table.hands) + 1 + len(_picture(cheer))
    return max(FULL_HEIGHT, listed) if width >= FULL_WIDTH and height >= 22 else listed


def _picture(cheer: str | None) -> Block:
    lines = art.CHEERS[cheer].splitlines() if cheer else []
    return _padded([Text(line, f"bold {GOLD}") for line in lines])


def _full(table: Table, step: int, picture: Block, ascii: bool) -> Block:
    faces = cards.dealer_faces(table)
    title = Text(f"Dealer {table.dealer.label}" if faces else "", "bold")
    dealer = centred([title, *cards.fan(faces, step=step, ascii=ascii)])
    hands = [_hand(table, index, step, ascii) for index in range(len(table.hands))]
    return [
        *beside([dealer, picture] if picture else [dealer]),
        Text(felt_text(table.rules).upper(), _FAINT),
        *(beside(hands) or [Text()] * (cards.HEIGHT + 2)),
    ]


def _hand(table: Table, index: int, step: int, ascii: bool) -> Block:
    hand = table.hands[index]
    title = Text(hand.label if hand.cards else "", "bold")
    if index == table.active:
        title = Text(f"> {hand.label} <", f"bold {GOLD}")
    return centred([*cards.fan(hand.cards, step=step, ascii=ascii), title, _money(table, index)])


def _money(table: Table, index: int) -> Text:
    hand = table.hands[index]
    if hand.outcome:
        return Text(result_of(hand, table), f"bold {INKS[tone_of(hand.net)]}")
    return Text(f"stake {stake_of(hand)}" if table.rules.bet_limits else "", GOLD)


def _listed(table: Table, width: int, ascii: bool) -> Block:
    """A line for each hand, with compact cards."""
    if not table.hands:
        return [Text(felt_text(table.rules).upper(), _FAINT)]
    entries = [
        (Text("  Dealer ", "bold"), cards.dealer_faces(table), Text(f"({table.dealer.label})"))
    ]
    for index, hand in enumerate(table.hands):
        name = "You" if len(table.hands) == 1 else f"Hand {index + 1}"
        active = index == table.active
        title = Text(f"{'>' if active else ' '} {name:<7}", f"bold {GOLD if active else ''}")
        entries.append((title, hand.cards, Text.assemble(f"({hand.label}) ", _money(table, index))))
    rows = []
    for title, faces, note in entries:
        room = width - title.cell_len - note.cell_len - 2
        held = cards.compact(faces, width=room, ascii=ascii)
        held.pad_right(min(room, 19) - held.cell_len)
        rows.append(Text.assemble(title, " ", held, " ", note if faces else ""))
    return rows


def _width(block: Block) -> int:
    return max((row.cell_len for row in block), default=0)


def _padded(block: Block) -> Block:
    return [Text.assemble(row, " " * (_width(block) - row.cell_len)) for row in block]


def centred(block: Block, width: int | None = None) -> Block:
    width = width or _width(block)
    return _padded([Text.assemble(" " * ((width - row.cell_len) // 2), row) for row in block])


def beside(blocks: list[Block]) -> Block:
    return [Text(" " * _GAP).join(rows) for rows in zip_longest(*blocks, fillvalue=Text())]
