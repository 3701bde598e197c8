"""How a hand's insurance stands. A table keeps the amount all round, settled or not."""

from dataclasses import replace

from blackjack.engine import events as ev
from blackjack.engine.hands import PlayerHand
from blackjack.engine.money import ZERO, money
from blackjack.engine.moves import INSURANCE_MOVES, INSURE
from blackjack.engine.payouts import insurance_net
from blackjack.engine.table import Table


def is_settled(table: Table) -> bool:
    """Whether the table shows it. Only one that offers moves, or has a net, can."""
    has_peeked = table.rules.peek and bool(table.actions) and INSURE not in table.actions
    return has_peeked or table.net is not None


def is_settled_after(event: ev.Event | None, table: Table, was_settled: bool) -> bool:
    """The same between moves, when the table looks alike before the dealer's peek and after."""
    match event:
        case ev.RoundStarted():
            return False
        case ev.InsuranceSettled():
            return True
        case ev.MovePlayed(_, action):
            return table.rules.peek and action not in INSURANCE_MOVES
    return was_settled or is_settled(table)


def label(hand: PlayerHand, table: Table, settled: bool) -> str:
    """Such as "insured 5", and then "insurance -5" or "insurance +10"."""
    if not hand.insurance:
        return ""
    if not settled:
        return f"insured {money(hand.insurance)}"
    net = insurance_net(hand.insurance, dealer_natural=table.dealer.is_natural)
    return f"insurance {money(net, signed=True)}"


def taken_off(table: Table) -> Table:
    """The table with no insurance on it, for a picture that has no room to say how it ended."""
    return replace(table, hands=tuple(replace(hand, insurance=ZERO) for hand in table.hands))
