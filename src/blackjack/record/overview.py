"""A player's record, ready to be drawn. The database does the adding up."""

from decimal import Decimal
from statistics import NormalDist
from typing import NamedTuple

from blackjack.counting.summary import Summary, summaries_of
from blackjack.practice.learning import NextStep, next_step
from blackjack.record import words
from blackjack.record.accuracy import accuracy_of
from blackjack.record.bests import Best, bests_of
from blackjack.record.luck_and_skill import NetBreakdown, breakdown_of
from blackjack.record.milestones import milestones_of
from blackjack.record.past_rounds import PastRound, past_rounds
from blackjack.record.round_pages import PAGE
from blackjack.record.totals import Totals, totals_of
from blackjack.storage import answers
from blackjack.storage.history import cached_sums, checked_rows
from blackjack.storage.history.direct_sums import CellSums, RoundSums
from blackjack.storage.profiles import STAKE, Profile
from blackjack.storage.store import Store
from blackjack.strategy.chart import Cell, without_size
from blackjack.strategy.indices import hand_name

_COSTLY_HANDS = 5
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
        """A place in `text.record.MASTERY`."""
        if self.right >= 0.9 * self.tries:
            return 2
        return 1 if self.right >= 0.6 * self.tries else 0


class CostlyHand(NamedTuple):
    text: str
    drill: dict[str, str]


class Record(NamedTuple):
    totals: Totals
    next_step: NextStep
    for_money: bool
    """False for a player who has only played for points: then the amounts are points."""
    bankroll: list[Point]
    breakdown: NetBreakdown
    luck_in_words: str
    accuracy: list[tuple[int, float]]
    mastery: dict[Cell, Mastery]
    costly_hands: list[CostlyHand]
    recent: list[PastRound]
    bests: list[Best]
    milestones: list[words.Fact]
    counting: list[Summary]

    @property
    def bankroll_title(self) -> str:
        return words.bankroll_title(self.totals.scope, for_money=self.for_money)

    @property
    def bars(self) -> dict[str, Decimal]:
        figures, side = self.breakdown, self.totals.side_net
        parts = {"House edge": figures.expected, "Mistakes": figures.mistakes, "Luck": figures.luck}
        side_bets = {"Side bets": side} if self.totals.side_bets else {}
        return parts | side_bets | {"Net": figures.net + side}


def record_of(store: Store, profile: Profile) -> Record:
    totals = totals_of(store, profile)
    for_money = totals.rounds_for_money > 0
    stretches = cached_sums.rounds(store, profile.id, profile.rounds, for_money=for_money)
    breakdown = breakdown_of(cached_sums.total(stretches))
    cells = cached_sums.cells(store, profile.id, profile.rounds)
    costly = [sums for sums in cells if sums.for_money == for_money and sums.cost < -0.005]
    costly.sort(key=lambda sums: (sums.cost, sums.cell))
    return Record(
        totals=totals,
        next_step=next_step(store, profile),
        for_money=for_money,
        bankroll=_bankroll(stretches, for_money),
        breakdown=breakdown,
        luck_in_words=_luck(breakdown, stretches),
        accuracy=accuracy_of(store, profile),
        mastery=_mastery(cells, answers.by_cell(store, profile.id)),
        costly_hands=[_costly_hand(store, profile, sums) for sums in costly[:_COSTLY_HANDS]],
        recent=past_rounds(store, profile, profile.rounds - PAGE + 1, profile.rounds),
        bests=bests_of(store, profile),
        milestones=milestones_of(store, profile),
        counting=summaries_of(store, profile.id),
    )


def _bankroll(stretches: list[RoundSums], for_money: bool) -> list[Point]:
    """New chips are left out, as nobody won them."""
    start = float(STAKE) if for_money else 0.0
    points = [Point(stretches[0].last - stretches[0].rounds if stretches else 0, start, start, 0)]
    for stretch in stretches:
        _, actual, expected, played = points[-1]
        actual = round(actual + (stretch.net_cents + stretch.side_net_cents) / 100, 2)
        expected += stretch.expected + stretch.side_expected
        points.append(Point(stretch.last, actual, expected, played + stretch.rounds))
    return points


def _mastery(played: list[CellSums], practised: list[answers.CellAnswers]) -> dict[Cell, Mastery]:
    at_table = [(sums.cell, sums.tries, sums.tries - sums.missed) for sums in played]
    mastery: dict[Cell, Mastery] = {}
    for (row, upcard), tries, right in [*at_table, *practised]:
        cell = without_size(row), upcard  # the map has a square for each total only
        so_far = mastery.get(cell, Mastery(0, 0))
        mastery[cell] = Mastery(so_far.tries + tries, so_far.right + right)
    return mastery


def _costly_hand(store: Store, profile: Profile, sums: CellSums) -> CostlyHand:
    text = words.costly_hand(
        sums.cell, sums.missed, sums.tries, -sums.cost, for_money=sums.for_money
    )
    rules = checked_rows.playable_rules(store, profile.id, sums.last_missed)
    table = {"rules": rules} if rules else {}  # without one, a drill is at the player's own table
    return CostlyHand(text, {**table, "only": hand_name(sums.cell)})


def _luck(figures: NetBreakdown, stretches: list[RoundSums]) -> str:
    spread = sum(stretch.luck_squared for stretch in stretches) ** 0.5  # judged by its own swings
    if figures.rounds < _FEWEST_TO_JUDGE or not spread:
        return words.too_soon_for_luck(_FEWEST_TO_JUDGE)
    deviations = float(figures.luck) / spread
    return words.luck(deviations, NormalDist().cdf(-abs(deviations)))
