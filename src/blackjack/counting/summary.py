"""The record of a player's counting sessions, which is apart from that of ordinary play."""

import json
from collections import defaultdict
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from blackjack.counting import summary_words as words
from blackjack.counting.fields import read_game
from blackjack.counting.grading import SKILLS, Skill
from blackjack.counting.tally import Finding, Tally, finding, total
from blackjack.engine.errors import BlackjackError
from blackjack.engine.money import CENT
from blackjack.screens.actions import ScreenAction
from blackjack.screens.lines import Line
from blackjack.screens.parts import Choices, Facts, Grid, Offer, Paragraph, Part, Square
from blackjack.storage import counting
from blackjack.storage.errors import UNREADABLE
from blackjack.storage.store import Store
from blackjack.strategy.counters_game import CountersGame
from blackjack.table.commands import drill_command

DAYS_SHOWN = 10
_DRILLS: dict[Skill, str] = {
    "running": "countdown",
    "decks": "decks-left",
    "true": "true-count",
    "bets": "bets",
    "indices": "indices",
    "chart": "strategy",
}
_IN_JSON = {"running": "running_count", "chart": "basic_strategy"}


class Fault(NamedTuple):
    """One kind of error."""

    text: str
    invitation: str
    drill: dict[str, str]
    """As `plan_for` takes it."""


class Summary(NamedTuple):
    name: str
    game: CountersGame
    tally: Tally
    finding: Finding
    faults: list[Fault]
    """The costliest first."""
    days: dict[str, Tally]

    @property
    def is_begun(self) -> bool:
        return bool(self.tally.tries)

    @property
    def facts(self) -> list[tuple[str, str]]:
        return words.facts(self.tally, float(self.game.bankroll))

    @property
    def verdict(self) -> Line:
        return words.verdict(self.tally, self.finding)

    @property
    def day_rows(self) -> list[list[str]]:
        return [words.day_row(*day) for day in [*self.days.items()][-DAYS_SHOWN:]]

    @property
    def lines(self) -> list[Line]:
        if not self.is_begun:
            return [Line(words.NOT_BEGUN)]
        faults = [Line(fault.text) for fault in self.faults] or [Line(words.NO_FAULTS, "good")]
        return [*(Line(f"{label}: {text}.") for label, text in self.facts), *faults, self.verdict]

    def as_data(self) -> dict[str, Any]:
        tally, has_edge = self.tally, {"edge": True, "no edge": False, "set-up loses": False}
        planned, played = tally.risks_of_ruin(float(self.game.bankroll)) or (None, None)
        return {
            "name": self.name,
            **_figures(tally),
            "perfect_win_per_hour": _amount(tally.an_hour(tally.usual_win)),
            "win_per_hour": _amount(tally.an_hour(tally.usual_win - tally.cost)),
            "rounds_per_hour": self.game.rounds_per_hour,
            "perfect_risk_of_ruin": planned,
            "risk_of_ruin": played,
            "has_edge": has_edge.get(self.finding),
            "days": [{"day": day, **_figures(each)} for day, each in self.days.items()],
        }


def summary_parts(
    summary: Summary, player: str = "", *, with_keys: bool = False, with_days: bool = False
) -> list[Part]:
    if not summary.is_begun:
        return [Paragraph(words.NOT_BEGUN)]
    drills = [
        Offer(
            invitation,
            ScreenAction("practice.start", drill),
            str(number) if with_keys else "",
            about=text,
            command=drill_command(player, drill) if player else "",
        )
        for number, (text, invitation, drill) in enumerate(summary.faults, 1)
    ]
    faults = Choices(drills) if drills else Paragraph(words.NO_FAULTS, "good")
    days = [(day, [*map(Square, figures)]) for day, *figures in summary.day_rows]
    by_day = [Grid("", [*words.DAY_COLUMNS], days)] if with_days else []
    return [Facts(summary.facts), faults, Paragraph(*summary.verdict), *by_day]


def summaries_of(store: Store, profile: int) -> list[Summary]:
    """Of the sessions that have been played, the latest first."""
    found = []
    for name, typed in counting.setups(store, profile).items():
        with suppress(BlackjackError):  # damaged, or in a later release's words
            found.append(summary_of(store, profile, name, read_game(typed)))
    return [each for each in found if each.is_begun]


def summary_of(store: Store, profile: int, name: str, game: CountersGame) -> Summary:
    by_day: dict[str, list[Tally]] = defaultdict(list)
    for at, peeks, figures in counting.shoes(store, profile, name):
        with suppress(OSError, *UNREADABLE):  # a damaged shoe is left out
            shoe = Tally.read(json.loads(figures) | {"peeks": peeks})
            shoe.hours = (shoe.rounds + shoe.walked) / game.rounds_per_hour
            by_day[date.fromtimestamp(at).isoformat()].append(shoe)
    shoes = [shoe for day in by_day.values() for shoe in day]
    tally = total(shoes)
    faults = [
        Fault(text, words.invitation(skill), {"drill": _DRILLS[skill], "session": name})
        for skill in sorted(SKILLS, key=lambda skill: -tally.cost_of(skill))
        if (text := words.fault(tally, skill))
    ]
    days = {day: total(each) for day, each in sorted(by_day.items())}
    return Summary(name, game, tally, finding(shoes), faults, days)


def _figures(tally: Tally) -> dict[str, Any]:
    scores = {part.lower(): tally.score(skills) for part, skills in words.PARTS.items()}
    net, expected = _amount(tally.net), _amount(tally.expected)
    return {
        "rounds": tally.rounds,
        "hours": round(tally.hours, 4),
        "net": net,
        "expected": expected,
        "luck": net - expected,
        "peeks": tally.peeks,
        **{part: {"right": right, "of": tries} for part, (right, tries) in scores.items()},
        "cost_per_hour": {
            _IN_JSON.get(skill, skill): _amount(tally.an_hour(tally.cost_of(skill)))
            for skill in SKILLS
            if skill != "true"  # a slip there is priced in the bet or play that follows
        },
    }


def _amount(amount: float) -> Decimal:
    return Decimal(amount).quantize(CENT) + 0  # which turns -0.00 into 0.00
