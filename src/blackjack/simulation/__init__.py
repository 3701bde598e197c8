"""Monte Carlo play of one box. Running it needs the `sim` extra. See docs/simulation.md."""

from blackjack.simulation.api import simulate
from blackjack.simulation.results import CountResult, Result

__all__ = ["CountResult", "Result", "simulate"]
