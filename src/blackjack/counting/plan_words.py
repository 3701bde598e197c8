"""A plan of bets, in sentences."""

import math
from itertools import pairwise

from blackjack.counting.words import chance, table_in_words
from blackjack.engine.errors import so_many
from blackjack.engine.money import money
from blackjack.simulation.bet_plan import BetPlan
from blackjack.simulation.bets import Bets
from blackjack.simulation.trips import TripOutlook
from blackjack.strategy.counters_game import CountersGame
from blackjack.strategy.counting import signed

_NEXT_TO_NEVER = 0.01  # of the time
_DECKS = {
    "exact": "know exactly how many cards are left",
    "quarter": "judge the cards left to the nearest quarter deck",
    "half": "judge the cards left to the nearest half deck",
    "full": "judge the cards left to the nearest whole deck",
}


def verdict(plan: BetPlan) -> str:
    bets, risk = plan.bets, f"{100 * plan.terms.risk:g}%"
    spread, bankroll = f"a spread of 1 to {bets.spread:g}", money(plan.job.game.bankroll)
    return {
        "meets risk": f"These bets win about {_amount(bets.win_per_hour)} an hour, at "
        f"{bets.game.rounds_per_hour:,} rounds an hour, and keep the risk of losing all your "
        f"{bankroll} within {risk}.",
        "too risky": f"No ramp meets a risk of {risk} with {bankroll} and {spread}, if you play "
        f"every round. The safest is below, and its risk is {chance(bets.risk_of_ruin)}.",
        "unclear": f"No ramp is shown to win with {spread}, if you play every round: the result "
        "is too close to zero to tell. More rounds would say more.",
        "loses": f"This game cannot be beaten with {spread}, if you play every round. "
        "The bets below are the best found, and in time they ruin any bankroll.",
    }[bets.verdict]


def so_far(plan: BetPlan) -> str:
    win, error = money(plan.bets.win_per_hour, signed=True), money(2 * plan.bets.standard_error)
    return f"So far: {win} an hour, give or take {error}."


def remedies(plan: BetPlan) -> list[str]:
    """What would do instead. Empty if the bets meet the risk."""
    if plan.bets.meets_risk:
        return []
    found = []
    if needed := plan.bets.bankroll_for_risk:
        found.append(f"A bankroll of about {_rounded_up(needed)}.")
        least = plan.bets.game.smallest_bet
        if lower := math.floor(float(least * plan.job.game.bankroll) / needed):
            found.append(f"The same game with a smallest bet of {money(lower)} or less.")
    for change, bets in _changes(plan).items():
        if bets.share_played < _NEXT_TO_NEVER:
            continue
        if bets.meets_risk:
            found.append(f"{change}.")
        elif bets.bankroll_for_risk and bets.bankroll_for_risk < (needed or math.inf):
            found.append(
                f"{change}, with a bankroll of about {_rounded_up(bets.bankroll_for_risk)}."
            )
    if not plan.bets.wins:
        found.append("A better table: look for 3:2 on a blackjack, few decks and a deep cut.")
    return found


def count_name(plan: BetPlan) -> str:
    count = plan.job.plan.count
    return "Running count" if count and count.imbalance else "True count"


def bet_rows(bets: Bets) -> list[tuple[str, str]]:
    """Each range of counts, and what to bet there."""
    game = bets.game
    if not (changes := game.changes_at):
        return [("any", _bet(game, 0))]
    counts = [changes[0] - 1, *changes]
    middle = [
        signed(count) if count + 1 == following else f"{signed(count)} to {signed(following - 1)}"
        for count, following in pairwise(changes)
    ]
    ranges = [f"{signed(counts[0])} or less", *middle, f"{signed(counts[-1])} or more"]
    return [(label, _bet(game, count)) for label, count in zip(ranges, counts, strict=True)]


def figures(plan: BetPlan) -> dict[str, str]:
    bets, pace = plan.bets, plan.job.game.rounds_per_hour
    facts = {
        "Win per hour": _win(bets),
        "Swing per hour": f"{_amount(bets.sd_per_hour)} (one standard deviation)",
        "Average bet": _amount(bets.average_bet),
        "Risk of ruin": _risk(bets),
    }
    if plan.terms.goal and bets.chance_of_goal is not None:
        facts[f"Reaching {money(plan.terms.goal)}"] = reaching(
            bets.chance_of_goal, bets.hours_to_goal or 0
        )
    return facts | (trip_figures(plan.trip, pace) if plan.trip else {})


def reaching(likelihood: float, hours: float) -> str:
    if likelihood < 0.001:
        return f"{chance(likelihood)} before ruin"
    return f"{chance(likelihood)} before ruin, taking about {_hours(hours)}"


def yardsticks(plan: BetPlan) -> list[str]:
    bets = plan.bets
    if not (bets.n0 and bets.score):
        return []
    return [
        f"SCORE is {bets.score:.1f}. That is what 100 rounds win with a bankroll of 10,000, "
        "with these bets scaled to a 13.5% risk of ruin. Higher is better.",
        f"N0 is {_roughly(bets.n0, 3)} rounds, or {_hours(bets.n0 / bets.game.rounds_per_hour)}. "
        "After that long, you are ahead five times in six. Lower is better.",
    ]


def side_by_side(plan: BetPlan) -> list[list[str]]:
    """A column for each way to play with this spread, under its name. Empty if there is but one."""
    ways = {
        "Play all": plan.bets,
        "Sit out": plan.sitting_out,
        "Leave": plan.leaving,
        "Two hands": plan.second_box,
    }
    columns = {name: _in_brief(bets) for name, bets in ways.items() if bets}
    rows = [[label, *(each[label] for each in columns.values())] for label in _in_brief(plan.bets)]
    return [["", *columns], *rows] if len(columns) > 1 else []


