"""Reading a request for a plan, and refusing what `blackjack plan` would refuse."""

from blackjack.counting.fields import Typed, field, fields_of, read_game
from blackjack.counting.plan_runs import RunSetup
from blackjack.screens.typed_numbers import (
    parse_bankroll,
    parse_goal,
    parse_hours,
    parse_positive_amount,
    parse_risk,
    parse_rounds,
    parse_spread,
    parse_whole,
)
from blackjack.simulation.plan_terms import USUAL_RISK, Terms
from blackjack.strategy.counters_game import (
    UNITS_IN_A_BANKROLL,
    USUAL_SPREAD,
    CountersGame,
)

_OF_THE_GAME = ("rules", "count", "indices", "others")
USUAL_REQUEST = {name: fields_of(CountersGame.of())[name] for name in _OF_THE_GAME} | {
    "bankroll": f"{UNITS_IN_A_BANKROLL:,} units",
    "risk": f"{USUAL_RISK:.0%}",
    "spread": f"1-{USUAL_SPREAD}",
    **dict.fromkeys(["chip", "hours", "goal", "walk", "rounds", "seed"], ""),
}


def read_request(typed: Typed) -> tuple[RunSetup, Terms]:
    """An empty field takes its default."""
    game = read_game({name: text for name, text in typed.items() if name != "walk"})
    funds = field(typed, "bankroll", parse_bankroll)
    terms = Terms(
        game.bankroll,
        field(typed, "risk", parse_risk) or USUAL_RISK,
        USUAL_SPREAD if (spread := field(typed, "spread", parse_spread)) is None else spread,
        field(typed, "chip", parse_positive_amount),
        hours=field(typed, "hours", parse_hours),
        goal=field(typed, "goal", lambda text: parse_goal(text, funds, game.unit)),
        walk=field(typed, "walk", parse_whole),
    )
    terms.checked_bounds(game.rules)
    rounds, seed = field(typed, "rounds", parse_rounds), field(typed, "seed", parse_whole)
    setup = RunSetup(game.rules, game.count.name, game.others, game.indices != (), rounds, seed)
    return setup, terms
