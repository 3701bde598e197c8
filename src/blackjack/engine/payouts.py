"""What a finished hand wins or loses."""

from decimal import Decimal

from blackjack.engine.hands import Outcome
from blackjack.engine.money import EXACT
from blackjack.engine.rules import Rules

INSURANCE_SHARE = Decimal("0.5")
INSURANCE_PAYS = 2

_PER_UNIT = {
    Outcome.WIN: Decimal(1),
    Outcome.PUSH: Decimal(0),
    Outcome.LOSS: Decimal(-1),
    Outcome.BUST: Decimal(-1),
    Outcome.SURRENDER: Decimal("-0.5"),
}


def showdown(
    total: int, dealer_total: int, *, natural: bool, surrendered: bool, dealer_natural: bool
) -> Outcome:
    if total > 21:
        return Outcome.BUST
    if dealer_natural:
        return Outcome.PUSH if natural else Outcome.LOSS
    if surrendered:
        return Outcome.SURRENDER
    if natural:
        return Outcome.NATURAL
    if dealer_total > 21 or total > dealer_total:
        return Outcome.WIN
    return Outcome.PUSH if total == dealer_total else Outcome.LOSS


def insurance_net(insurance: Decimal, *, dealer_natural: bool) -> Decimal:
    return EXACT.multiply(insurance, INSURANCE_PAYS if dealer_natural else -1)


def net_per_unit(outcome: Outcome, rules: Rules) -> Decimal:
    return rules.natural_pays if outcome is Outcome.NATURAL else _PER_UNIT[outcome]