def _in_brief(bets: Bets) -> dict[str, str]:
    goal = {} if bets.chance_of_goal is None else {"Goal reached": chance(bets.chance_of_goal)}
    return {
        "Win an hour": money(bets.win_per_hour, signed=True),
        "Give or take": money(2 * bets.standard_error),
        "Swing an hour": _amount(bets.sd_per_hour),
        "Risk of ruin": "unknown" if bets.verdict == "unclear" else chance(bets.risk_of_ruin),
        "Time in play": f"{bets.share_played:.0%}"
        if bets.share_played >= _NEXT_TO_NEVER
        else "under 1%",
        "SCORE": f"{bets.score:.1f}" if bets.score else "none",
    } | goal


def trip_figures(trip: TripOutlook, pace: int, unit: float = 1) -> dict[str, str]:
    """`unit` turns the trip's amounts into money."""
    low, median, high = (_amount(unit * net, signed=True) for net in trip[-3:])
    facts = {
        "A trip of": f"{so_many(trip.hours, 'hour')}, at {pace:,} rounds an hour",
        "  ends ahead": chance(trip.ahead),
        "  likely result": f"{low} to {high}, 9 times in 10; the middle is {median}",
    }
    if trip.risk_of_ruin is not None:
        facts["  ends in ruin"] = chance(trip.risk_of_ruin)
    return facts


def alternatives(plan: BetPlan) -> dict[str, list[str]]:
    """Other ways to play, each with its own best bets."""
    found = {}
    for change, bets in _changes(plan).items():
        steps = "; ".join(f"{bet} at {counts}" for counts, bet in bet_rows(bets))
        found[change] = [f"{steps[0].upper()}{steps[1:]}."]
        if bets is plan.wider_spread:
            found[change] += [f"Win per hour: {_win(bets)}. Risk of ruin: {_risk(bets)}."]
    return found


def assumptions(plan: BetPlan) -> list[str]:
    job, others = plan.job, plan.job.plan.others
    company = "You play alone"
    if others:
        company = f"You sit last, after {so_many(others, 'player')} of basic strategy"
    plays = "with index plays" if job.plan.indices else "with no index plays"
    count = job.plan.count
    decks = "" if count and count.imbalance else f", and {_DECKS[job.plan.deck_estimate]}"
    return [
        f"{company}, at {job.game.rounds_per_hour:,} rounds an hour, however you bet.",
        *([f"Finding a fresh shoe takes as long as {plan.walk} rounds."] if plan.leaving else []),
        f"You make no mistakes, {plays}{decks}.",
        f"Bets are in chips of {money(plan.chip)}. The spread and the limits are for each hand.",
        "The risk is for playing for ever with these bets, taking no winnings out.",
        "The casino lets you bet so, and you pay no tips or expenses.",
        f"The figures are from {plan.rounds:,} rounds (seed {job.seed}), half as many for a "
        "second hand. The bets were fitted to other rounds.",
    ]


def setting(plan: BetPlan) -> str:
    game = plan.bets.game
    return f"The table: {table_in_words(game.rules)} Your count: {game.count.name}."


def to_practise(plan: BetPlan) -> dict[str, Bets]:
    """Each way to play, by what to call it. Those that meet the risk are first."""
    if plan.job.game.rules.is_variant:  # it has no counting sessions
        return {}
    ways = {
        "Practise playing every round": plan.bets,
        "Practise the wider spread": plan.wider_spread,
        "Practise sitting out": plan.sitting_out,
        "Practise leaving": plan.leaving,
        "Practise a second hand": plan.second_box,
    }
    offered = [(label, bets) for label, bets in ways.items() if bets]
    return {
        f"{label} (risk of ruin {chance(bets.risk_of_ruin)})": bets
        for label, bets in sorted(offered, key=lambda each: not each[1].meets_risk)
    }


def _changes(plan: BetPlan) -> dict[str, Bets]:
    changes = {}
    if bets := plan.wider_spread:
        changes[f"A spread of 1 to {bets.spread:g}"] = bets
    if bets := plan.sitting_out:
        changes["Sitting out the bad counts"] = bets
    if bets := plan.leaving:
        changes["Leaving a bad shoe for a fresh one"] = bets
    if bets := plan.second_box:
        changes["A second hand at the good counts"] = bets
    return changes


def _bet(game: CountersGame, count: int) -> str:
    if game.leaves_at(count):
        return "leave"
    if not (amounts := game.bets(count)):
        return "sit out"
    return f"{len(amounts)} hands of {money(amounts[0])}" if amounts[1:] else money(amounts[0])


def _win(bets: Bets) -> str:
    win, error = money(bets.win_per_hour, signed=True), money(bets.standard_error)
    return f"{win} in {bets.game.rounds_per_hour:,} rounds, standard error {error}"


def _risk(bets: Bets) -> str:
    if bets.verdict == "unclear":
        return "unknown"
    low, high = map(chance, bets.risk_range)
    return chance(bets.risk_of_ruin) + ("" if low == high else f" (likely {low} to {high})")


def _amount(amount: float, *, signed: bool = False) -> str:
    """Cents only where they matter."""
    return money(amount if abs(amount) < 100 else round(amount), signed=signed)


def _hours(hours: float) -> str:
    if hours < 1.5:
        return so_many(max(round(60 * hours), 1), "minute")
    return f"{_roughly(hours, 2)} hours"


def _roughly(number: float, digits: int) -> str:
    return f"{float(f'{number:.{digits}g}'):,.0f}"


def _rounded_up(amount: float) -> str:
    step = 10 ** (math.floor(math.log10(amount)) - 1)
    return money(math.ceil(amount / step) * step)
