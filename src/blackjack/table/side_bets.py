"""Side bets in words: what each one is, what it pays, and what it costs."""

from collections.abc import Mapping
from decimal import Decimal

from blackjack.coach.side_bets import side_bet_returns
from blackjack.engine.hands import PlayerHand
from blackjack.engine.money import money
from blackjack.engine.rules import Rules
from blackjack.engine.side_bets import KINDS, SideBet, side_bet_limits

HOW_TO_TYPE = "To make a side bet, write it after your bet: 10, {name} 1."
_ABOUT = {
    "PP": "A bet that your first two cards are a pair.",
    "21+3": "A bet that your first two cards and the dealer's first make a poker hand.",
    "LL": "A bet that your first two cards make 20.",
    "MTD": "A bet that one of your first two cards has the rank of the dealer's first.",
    "LUCKY": "A bet that your first two cards and the dealer's first make 19, 20 or 21.",
}


def about(bet: SideBet) -> str:
    return _ABOUT[bet.word]


def price(bet: SideBet, rules: Rules) -> str:
    edge = -100 * side_bet_returns(rules)[bet.word]
    verb = "lose" if edge > 0 else "win"
    return f"House edge {edge:.2f}%: you {verb} about {abs(edge):.2f} of every 100 that you bet."


def pay_table(bet: SideBet) -> str:
    return "; ".join(f"{prize}, {pays:,} to 1" for prize, pays in bet.pay_table.items())


def limits(rules: Rules) -> str:
    assert rules.bet_limits
    return " to ".join(dict.fromkeys(map(money, side_bet_limits(rules.bet_limits))))


def explained(bet: SideBet, rules: Rules) -> str:
    return (
        f"{about(bet)} It pays its best prize: {pay_table(bet)}. {price(bet, rules)} "
        f"Bet {limits(rules)}, or leave it out."
    )


def with_bet(bet: str, stakes: Mapping[str, Decimal]) -> str:
    """As a player would type them."""
    return ", ".join([bet, *(f"{KINDS[word].name} {money(each)}" for word, each in stakes.items())])


def standing(stakes: Mapping[str, Decimal]) -> str:
    said = ", ".join(f"{money(stake)} on {KINDS[word].name}" for word, stake in stakes.items())
    return f"Side bets: {said or 'none'}."


def label(hand: PlayerHand) -> str:
    """Such as "side 5", and once they are all settled, "side +125"."""
    nets = [side.net for side in hand.side_bets if side.net is not None]
    if len(nets) < len(hand.side_bets):
        return f"side {money(sum(side.stake for side in hand.side_bets))}"
    return f"side {money(sum(nets), signed=True)}" if nets else ""
