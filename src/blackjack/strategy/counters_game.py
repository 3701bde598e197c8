"""A counter's game: one value, with one set of defaults, for every tool that counts."""

from dataclasses import dataclass, replace
from decimal import Decimal
from statistics import linear_regression
from typing import NamedTuple

from blackjack.engine.cards import PACK
from blackjack.engine.errors import BlackjackError, whole_number
from blackjack.engine.money import LARGEST_BET, STEP, money
from blackjack.engine.rules import Rules
from blackjack.engine.seats import BOXES_ON_A_TABLE
from blackjack.strategy.counting import HI_LO, CountSystem
from blackjack.strategy.indices import Index
from blackjack.strategy.ramp import LARGEST_COUNT, MOST_UNITS, Ramp

USUAL_TABLE = "vegas"
BUSY_TABLE_PACE = 100  # rounds an hour, for someone who has not chosen their company
USUAL_SPREAD = 12
USUAL_UNITS = {2: 4, 3: 8, 4: USUAL_SPREAD}  # by Hi-Lo's true count, and 1 below them
UNITS_IN_A_BANKROLL = 3000  # which keeps the usual game's risk of ruin under 5%
MOST_ROUNDS_AN_HOUR = 10_000
USUAL_WALK, LONGEST_WALK = 6, 1000  # rounds
# The dealer's own among them. It gives Jim Kilby's 209, 139, 105, 84, 70, 60 and 52 rounds an
# hour, for one to seven players, to within one.
_HANDS_DEALT_AN_HOUR = 420
_USUALLY_LEFT = 0.55  # of a shoe, when a bet is made
_FEWEST_UNITS = 0.01


class Bankroll(NamedTuple):
    amount: Decimal
    is_in_units: bool = False

    def in_money(self, unit: Decimal) -> Decimal:
        return self.amount * unit if self.is_in_units else self.amount

    def __str__(self) -> str:
        return f"{self.amount}{'units' if self.is_in_units else ''}"


