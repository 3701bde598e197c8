"""Side bets in words: what each one is, what it pays, and what it costs."""

from blackjack.engine.hands import SideStake
from blackjack.engine.money import money
from blackjack.engine.rules import Rules
from blackjack.engine.side_bets import KINDS, SideBet, side_bet_limits

_ABOUT = {
    "PP": "A bet that your first two cards are a pair.",
    "21+3": "A bet that your first two cards and the dealer's first make a poker hand.",
    "LL": "A bet that your first two cards make 20.",
}


def about(bet: SideBet) -> str:
    return _ABOUT[bet.word]


def house_edge(bet: SideBet, rules: Rules) -> float:
    from blackjack.analysis.side_bet_odds import side_bet_return

    return -side_bet_return(bet, rules.packs)


def price(bet: SideBet, rules: Rules) -> str:
    edge = 100 * house_edge(bet, rules)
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


def label(side: SideStake) -> str:
    """Such as "Perfect Pairs 5", and then "Perfect Pairs +125"."""
    amount = money(side.stake) if side.net is None else money(side.net, signed=True)
    return f"{KINDS[side.bet].name} {amount}"
