"""The slow part of planning bets: the runs. What they find serves any bankroll, risk or spread."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.engine.seats import BOXES_ON_A_TABLE
from blackjack.simulation.best_ramp import rising
from blackjack.simulation.job import Job
from blackjack.simulation.machine import COUNTS, Array
from blackjack.simulation.samples import DEEPEST_DIP, Sample, Samples
from blackjack.simulation.sums import RAREST_SHOWN, Sums
from blackjack.simulation.trips import STRETCH, TRIPS
from blackjack.strategy.ramp import LARGEST_COUNT, Ramp

# A plan is as precise as this many hands would make it with their luck left in. The dealer's count
# too, so that any table takes about as long.
_HANDS_WITH_LUCK = 240_000_000
_TRIAL_ROUNDS, _MARGIN = 50_000, 1.6


class Survey(NamedTuple):
    job: Job
    one_box: Samples
    in_order: tuple[tuple[Array, Array], ...]
    """Some rounds on one box, to cut trips from: see `Job.rounds_in_order`."""
    done: float
    """The share of all the rounds that has been played."""
    two_boxes: Samples | None = None
    """With a second wherever the player has the edge. None without such counts, or room."""


def surveys(job: Job, rounds: int | None = None) -> Iterator[Survey]:
    """What is known so far, again and again. In the end, `rounds` judge one box."""
    bet_limits(job.plan.rules)
    if job.plan.bot:
        raise BlackjackError("A bot is too slow to plan bets with. Use simulate, or a chart.")
    if job.game.count.tells_nothing:
        raise BlackjackError("A plan bets by the count, so it needs one, such as hi-lo.")
    job.check_run("numba", _TRIAL_ROUNDS if rounds is None else rounds)
    from blackjack.simulation.sampling import chunks_sampled, sample_chunk

    usual_bets, job = job.units, job.betting(Ramp())
    if rounds is None:
        trial, listed = sample_chunk(job.plan, job.another_run(2).seed, 0, _TRIAL_ROUNDS)
        yield Survey(job, trial, (listed,), 0)
        rounds = _rounds_needed(trial, usual_bets, job.plan.others)
    survey, played, in_order = None, 0, []
    on_two = rounds // 2 + 1 if job.plan.others + 2 <= BOXES_ON_A_TABLE else 0
    for samples, (places, nets) in chunks_sampled(job, rounds):
        if 2 * played < TRIPS * STRETCH:
            in_order.append((places, nets))
        played += len(nets) // 2
        samples = survey.one_box.joined(samples) if survey else samples
        yield (survey := Survey(job, samples, tuple(in_order), played / (rounds + on_two)))
    assert survey
    if not on_two or (start := _first_good_count(survey.one_box.runs().fitting)) is None:
        yield survey._replace(done=1)
        return
    two = job.betting(Ramp.of([(start - 1, 1, 1), (start, 1, 2)])).another_run(1)
    for samples, (_, nets) in chunks_sampled(two, on_two):
        played += len(nets) // 2
        samples = survey.two_boxes.joined(samples) if survey.two_boxes else samples
        yield (survey := survey._replace(two_boxes=samples, done=played / (rounds + on_two)))


def _rounds_needed(trial: Samples, bets: Array, others: int) -> int:
    """A short trial shows how much noise is left without the luck. The table decides that."""
    sums = Sample.joined(*trial).played(DEEPEST_DIP, 0)
    left = float(sums.standard_error(bets) / sums.outlook(bets).sd) ** 2 * sums.rounds
    rounds = min(_MARGIN * left, 1) * _HANDS_WITH_LUCK / (others + 2)
    return max(round(int(rounds), -5), TRIPS * STRETCH // 2)


def bet_limits(rules: Rules) -> tuple[Decimal, Decimal]:
    if rules.bet_limits is None:
        raise BlackjackError("A plan needs a table with bets, and this one is NOBET.")
    return rules.bet_limits


def _first_good_count(sums: Sums) -> int | None:
    good = rising(sums.means, sums.squares) > 0
    if sums.shares[good].sum() < RAREST_SHOWN:
        return None
    return min(max(COUNTS[good.argmax()], 1 - LARGEST_COUNT), LARGEST_COUNT)
