"""A run that has been asked for and checked: the game, who plays it, and where."""

import os
import secrets
import warnings
from collections import deque
from collections.abc import Hashable, Iterator
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from blackjack.engine.errors import BlackjackError, either, quote, whole_number
from blackjack.engine.rules import Rules, as_rules
from blackjack.simulation.extras import require
from blackjack.simulation.machine import COUNTS, Array
from blackjack.simulation.play_plan import DECK_ESTIMATES, STRATEGIES, Plan
from blackjack.simulation.seating import nets_of
from blackjack.simulation.sums import Sums
from blackjack.strategy.bots import Bot, BotLike, is_bot, names_a_bot
from blackjack.strategy.chart import Chart
from blackjack.strategy.chart_file import read_chart
from blackjack.strategy.counters_game import Bankroll, CountersGame
from blackjack.strategy.counting import NO_COUNT, CountSystem
from blackjack.strategy.index_file import read_indices
from blackjack.strategy.indices import Index
from blackjack.strategy.published_indices import are_published, published_beside
from blackjack.strategy.ramp import Ramp, RampLike

MOST_ROUNDS = 10**13
MOST_WORKERS = 256
LARGEST_SEED = 2**128
_MOST_HOURS = 1_000_000
_HANDS_TO_FIT_A_RAMP = 100_000_000  # the dealer's too

Strategy = str | Chart | os.PathLike[str] | BotLike
IndexFile = str | os.PathLike[str] | None


