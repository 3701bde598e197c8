"""What a player's past answers and mistakes say: how they are doing, and what to do next."""

import time
import zlib
from typing import NamedTuple

from blackjack.coach.analyses import study_of
from blackjack.engine.rules import Rules, rules_of_play
from blackjack.practice import words
from blackjack.practice.ideas import ALL_IDEAS, Progress, ideas_of
from blackjack.practice.plan import DrillPlan
from blackjack.practice.schedule import Schedule
from blackjack.storage import answers, history_summaries, history_sums, results
from blackjack.storage.history_sums import DecisionSums
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.strategy.counting import HI_LO, CountSystem
from blackjack.strategy.published_indices import are_published

_A_DAY = 24 * 3600
_MOST_ANSWERS, _LATEST_ROUNDS = 10_000, 500
_MOST_STRETCHES, _FEWEST_DECISIONS = 30, 20


class NextStep(NamedTuple):
    text: str
    choice: str
    """What the main menu calls it: "classic", "tour", "practice" or "counting"."""
    drill: dict[str, str] | None = None
    """As `plan_for` takes it."""


# Each topic of practice in turn, with its drill.
_LADDER = {
    "hard": {"only": "hard"},
    "soft": {"only": "soft"},
    "pairs": {"only": "pairs"},
    "running-count": {"drill": "running-count"},
    "countdown": {"drill": "countdown"},
    "decks-left": {"drill": "decks-left"},
    "true-count": {"drill": "true-count"},
    "bets": {"drill": "bets"},
    "indices": {"drill": "indices"},
}


def next_step(store: Store, profile: Profile) -> NextStep:
    if not profile.rounds:
        return NextStep(words.next_step("classic"), "classic")
    stops_played = len(results.scores(store, profile.id, results.TOUR))
    if stops_played < results.TOUR_STOPS and not answers.has_any(store, profile.id):
        return NextStep(words.next_step("tour"), "tour")
    return next_in_practice(store, profile)


def next_in_practice(
    store: Store, profile: Profile, rules: Rules | None = None, count: CountSystem = HI_LO
) -> NextStep:
    """The first topic with an idea left to learn, at this table or the player's casino table."""
    rules = rules or profile.casino_rules
    marks = answers.marks_for(store, profile.id, ALL_IDEAS)
    for topic, drill in _LADDER.items():
        progress = Progress({idea: marks[idea] for idea in ideas_of(topic, rules)})
        ideas, left = len(progress.ideas), len(progress.left)
        if left and not (topic == "true-count" and count.imbalance):
            return NextStep(words.next_step(topic, ideas - left, ideas), "practice", drill)
    return NextStep(words.next_step("counting"), "counting")


def progress_in(store: Store, profile: Profile, topic: str | None, rules: Rules) -> Progress:
    return Progress(answers.marks_for(store, profile.id, ideas_of(topic, rules)))


def right_in_indices(store: Store, profile: Profile, plan: DrillPlan) -> int:
    """Each set has its own tally, so that a new count or table begins with its best plays."""
    tallies = results.scores(store, profile.id, results.INDEX_SETS)
    if name := _index_set(plan):
        return tallies.get(name, 0)
    return max(answers.number_right(store, profile.id, "indices") - sum(tallies.values()), 0)


def note_right_index(store: Store, profile: Profile, plan: DrillPlan) -> None:
    if name := _index_set(plan):
        results.add_one(store, profile.id, results.INDEX_SETS, name)


def _index_set(plan: DrillPlan) -> str | None:
    """The published set has no name: every other answer counts for it, the oldest too."""
    if plan.indices:
        return f"own {zlib.crc32(repr(plan.indices).encode())}"
    if are_published(plan.rules, plan.count):
        return None
    return f"{plan.count.name} at {rules_of_play(plan.rules)}"


def accuracy_of(store: Store, profile: Profile) -> list[tuple[int, float]]:
    """Each stretch of play's last round, and the share of its decisions that were no mistake."""
    length = profile.rounds // _MOST_STRETCHES + 1
    decisions = history_summaries.decisions(store, profile.id, profile.rounds)
    stretches: list[DecisionSums] = []
    for sums in history_summaries.joined(decisions, length):
        if sums.made:
            stretches.append(sums)
        if len(stretches) > 1 and stretches[-2].made < _FEWEST_DECISIONS:
            _join_last_two(stretches)
    if len(stretches) > 1 and stretches[-1].made < _FEWEST_DECISIONS:
        _join_last_two(stretches)
    judged = [sums for sums in stretches if sums.made >= _FEWEST_DECISIONS]
    return [(sums.last, 1 - sums.missed / sums.made) for sums in judged]


def _join_last_two(stretches: list[DecisionSums]) -> None:
    stretches[-2:] = [stretches[-2].then(stretches[-1])]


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
