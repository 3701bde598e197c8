"""One player's table, laid out in a given number of rows and columns."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from rich.text import Text

from blackjack.engine.hands import Hand
from blackjack.engine.table import Table
from blackjack.screens.lines import tone_of
from blackjack.table.narration import dealer_label, result_of, stake_of
from blackjack.table.rulebook import felt_text
from blackjack.terminal.drawing import art, cards, chips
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
from blackjack.terminal.drawing.cards import LARGE, SMALL, Size

FULL_WIDTH = 70


def height_for(size: Size) -> int:
    return 2 * size.height + 4


FULL_HEIGHT = height_for(SMALL)


class Look(NamedTuple):
    """How cards are drawn: their size, and how many columns each starts after the last."""

    size: Size
    step: int
    ascii: bool


def looks(height: int, ascii: bool) -> list[Look]:
    """The ways to draw cards on a felt of this height, the roomiest first."""
    sizes = [size for size in (LARGE, SMALL) if height_for(size) <= height]
    return [Look(size, step, ascii) for size in sizes for step in (size.width + 1, cards.CORNER)]


def lay_out(table: Table, width: int, height: int, *, cheer: str | None, ascii: bool) -> Block:
    picture = picture_of(cheer)
    for look in looks(height, ascii) if width >= FULL_WIDTH else ():
        if width_of(rows := _full(table, look, picture)) <= width:
            return centred(rows, width)
    rows = _listed(table, width, ascii)
    if len(rows) + len(picture) <= height:
        rows += picture
    return centred(padded(rows), width)


def betting(
    table: Table, bets: Sequence[Decimal], width: int, height: int, *, ascii: bool
) -> Block:
    """The table before a deal, with the bet as it stands."""
    rows = [Text(felt_text(table.rules).upper(), FAINT), Text(), *chips.piles(bets, ascii=ascii)]
    if height >= FULL_HEIGHT:
        rows = [*chips.tray(ascii=ascii), Text(), *rows]
    return centred(rows[-height:], width)


def rows_needed(table: Table, width: int, height: int, cheer: str | None) -> int:
    """The height to give the felt, out of a screen of this size."""
    listed = len(table.hands) + 1 + len(picture_of(cheer))
    if len(table.bankrolls) > 1:
        listed = min(max(len(table.hands), len(table.bankrolls)) + 1, FULL_HEIGHT)
    return max(FULL_HEIGHT, listed) if width >= FULL_WIDTH and height >= 22 else listed


def picture_of(cheer: str | None) -> Block:
    lines = art.CHEERS[cheer].splitlines() if cheer else []
    return padded([Text(line, f"bold {GOLD}") for line in lines])


def total_of(hand: Hand) -> str:
    """In brackets, unless totals are hidden."""
    return hand.label and f"({hand.label})"


def dealer_block(table: Table, look: Look) -> Block:
    faces = cards.dealer_faces(table)
    title = Text(f"Dealer {dealer_label(table)}" if faces else "", "bold")
    return centred([title, *cards.fan(faces, **look._asdict())])


def hand_block(table: Table, index: int, look: Look) -> Block:
    hand = table.hands[index]
    title = Text(hand.label if hand.cards else "", "bold")
    if index == table.active:
        title = Text(f"> {hand.label or 'to play'} <", f"bold {GOLD}")
    caption, on_table = _money(table, index), hand.stake + (hand.net or 0)
    if table.rules.has_bets and on_table and len(table.hands) < 5:
        caption = Text(" ").join([chips.in_a_row(on_table, ascii=look.ascii), caption])
    return centred([*cards.fan(hand.cards, **look._asdict()), title, caption])


def _full(table: Table, look: Look, picture: Block) -> Block:
    dealer = dealer_block(table, look)
    hands = [hand_block(table, index, look) for index in range(len(table.hands))]
    return [
        *padded(beside([dealer, picture] if picture else [dealer])),
        Text(felt_text(table.rules).upper(), FAINT),
        *(beside(hands) or [Text()] * (look.size.height + 2)),
    ]


def _money(table: Table, index: int) -> Text:
    hand = table.hands[index]
    if hand.outcome:
        return Text(result_of(hand, table), f"bold {INKS[tone_of(hand.net)]}")
    return Text(f"bet {stake_of(hand, table)}" if table.rules.has_bets else "", GOLD)


def _listed(table: Table, width: int, ascii: bool) -> Block:
    """A line for each hand, with compact cards."""
    if not table.hands:
        return [Text(felt_text(table.rules).upper(), FAINT)]
    entries = [(Text("  Dealer ", "bold"), cards.dealer_faces(table), Text(total_of(table.dealer)))]
    for index, hand in enumerate(table.hands):
        name = "You" if len(table.hands) == 1 else f"Hand {index + 1}"
        active = index == table.active
        title = Text(f"{'>' if active else ' '} {name:<7}", f"bold {GOLD if active else ''}")
        entries.append(
            (title, hand.cards, Text.assemble(f"{total_of(hand)} ", _money(table, index)))
        )
    rows = []
    for title, faces, note in entries:
        room = width - title.cell_len - note.cell_len - 2
        held = cards.compact(faces, width=room, ascii=ascii)
        held.pad_right(min(room, 19) - held.cell_len)
        rows.append(Text.assemble(title, " ", held, " ", note if faces else ""))
    return rows
