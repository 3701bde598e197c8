"""The coach, as the library offers it."""

from blackjack.coach.advice import Advice
from blackjack.coach.advice import advise as advise_on
from blackjack.coach.spot import Spot
from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.table import Table


def advise(table: Table) -> Advice:
    """The hint that the game gives for the hand in play. It does not count cards."""
    if not isinstance(table, Table):
        raise BlackjackError(f"Advice is for a Table, such as game.table, not {quote(table)}.")
    if not table.actions:
        raise BlackjackError("There is no move to make at this table.")
    return advise_on(Spot.at(table), by_chart=True)
