"""What to do and why; and, afterwards, what a move cost."""

from typing import NamedTuple

from blackjack.coach.maxims import maxim
from blackjack.coach.reasons import DOING, price, reason
from blackjack.coach.spot import Shoe, Spot
from blackjack.engine.errors import BlackjackError
from blackjack.engine.hands import score
from blackjack.engine.moves import Action

NEAR_TIE = 0.002


class Advice(NamedTuple):
    move: Action
    values: dict[Action, float]
    """Empty if the hand could not be analysed."""
    text: str


class Verdict(NamedTuple):
    spot: Spot
    move: Action
    chart_move: Action
    values: dict[Action, float]
    """With chart play afterwards, on a fresh shoe."""
    loss: float
    """Per unit staked, against the chart's move. Never below zero."""
    is_mistake: bool

    @property
    def cost(self) -> float:
        """In money, or in units where there is none. Never above zero."""
        return 0.0 - self.loss * float(self.spot.stake or 1)

    @property
    def text(self) -> str:
        spot, by_chart = self.spot, self.chart_move
        best = max(self.values, key=self.values.__getitem__, default=by_chart)
        why = f"{reason(spot, best, self.values, None)} " if self.values else ""
        if self.is_mistake:
            also = f", or else to {by_chart} as the chart says" * (best is not by_chart)
            cost = price(spot, self.move, self.loss)
            return f"Better to {best}{also}. {why}{cost} {maxim(spot)}"
        if self.move is not by_chart:
            return f"Fine for these cards, though the chart says {by_chart}. {maxim(spot)}"
        if best is not by_chart:
            why = f"With these very cards, {DOING[best]} is a little better. "
        return f"Right: {by_chart}. {why}{maxim(spot)}"


def advise(spot: Spot, shoe: Shoe | None = None, *, by_chart: bool = False) -> Advice:
    """The best move for these very cards, from `shoe` or else from a fresh one."""
    try:
        values = spot.values(shoe, by_chart=by_chart)
    except BlackjackError:
        text = "These cards cannot be played out exactly from this shoe, so this goes by the chart."
        return Advice(spot.chart_move, {}, f"{spot.chart_move.capitalize()}. {text} {maxim(spot)}")
    best, *others = sorted(values, key=lambda move: (-values[move], move is not spot.chart_move))
    if not others:
        why = (
            "a split ace takes one card only"
            if score(spot.cards)[0] < 21
            else "21 stands by itself"
        )
        return Advice(best, values, f"Stand. There is no choice to make: {why}.")
    sentences = [
        f"{best.capitalize()}.",
        reason(spot, best, values, shoe),
        price(spot, others[0], values[best] - values[others[0]]),
    ]
    if best is not spot.chart_move:
        sentences.append(
            f"These cards make an exception to the chart, which says {spot.chart_move}."
        )
    return Advice(best, values, " ".join([*sentences, maxim(spot)]))


def grade(spot: Spot, move: Action) -> Verdict:
    """Judge a move against basic strategy, on a fresh shoe."""
    chart_move = spot.chart_move
    try:
        values = spot.values(by_chart=True)
    except BlackjackError:  # only a stacked deck or a spare pack can deal such a hand
        return Verdict(spot, move, chart_move, {}, 0.0, False)
    loss = max(0.0, values[chart_move] - values[move])
    is_mistake = loss >= NEAR_TIE
    if is_mistake:
        with_best_play = spot.values()
        is_mistake = with_best_play[move] < with_best_play[chart_move]
    return Verdict(spot, move, chart_move, values, loss, is_mistake)
