"""From what a person asks for to a plan, and from the plan to a result."""

import os
import re
import secrets
import warnings
from collections import deque
from collections.abc import Hashable, Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Any, NamedTuple

from blackjack.engine.errors import BlackjackError, either, quote, whole_number
from blackjack.engine.rules import Rules, as_rules
from blackjack.engine.seats import BOXES_ON_A_TABLE
from blackjack.simulation.extras import require
from blackjack.simulation.machine import COUNTS, Array
from blackjack.simulation.plan import DECK_ESTIMATES, STRATEGIES, Plan
from blackjack.simulation.results import Result, note_on_extreme_counts
from blackjack.simulation.risk import Pace
from blackjack.strategy.bots import Bot, BotLike, is_bot, names_a_bot
from blackjack.strategy.chart import Chart
from blackjack.strategy.chart_file import read_chart
from blackjack.strategy.counting import CountSystem
from blackjack.strategy.index_file import read_indices
from blackjack.strategy.indices import Index
from blackjack.strategy.published_indices import are_published, published_beside
from blackjack.strategy.ramp import Ramp, RampLike

MOST_ROUNDS = 10**13
MOST_WORKERS = 256
LARGEST_SEED = 2**128
_MULTIPLES = {"": 1, "k": 10**3, "m": 10**6, "b": 10**9, "g": 10**9}

Strategy = str | Chart | os.PathLike[str] | BotLike
IndexFile = str | os.PathLike[str] | None


class Job(NamedTuple):
    plan: Plan
    strategy_name: str
    ramp: Ramp
    seed: int
    pace: Pace = Pace()
    spread: str | None = None
    """Such as "1-12". Each result then has its best ramp of that spread."""

    @classmethod
    def of(
        cls,
        rules: Rules,
        strategy: Strategy,
        count: str | None,
        ramp: RampLike | None,
        indices: bool,
        seed: int | None,
        index_file: IndexFile = None,
    ) -> "Job":
        if not isinstance(indices, Hashable) or indices not in {True, False, None}:
            raise BlackjackError(f"indices must be True or False, not {quote(indices)}.")
        system = None if count is None else CountSystem.parse(count)
        if ramp is not None and system is None:
            raise BlackjackError("A ramp bets by the count, so it needs one, such as hi-lo.")
        spread = ramp if isinstance(ramp, str) and Ramp.spanning(ramp) else None
        bets = Ramp() if ramp is None or spread else Ramp.parse(ramp)
        seed = secrets.randbits(32) if seed is None else seed
        whole_number(seed, "A seed", 0, LARGEST_SEED)
        playing = _strategy(as_rules(rules), strategy)
        wanted = indices or index_file is not None
        plays = _indices(rules, playing, system, index_file) if wanted else ()
        warn_of_side_bets(rules)
        name = "chart" if isinstance(strategy, Chart) else str(strategy)
        if isinstance(playing, Bot):
            name = playing.name
            if playing.choose_bet and ramp is not None:
                raise BlackjackError(f"The bot {name} makes its own bets, so it takes no ramp.")
            if bets.boxes_at_steps and not rules.has_bets:
                raise BlackjackError("A bot has one hand at a NOBET table, so no ramp of more.")
        job = cls(Plan(rules, playing, system, plays), name, Ramp(), seed, spread=spread)
        return job.betting(bets)

    def betting(self, ramp: Ramp) -> "Job":
        boxes = tuple(map(ramp.boxes, COUNTS)) if ramp.boxes_at_steps else ()
        return self._replace(plan=_with_room(replace(self.plan, boxes=boxes)), ramp=ramp)

    def seated(
        self,
        others: int | None,
        deck_estimate: str = "exact",
        rounds_per_hour: int | None = None,
        hours: float | None = None,
    ) -> "Job":
        """The same play at a real table."""
        if others is not None:
            whole_number(others, "The number of other players", 0, BOXES_ON_A_TABLE - 1)
        if not isinstance(deck_estimate, str) or deck_estimate not in DECK_ESTIMATES:
            raise BlackjackError(
                f"A deck estimate is {either(DECK_ESTIMATES)}, not {quote(deck_estimate)}."
            )
        if deck_estimate != "exact" and not self.plan.count:
            raise BlackjackError("A deck estimate is for a count, so it needs one, such as hi-lo.")
        if deck_estimate != "exact" and self.plan.bot:
            raise BlackjackError("A bot judges the decks for itself, so it takes no deck estimate.")
        plan = _with_room(replace(self.plan, others=others or 0, deck_estimate=deck_estimate))
        return self._replace(plan=plan, pace=Pace.of(others, rounds_per_hour, hours))

    def results(self, rounds: int, workers: int | None, scheduler: str | None) -> Iterator[Result]:
        """The result so far, after each chunk. Only the last is the same for any workers."""
        plan, ramp, seed, pace = self.plan, self.ramp, self.seed, self.pace
        if plan.bot:
            _check_run("cloudpickle", rounds, workers, scheduler)
            from blackjack.simulation.bot_runs import running_results

            results = running_results(plan, ramp, pace, rounds, seed, workers, scheduler)
        else:
            tallies = self.tallies(rounds, workers, scheduler)
            results = (Result(plan, self.strategy_name, ramp, seed, each, pace) for each in tallies)
        for result in results:
            yield result.with_ramp(self.spread) if self.spread else result

    def tallies(self, rounds: int, workers: int | None, scheduler: str | None) -> Iterator[Array]:
        if self.plan.bot:
            raise BlackjackError("A bot is too slow to plan bets with. Use simulate, or a chart.")
        _check_run("numba", rounds, workers, scheduler)
        from blackjack.simulation.chunks import running_tallies

        yield from running_tallies(self.plan, rounds, self.seed, workers, scheduler)


