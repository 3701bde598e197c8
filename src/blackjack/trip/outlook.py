"""What an evening at a table will cost, in money and in words."""

import math
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from blackjack.coach.analyses import COUNTS, Work, study_of
from blackjack.engine.errors import BlackjackError, so_many
from blackjack.engine.money import money
from blackjack.engine.rules import Rules
from blackjack.screens.parts import Facts, Graph, Part, Series
from blackjack.strategy.counters_game import BUSY_TABLE_PACE

if TYPE_CHECKING:
    from blackjack.analysis.evening import Standing

MOST_ROUNDS = 10_000
USUAL_HOURS = 4
_USUAL_BET, _FAIR_PAYOUT = Decimal(10), Decimal("1.5")


def usual_bet(rules: Rules) -> Decimal:
    least, most = rules.bet_limits or (_USUAL_BET, _USUAL_BET)
    return min(max(_USUAL_BET, least), most)


@dataclass(frozen=True)
class Evening:
    rules: Rules
    bet: Decimal
    hours: float = USUAL_HOURS
    bankroll: Decimal | None = None
    rounds_per_hour: int = BUSY_TABLE_PACE

    def __post_init__(self) -> None:
        if not 1 <= self.hours * self.rounds_per_hour <= MOST_ROUNDS:
            most = MOST_ROUNDS / self.rounds_per_hour
            raise BlackjackError(
                f"An evening has 1 to {MOST_ROUNDS:,} rounds: at this pace, up to {most:g} hours."
            )
        if self.bankroll is not None and self.bankroll < self.bet:
            raise BlackjackError(
                f"{money(self.bankroll)} does not cover a bet of {money(self.bet)}."
            )

    @property
    def work(self) -> "Work[list[Standing]]":
        return Work(COUNTS, self, self._work_out)

    def as_dict(self) -> dict[str, Any]:
        end, bet = self.work.begin().result()[-1], float(self.bet)
        amounts = {name: bet * getattr(end, name) for name in ("expected", "low", "high")}
        ruin = end.risk_of_ruin if self.bankroll else None
        return {"rounds": end.rounds, **amounts, "ahead": end.ahead, "risk_of_ruin": ruin}

    def parts(self) -> list[Part]:
        trip, pace = self.as_dict(), self.rounds_per_hour
        rounds = f"{'up to ' if self.bankroll else ''}{so_many(trip['rounds'], 'round')}"
        facts = [
            ("You play", f"{rounds}, at {pace:,} an hour, making no mistake"),
            ("On average you end", _up_or_down(trip["expected"])),
            ("Nine evenings in ten", f"{_up_or_down(trip['low'])} to {_up_or_down(trip['high'])}"),
            ("Chance of ending ahead", _chance(trip["ahead"])),
        ]
        if self.bankroll:
            facts.append(("Chance of running out", _chance(trip["risk_of_ruin"])))
        standings, bet = self.work.begin().result(), float(self.bet)
        lines = [
            Series(name, [(s.rounds / pace, bet * getattr(s, field)) for s in standings], style)
            for name, field, style in _LINES
        ]
        return [Facts(facts), Graph("Where nine evenings in ten stay", "hour", lines)]

    def _work_out(self) -> "list[Standing]":
        from blackjack.analysis.evening import evening

        bets = float(self.bankroll / self.bet) if self.bankroll else math.inf
        return evening(self.rules, round(self.hours * self.rounds_per_hour), bets)


_LINES: Any = (
    ("Lucky", "high", "good"),
    ("Average", "expected", "main"),
    ("Unlucky", "low", "bad"),
)


def tables_compared(rules: Rules) -> list[Rules]:
    """Those whose analysis `warnings` needs."""
    is_short = rules.has_bets and rules.natural_pays < _FAIR_PAYOUT
    return [rules, replace(rules, natural_pays=_FAIR_PAYOUT)] if is_short else [rules]


def warnings(rules: Rules, bet: Decimal, rounds_per_hour: int = BUSY_TABLE_PACE) -> list[str]:
    """What a visitor should know of this kind of table."""
    if rules.packs == 1 and rules.has_bets and rules.natural_pays >= _FAIR_PAYOUT:
        return ["One deck that pays 3 to 2 is rare. Most pay 6 to 5, so read the felt first."]
    here, *fair = (study_of(each).expected_return for each in tables_compared(rules))
    if not fair:
        return []
    cost = (fair[0] - here) * float(bet) * rounds_per_hour
    return [
        f"A blackjack pays less than 3 to 2 here. At {money(bet)} a hand, that costs you "
        f"{money(cost)} an hour more, for as long as you play."
    ]


def _up_or_down(net: float) -> str:
    amount = round(net) if abs(net) >= 10 else round(net, 2)
    return f"{'up' if amount > 0 else 'down'} {money(abs(amount))}" if amount else "even"


def _chance(share: float) -> str:
    return "under 1%" if share < 0.005 else "over 99%" if share > 0.995 else f"{share:.0%}"
