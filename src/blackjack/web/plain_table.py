"""A table for a program: its cards and amounts, without the labels that a page draws."""

from dataclasses import dataclass

from blackjack.engine.hands import PlayerHand
from blackjack.engine.table import Table
from blackjack.screens.felt import Step
from blackjack.screens.parts import codes_of
from blackjack.table.felt_view import LineView, ReadingView
from blackjack.table.narration import YOU, share_dealt


@dataclass
class PlainDealer:
    cards: list[str | None]
    """Such as "Th". A card face down is None."""


@dataclass
class PlainHand:
    cards: list[str]
    box: int
    stake: str | None
    net: str | None
    player: str
    """It is empty for the player's own."""


@dataclass
class PlainTable:
    dealer: PlainDealer
    hands: list[PlainHand]
    active: int | None
    bankroll: str
    cards_left: int
    share_dealt: float


@dataclass
class PlainStep:
    event: str | None
    """The name of the engine's event, such as CardDealt."""
    hand: int | None
    table: PlainTable
    line: LineView | None
    reading: ReadingView | None


def plain_step(step: Step) -> PlainStep:
    return PlainStep(
        event=type(step.event).__name__ if step.event else None,
        hand=getattr(step.event, "hand", None),
        table=plain_table(step.table),
        line=LineView(*step.line) if step.line else None,
        reading=ReadingView(*step.reading) if step.reading else None,
    )


def plain_table(table: Table) -> PlainTable:
    return PlainTable(
        dealer=PlainDealer([*codes_of(table.dealer.cards), *[None] * table.hole_card_down]),
        hands=[_plain_hand(hand, table) for hand in table.hands],
        active=table.active,
        bankroll=str(table.bankroll),
        cards_left=table.cards_left,
        share_dealt=share_dealt(table),
    )


def _plain_hand(hand: PlayerHand, table: Table) -> PlainHand:
    return PlainHand(
        cards=codes_of(hand.cards),
        box=hand.box,
        stake=str(hand.stake) if table.rules.has_bets else None,
        net=None if hand.net is None else str(hand.net),
        player="" if hand.player == YOU else hand.player or "",
    )
