"""The table as a counter may see it: with no count of the cards, and perhaps with no totals."""

import math
from dataclasses import fields, replace
from typing import Any

from blackjack.counting.tray import Tray, tray_of
from blackjack.engine.cards import PACK
from blackjack.engine.hands import Hand, PlayerHand
from blackjack.engine.shoe import shoe_size
from blackjack.engine.table import Table


class _DealerWithoutTotal(Hand):
    __slots__ = ()
    label = ""


class _PlayerWithoutTotal(PlayerHand):
    __slots__ = ()
    label = ""


def tray_at(table: Table) -> Tray:
    """It holds the cards on the felt too. A hidden table gives the same tray."""
    return tray_of(shoe_size(table.rules) - table.cards_left, table.rules.packs)


def hidden(table: Table, *, shows_totals: bool) -> Table:
    """A hand's total comes back once it is settled, when a dealer would call it."""
    gone = math.ceil(tray_at(table).discarded * len(PACK))
    table = replace(table, cards_left=shoe_size(table.rules) - gone, seen=(0,) * len(table.seen))
    if shows_totals or table.net is not None:
        return table
    hands = [hand if hand.outcome else _PlayerWithoutTotal(**_parts(hand)) for hand in table.hands]
    return replace(table, hands=tuple(hands), dealer=_DealerWithoutTotal(**_parts(table.dealer)))


def _parts(hand: Hand) -> dict[str, Any]:
    return {field.name: getattr(hand, field.name) for field in fields(hand)}
