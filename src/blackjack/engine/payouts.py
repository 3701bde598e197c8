"""What a finished hand wins or loses."""

from decimal import Decimal
from typing import TypeVar

from blackjack.engine.hands import Outcome
from blackjack.engine.money import EXACT
from blackjack.engine.rules import Rules

Stake = TypeVar("Stake", int, Decimal)

INSURANCE_SHARE = Decimal("0.5")
INSURANCE_PAYS = 2

NATURAL, WIN, PUSH, LOSS, BUST, SURRENDER = Outcome  # quicker than asking the enum each time

_PER_UNIT = {
    WIN: Decimal(1),
    PUSH: Decimal(0),
    LOSS: Decimal(-1),
    BUST: Decimal(-1),
    SURRENDER: Decimal("-0.5"),
}


def showdown(
    rules: Rules,
    total: int,
    dealer_total: int,
    *,
    natural: bool,
    surrendered: bool,
    dealer_natural: bool,
    charlie: bool = False,
) -> Outcome:
    if total > 21:
        return BUST
    if surrendered and (rules.early_surrender != "never" or not dealer_natural):
        return SURRENDER
    if dealer_natural and not (natural and rules.twenty_one_wins):
        return PUSH if natural else LOSS
    if natural:
        return NATURAL
    if charlie or (total == 21 and rules.twenty_one_wins):
        return WIN
    if dealer_total == 22 and rules.push_22:
        return PUSH
    if dealer_total > 21 or total > dealer_total:
        return WIN
    return PUSH if total == dealer_total else LOSS


def lost_to_natural(
    rules: Rules, stake: Stake, opening_bet: Stake, *, first: bool, bust: bool
) -> Stake:
    """What a dealer's natural takes from a losing hand, which may be the `first` on its box."""
    if rules.natural_takes == "opening bet":
        return opening_bet if first else opening_bet - opening_bet
    if rules.natural_takes == "opening and bust bets" and not bust:
        return opening_bet
    return stake


def insurance_net(insurance: Decimal, *, dealer_natural: bool) -> Decimal:
    return EXACT.multiply(insurance, INSURANCE_PAYS if dealer_natural else -1)


def net_per_unit(outcome: Outcome, rules: Rules) -> Decimal:
    return rules.natural_pays if outcome is NATURAL else _PER_UNIT[outcome]
