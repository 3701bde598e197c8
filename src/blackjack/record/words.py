"""What the record says about a player's play as a whole."""

from datetime import date
from decimal import Decimal

from blackjack.engine.money import money
from blackjack.strategy.chart import Cell
from blackjack.strategy.indices import hand_name

EMPTY = (
    "No rounds yet. Play a few, and this page will show your bankroll beside what was expected, "
    "how much was luck, and which mistakes cost you most."
)
MASTERY = ("under 60% right", "60% to 90%", "90% or more")
MASTERY_AXES = (
    "Each row is your hand, and each column is the dealer's card. "
    "A square shows how often you played it right, at the table and in practice."
)
NET_PARTS_MEANING = "The house edge is what perfect play would have cost you, on average."

Fact = tuple[str, str]  # a label and its value


def _rounds(count: int) -> str:
    return f"{count:,} {'round' if count == 1 else 'rounds'}"


def rounds_played(count: int, *, for_money: bool) -> str:
    return f"{_rounds(count)} for {'money' if for_money else 'points'}"


def bankroll_title(scope: str, *, for_money: bool) -> str:
    return f"{'Won and lost' if for_money else 'Score'} over {scope}, beside what was expected"


def costly_hand(cell: Cell, missed: int, tries: int, cost: float, *, for_money: bool) -> str:
    name = hand_name(cell)
    unit = "" if for_money else " in points"
    return f"{name.capitalize()}: wrong {missed:,} of {tries:,}, costing {money(cost)}{unit}."


def too_soon_for_luck(rounds_needed: int) -> str:
    return f"After {rounds_needed} rounds, this will say how unusual your luck is."


def luck(deviations: float, share_beyond: float) -> str:
    """`share_beyond` is the share of players whose luck would be further out on the same side."""
    players = max(round(100 * share_beyond), 1)
    kind = "ordinary" if abs(deviations) < 1 else "notable" if abs(deviations) < 2 else "rare"
    at_most = " at most" if players == 1 else ""
    return (
        f"That luck is {kind}: {players} in 100 players"
        f"{at_most} would have been {'luckier' if deviations > 0 else 'unluckier'}."
    )


def day_name(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def best_day(right: int, hands: int, day: date) -> str:
    return f"Best day: {right} of {hands} hands right, on {day_name(day)}."


def best_session(right: int, made: int) -> str:
    return f"Best session: {right:,} of {made:,} decisions right."


def best_run(decisions: int) -> str:
    return f"Longest run: {decisions:,} right decisions in a row."


def left_out(damaged: int) -> str:
    return f"{_rounds(damaged)} damaged, and left out of the figures"


def rounds_fact(rounds: int, damaged: int) -> Fact:
    return "Rounds", f"{rounds:,} ({left_out(damaged)})" if damaged else f"{rounds:,}"


def results_fact(wins: int, losses: int, pushes: int) -> Fact:
    return "Results", f"{wins:,} won, {losses:,} lost, {pushes:,} tied"


def naturals_fact(naturals: int) -> Fact:
    return "Blackjacks", f"{naturals:,}"


def streaks_fact(most_won: int, most_lost: int, streak: int) -> Fact:
    now = f"; now {abs(streak)} {'won' if streak > 0 else 'lost'}" if streak else ""
    return "Streaks", f"longest {most_won} won, {most_lost} lost{now}"


def matches_fact(won: int, sweeps: int, lost: int) -> Fact:
    swept = f", {sweeps:,} of them without a loss" if sweeps else ""
    return "Matches", f"{won:,} won{swept}; {lost:,} lost"


def net_fact(net: Decimal, rounds: int, *, for_money: bool) -> Fact:
    label = "Net in money" if for_money else "Net in points"
    return label, f"{money(net, signed=True)} in {_rounds(rounds)}"


def side_bets_fact(staked: Decimal, net: Decimal, expected: Decimal) -> Fact:
    average = f"on average {money(expected, signed=True)}"
    return "Side bets, apart", f"{money(net, signed=True)} on {money(staked)} bet; {average}"


def bankroll_fact(bankroll: Decimal, in_play: Decimal) -> Fact:
    unfinished = f", and {money(in_play)} in an unfinished round" if in_play else ""
    return "Bankroll", money(bankroll) + unfinished


def fresh_stakes_fact(fresh_stakes: int) -> Fact:
    return "New chips", {0: "never", 1: "once"}.get(fresh_stakes, f"{fresh_stakes:,} times")
