"""Marks of skill, worked out from the record, so that every profile has those that it earned."""

from blackjack.engine.money import money
from blackjack.practice.drills import DRILLS
from blackjack.practice.learning import progress_in
from blackjack.record.words import Fact
from blackjack.storage import results
from blackjack.storage.history import runs
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store

_RUNS = (25, 100, 250)


def milestones_of(store: Store, profile: Profile) -> list[Fact]:
    """Each with "done", or else how near the player has come."""
    run = runs.longest_without_a_mistake(store, profile.id, profile.rounds)
    day = max(results.scores(store, profile.id, results.DAILY).values(), default=0)
    topics = [topic for topic in DRILLS["strategy"].topics if topic.next_step]
    chart = progress_in(store, profile, [i for t in topics for i in t.ideas], profile.casino_rules)
    beaten = [length for length in _RUNS if length <= run]
    goals = [
        *((f"{length} right moves in a row", run, length) for length in _RUNS[: len(beaten) + 1]),
        ("A day's hands with no mistake", day, results.HANDS_IN_A_DAY),
        ("Every idea of basic strategy", len(chart.ideas) - len(chart.left), len(chart.ideas)),
    ]
    facts = [(name, "done" if got >= goal else f"{got} of {goal}") for name, got, goal in goals]
    won = runs.most_won_in_a_session(store, profile.id, profile.rounds)
    return [*facts, ("Most won in one sitting", money(won))] if won else facts
