"""A learner that finds, from its rewards alone, at which counts to bet more.

It plays basic strategy, and fits a line through each round's count and its reward per unit bet.

python examples/betting_learner.py [SHOES] [SEED]
"""

import sys
from functools import cache

import gymnasium
import numpy as np

from blackjack import Rules
from blackjack.analysis import basic_strategy

RULES, BETS = Rules.parse("1D S17 80%"), (1, 2, 4, 8)
MOVES = ("stand", "hit", "double", "split", "surrender", "insure", "decline")

env = gymnasium.make("blackjack.rl:BlackjackShoe-v0", table=RULES, count="hi-lo", bets=BETS)
chart = basic_strategy(RULES)
line = np.zeros(2)  # the reward per unit at a count of 0, and what each point adds
squares, products = np.eye(2), np.zeros(2)  # the sums for least squares


def best_bet(count):
    """The place in BETS with the best expected reward."""
    return int(np.argmax(np.multiply(BETS, line @ (1, count))))


@cache
def basic_move(total, upcard, soft, mask):
    """The chart takes cards, so give it two that make the total, and a pair only for a split."""
    legal = [move for move, is_legal in zip(MOVES, mask, strict=False) if is_legal]
    first = 1 if soft else total // 2 if "split" in legal else min(total - 2, 10)
    second = total - (11 if soft else first)
    first, second, upcard = ("A23456789T"[value - 1] for value in (first, second, upcard))
    return MOVES.index(chart.move(f"{first} {second}", upcard, legal))


shoes = int(sys.argv[1]) if sys.argv[1:] else 15_000
env.reset(seed=int(sys.argv[2]) if sys.argv[2:] else 1)
for _ in range(shoes):
    (seen, info), is_over = env.reset(), False
    while not is_over:
        count = seen[10] - 30
        bet = best_bet(count)
        seen, reward, is_over, _, info = env.step(len(MOVES) + bet)
        while seen[0]:  # there is a total only while a hand is in play
            action = basic_move(*seen[:3].tolist(), tuple(info["action_mask"].tolist()))
            seen, reward, is_over, _, info = env.step(action)
        squares += np.outer((1, count), (1, count))
        products += np.multiply((1, count), reward / BETS[bet])
    line = np.linalg.solve(squares, products)

for count in range(-6, 7, 2):
    print(f"At {count:+} it expects {line @ (1, count):+.1%}, and bets {BETS[best_bet(count)]}")
