"""Betting progressions, over many trips.

These play through the engine, not the kernel. A progression's story is what happens when the money
runs short, and then doubles and splits are not offered, which the kernel knows nothing of.
"""

from collections.abc import Callable, Iterator
from decimal import Decimal
from random import Random
from typing import Any, NamedTuple

import numpy as np

from blackjack.engine.deck import Deck
from blackjack.engine.errors import BlackjackError
from blackjack.engine.game import Game
from blackjack.engine.money import STEP, money
from blackjack.engine.table import Table
from blackjack.simulation.bot_rounds import seed_for_bot
from blackjack.simulation.machine import Array
from blackjack.simulation.play_plan import DIE_ROLLS, Plan

MOST_TRIP_ROUNDS = 10_000_000

# The multiple of the base bet, from the run in progress: wins if positive, losses if negative.
PROGRESSIONS: dict[str, Callable[[int], int]] = {
    "martingale": lambda run: 1 << min(max(-run, 0), 40),
    "paroli": lambda run: 1 << max(run, 0) % 3,
    "flat": lambda run: 1,
}


class Trip(NamedTuple):
    nets: Array
    """Each round's net in units. A trip that ends broke has fewer."""
    wagered: float
    broke: bool


def trips(
    plan: Plan, progression: str, *, unit: Decimal, bankroll: Decimal, rounds: int, seed: int
) -> Iterator[Trip]:
    """Endless trips, each with a fresh shoe and `bankroll`."""
    if plan.rules.bet_limits is None:
        raise BlackjackError("A progression needs a table with bets, and this one is NOBET.")
    if plan.bot and plan.bot.choose_bet:
        raise BlackjackError(f"The bot {plan.bot.name} makes its own bets, so no progression.")
    least, most = plan.rules.bet_limits
    if not least <= unit <= min(most, bankroll):
        raise BlackjackError(
            f"The base bet must be within the bankroll, and {money(least)} to {money(most)}."
        )
    random = Random(seed)
    if plan.bot:
        seed_for_bot(random.getrandbits(64))
    while True:
        deck = Deck.shuffled(packs=plan.rules.packs, seed=random.getrandbits(64))
        game = Game(plan.rules, deck=deck, bankroll=bankroll)
        nets: list[float] = []
        run, wagered = 0, Decimal(0)
        while len(nets) < rounds and (funds := game.table.bankroll) >= least:
            bet = min(unit * PROGRESSIONS[progression](run), most, funds // STEP * STEP)
            game.deal(bet=bet)
            while game.table.actions:
                game.play(move_at(game.table, plan, random.randrange(DIE_ROLLS)))
            net = game.table.bankroll - funds
            run = max(run, 0) + 1 if net > 0 else min(run, 0) - 1 if net < 0 else run
            nets.append(float(net / unit))
            wagered += bet
        yield Trip(np.array(nets), float(wagered / unit), game.table.bankroll < least)


def move_at(table: Table, plan: Plan, count_or_roll: int) -> str:
    if plan.bot:
        return plan.bot.move(table)
    assert table.active is not None
    cards, upcard = table.hands[table.active].cards, table.dealer.cards[0]
    return plan.move(
        cards, upcard, table.actions, count_or_roll, not table.hands[table.active or 0].stake
    )


def summarise(made: list[Trip]) -> dict[str, Any]:
    nets = np.concatenate([trip.nets for trip in made])
    results = np.array([trip.nets.sum() for trip in made])
    return {
        "trips": len(made),
        "rounds": len(nets),
        "mean": float(nets.mean()),
        "sd": float(nets.std()),
        "standard_error": float(nets.std() / len(nets) ** 0.5),
        "return_per_unit_bet": float(nets.sum() / sum(trip.wagered for trip in made)),
        "ahead": float((results > 0).mean()),
        "broke": float(np.mean([trip.broke for trip in made])),
        "mean_trip": float(results.mean()),
        "trip_standard_error": float(results.std() / len(made) ** 0.5),
        "median_trip": float(np.median(results)),
        "worst_trip": float(results.min()),
        "best_trip": float(results.max()),
    }
