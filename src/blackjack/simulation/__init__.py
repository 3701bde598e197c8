"""Monte Carlo play. Running it needs the `sim` extra. See docs/simulation.md."""

from blackjack.simulation.api import simulate
from blackjack.simulation.results import Result
from blackjack.simulation.risk import TripOutlook
from blackjack.simulation.sums import CountResult

__all__ = ["CountResult", "Result", "TripOutlook", "simulate"]
