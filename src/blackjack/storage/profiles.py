"""What is kept of a player, and of each round they finish."""

from decimal import Decimal
from typing import NamedTuple

from blackjack.coach.advice import Verdict
from blackjack.engine.match import Match
from blackjack.engine.moves import Action
from blackjack.engine.table import Table

STAKE = Decimal(1000)
COACH_MODES = ("off", "hint", "review")


class Profile(NamedTuple):
    id: int
    name: str
    revision: int = 0
    """Goes up with every action, so that a program can tell when it has fallen behind."""
    bankroll: Decimal = STAKE
    fresh_stakes: int = 0
    rounds: int = 0
    match: Match = Match()
    last_bets: tuple[Decimal, ...] = ()
    casino_table: str | None = None
    seat: str | None = None
    coach: str | None = None
    """None leaves it to the table."""
    animations: bool = True


class Decision(NamedTuple):
    round: int
    number: int
    verdict: Verdict


class FinishedRound(NamedTuple):
    table: Table
    bets: tuple[Decimal, ...]
    moves: tuple[Action, ...]
    match_result: str | None
    expected: float
    """What the opening bets were expected to net with basic strategy."""
