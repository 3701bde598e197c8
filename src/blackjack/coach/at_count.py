"""What a Hi-Lo counter does with one hand."""

import math
from typing import Any, NamedTuple

from blackjack.coach.analyses import plays_of, study_of
from blackjack.coach.spot import Spot
from blackjack.engine.moves import Action
from blackjack.strategy.chart import column_of, total_row
from blackjack.strategy.counters_game import CountersGame
from blackjack.strategy.counting import signed
from blackjack.strategy.indices import INSURANCE_ROW, Index, index_move


class CountedMove(NamedTuple):
    true_count: int
    move: Action
    plays: list[Index]
    """Those that bear on the hand."""

    @property
    def text(self) -> str:
        plays = [
            f"{each.at_or_above} from {signed(each.turns_at)} up, and else {each.below}"
            for each in self.plays
        ]
        why = f"Index play: {'; '.join(plays)}." if plays else "This hand has no index play."
        return f"At a true count of {signed(self.true_count)}: {self.move}. {why}"

    def as_dict(self) -> dict[str, Any]:
        plays = [each.as_dict() for each in self.plays]
        return {"true_count": self.true_count, "move": self.move, "index_plays": plays}


def at_count(spot: Spot, true_count: float) -> CountedMove:
    plays, count = plays_of(CountersGame.of(spot.rules, indices=None)), math.floor(true_count)
    chart = study_of(spot.rules).chart
    move = index_move(chart, plays, spot.cards, spot.upcard, spot.legal, count)
    rows = {spot.cell[0]} | (set() if move is Action.SPLIT else {total_row(spot.cards)})
    bearing = [
        each
        for each in plays
        if each.upcard == column_of(spot.upcard)
        and (each.row == INSURANCE_ROW or (each.row in rows and each.question in spot.legal))
    ]
    return CountedMove(count, move, bearing)
