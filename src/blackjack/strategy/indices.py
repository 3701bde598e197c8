"""Index plays: the moves that change with the count."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from blackjack.engine.cards import Card
from blackjack.engine.hands import is_pair
from blackjack.engine.moves import DECLINE, DOUBLE, INSURE, SPLIT, STAND, SURRENDER, Action
from blackjack.strategy.chart import (
    Cell,
    Chart,
    cell_name,
    column_of,
    is_rescue,
    pair_row,
    sized_row,
    total_row,
)

INSURANCE_ROW = "INS"
LARGEST_INDEX = 60
QUESTIONS = (INSURE, SURRENDER, SPLIT, DOUBLE, STAND)
"""What a player decides, in order. The last is whether to stand or hit."""


class Index(NamedTuple):
    row: str
    upcard: str
    at_or_above: Action
    below: Action
    turns_at: int
    """The floored count at which the play changes: true, or running if it is unbalanced."""

    @property
    def question(self) -> Action:
        """The move that it says when to make. A hand may have an index for each."""
        return next(move for move in QUESTIONS if move in (self.at_or_above, self.below))

    def move_at(self, count: int) -> Action:
        return self.at_or_above if count >= self.turns_at else self.below

    def as_dict(self) -> dict[str, Any]:
        return {
            "row": "insurance" if self.row == INSURANCE_ROW else self.row,
            "upcard": self.upcard,
            "index": self.turns_at,
            "at_or_above": str(self.at_or_above),
            "below": str(self.below),
        }


def index_move(
    chart: Chart,
    indices: Sequence[Index],
    cards: Sequence[Card],
    upcard: Card,
    legal: Collection[Action],
    count: int,
    free: bool = False,
) -> Action:
    """The chart's move, except where an index applies."""
    if INSURE in legal:
        return next((i.move_at(count) for i in indices if i.row == INSURANCE_ROW), DECLINE)
    if free or is_rescue(cards, legal):  # no index speaks of these
        return chart.move(cards, upcard, legal, free=free)
    column = column_of(upcard)

    def of_row(row: str) -> dict[Action, Action]:
        own = [index for index in indices if index.row == row and index.upcard == column]
        return {index.question: index.move_at(count) for index in own if index.question in legal}

    by_pair = of_row(pair_row(cards[0])) if is_pair(cards) else {}
    # An index for a total does not overrule the chart's exception for this number of cards.
    total = total_row(cards)
    sized = sized_row(total, len(cards))
    by_total = {} if sized in chart.sized_rows else of_row(total)
    answers = by_total | by_pair | (of_row(sized) if len(cards) > 2 else {})
    move = chart.move(cards, upcard, [each for each in legal if each is not SURRENDER])
    # Two 8s are not surrendered because 16 is.
    surrender = (by_pair if move is SPLIT else answers).get(SURRENDER)
    if (surrender or chart.move(cards, upcard, legal)) is SURRENDER:
        return SURRENDER
    if answers.get(SPLIT) in legal:
        move = answers[SPLIT]
    if move is SPLIT:
        return SPLIT
    for question in (DOUBLE, STAND):
        if answers.get(question) in legal:
            move = answers[question]
            if move is DOUBLE:
                break
    return move


def has_index(indices: Sequence[Index], cards: Sequence[Card], upcard: Card) -> bool:
    """If not, `index_move` is the same at every count."""
    total, column = total_row(cards), column_of(upcard)
    rows = (INSURANCE_ROW, total, sized_row(total, len(cards)), pair_row(cards[0]))
    return any(index.upcard == column and index.row in rows for index in indices)


def hand_name(cell: Cell) -> str:
    return "insurance" if cell[0] == INSURANCE_ROW else cell_name(cell)
