"""Monte Carlo play. Running it needs the `sim` extra. See docs/simulation.md."""

from blackjack.simulation.api import simulate
from blackjack.simulation.results import Result
from blackjack.simulation.sums import CountResult
from blackjack.simulation.trips import TripOutlook

__all__ = ["CountResult", "Result", "TripOutlook", "simulate"]
