"""What a player's past answers and mistakes say: how they are doing, and what to do next."""

import time
from typing import NamedTuple

from blackjack.coach.schedule import Schedule
from blackjack.coach.studies import study_of
from blackjack.engine.rules import Rules
from blackjack.storage import answers, history_sums
from blackjack.storage.history_sums import DecisionCounts
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.text.record import NEXT_STEPS

_A_DAY = 24 * 3600
_MOST_ANSWERS, _LATEST_ROUNDS = 10_000, 500
_TO_PASS = 0.9
_MOST_STRETCHES, _FEWEST_DECISIONS = 30, 20


class NextStep(NamedTuple):
    text: str
    drill: dict[str, str] | None = None
    """As `DrillPlan.given` takes it."""
    choice: str = "practice"


# Each step, its drill, how the rows that count towards it start, and how many answers are judged.
_LADDER = (
    ("hard", {"only": "hard"}, "H", 20),
    ("soft", {"only": "soft"}, "S", 20),
    ("pairs", {"only": "pairs"}, "P", 20),
    ("running-count", {"drill": "running-count"}, "", 5),
    ("true-count", {"drill": "true-count"}, "", 10),
    ("indices", {"drill": "indices"}, "", 20),
)


def next_step(store: Store, profile: Profile) -> NextStep:
    if not profile.rounds and not answers.has_any(store, profile.id):
        return NextStep(NEXT_STEPS["rules"])
    for step, drill, rows, judged in _LADDER:
        name = drill.get("drill", "strategy")
        if answers.right_of_latest(store, profile.id, name, rows, judged) < _TO_PASS * judged:
            return NextStep(NEXT_STEPS[step], drill)
    return NextStep(NEXT_STEPS["casino"])


def accuracy_of(store: Store, profile: Profile) -> list[tuple[int, float]]:
    """Each stretch of play's last round, and the share of its decisions that were no mistake."""
    length = profile.rounds // _MOST_STRETCHES + 1
    stretches: list[DecisionCounts] = []
    for first in range(1, profile.rounds + 1, length):
        last = min(first + length - 1, profile.rounds)
        if (counts := history_sums.of_decisions(store, profile.id, first, last)).made:
            stretches.append(counts)
        if len(stretches) > 1 and stretches[-2].made < _FEWEST_DECISIONS:
            _join_last_two(stretches)
    if len(stretches) > 1 and stretches[-1].made < _FEWEST_DECISIONS:
        _join_last_two(stretches)
    return [
        (last, 1 - missed / made) for last, made, missed in stretches if made >= _FEWEST_DECISIONS
    ]


def _join_last_two(stretches: list[DecisionCounts]) -> None:
    (_, made, missed), (last, more_made, more_missed) = stretches[-2:]
    stretches[-2:] = [DecisionCounts(last, made + more_made, missed + more_missed)]


def schedule_of(store: Store, profile: Profile, rules: Rules) -> Schedule:
    """Rebuilt from the stored answers, so that a better schedule needs no migration."""
    given = answers.latest_in_strategy(store, profile.id, _MOST_ANSWERS)
    schedule, drilled_after = Schedule(), {}
    for answer, then in zip(given, [*(each.at for each in given[1:]), time.time()], strict=False):
        schedule.review(answer.item, answer.correct)
        schedule.wait((then - answer.at) / _A_DAY)
        drilled_after[answer.item[:2]] = answer.after_round
    chart = study_of(rules).chart
    unfinished = profile.rounds + 1  # its mistakes count too
    for sums in history_sums.by_cell(store, profile.id, unfinished - _LATEST_ROUNDS, unfinished):
        if sums.cell in chart and sums.last_missed > drilled_after.get(sums.cell, 0):
            schedule.lapse((*sums.cell, chart[sums.cell]))
    return schedule
