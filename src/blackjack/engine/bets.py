"""Which bets a table takes."""

from collections.abc import Sequence
from decimal import Decimal, localcontext

from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.money import EXACT, STEP, as_amount, is_multiple, money, parse_amount
from blackjack.engine.rules import Rules

MOST_BOXES = 3
ONE_UNIT = (Decimal(1),)

Bet = int | Decimal | Sequence[int | Decimal]


def parse_bets(text: str) -> tuple[Decimal, ...]:
    """Read one amount for each box: "10" or "10 25"."""
    words = text.replace("$ ", "$").split(maxsplit=MOST_BOXES)
    _check_boxes(len(words))
    return tuple(parse_amount(word.removesuffix(",") or word) for word in words)


def checked_bets(bet: Bet | None, rules: Rules, bankroll: Decimal) -> tuple[Decimal, ...]:
    """The stake on each box, or the reason why the table will not take it."""
    if rules.bet_limits is None:
        if bet is not None:
            raise BlackjackError("This table takes no bets. Deal without one.")
        return ONE_UNIT
    least, most = rules.bet_limits
    if bet is None:
        raise BlackjackError(f"This table needs a bet, from {money(least)} to {money(most)}.")
    if type(bet) is int and least <= bet <= most and bet <= bankroll:
        return (Decimal(bet),)  # the usual bet, which needs none of the slower checks
    with localcontext(EXACT):
        return _checked_stakes(bet, least, most, bankroll)


def _checked_stakes(
    bet: Bet, least: Decimal, most: Decimal, bankroll: Decimal
) -> tuple[Decimal, ...]:
    boxes = bet if isinstance(bet, list | tuple) else (bet,)
    _check_boxes(len(boxes))
    bets = tuple([as_amount(each, "A bet") for each in boxes])
    for each in bets:
        if each <= 0:
            raise BlackjackError(f"A bet must be more than zero. The minimum is {money(least)}.")
        if not is_multiple(each, STEP):
            raise BlackjackError(f"Bets go in steps of 0.50, and {quote(each)} is between steps.")
        if not least <= each <= most:
            raise BlackjackError(
                f"{money(each)} is outside the table's limits: {money(least)} to {money(most)}."
            )
    if sum(bets) > bankroll:
        raise BlackjackError(
            f"You cannot bet {money(sum(bets))}: your bankroll is {money(bankroll)}."
        )
    return bets


def _check_boxes(count: int) -> None:
    if not 1 <= count <= MOST_BOXES:
        raise BlackjackError(f"Bet on 1 to {MOST_BOXES} hands, with an amount for each.")
