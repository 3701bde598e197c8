"""The coach, as the library offers it."""

from typing import NamedTuple

from blackjack.coach.advice import advise as advise_on
from blackjack.coach.spot import Spot
from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.moves import Action
from blackjack.engine.table import Table


class Advice(NamedTuple):
    move: Action
    text: str
    """The move and its reason, as a player is told them."""
    values: dict[Action, float]
    """Each legal move's, per unit bet. Empty if the cards could not have come from the shoe."""


def advise(table: Table) -> Advice:
    """The hint that the game gives for the hand in play. It does not count cards."""
    if not isinstance(table, Table):
        raise BlackjackError(f"Advice is for a Table, such as game.table, not {quote(table)}.")
    if not table.actions:
        raise BlackjackError("There is no move to make at this table.")
    advice = advise_on(Spot.at(table), by_chart=True)
    return Advice(advice.move, advice.text, advice.values)
