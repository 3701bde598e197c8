"""Tables of several players, played at random."""

from decimal import Decimal
from random import Random

from hypothesis import strategies as st

from blackjack import Deck, Game

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"]
seeds = st.integers(0, 2**32)


def crowd(rules, seed):
    random = Random(seed)
    players = {name: random.choice([25, 60, 5000]) for name in NAMES[: random.randint(2, 7)]}
    return Game(rules, deck=Deck.shuffled(packs=rules.packs, seed=seed), players=players)


def some_bets(table, random):
    """Up to seven boxes, among those who can pay. Some sit out."""
    bets, free = {}, 7
    for name, bankroll in table.bankrolls.items():
        boxes = min(random.choice([0, 1, 1, 1, 2, 3]), free) if table.rules.has_bets else 1
        stakes = [Decimal(random.randint(10, 25)) / 2 for _ in range(boxes)]
        if stakes and sum(stakes) <= bankroll:
            bets[name], free = stakes if table.rules.has_bets else None, free - boxes
    return bets


def some_move(table, random):
    return "split" if "split" in table.actions else random.choice(table.actions)


def crowded_commands(game, random, rounds):
    for _ in range(rounds):
        if bets := some_bets(game.table, random):
            yield game.deal(bet=bets)
        while game.table.actions:
            yield game.play(some_move(game.table, random), player=game.table.player)