@dataclass(frozen=True)
class CountersGame:
    """Make it with `of`. The counter sits last, after `others` who play basic strategy."""

    rules: Rules
    count: CountSystem
    indices: tuple[Index, ...] | None
    """None stands for the table's usual set, which may be yet to be worked out."""
    ramp: Ramp
    """As it is played: within the table's limits."""
    unit: Decimal
    bankroll: Decimal
    others: int
    rounds_per_hour: int
    leave_below: int | None = None
    """A shoe is left when its count falls below this."""
    walk: int = USUAL_WALK
    """The rounds that then pass before a fresh one."""

    @classmethod
    def of(
        cls,
        rules: Rules | None = None,
        count: CountSystem | None = None,
        *,
        indices: tuple[Index, ...] | None = (),
        ramp: Ramp | None = None,
        unit: Decimal | None = None,
        bankroll: Bankroll | None = None,
        others: int | None = None,
        rounds_per_hour: int | None = None,
        leave_below: int | None = None,
        walk: int | None = None,
    ) -> "CountersGame":
        """Whatever is left out takes its default here, and nowhere else."""
        # Side bets are left off the table, as no ramp speaks of them.
        rules, count = replace(rules or Rules.parse(USUAL_TABLE), side_bets=()), count or HI_LO
        count, least = count.at(rules), rules.bet_limits[0] if rules.bet_limits else Decimal(1)
        unit, others = unit or least, 0 if others is None else others
        whole_number(others, "The number of other players", 0, BOXES_ON_A_TABLE - 1)
        pace = pace_with(others) if rounds_per_hour is None else rounds_per_hour
        whole_number(pace, "The rounds per hour", 1, MOST_ROUNDS_AN_HOUR)
        usual_funds = min(UNITS_IN_A_BANKROLL * max(unit, least), LARGEST_BET)
        funds = bankroll.in_money(unit) if bankroll else usual_funds
        game = cls(rules, count, indices, Ramp(), unit, funds, others, pace)
        if leave_below is not None:
            game = game.leaving(leave_below, walk)
        elif walk is not None:
            raise BlackjackError(
                "A walk comes after leaving a shoe. Say below what count to leave."
            )
        return game.betting(ramp or (usual_ramp(count, rules.packs) if rules.has_bets else Ramp()))

    def betting(self, ramp: Ramp, unit: Decimal | None = None) -> "CountersGame":
        """The same game with these bets, each held to the table's limits."""
        game = replace(self, unit=unit or self.unit)
        if self.others + (boxes := max(ramp.boxes_at_steps, default=1)) > BOXES_ON_A_TABLE:
            raise BlackjackError(
                f"A table has {BOXES_ON_A_TABLE} spots: too few for {self.others} other players "
                f"and {boxes} hands of yours."
            )
        asked = [(count, units, ramp.boxes(count)) for count, units in ramp.steps]
        held = [(count, game.held(units), boxes) for count, units, boxes in asked]
        return replace(game, ramp=ramp if held == asked else Ramp.shortest(held))

    def leaving(self, below: int, walk: int | None) -> "CountersGame":
        if self.count.tells_nothing:
            raise BlackjackError("Leaving goes by the count, so it needs one, such as hi-lo.")
        whole_number(below, "The count to leave below", -LARGEST_COUNT, LARGEST_COUNT)
        if below > self.fresh_count:
            raise BlackjackError(
                f"A fresh shoe's count is {self.fresh_count}, so you would leave every shoe at "
                f"once. Leave below {self.fresh_count} or less; or sit out, with 0 in the ramp."
            )
        return replace(self, leave_below=below, walk=checked_walk(walk))

    @property
    def fresh_count(self) -> int:
        return self.count.count([0] * 10, self.rules.packs)

    def leaves_at(self, count: int) -> bool:
        return self.leave_below is not None and count < self.leave_below

    @property
    def changes_at(self) -> list[int]:
        """Each count at which a new step begins. Leaving the shoe is the lowest step."""
        rises = [count for count, _ in self.ramp.steps[1:]]
        if self.leave_below is None:
            return rises
        return [self.leave_below, *(count for count in rises if count > self.leave_below)]

    def held(self, units: float) -> float:
        """The nearest that the table takes."""
        if not (units and self.rules.bet_limits):
            return units
        held = float(stake_for(units, self.unit, self.rules.bet_limits) / self.unit)
        if not _FEWEST_UNITS <= held <= MOST_UNITS:
            least, most = map(money, self.rules.bet_limits)
            raise BlackjackError(
                f"A unit of {money(self.unit)} does not suit a table of {least} to {most}."
            )
        return held

    def bets(self, count: int) -> tuple[Decimal, ...]:
        """In money: one for each box, and none to sit out."""
        if not (units := self.ramp.units(count)):
            return ()
        limits = self.rules.bet_limits or (STEP, LARGEST_BET)
        return (stake_for(units, self.unit, limits),) * self.ramp.boxes(count)

    @property
    def smallest_bet(self) -> Decimal:
        return min(bet for count, _ in self.ramp.steps for bet in self.bets(count))


def stake_for(units: float, unit: Decimal, limits: tuple[Decimal, Decimal]) -> Decimal:
    """The nearest bet that a table with these limits takes."""
    return min(max(round(Decimal(units) * unit / STEP) * STEP, limits[0]), limits[1])


def checked_walk(walk: int | None) -> int:
    return whole_number(USUAL_WALK if walk is None else walk, "A walk, in rounds,", 0, LONGEST_WALK)


def pace_with(others: int) -> int:
    """In rounds an hour."""
    return _HANDS_DEALT_AN_HOUR // (others + 2)


def usual_ramp(count: CountSystem, decks: int, hi_lo: dict[int, int] = USUAL_UNITS) -> Ramp:
    """It rises where this count says what Hi-Lo says at the true counts of `hi_lo`."""
    if count.tells_nothing:
        return Ramp()
    scale = linear_regression([*map(HI_LO.tag, PACK)], [*map(count.tag, PACK)]).slope
    steps = {}
    for true, units in hi_lo.items():
        at = true * abs(scale)
        if pivot := count.imbalance:  # only there does a running count equal the true count
            at = pivot + (at - pivot) * _USUALLY_LEFT * decks
        steps[max(1 - LARGEST_COUNT, min(round(at), LARGEST_COUNT))] = float(units)
    return Ramp(((min(steps) - 1, 1.0), *steps.items()))
