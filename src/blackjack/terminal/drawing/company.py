"""A table of several players: a line for every hand, beside the dealer and one player, large."""

from collections.abc import Mapping
from typing import NamedTuple

from rich.text import Text

from blackjack.engine.hands import PlayerHand
from blackjack.engine.money import money
from blackjack.engine.table import Table
from blackjack.screens.lines import tone_of
from blackjack.terminal.drawing import cards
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
from blackjack.terminal.drawing.felt import (
    FULL_HEIGHT,
    FULL_WIDTH,
    Look,
    dealer_block,
    hand_block,
    looks,
    picture_of,
    total_of,
)

_LIST_WIDTH, _NAME_WIDTH = 48, 8


class Company(NamedTuple):
    you: str | None
    standings: Mapping[str, str]
    """Each seat's chips or wins."""


def lay_out_company(
    table: Table, company: Company, width: int, height: int, *, cheer: str | None, ascii: bool
) -> Block:
    if width < FULL_WIDTH or height < FULL_HEIGHT:
        dealer = _dealer_line(table, ascii)
        return centred(
            padded([dealer, *_seat_lines(table, company, min(width, 60), height - 1, ascii)]), width
        )
    room, ways = min(width - _LIST_WIDTH - 3, 70), looks(height, ascii)
    player = table.player if company.you is None else company.you
    below = picture_of(cheer) or _large_hands(table, player, room, ways)
    large = centred([*_fitted_dealer(table, room, ways), Text(), *below], room)
    large += [Text(" " * width_of(large))] * (FULL_HEIGHT - len(large))
    lines = _seat_lines(table, company, _LIST_WIDTH, FULL_HEIGHT, ascii)
    lines[0].pad_right(_LIST_WIDTH - lines[0].cell_len)  # so that nothing moves as hands grow
    above = [Text()] * ((len(large) - len(lines)) // 2)
    return centred(padded(beside([large, [*above, *lines]])), width)


def _fitted_dealer(table: Table, room: int, ways: list[Look]) -> Block:
    blocks = (dealer_block(table, look) for look in ways)
    return next(
        (each for each in blocks if width_of(each) <= room), [_dealer_line(table, ways[0].ascii)]
    )


def _large_hands(table: Table, player: str | None, room: int, ways: list[Look]) -> Block:
    """All of a player's hands if they fit, or else the one in play. The list has them all."""
    own = [index for index, hand in enumerate(table.hands) if hand.player == player]
    for shown in (own, [table.active] if table.active in own else own[-1:]):
        for look in ways:
            block = beside([hand_block(table, index, look) for index in shown])
            if width_of(block) <= room:
                return block
    return []


def _dealer_line(table: Table, ascii: bool) -> Text:
    faces = cards.dealer_faces(table)
    held = cards.compact(faces, width=20, ascii=ascii)
    return Text.assemble(("  Dealer ", "bold"), held, f" {total_of(table.dealer)}" if faces else "")


def _seat_lines(table: Table, company: Company, width: int, height: int, ascii: bool) -> Block:
    """Where there are too many, those around the hand in play."""
    lines, focus = [], 0
    figures = max(map(len, company.standings.values()))
    for name, standing in company.standings.items():
        own = [index for index, hand in enumerate(table.hands) if hand.player == name]
        title = Text(name, "bold" if name == company.you else "")
        title.truncate(_NAME_WIDTH, pad=True)
        title.append(f" {standing:>{figures}} ", FAINT)
        if not own:
            lines.append(Text.assemble("  ", title))
        for index in own:
            active = index == table.active
            start = Text.assemble(
                "> " if active else "  ", title if index == own[0] else " " * title.cell_len
            )
            lines.append(_hand_line(start, table.hands[index], table, width, ascii))
            if active:
                lines[-1].style = f"bold {GOLD}"
            if active or (table.active is None and name == company.you):
                focus = len(lines) - 1
    first = max(0, min(focus - height // 2, len(lines) - height))
    return lines[first : first + height]


def _hand_line(start: Text, hand: PlayerHand, table: Table, width: int, ascii: bool) -> Text:
    note = Text.assemble(f"{hand.label if hand.cards else '':<9} ", _outcome(hand, table))
    room = width - start.cell_len - 17
    held = cards.compact(hand.cards, width=room, ascii=ascii)
    held.pad_right(room - held.cell_len)
    return Text.assemble(start, held, " ", note)


def _outcome(hand: PlayerHand, table: Table) -> Text:
    if hand.net is None:
        stake = (money(hand.stake) if hand.stake else "free") + (" ins" if hand.insurance else "")
        return Text(stake if table.rules.has_bets else "", GOLD)
    word = "win" if hand.net > 0 else "loss" if hand.net else "tie"
    amount = money(hand.net, signed=True) if hand.net and table.rules.has_bets else word
    return Text(amount, f"bold {INKS[tone_of(hand.net)]}")
