"""The coach's prices beside the simulator's: python -m tests.counting.against_simulator"""

import math
from typing import NamedTuple

from blackjack.counting.long_run import long_run
from blackjack.counting.setup import Setup
from blackjack.counting.tally import cost_error, total
from blackjack.simulation import simulate
from tests.counting.counters import RAMP, Script


class Comparison(NamedTuple):
    """In units a round."""

    coach: float
    simulator: float
    error: float


def compare(table, count, ramp, *, played, simulated):
    def result(**options):
        return simulate(counter.rules, rounds=simulated, count=count, seed=1, workers=1, **options)

    def lapse(worse, **habit):
        shoes = Script(counter, **habit).graded(played)
        error = math.hypot(cost_error(shoes) / played, perfect.standard_error)
        return Comparison(total(shoes).cost / played, perfect.mean - worse.mean, error)

    fields = {"rules": f"{table} 1-500", "count": count, "ramp": ramp, "indices": "yes"}
    counter = Setup.read(fields).game
    perfect = result(ramp=ramp, indices=True)
    return {
        "perfect play wins": Comparison(
            long_run(counter).win, perfect.mean, perfect.standard_error
        ),
        "flat bets cost": lapse(result(ramp="0:1", indices=True), bets_flat=True),
        "no index plays cost": lapse(result(ramp=ramp), deviates=False),
    }


if __name__ == "__main__":
    for game in [("vegas", "hi-lo", RAMP), ("2D S17 65%", "zen", "1:1,3:3,5:6,8:8")]:
        for what, figures in compare(*game, played=150_000, simulated=2e8).items():
            print(*game, what, *(f"{100 * each:.2f}" for each in figures), flush=True)
