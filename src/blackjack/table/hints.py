"""What the coach has said at a keyboard, so that asking again brings the figures."""

from blackjack.coach.advice import Advice, Verdict
from blackjack.engine.hands import Hand
from blackjack.screens.lines import Line
from blackjack.strategy.chart import column_of, upcard_name


class Hints:
    def __init__(self) -> None:
        self.last_correction: Verdict | None = None
        self._hinted_at: str | None = None

    def next_line(self, advice: Advice, revision: str) -> Line:
        """The hint and its figures take turns, for as long as the game stays at `revision`."""
        if self._hinted_at == revision:
            self._hinted_at = None
            return Line(f"Coach: {advice.move.capitalize()}. {advice.figures}", "coach")
        self._hinted_at = revision
        return Line(f"{advice.text} Press ? again for figures.", "coach")

    def looking_back(self) -> Line | None:
        """The last correction's figures. They name the hand, which may be long gone."""
        if self.last_correction is None:
            return None
        spot = self.last_correction.spot
        hand = f"{Hand(spot.cards).label} against {upcard_name(column_of(spot.upcard))}"
        return Line(f"Coach, on {hand}: {self.last_correction.figures}", "coach")
