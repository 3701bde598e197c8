"""An evening of equal bets: the chance of every net, carried forward a round at a time.

The spread of one round's net comes from rounds played through the engine, so it holds for any
rules. Its mean, which a sample would blur, is set to the exact one.
"""

import math
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from blackjack.analysis.catalogue import Array
from blackjack.analysis.charting import study
from blackjack.engine.long_run import LongGame
from blackjack.engine.rules import Rules

_SAMPLE = 12_000
_PARTS = 10  # of a bet: every payout is a whole number of them
_MOMENTS = 24
_NEGLIGIBLE = 1e-12


class Standing(NamedTuple):
    """In bets. Nine evenings in ten have a net from `low` to `high` after so many rounds."""

    rounds: int
    expected: float
    low: float
    high: float
    ahead: float
    risk_of_ruin: float


def evening(rules: Rules, rounds: int, bankroll: float = math.inf) -> list[Standing]:
    """From the start to the end. Whoever cannot cover the bet stops. `bankroll` is in bets."""
    nets = round_nets(rules)
    step = math.gcd(*nets)
    least, most = min(nets) // step, max(nets) // step
    funds = min(bankroll, 10 * rounds + 1) * _PARTS / step
    poorest = math.ceil(_PARTS / step - funds - 1e-9)  # the lowest net that still covers a bet
    playing, lowest = np.ones(1), 0  # the chance of each net, from `lowest` up
    ruined: Counter[float] = Counter()
    moments = {math.ceil(rounds * each / _MOMENTS) for each in range(1, _MOMENTS + 1)}
    standings = [Standing(0, 0, 0, 0, 0, 0)]
    for played in range(1, rounds + 1):
        after = np.zeros(len(playing) + most - least)
        for net, chance in nets.items():
            after[net // step - least :][: len(playing)] += chance * playing
        lowest += least
        for place in range(out := max(poorest - lowest, 0)):
            ruined[max(lowest + place, -funds)] += after[place]
        after[:out] = 0
        likely = np.flatnonzero(after > _NEGLIGIBLE)
        first, last = (likely[0], likely[-1]) if len(likely) else (out, out)
        playing, lowest = after[first : last + 1], lowest + int(first)
        if played in moments:
            standings.append(_standing(played, playing, lowest, ruined, step / _PARTS))
    return standings


def _standing(
    rounds: int, playing: Array, lowest: int, ruined: Counter[float], bets_a_step: float
) -> Standing:
    ends = sorted(ruined)
    nets = np.concatenate([ends, lowest + np.arange(len(playing))]) * bets_a_step
    chances = np.concatenate([[ruined[end] for end in ends], playing])
    low, high = nets[np.searchsorted(chances.cumsum(), [0.05, 0.95])].tolist()
    ahead = float(chances[nets > 0].sum())
    return Standing(rounds, float(nets @ chances), low, high, ahead, float(sum(ruined.values())))


@lru_cache(maxsize=16)
def round_nets(rules: Rules) -> dict[int, float]:
    """The chance of each net, in tenths of a bet, with basic strategy."""
    found, game, counts = study(rules), LongGame(rules, seed=1), Counter[int]()
    bet = rules.bet_limits[0] if rules.bet_limits else 1
    for _ in range(_SAMPLE):
        game.deal(bet=bet if rules.has_bets else None)
        while (table := game.table).actions:
            game.play(found.chart.move_at(table))
        counts[round(_PARTS * (table.net or 0) / bet)] += 1
    chances = {net: count / _SAMPLE for net, count in counts.items()}
    mean = sum(net * chance for net, chance in chances.items()) / _PARTS
    chances[_PARTS] += (found.expected_return - mean) / 2
    chances[-_PARTS] -= (found.expected_return - mean) / 2
    return chances
