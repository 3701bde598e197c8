"""A hand that is given only as its total."""

import re
from typing import NamedTuple

from blackjack.coach.advice import advise
from blackjack.coach.spot import Spot
from blackjack.engine.cards import Card
from blackjack.engine.errors import BlackjackError
from blackjack.engine.moves import SPLIT
from blackjack.engine.rules import Rules
from blackjack.strategy.chart import CARD_OF_VALUE

_TOTAL = re.compile(r"(?:(hard|h|soft|s) ?)?(\d{1,3})(?: (hard|soft))?", re.ASCII)


class Total(NamedTuple):
    points: int
    is_soft: bool = False

    @classmethod
    def read(cls, text: str) -> "Total | None":
        """None if the text is not a total. Two digits that are too many for one are two cards."""
        if not (found := _TOTAL.fullmatch(" ".join(text.lower().split()))):
            return None
        kind, points = found[1] or found[3] or "", int(found[2])
        if not kind and points > 21:
            return None
        if not (least := 12 if kind[:1] == "s" else 4) <= points <= 21:
            raise BlackjackError(f"A {'soft' if least > 4 else 'hard'} total is {least} to 21.")
        return cls(points, least > 4)

    def spot(self, rules: Rules, upcard: Card) -> Spot:
        """With cards that are no exception to the chart, and are not to be split."""
        spots = [Spot.of(rules, hand, upcard) for hand in self._hands()]
        spots = [
            each._replace(legal=tuple(m for m in each.legal if m is not SPLIT)) for each in spots
        ]
        return next((each for each in spots if advise(each).move is each.chart_move), spots[0])

    def _hands(self) -> list[list[Card]]:
        """The shortest that make it, the likeliest first. A pair is one only if nothing else is."""
        ways: list[tuple[int, ...]]
        if self.is_soft:
            ways = [(1, self.points - 11)] if self.points < 21 else [(1, 4, 6)]
        elif self.points == 21:
            ways = [(10, 9, 2)]
        else:
            highs = range(min(10, self.points - 2), self.points // 2, -1)
            ways = [(high, self.points - high) for high in highs] or [(self.points // 2,) * 2]
        return [[CARD_OF_VALUE[value] for value in way] for way in ways]
