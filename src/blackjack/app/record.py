"""A player's record, ready to be drawn. The database does the adding up."""

import sqlite3
from decimal import Decimal
from itertools import accumulate
from statistics import NormalDist
from typing import NamedTuple

from blackjack.app.history import PastRound, past_rounds
from blackjack.app.profile import STAKE, Profile
from blackjack.app.progress import NextStep, next_step
from blackjack.app.recap import Parts, parts
from blackjack.app.store import Store
from blackjack.app.summary import Summary, summarise
from blackjack.engine.money import money
from blackjack.strategy.chart import Cell, cell_name
from blackjack.strategy.indices import INSURANCE_ROW

EMPTY = (
    "No rounds yet. Play a few, and this page will show your bankroll beside what was expected, "
    "how much was luck, and which mistakes cost you most."
)
MASTERY = ("under 60% right", "60% to 90%", "90% or more")
_POINTS, _ACCURACY_POINTS, _LEAKS, _RECENT = 120, 30, 5, 10
_FEWEST_TO_JUDGE = 30


class Point(NamedTuple):
    round: int
    actual: float
    expected: float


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
        return f"{'Bankroll' if self.for_money else 'Wins less losses'}, beside what was expected"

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
        bankroll, spread = _bankroll(db, profile, for_money)
        accuracy = _accuracy(db, profile)
        cells = db.execute(
            "SELECT row, upcard, count(*) AS tries, sum(mistake) AS missed,"
            " total(cost * mistake * for_money) AS lost, total(cost * mistake) AS lost_in_all,"
            " max(round * mistake) AS latest FROM decisions WHERE profile = ? AND round <= ?"
            " GROUP BY row, upcard ORDER BY lost, lost_in_all",
            [profile.id, profile.rounds],
        ).fetchall()
        mastery = _mastery(db, profile, cells)
        leaks = [_leak(db, profile, cell) for cell in cells[:_LEAKS] if cell["missed"]]
    recent = past_rounds(store, profile, profile.rounds - _RECENT + 1, profile.rounds)
    luck, step = _luck(figures, spread), next_step(store, profile)
    return Record(
        summary, step, for_money, bankroll, figures, luck, accuracy, mastery, leaks, recent
    )


def _bankroll(
    db: sqlite3.Connection, profile: Profile, for_money: bool
) -> tuple[list[Point], float]:
    """Points to draw, and the standard deviation of all the luck, judged by its own swings."""
    stretches = db.execute(
        "SELECT max(number) AS last, bankroll / 100.0 AS bankroll, total(net) / 100 AS net,"
        " total(expected) AS expected, total((net / 100.0 - expected - mistakes)"
        " * (net / 100.0 - expected - mistakes)) AS squares FROM rounds"
        " WHERE profile = ? AND number <= ? AND for_money = ? GROUP BY (number - 1) / ? ORDER BY 1",
        [profile.id, profile.rounds, for_money, profile.rounds // _POINTS + 1],
    ).fetchall()
    nets, hopes = (accumulate([row[name] for row in stretches]) for name in ("net", "expected"))
    start = float(STAKE) * for_money
    points = [Point(0, start, start)]
    for row, net, expected in zip(stretches, nets, hopes, strict=True):
        actual = row["bankroll"] if for_money else net
        points.append(Point(row["last"], actual, actual - net + expected))  # fresh stakes lift both
    return points, sum(row["squares"] for row in stretches) ** 0.5


def _accuracy(db: sqlite3.Connection, profile: Profile) -> list[tuple[int, float]]:
    stretches = db.execute(
        "SELECT max(round), 1 - avg(mistake) FROM decisions WHERE profile = ? AND round <= ?"
        " GROUP BY (round - 1) / ? ORDER BY 1",
        [profile.id, profile.rounds, max(profile.rounds // _ACCURACY_POINTS + 1, 10)],
    )
    return [(last, share) for last, share in stretches]


def _mastery(
    db: sqlite3.Connection, profile: Profile, cells: list[sqlite3.Row]
) -> dict[Cell, Mastery]:
    mastery = {
        (c["row"], c["upcard"]): Mastery(c["tries"], c["tries"] - c["missed"]) for c in cells
    }
    for row, upcard, tries, right in db.execute(
        "SELECT row, upcard, count(*), sum(correct) FROM practice"
        " WHERE profile = ? AND drill = 'strategy' GROUP BY row, upcard",
        [profile.id],
    ):
        played = mastery.get((row, upcard), Mastery(0, 0))
        mastery[row, upcard] = Mastery(played.tries + tries, played.right + right)
    return mastery


def _leak(db: sqlite3.Connection, profile: Profile, cell: sqlite3.Row) -> Leak:
    (rules,) = db.execute(
        "SELECT rules FROM rounds WHERE profile = ? AND number = ?", [profile.id, cell["latest"]]
    ).fetchone()
    row = cell["row"]
    name = "insurance" if row == INSURANCE_ROW else cell_name((row, cell["upcard"]))
    cost = money(-cell["lost"]) if cell["lost"] else f"{money(-cell['lost_in_all'])} in points"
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
