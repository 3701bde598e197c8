"""Monte Carlo play. Running it needs the `sim` extra. See docs/simulation.md."""

from blackjack.simulation.api import plan, simulate
from blackjack.simulation.bet_plan import BetPlan
from blackjack.simulation.bets import Bets
from blackjack.simulation.results import Result
from blackjack.simulation.sums import CountResult
from blackjack.simulation.trips import TripOutlook

__all__ = ["BetPlan", "Bets", "CountResult", "Result", "TripOutlook", "plan", "simulate"]
