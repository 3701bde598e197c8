"""A bot that counts cards, measured against basic strategy.

python examples/counting_bot.py [ROUNDS]
"""

import sys

from blackjack import Rules, Table
from blackjack.analysis import basic_strategy
from blackjack.simulation import simulate

HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)  # ace to ten, as in table.seen


def true_count(table: Table) -> float:
    running = sum(tag * seen for tag, seen in zip(HI_LO, table.seen, strict=True))
    return running * 52 / (52 * table.rules.packs - sum(table.seen))


class Counter:
    def bet(self, table: Table) -> int:
        return min(max(2 * int(true_count(table)), 1), 12)

    def move(self, table: Table) -> str:
        if "insure" in table.actions and true_count(table) >= 3:
            return "insure"
        hand, upcard = table.hands[table.active], table.dealer.cards[0]
        return basic_strategy(table.rules).move(hand.cards, upcard, table.actions)


if __name__ == "__main__":
    rounds = int(sys.argv[1]) if sys.argv[1:] else 500_000
    rules = Rules.parse("2D S17 75%")
    for name, strategy in (("Basic strategy", "basic"), ("Counter", Counter())):
        result = simulate(rules, strategy=strategy, rounds=rounds, seed=1)
        print(
            f"{name}: {100 * result.mean:+.2f} units in 100 rounds, give or take "
            f"{100 * result.standard_error:.2f}, on an average bet of {result.average_bet:.2f}"
        )
