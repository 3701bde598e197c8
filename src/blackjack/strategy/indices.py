"""Hi-Lo index plays: the Illustrious 18 and Fab 4 of Don Schlesinger's *Blackjack Attack*."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from blackjack.engine.cards import Card
from blackjack.engine.hands import is_pair
from blackjack.engine.moves import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Action
from blackjack.engine.rules import Rules
from blackjack.strategy.chart import Chart, column_of, pair_row, total_row

INSURANCE_ROW = "INS"


class Index(NamedTuple):
    row: str
    upcard: str
    at_or_above: Action
    below: Action
    turns_at: int
    """The floored true count at which the play changes."""


_S17 = (
    Index(INSURANCE_ROW, "A", INSURE, DECLINE, 3),
    Index("H16", "T", STAND, HIT, 0),
    Index("H15", "T", STAND, HIT, 4),
    Index("PT", "5", SPLIT, STAND, 5),
    Index("PT", "6", SPLIT, STAND, 4),
    Index("H10", "T", DOUBLE, HIT, 4),
    Index("H12", "3", STAND, HIT, 2),
    Index("H12", "2", STAND, HIT, 3),
    Index("H11", "A", DOUBLE, HIT, 1),
    Index("H9", "2", DOUBLE, HIT, 1),
    Index("H10", "A", DOUBLE, HIT, 4),
    Index("H9", "7", DOUBLE, HIT, 3),
    Index("H16", "9", STAND, HIT, 5),
    Index("H13", "2", STAND, HIT, -1),
    Index("H12", "4", STAND, HIT, 0),
    Index("H12", "5", STAND, HIT, -2),
    Index("H12", "6", STAND, HIT, -1),
    Index("H13", "3", STAND, HIT, -2),
    Index("H14", "T", SURRENDER, HIT, 3),
    Index("H15", "T", SURRENDER, HIT, 0),
    Index("H15", "9", SURRENDER, HIT, 2),
    Index("H15", "A", SURRENDER, HIT, 1),
)
_H17 = {("H11", "A"): -1, ("H10", "A"): 3, ("H12", "6"): -3, ("H15", "A"): -1}


@lru_cache(maxsize=64)
def published_indices(rules: Rules) -> tuple[Index, ...]:
    """With no peek, a natural takes a double too, so those against a ten or ace are dropped."""
    moved = _H17 if rules.dealer_hits_soft_17 else {}
    return tuple(
        index._replace(turns_at=moved.get(index[:2], index.turns_at))
        for index in _S17
        if rules.peek or not (index.at_or_above is DOUBLE and index.upcard in "TA")
    )


def index_move(
    chart: Chart,
    indices: Sequence[Index],
    cards: Sequence[Card],
    upcard: Card,
    legal: Collection[Action],
    count: int,
) -> Action:
    """The chart's move, except where an index applies. Surrender is decided first."""
    rows: tuple[str, ...] = (INSURANCE_ROW,)
    if INSURE not in legal:
        rows = (total_row(cards), pair_row(cards[0]) * is_pair(cards))
    column = column_of(upcard)
    apply = [i for i in indices if i.upcard == column and i.row in rows and i.at_or_above in legal]
    surrenders = [count >= index.turns_at for index in apply if index.at_or_above is SURRENDER]
    if any(surrenders or [chart.move(cards, upcard, legal) is SURRENDER]):
        return SURRENDER
    move = chart.move(cards, upcard, [each for each in legal if each is not SURRENDER])
    for index in apply:
        if move is not SPLIT and index.at_or_above is not SURRENDER:
            return index.at_or_above if count >= index.turns_at else index.below
    return move
