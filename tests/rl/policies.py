"""Policies for the tests, written from the documented observation alone."""

import numpy as np

from blackjack import Rules
from blackjack.analysis import basic_strategy
from blackjack.strategy.chart import CODES

ID = "blackjack.rl:BlackjackCoach-v0"
MOVES = "stand hit double split surrender insure decline".split()
STAND, HIT, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = range(7)
SHAPE = (32, 11, 2, 8, 2, 2, 2, 2, 2, 2)


def basic(table):
    chart = basic_strategy(Rules.parse(table))

    def policy(observation, mask):
        total, upcard, soft, cards, pair = observation[:5]
        if mask[DECLINE]:
            return DECLINE
        rank = " A23456789T"
        row = f"{'S' if soft else 'H'}{total}"
        rows = [f"P{rank[1 if soft else total // 2]}"] if pair else []
        codes = [chart.get((each, rank[upcard])) for each in (*rows, f"{row}/{cards}", row)]
        wanted = (MOVES.index(move) for code in codes if code for move in CODES[code])
        return next((action for action in wanted if mask[action]), STAND)

    return policy


def arbitrary(seed):
    """A fixed table of actions, legal or not. It splits wherever it can against a low card."""
    chances = [0.2, 0.4, 0.15, 0.05, 0.05, 0.15]
    actions = np.random.default_rng(seed).choice(6, SHAPE, p=chances)
    actions[:, 2:8, ..., 1, :, :] = SPLIT
    return lambda observations, mask=None: actions[tuple(observations.T[:10])]
