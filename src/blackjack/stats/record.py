"""A player's record, ready to be drawn. The database does the adding up."""

import sqlite3
from decimal import Decimal
from itertools import accumulate
from statistics import NormalDist
from typing import NamedTuple

from blackjack.engine.money import money
from blackjack.stats.learning import NextStep, accuracy_of, next_step
from blackjack.stats.luck_and_skill import Parts, parts
from blackjack.stats.past_rounds import PastRound, past_rounds
from blackjack.stats.totals import Summary, summarise
from blackjack.storage.profiles import STAKE, Profile
from blackjack.storage.store import Store
from blackjack.strategy.chart import Cell, cell_name
from blackjack.strategy.indices import INSURANCE_ROW

EMPTY = (
    "No rounds yet. Play a few, and this page will show your bankroll beside what was expected, "
    "how much was luck, and which mistakes cost you most."
)
MASTERY = ("under 60% right", "60% to 90%", "90% or more")
_POINTS, _LEAKS, _RECENT = 120, 5, 10
_FEWEST_TO_JUDGE = 30


class Point(NamedTuple):
    round: int
    actual: float
    expected: float
    played: int
    """How many of the rounds so far the line covers: those for money, or else for points."""


class Mastery(NamedTuple):
    tries: int
    right: int

    @property
    def level(self) -> int:
        """A place in MASTERY."""
        return (self.right >= 0.6 * self.tries) + (self.right >= 0.9 * self.tries)


class Leak(NamedTuple):
    text: str
    drill: dict[str, str]


class Record(NamedTuple):
    summary: Summary
    next_step: NextStep
    for_money: bool
    """False for a player who has only played for points: then the amounts are points."""
    bankroll: list[Point]
    parts: Parts
    luck_in_words: str
    accuracy: list[tuple[int, float]]
    mastery: dict[Cell, Mastery]
    leaks: list[Leak]
    recent: list[PastRound]

    @property
    def bankroll_title(self) -> str:
        what = "Bankroll" if self.for_money else "Score"
        return f"{what} over {self.summary.scope}, beside what was expected"

    @property
    def bars(self) -> dict[str, Decimal]:
        figures = self.parts
        return {
            "House edge": figures.expected,
            "Mistakes": figures.mistakes,
            "Luck": figures.luck,
            "Net": figures.net,
        }


def record_of(store: Store, profile: Profile) -> Record:
    with_bets = parts(store, profile)
    summary = summarise(store, profile, with_bets)
    for_money = with_bets.rounds > 0
    figures = with_bets if for_money else parts(store, profile, for_money=False)
    with store.transaction() as db:
        bankroll, spread = _bankroll(db, profile, for_money, figures.rounds)
        accuracy = accuracy_of(db, profile)
        cells = db.execute(
            "SELECT row, upcard, for_money, count(*) AS tries, sum(mistake) AS missed,"
            " total(cost * mistake) AS lost, max(round * mistake) AS latest FROM decisions"
            " WHERE profile = ? AND round <= ? GROUP BY row, upcard, for_money ORDER BY lost",
            [profile.id, profile.rounds],
        ).fetchall()
        mastery = _mastery(db, profile, cells)
        costly = [c for c in cells if c["for_money"] == for_money and c["lost"] < -0.005]
        leaks = [_leak(db, profile, cell) for cell in costly[:_LEAKS]]
    recent = past_rounds(store, profile, profile.rounds - _RECENT + 1, profile.rounds)
    luck, step = _luck(figures, spread), next_step(store, profile)
    return Record(
        summary, step, for_money, bankroll, figures, luck, accuracy, mastery, leaks, recent
    )


def _bankroll(
    db: sqlite3.Connection, profile: Profile, for_money: bool, rounds: int
) -> tuple[list[Point], float]:
    """Points to draw, and the standard deviation of all the luck, judged by its own swings."""
    stretches = db.execute(
        "SELECT max(number) AS last, bankroll / 100.0 AS bankroll, total(net) / 100 AS net,"
        " count(*) AS rounds, total(expected) AS expected,"
        " total((net / 100.0 - expected - mistakes)"
        " * (net / 100.0 - expected - mistakes)) AS squares FROM rounds"
        " WHERE profile = ? AND number <= ? AND for_money = ? GROUP BY (number - 1) / ? ORDER BY 1",
        [profile.id, profile.rounds, for_money, rounds // _POINTS + 1],
    ).fetchall()
    nets, hopes = (accumulate([row[name] for row in stretches]) for name in ("net", "expected"))
    start = float(STAKE) * for_money
    before = stretches[0]["last"] - stretches[0]["rounds"] if stretches else 0
    points = [Point(before, start, start, 0)]
    for row, net, expected in zip(stretches, nets, hopes, strict=True):
        actual = row["bankroll"] if for_money else net
        hoped = actual - net + expected  # fresh stakes lift both
        points.append(Point(row["last"], actual, hoped, points[-1].played + row["rounds"]))
    return points, sum(row["squares"] for row in stretches) ** 0.5


def _mastery(
    db: sqlite3.Connection, profile: Profile, cells: list[sqlite3.Row]
) -> dict[Cell, Mastery]:
    at_table = [(c["row"], c["upcard"], c["tries"], c["tries"] - c["missed"]) for c in cells]
    in_practice = db.execute(
        "SELECT row, upcard, count(*), sum(correct) FROM practice"
        " WHERE profile = ? AND drill = 'strategy' GROUP BY row, upcard",
        [profile.id],
    )
    mastery: dict[Cell, Mastery] = {}
    for row, upcard, tries, right in [*at_table, *in_practice]:
        played = mastery.get((row, upcard), Mastery(0, 0))
        mastery[row, upcard] = Mastery(played.tries + tries, played.right + right)
    return mastery


def _leak(db: sqlite3.Connection, profile: Profile, cell: sqlite3.Row) -> Leak:
    (rules,) = db.execute(
        "SELECT rules FROM rounds WHERE profile = ? AND number = ?", [profile.id, cell["latest"]]
    ).fetchone()
    row = cell["row"]
    name = "insurance" if row == INSURANCE_ROW else cell_name((row, cell["upcard"]))
    cost = money(-cell["lost"]) + ("" if cell["for_money"] else " in points")
    text = f"{name.capitalize()}: wrong {cell['missed']:,} of {cell['tries']:,}, costing {cost}."
    return Leak(text, {"rules": rules, "only": row})


def _luck(figures: Parts, spread: float) -> str:
    if figures.rounds < _FEWEST_TO_JUDGE or not spread:
        return f"After {_FEWEST_TO_JUDGE} rounds, this will say how unusual your luck is."
    deviations = float(figures.luck) / spread
    rarity = max(round(100 * NormalDist().cdf(-abs(deviations))), 1)
    kind = "ordinary" if abs(deviations) < 1 else "notable" if abs(deviations) < 2 else "rare"
    how = "luckier" if deviations > 0 else "unluckier"
    return (
        f"That luck is {kind}: {deviations:+.1f} standard deviations. {rarity} in 100 players"
        f"{' at most' * (rarity == 1)} would have been {how}."
    )
