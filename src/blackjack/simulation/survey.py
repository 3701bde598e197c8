"""The slow part of planning bets: the runs. What they find serves any bankroll, risk or spread."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError, whole_number
from blackjack.engine.seats import BOXES_ON_A_TABLE
from blackjack.simulation.best_ramp import rising
from blackjack.simulation.job import MOST_ROUNDS, Job
from blackjack.simulation.machine import COUNTS, Array
from blackjack.simulation.sums import RAREST_SHOWN, Sums
from blackjack.simulation.trips import STRETCH, TRIPS
from blackjack.strategy.ramp import LARGEST_COUNT, Ramp

_HANDS_IN_A_RUN = 240_000_000  # the dealer's too, so that any table takes about as long


class Runs(NamedTuple):
    """Bets look too good on the rounds that they were fitted to, so others judge them."""

    fitting: Sums
    judging: Sums


class Survey(NamedTuple):
    job: Job
    one_box: Runs
    two_boxes: Runs | None
    """With a second wherever the player has the edge. None without such counts, or room."""
    in_order: tuple[Array, Array]
    """Some rounds on one box, to cut trips from: see `Job.rounds_in_order`."""


def survey_table(
    job: Job,
    rounds: int | None = None,
    progress: Callable[[float], object] = lambda share: None,
) -> Survey:
    """`rounds` judge one box. `progress` is told the share done, and may raise to stop the runs."""
    bet_limits(job)
    if not job.plan.count:
        raise BlackjackError("A plan bets by the count, so it needs one, such as hi-lo.")
    if rounds is None:
        rounds = round(_HANDS_IN_A_RUN // (job.plan.others + 2), -6)
    whole_number(rounds, "The number of rounds", 1, MOST_ROUNDS)
    has_room = job.plan.others + 2 <= BOXES_ON_A_TABLE
    sizes = [rounds, rounds, rounds // 2 + 1, rounds // 4 + 1][: 4 if has_room else 2]

    def run(playing: Job, number: int) -> Sums:
        # The first is the run that `simulate` makes with this seed.
        for tally in playing.another_run(number).tallies(sizes[number]):
            progress((sum(sizes[:number]) + int(tally.sum())) / sum(sizes))
        return Sums.of(playing.plan, tally)

    one = job.betting(Ramp())
    one_box, two_boxes = Runs(judging=run(one, 0), fitting=run(one, 1)), None
    if has_room and (start := _first_good_count(one_box.fitting)) is not None:
        two = job.betting(Ramp.of([(start - 1, 1, 1), (start, 1, 2)]))
        two_boxes = Runs(judging=run(two, 2), fitting=run(two, 3))
    in_order = one.rounds_in_order(TRIPS * STRETCH)
    progress(1.0)
    return Survey(one, one_box, two_boxes, in_order)


def bet_limits(job: Job) -> tuple[Decimal, Decimal]:
    if job.plan.rules.bet_limits is None:
        raise BlackjackError("A plan needs a table with bets, and this one is NOBET.")
    return job.plan.rules.bet_limits


def _first_good_count(sums: Sums) -> int | None:
    good = rising(sums.means, sums.squares) > 0
    if sums.shares[good].sum() < RAREST_SHOWN:
        return None
    return min(max(COUNTS[good.argmax()], 1 - LARGEST_COUNT), LARGEST_COUNT)
