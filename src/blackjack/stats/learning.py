"""What a player's past answers and mistakes say: how they are doing, and what to do next."""

import sqlite3
import time
from typing import NamedTuple

from blackjack.coach.schedule import Schedule
from blackjack.coach.studies import study_of
from blackjack.engine.rules import Rules
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store

_A_DAY = 24 * 3600
_MOST_ANSWERS, _LATEST_ROUNDS = 10_000, 500
_TO_PASS = 0.9
_MOST_STRETCHES, _FEWEST_DECISIONS = 30, 20


class NextStep(NamedTuple):
    text: str
    drill: dict[str, str] | None = None
    """As `DrillPlan.given` takes it."""


# Each step's drill, the rows that count towards it, and how many of the latest answers are judged.
_LADDER = (
    ("practise hard hands", {"only": "hard"}, "H%", 20),
    ("practise soft hands", {"only": "soft"}, "S%", 20),
    ("practise pairs", {"only": "pairs"}, "P%", 20),
    ("learn to keep the running count", {"drill": "running-count"}, "%", 5),
    ("practise the true count", {"drill": "true-count"}, "%", 10),
    ("learn the index plays", {"drill": "indices"}, "%", 20),
)


def next_step(store: Store, profile: Profile) -> NextStep:
    with store.transaction() as db:
        practised = db.execute("SELECT 1 FROM practice WHERE profile = ?", [profile.id]).fetchone()
        if not profile.rounds and not practised:
            return NextStep("Next step: read the rules, then play the classic game.")
        for text, drill, rows, needed in _LADDER:
            latest = db.execute(
                "SELECT correct FROM practice WHERE profile = ? AND drill = ? AND row LIKE ?"
                " ORDER BY id DESC LIMIT ?",
                [profile.id, drill.get("drill", "strategy"), rows, needed],
            )
            if sum(row["correct"] for row in latest) < _TO_PASS * needed:
                return NextStep(f"Next step: {text}.", drill)
    return NextStep("Next step: count at a casino table, and check yourself with k.")


def accuracy_of(db: sqlite3.Connection, profile: Profile) -> list[tuple[int, float]]:
    """Each stretch of play's last round, and the share of its decisions that were no mistake."""
    stretches: list[tuple[int, int, int]] = []
    for last, made, missed in db.execute(
        "SELECT max(round), count(*), sum(mistake) FROM decisions WHERE profile = ? AND round <= ?"
        " GROUP BY (round - 1) / ? ORDER BY 1",
        [profile.id, profile.rounds, profile.rounds // _MOST_STRETCHES + 1],
    ):
        stretches.append((last, made, missed))
        if len(stretches) > 1 and stretches[-2][1] < _FEWEST_DECISIONS:
            _join_last_two(stretches)
    if len(stretches) > 1 and stretches[-1][1] < _FEWEST_DECISIONS:
        _join_last_two(stretches)
    return [
        (last, 1 - missed / made) for last, made, missed in stretches if made >= _FEWEST_DECISIONS
    ]


def _join_last_two(stretches: list[tuple[int, int, int]]) -> None:
    (_, made, missed), (last, more_made, more_missed) = stretches[-2:]
    stretches[-2:] = [(last, made + more_made, missed + more_missed)]


def schedule_of(store: Store, profile: Profile, rules: Rules) -> Schedule:
    """Rebuilt from the stored answers, so that a better schedule needs no migration."""
    with store.transaction() as db:
        answers = db.execute(
            "SELECT * FROM practice WHERE profile = ? AND drill = 'strategy'"
            " ORDER BY id DESC LIMIT ?",
            [profile.id, _MOST_ANSWERS],
        ).fetchall()[::-1]
        mistakes = db.execute(
            "SELECT row, upcard, round FROM decisions WHERE profile = ? AND round > ? AND mistake",
            [profile.id, profile.rounds - _LATEST_ROUNDS],
        ).fetchall()
    schedule, drilled_after = Schedule(), {}
    for answer, then in zip(answers, [*(a["at"] for a in answers[1:]), time.time()], strict=False):
        schedule.review((answer["row"], answer["upcard"], answer["code"]), answer["correct"])
        schedule.wait((then - answer["at"]) / _A_DAY)
        drilled_after[answer["row"], answer["upcard"]] = answer["after_round"]
    chart = study_of(rules).chart
    for row, upcard, number in mistakes:
        if (row, upcard) in chart and number > drilled_after.get((row, upcard), 0):
            schedule.lapse((row, upcard, chart[row, upcard]))
    return schedule
