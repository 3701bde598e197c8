"""A bot's rounds, played through the engine, since the kernel cannot ask it anything."""

import pickle
import random
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

import numpy as np

from blackjack.engine.errors import BlackjackError
from blackjack.engine.long_run import LongGame
from blackjack.engine.rules import Rules
from blackjack.engine.table import Table, seen_by
from blackjack.simulation.machine import COUNTS, Array
from blackjack.simulation.play_plan import Plan
from blackjack.strategy.bots import Bot
from blackjack.strategy.counters_game import stake_for

_BOT = "Bot"


class Played(NamedTuple):
    place: int
    """Of the count before the deal, in COUNTS."""
    units: float
    """What the bot bet."""
    net: float
    """With a unit on each box."""


def play_chunk(packed_plan: bytes, seed: int, number: int, rounds: int) -> Array:
    """From a new shoe and a new copy of the bot, so that no chunk depends on another."""
    try:
        plan = pickle.loads(packed_plan)
    except Exception as error:
        raise BlackjackError(f"A worker could not load the bot: {error!r}.") from error
    shoes, bots = np.random.SeedSequence([seed, number]).generate_state(2, np.uint64).tolist()
    seed_for_bot(bots)
    return np.array(list(islice(rounds_of(plan, shoes), rounds)))


def seed_for_bot(seed: int) -> None:
    """The generators that a bot is likely to draw from."""
    random.seed(seed)
    np.random.seed(random.getrandbits(32))


def rounds_of(plan: Plan, seed: int) -> Iterator[Played]:
    rules, bot, count = plan.rules, plan.bot, plan.count
    assert bot
    unit = plan.unit or Decimal(1)
    others = [f"Player {number + 1}" for number in range(plan.others)]
    game = LongGame(rules, seed, [*others, _BOT] if others else ())
    neighbour = _basic_player(rules) if others else bot
    others_bets = dict.fromkeys(others, rules.bet_limits and rules.bet_limits[0])

    def own_view() -> Table:
        return seen_by(game.table, _BOT) if others else game.table

    table = own_view()
    while True:
        at = count.count(table.seen, rules.packs) if count else 0
        place = min(max(at, COUNTS[0]), COUNTS[-1]) - COUNTS[0]
        units, stake = _bet(bot, table, unit)
        bet = [stake] * (plan.boxes[place] if plan.boxes else 1) if stake else None
        game.deal(bet={**others_bets, _BOT: bet} if others else bet)
        while game.table.actions:
            is_others_turn = game.table.player in others
            game.play(neighbour.move(game.table) if is_others_turn else bot.move(own_view()))
        table = own_view()
        assert table.net is not None
        yield Played(place, units, float(table.net / (stake or 1)))


def _bet(bot: Bot, table: Table, unit: Decimal) -> tuple[float, Decimal | None]:
    """The units as the table holds them, and the stake. A round sat out is dealt at the minimum."""
    units, limits = bot.bet(table), table.rules.bet_limits
    if not (limits and units and bot.choose_bet):
        return units, limits[0] if limits else None
    stake = stake_for(units, unit, limits)
    return float(stake / unit), stake


def _basic_player(rules: Rules) -> Bot:
    from blackjack.analysis import basic_strategy

    chart = basic_strategy(rules)

    def move(table: Table) -> str:
        assert table.active is not None
        return chart.move_at(table)

    return Bot("basic", move)