def simulate(
    rules: Rules,
    *,
    rounds: float = 10_000_000,
    strategy: Strategy = "basic",
    count: str | None = None,
    ramp: RampLike | None = None,
    indices: bool = False,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    index_file: IndexFile = None,
    others: int | None = None,
    deck_estimate: str = "exact",
    rounds_per_hour: int | None = None,
    hours: float | None = None,
) -> Result:
    """Play `rounds` rounds. The arguments are those of `blackjack simulate`."""
    whole: Any = int(rounds) if isinstance(rounds, float) and rounds.is_integer() else rounds  # 1e9
    job = Job.of(rules, strategy, count, ramp, indices, seed, index_file)
    job = job.seated(others, deck_estimate, rounds_per_hour, hours)
    result = deque(job.results(whole, workers, scheduler), maxlen=1)[0]
    if note := note_on_extreme_counts(result):
        warnings.warn(note, stacklevel=2)
    return result


def warn_of_side_bets(rules: Rules) -> None:
    if rules.side_bets:
        words = either(map(str, rules.side_bets), "and")
        warnings.warn(f"Side bets are left out: {words}.", stacklevel=4)


def _check_run(needs: str, rounds: int, workers: int | None, scheduler: str | None) -> None:
    whole_number(rounds, "The number of rounds", 1, MOST_ROUNDS)
    if workers is not None:
        whole_number(workers, "The number of workers", 1, MOST_WORKERS)
    require(needs, "sim")
    if scheduler is not None:
        require("distributed", "cluster")


def parse_rounds(text: str) -> int:
    """Read "1e9", "10M" or "1,000,000"."""
    number = r"(\d{1,3}(?:[,_ ]\d{3}){1,5}|\d{1,15}(?:\.\d{1,15})?(?:e\+?\d{1,2})?) ?([kmbg]?)"
    if found := re.fullmatch(number, text.strip().lower(), re.ASCII):
        rounds = Decimal(re.sub("[,_ ]", "", found[1])) * _MULTIPLES[found[2]]
        if (
            1 <= rounds <= MOST_ROUNDS
            and rounds == int(rounds)
            and not re.fullmatch(r"\d+\.000", text)
        ):
            return int(rounds)
    raise BlackjackError(
        f"{quote(text)} is not a whole number from 1 to 1e13. Write it like 1e9, 10M or 1,000,000."
    )


def _indices(
    rules: Rules, strategy: Chart | Bot | str, count: CountSystem | None, file: IndexFile
) -> tuple[Index, ...]:
    if count is None:
        raise BlackjackError("Indices go by the count, so they need one, such as hi-lo.")
    if not isinstance(strategy, Chart):
        raise BlackjackError("The indices depart from a chart, so they need basic or a file.")
    if file is not None:
        return read_indices(file, count)
    if are_published(rules, count):
        return published_beside(strategy, rules)
    from blackjack.analysis.index_plays import indices_for

    return indices_for(rules, count)


def _with_room(plan: Plan) -> Plan:
    if plan.others + (own := max(plan.boxes, default=1)) > BOXES_ON_A_TABLE:
        raise BlackjackError(
            f"A table has {BOXES_ON_A_TABLE} spots: too few for {plan.others} other players "
            f"and {own} hands of yours."
        )
    return plan


def _strategy(rules: Rules, strategy: Strategy) -> Chart | Bot | str:
    if isinstance(strategy, Chart):
        return strategy
    if not isinstance(strategy, str | os.PathLike) and (callable(strategy) or is_bot(strategy)):
        return Bot.of(strategy)
    name = str(strategy).lower()
    if name == "basic":
        from blackjack.analysis import basic_strategy

        return basic_strategy(rules)
    if name in STRATEGIES:
        return name
    if isinstance(strategy, str | os.PathLike) and os.path.exists(strategy):  # noqa: PTH110
        return read_chart(strategy)
    if isinstance(strategy, str) and names_a_bot(strategy):
        return Bot.load(strategy)
    raise BlackjackError(
        f"{quote(strategy)} is not {either([*STRATEGIES, 'a chart file'])}. "
        "A bot is named as module:name."
    )
