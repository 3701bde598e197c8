"""What to do and why; and, afterwards, what a move cost."""

from typing import NamedTuple

from blackjack.coach.figures import figures
from blackjack.coach.reasons import DOING, reason, rival_of
from blackjack.coach.rules_of_thumb import chart_rule, rule_of_thumb
from blackjack.coach.spot import Shoe, Spot
from blackjack.engine.errors import BlackjackError
from blackjack.engine.hands import score
from blackjack.engine.moves import Action
from blackjack.engine.table import Table

NEAR_TIE = 0.002


class Advice(NamedTuple):
    move: Action
    text: str
    """The move and one reason, for a beginner."""
    values: dict[Action, float]
    """Each legal move's, per unit bet. Empty if the hand could not be analysed."""
    figures: str
    """The odds, each move's value and the chart's rule."""


class Verdict(NamedTuple):
    spot: Spot
    move: Action
    chart_move: Action
    values: dict[Action, float]
    """With chart play afterwards, on a fresh shoe."""
    loss: float
    """Per unit staked, against the chart's move. Never below zero."""
    is_mistake: bool
    suits_the_shoe: bool = False
    """The move left the chart, and was the best for the cards really left."""

    @property
    def cost(self) -> float:
        """In money, or in units where there is none. Never above zero."""
        return 0.0 - self.loss * float(self.spot.stake or 1)

    @property
    def is_close(self) -> bool:
        """The chart's move is better, but by too little to call this one a mistake."""
        return 0 < self.loss < NEAR_TIE

    @property
    def text(self) -> str:
        spot, move, by_chart, best = self.spot, self.move, self.chart_move, self._best
        if self.suits_the_shoe:
            return f"Right for the cards left in this shoe: {move}. Usually you would {by_chart}."
        if self.is_mistake:
            better = best if best is by_chart else f"{best}, or else to {by_chart}"
            return f"Better to {better}. {reason(spot, best, move, self.values)}"
        if move is not by_chart:
            return off_the_chart(move, by_chart, self.values)
        if best is not by_chart:
            return f"Right: {move}. With these very cards, {DOING[best]} is a little better."
        if len(self.values) < 2:
            return f"Right: {move}."
        return f"Right: {move}. {reason(spot, move, rival_of(move, self.values), self.values)}"

    @property
    def figures(self) -> str:
        spot, best = self.spot, self._best
        if self.suits_the_shoe:
            return f"From a fresh shoe, the chart says to {chart_rule(spot)}."
        if len(self.values) < 2:
            return rule_of_thumb(spot)
        return f"{figures(spot, best, self.values)} {_lesson(spot, best)}"

    @property
    def _best(self) -> Action:
        return _best_of(self.values, self.chart_move)


def off_the_chart(move: Action, chart_move: Action, values: dict[Action, float]) -> str:
    """For a move that is not the chart's, and yet is no mistake."""
    says = f"The chart says to {chart_move}"
    if move not in values or chart_move not in values:
        return f"{says}."
    if 0 < values[chart_move] - values[move] < NEAR_TIE:
        return f"{says}, but it is close, so {DOING[move]} is not counted as a mistake."
    return f"{says}, but {DOING[move]} suits these very cards."


def advise(spot: Spot, shoe: Shoe | None = None, *, by_chart: bool = False) -> Advice:
    """The best move for these very cards, from `shoe` or else from a fresh one."""
    try:
        values = spot.values(shoe, by_chart=by_chart)
    except BlackjackError:
        why = "These cards cannot be played out exactly from this shoe, so this goes by the chart."
        move = spot.chart_move
        return Advice(move, f"{move.capitalize()}. {why}", {}, rule_of_thumb(spot))
    best = _best_of(values, spot.chart_move)
    if len(values) == 1:
        why = _why_no_choice(spot)
        return Advice(best, f"Stand. There is no choice to make: {why}.", values, "")
    return Advice(
        best,
        f"{best.capitalize()}. {reason(spot, best, rival_of(best, values), values, shoe)}",
        values,
        f"{figures(spot, best, values, shoe)} {_lesson(spot, best)}",
    )


def _why_no_choice(spot: Spot) -> str:
    if spot.short_of_a_charlie == 0:
        return f"a {len(spot.cards)}-card Charlie stands by itself"
    return (
        "21 stands by itself" if score(spot.cards)[0] == 21 else "a split ace takes one card only"
    )


def _best_of(values: dict[Action, float], chart_move: Action) -> Action:
    """The chart's move wins a tie."""
    return max(values, key=lambda move: (values[move], move is chart_move), default=chart_move)


def _lesson(spot: Spot, advised: Action) -> str:
    """The chart's rule is given as the one to follow only where it agrees with the advice."""
    if advised is spot.chart_move:
        return rule_of_thumb(spot)
    return f"These cards are an exception to the chart, which says to {chart_rule(spot)}."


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


def grade_at(table: Table, move: Action, advised: str | None = None) -> Verdict:
    """As `grade`, but a move that the count panel has `advised` for this hand costs nothing."""
    spot = Spot.at(table)
    verdict = grade(spot, move)
    if not verdict.loss or move != advised:
        return verdict
    is_used_shoe = spot.shoe_after(table.seen) is not None
    return verdict._replace(loss=0.0, is_mistake=False, suits_the_shoe=is_used_shoe)
