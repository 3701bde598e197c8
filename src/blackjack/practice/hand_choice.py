"""Which cell of the chart a strategy drill asks next."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING

from blackjack.coach.analyses import study_of
from blackjack.engine.errors import BlackjackError
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.practice.ideas import Idea
from blackjack.practice.schedule import Item, Schedule, usual_chance_of_error
from blackjack.strategy.chart import CODES, ROWS, UPCARDS, size_of, without_size
from blackjack.strategy.indices import INSURANCE_ROW

if TYPE_CHECKING:
    from blackjack.practice.plan import DrillPlan

_SURRENDER_ZONE = {(row, up) for row in ("H14", "H15", "H16", "H17", "P7", "P8") for up in "89TA"}
DEAREST = "dearest"
_HANDS_FOR_A_TRIP, _NEIGHBOURS = 60, 4
_RETURN_TO_THE_HAND = 0.75  # under 1, or every other answer would be known

Stakes = dict[Item, tuple[float, float]]


class HandChoice:
    """The schedule chooses by cost, among the cells that suit the plan and keep a drill varied."""

    def __init__(self, plan: "DrillPlan", schedule: Schedule, random: Random) -> None:
        self._schedule, self._random = schedule, random
        study = study_of(plan.rules)
        stakes, self._is_for_a_trip = stakes_at(plan.rules), plan.only == DEAREST
        self._hand: Item | None = None
        if cell := plan.hand:
            self._hand = (*cell, study.chart.get(cell, ""))
            wanted = _neighbours(self._hand, stakes)
        elif self._is_for_a_trip:
            wanted = dearest(stakes)
        else:
            wanted = [item for item in stakes if _is_in(item, plan.only)]
        if plan.against:
            other = study_of(plan.against).chart
            wanted = [
                item for item in wanted if _move(item) is not CODES[other.code_at(item[:2])][0]
            ]
        if not wanted:
            agree = "The two charts agree on those hands"
            cause = agree if plan.against else "Play never meets that hand"
            raise BlackjackError(f"{cause}, so there is nothing to drill.")
        self._stakes = {item: stakes[item] for item in wanted}

    def next(self, idea: Idea | None, last: Item | None) -> Item:
        if self._hand and self._is_due(last):
            return self._hand
        latest = self._schedule.latest
        moves = {_move(item) for item in latest[-2:]}
        stakes = _preferring(self._stakes, self._schedule.has_lapsed)
        if self._is_for_a_trip:
            stakes = _preferring(stakes, lambda item: item not in latest)
            stakes = _preferring(stakes, lambda item: not self._schedule.knows(item))
        stakes = _preferring(stakes, lambda item: idea is not None and idea.covers(item))
        stakes = _preferring(stakes, lambda item: {_move(item)} != moves)
        stakes = _preferring(stakes, lambda item: all(item[0] != each[0] for each in latest))
        return self._schedule.choose(stakes, self._random)

    def _is_due(self, last: Item | None) -> bool:
        if last == self._hand:
            return False
        if last is None or self._hand not in self._schedule.latest[-2:]:
            return True
        return self._random.random() < _RETURN_TO_THE_HAND


def stakes_at(rules: Rules) -> Stakes:
    study = study_of(rules)
    return {(*cell, study.chart[cell]): each for cell, each in study.stakes.items()}


def dearest(stakes: Stakes) -> list[Item]:
    """Those in which a newcomer's mistakes cost most: common, costly and easy to get wrong."""

    def cost(item: Item) -> float:
        frequency, price = stakes[item]
        return frequency * price * usual_chance_of_error(price)

    return sorted(stakes, key=cost, reverse=True)[:_HANDS_FOR_A_TRIP]


def _preferring(stakes: Stakes, is_preferred: Callable[[Item], bool]) -> Stakes:
    return {item: each for item, each in stakes.items() if is_preferred(item)} or stakes


def _move(item: Item) -> Action:
    return CODES[item[2]][0] if item[2] else Action.DECLINE


def _is_in(item: Item, only: str | None) -> bool:
    if only == "surrender":  # with the hands around it, or every answer would be the same
        return item[:2] in _SURRENDER_ZONE or _move(item) is Action.SURRENDER
    row = item[0]
    return only in (None, row, without_size(row), {"H": "hard", "S": "soft", "P": "pairs"}[row[0]])


def _neighbours(hand: Item, stakes: Stakes) -> list[Item]:
    """The nearest hands of its kind that are played another way."""
    row, upcard, _ = hand
    if row == INSURANCE_ROW:
        return [item for item in stakes if item[1] == upcard]
    if row in ("H21", "S21") or (size_of(row) and hand not in stakes):
        return []

    def distance(item: Item) -> int:
        rows_apart = abs(ROWS.index(without_size(item[0])) - ROWS.index(without_size(row)))
        return rows_apart + abs(UPCARDS.index(item[1]) - UPCARDS.index(upcard))

    others = [item for item in stakes if item[0][0] == row[0] and _move(item) is not _move(hand)]
    return sorted(others, key=distance)[:_NEIGHBOURS]
