"""What to do and why; and, afterwards, what a move cost."""

from typing import NamedTuple

from blackjack.coach.maxims import maxim
from blackjack.coach.reasons import price, reason
from blackjack.coach.spot import Shoe, Spot
from blackjack.engine.errors import BlackjackError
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
        spot, better = self.spot, self.chart_move
        why = f"{reason(spot, better, self.values, None)} " if self.values else ""
        if self.is_mistake:
            return f"Better to {better}. {why}{price(spot, self.move, self.loss)} {maxim(spot)}"
        if self.move is better:
            return f"Right: {better}. {why}{maxim(spot)}"
        return f"Fine for these cards, though the chart says {better}. {maxim(spot)}"


def advise(spot: Spot, shoe: Shoe | None = None, *, by_chart: bool = False) -> Advice:
    """The best move for these very cards, from `shoe` or else from a fresh one."""
    try:
        values = spot.values(shoe, by_chart=by_chart)
    except BlackjackError:
        text = "These cards cannot be played out exactly from this shoe, so this goes by the chart."
        return Advice(spot.chart_move, {}, f"{spot.chart_move.capitalize()}. {text} {maxim(spot)}")
    best, *others = sorted(values, key=lambda move: (-values[move], move is not spot.chart_move))
    if not others:
        return Advice(best, values, "Stand. There is no choice to make: the hand stands by itself.")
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
