"""The table, laid out in a given number of rows and columns."""

from rich.text import Text

from blackjack.engine.table import Table
from blackjack.terminal.drawing import art, cards
from blackjack.terminal.drawing.blocks import (
    FAINT,
    GOLD,
    INKS,
    Block,
    beside,
    centred,
    padded,
    width_of,
)
from blackjack.text.lines import tone_of
from blackjack.text.narration import result_of, stake_of
from blackjack.text.rulebook import felt_text

FULL_HEIGHT = 2 * cards.HEIGHT + 4
FULL_WIDTH = 70


def lay_out(table: Table, width: int, height: int, *, cheer: str | None, ascii: bool) -> Block:
    picture = picture_of(cheer)
    if width >= FULL_WIDTH and height >= FULL_HEIGHT:
        for step in (cards.WIDTH + 1, cards.CORNER):
            rows = _full(table, step, picture, ascii)
            if width_of(rows) <= width:
                return centred(rows, width)
    rows = _listed(table, width, ascii)
    if len(rows) + len(picture) <= height:
        rows += picture
    return centred(padded(rows), width)


def rows_needed(table: Table, width: int, height: int, cheer: str | None) -> int:
    """The height to give the felt, out of a screen of this size."""
    listed = len(table.hands) + 1 + len(picture_of(cheer))
    if len(table.bankrolls) > 1:
        listed = min(max(len(table.hands), len(table.bankrolls)) + 1, FULL_HEIGHT)
    return max(FULL_HEIGHT, listed) if width >= FULL_WIDTH and height >= 22 else listed


def picture_of(cheer: str | None) -> Block:
    lines = art.CHEERS[cheer].splitlines() if cheer else []
    return padded([Text(line, f"bold {GOLD}") for line in lines])


def dealer_block(table: Table, step: int, ascii: bool) -> Block:
    faces = cards.dealer_faces(table)
    title = Text(f"Dealer {table.dealer.label}" if faces else "", "bold")
    return centred([title, *cards.fan(faces, step=step, ascii=ascii)])


def _full(table: Table, step: int, picture: Block, ascii: bool) -> Block:
    dealer = dealer_block(table, step, ascii)
    hands = [hand_block(table, index, step, ascii) for index in range(len(table.hands))]
    return [
        *beside([dealer, picture] if picture else [dealer]),
        Text(felt_text(table.rules).upper(), FAINT),
        *(beside(hands) or [Text()] * (cards.HEIGHT + 2)),
    ]


def hand_block(table: Table, index: int, step: int, ascii: bool) -> Block:
    hand = table.hands[index]
    title = Text(hand.label if hand.cards else "", "bold")
    if index == table.active:
        title = Text(f"> {hand.label} <", f"bold {GOLD}")
    return centred([*cards.fan(hand.cards, step=step, ascii=ascii), title, _money(table, index)])


def _money(table: Table, index: int) -> Text:
    hand = table.hands[index]
    if hand.outcome:
        return Text(result_of(hand, table), f"bold {INKS[tone_of(hand.net)]}")
    return Text(f"stake {stake_of(hand, table)}" if table.rules.has_bets else "", GOLD)


def _listed(table: Table, width: int, ascii: bool) -> Block:
    """A line for each hand, with compact cards."""
    if not table.hands:
        return [Text(felt_text(table.rules).upper(), FAINT)]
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