class Job(NamedTuple):
    game: CountersGame
    plan: Plan
    strategy_name: str
    seed: int
    hours: float | None = None
    """The length of a trip."""
    spread: Ramp | None = None
    """Its two ends. The best ramp between them is then fitted before the run."""
    workers: int | None = None
    scheduler: str | None = None

    @classmethod
    def of(
        cls,
        rules: Rules,
        *,
        strategy: Strategy = "basic",
        count: str | None = None,
        ramp: RampLike | None = None,
        indices: bool = False,
        index_file: IndexFile = None,
        bet: Decimal | None = None,
        bankroll: Bankroll | None = None,
        others: int | None = None,
        deck_estimate: str = "exact",
        rounds_per_hour: int | None = None,
        leave_below: int | None = None,
        walk: int | None = None,
        hours: float | None = None,
        seed: int | None = None,
        workers: int | None = None,
        scheduler: str | None = None,
    ) -> "Job":
        if not isinstance(indices, Hashable) or indices not in {True, False, None}:
            raise BlackjackError(f"indices must be True or False, not {quote(indices)}.")
        system = None if count is None else CountSystem.parse(count).at(as_rules(rules))
        if ramp is not None and system is None:
            raise BlackjackError("A ramp bets by the count, so it needs one, such as hi-lo.")
        if workers is not None:
            whole_number(workers, "The number of workers", 1, MOST_WORKERS)
        seed = secrets.randbits(32) if seed is None else seed
        whole_number(seed, "A seed", 0, LARGEST_SEED)
        spread = Ramp.spanning(ramp) if isinstance(ramp, str) else None
        asked = spread or (None if ramp is None else Ramp.parse(ramp))
        playing = _strategy(as_rules(rules), strategy)
        _check_estimate(deck_estimate, system, playing)
        if isinstance(playing, Bot):
            _check_bots_bets(playing, asked, rules)
        wanted = indices or index_file is not None
        plays = _indices(rules, playing, system, index_file) if wanted else ()
        game = CountersGame.of(
            rules,
            system or NO_COUNT,
            indices=None if wanted and index_file is None else plays,
            ramp=asked,
            unit=bet,
            bankroll=bankroll,
            others=others,
            rounds_per_hour=rounds_per_hour,
            leave_below=leave_below,
            walk=walk,
        )
        warn_of_side_bets(rules)
        plan = Plan(rules, playing, system, plays, game.others, deck_estimate=deck_estimate)
        if leave_below is not None:
            if plan.bot:
                raise BlackjackError("A bot plays each shoe to its end. It can sit out, with 0.")
            plan = replace(plan, leave_below=leave_below, walk=game.walk)
        name = "chart" if isinstance(strategy, Chart) else str(strategy)
        if isinstance(playing, Bot):
            plan, name = replace(plan, unit=game.unit), playing.name
        job = cls(game, plan, name, seed, checked_hours(hours), spread, workers, scheduler)
        return job.betting(game.ramp)

    def betting(self, ramp: Ramp, unit: Decimal | None = None) -> "Job":
        game = self.game.betting(ramp, unit)
        boxes = tuple(map(ramp.boxes, COUNTS)) if ramp.boxes_at_steps else ()
        return self._replace(game=game, plan=replace(self.plan, boxes=boxes))

    def another_run(self, number: int) -> "Job":
        """With shoes of its own. No one can ask for its seed."""
        return self._replace(seed=self.seed + number * (LARGEST_SEED + 1))

    @property
    def units(self) -> Array:
        """By count."""
        game = self.game
        return np.array([0 if game.leaves_at(at) else game.ramp.units(at) for at in COUNTS], float)

    def tallies(self, rounds: int) -> Iterator[Array]:
        """The tally so far, after each chunk."""
        self.check_run("numba", rounds)
        from blackjack.simulation.chunks import running_tallies

        yield from running_tallies(self.plan, rounds, self.seed, self.workers, self.scheduler)

    def sums_to_fit_on(self, rounds: int) -> Sums:
        """From other rounds than this job's, since bets look too good where they were fitted."""
        plan = self.plan
        if plan.bot:  # its edge rises with the count as the chart's does
            plan = replace(plan, strategy=_strategy(plan.rules, "basic"), unit=None)
        rounds = min(rounds, _HANDS_TO_FIT_A_RAMP // (plan.others + 2))
        fitting = Job(CountersGame.of(), plan, "", self.seed, workers=self.workers)
        return _sums(fitting.another_run(1), rounds)

    def rounds_in_order(self, rounds: int, *, own_bets: bool = True) -> tuple[Array, Array]:
        """Each round's place in COUNTS, and its net for each unit that the ramp bets there."""
        if self.plan.bot:
            from blackjack.simulation.bot_chunks import chunks_played

            chunks = chunks_played(self.plan, rounds, self.seed, self.workers)
            places, bets, nets = map(np.concatenate, zip(*chunks, strict=True))
            return places, nets * bets if own_bets else nets
        from blackjack.simulation.chunks import rounds_in_order

        places, columns = rounds_in_order(self.plan, self.seed, rounds)
        return places.astype(np.uint8), nets_of(self.plan)[columns]

    def check_run(self, needs: str, rounds: int) -> None:
        whole_number(rounds, "The number of rounds", 1, MOST_ROUNDS)
        require(needs, "sim")
        if self.scheduler is not None:
            require("distributed", "cluster")


def checked_hours(hours: float | None) -> float | None:
    is_number = isinstance(hours, int | float) and not isinstance(hours, bool)
    if hours is not None and not (is_number and 0 < hours <= _MOST_HOURS):
        raise BlackjackError(
            f"A trip's hours must be above 0, and {_MOST_HOURS:,} at most, not {quote(hours)}."
        )
    return hours


def warn_of_side_bets(rules: Rules) -> None:
    if rules.side_bets:
        words = either(map(str, rules.side_bets), "and")
        warnings.warn(f"Side bets are left out: {words}.", stacklevel=4)


@lru_cache(maxsize=4)
def _sums(job: Job, rounds: int) -> Sums:
    return Sums.of(job.plan, deque(job.tallies(rounds), maxlen=1)[0])


def _check_estimate(estimate: str, count: CountSystem | None, strategy: Chart | Bot | str) -> None:
    if not isinstance(estimate, str) or estimate not in DECK_ESTIMATES:
        raise BlackjackError(f"A deck estimate is {either(DECK_ESTIMATES)}, not {quote(estimate)}.")
    if estimate != "exact" and not count:
        raise BlackjackError("A deck estimate is for a count, so it needs one, such as hi-lo.")
    if estimate != "exact" and isinstance(strategy, Bot):
        raise BlackjackError("A bot judges the decks for itself, so it takes no deck estimate.")


def _check_bots_bets(bot: Bot, ramp: Ramp | None, rules: Rules) -> None:
    if ramp and bot.choose_bet:
        raise BlackjackError(f"The bot {bot.name} makes its own bets, so it takes no ramp.")
    if ramp and ramp.boxes_at_steps and not rules.has_bets:
        raise BlackjackError("A bot has one hand at a NOBET table, so no ramp of more.")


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
    from blackjack.analysis.index_search import usual_indices

    return usual_indices(rules, count)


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
