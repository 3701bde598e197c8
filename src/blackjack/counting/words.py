"""What the coach says in a counting session."""

import math
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import groupby

from blackjack.coach.spot import Spot
from blackjack.counting.count import Count
from blackjack.counting.grading import Grade
from blackjack.counting.index_formats import sentence
from blackjack.counting.long_run import LongRun
from blackjack.engine.cards import Card
from blackjack.engine.errors import either, so_many
from blackjack.engine.money import money
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.screens.lines import Line
from blackjack.strategy.counters_game import CountersGame
from blackjack.strategy.counting import CountSystem, signed
from blackjack.strategy.indices import Index, hand_name
from blackjack.strategy.risk import Outlook
from blackjack.table import commands
from blackjack.table.rulebook import blurb

QUESTIONS = {
    "running": "What is the running count?",
    "decks": "How many decks are left?",
    "true": "What is the true count?",
}
NOTHING_ASKED = "The coach has not asked for the count."
ANSWER_FIRST = "Answer the coach first. A guess will do."
NO_HINTS = (
    "A counting session has no hints, and no chart. You can peek at the count, which is noted."
)
PART_DEALT = "This shoe is part dealt. If you have lost the count, peek, or take a new shoe."
IN_THE_SUMMARY = "The summary has your whole game."  # a small screen shows only the last lines
COACH_STAYS = "Here the set-up says when the coach speaks."


def in_brief(game: CountersGame) -> str:
    """What tells one session from another."""
    company = f", {so_many(game.others, 'other')}" if game.others else ""
    indices = "" if game.indices == () else ", index plays"
    leaving = "" if game.leave_below is None else f", leaving below {signed(game.leave_below)}"
    return f"{blurb(game.rules).capitalize()}. Bets {bet_range(game)}{leaving}{indices}{company}."


def bet_range(game: CountersGame) -> str:
    bets = [sum(game.bets(count)) for count, _ in game.ramp.steps]
    return " to ".join(dict.fromkeys([money(min(bets)), money(max(bets))]))


def table_in_words(rules: Rules) -> str:
    """With all that matters most to a counter."""
    cut = "shuffled every round" if rules.penetration is None else f"{rules.penetration}% dealt"
    limits = " to ".join(map(money, rules.bet_limits or ()))
    return f"{blurb(rules)}; {cut}; bets {limits}."


def system(game: CountersGame) -> list[Line]:
    count, counts = game.count, [at for at, _ in game.ramp.steps]
    start = f"It starts at {signed(count.start(game.rules.packs))} after a shuffle."
    rounded = "" if count.imbalance else ", rounded down"
    ramp = _bet(game.bets(counts[0]))
    if later := [f"from {signed(at)}, {_bet(game.bets(at))}" for at in counts[1:]]:
        ramp = "; ".join([f"below {signed(counts[1])}, {ramp}", *later])
    return [
        Line(f"Your count: {tags_in_words(count)}. {start}"),
        Line(f"Your ramp, by the {_kind(count)}{rounded}: {ramp}."),
        *([] if game.leave_below is None else [Line(_leaving(game))]),
    ]


def prospects(game: CountersGame, run: LongRun) -> Line:
    pace, bankroll = game.rounds_per_hour, float(game.bankroll)
    if abs(run.win) < run.doubt:
        return Line("Played perfectly, this game about breaks even. A plan can find better bets.")
    ruin = Outlook(run.win, math.sqrt(run.variance)).risk_of_ruin(bankroll)
    risk = f"about {ruin:.0%}" if 0.01 < ruin < 0.99 else chance(ruin)
    return Line(
        f"Played perfectly, this game {wins(run.win * pace)}, at {pace:,} rounds an hour. "
        f"The risk of ever losing a bankroll of {money(bankroll)} is {risk}."
    )


def plays(indices: Sequence[Index]) -> list[Line]:
    if not indices:
        return [Line("You play basic strategy at every count, with no index plays.")]
    return [
        Line(f"Your {len(indices)} index plays:"),
        *(Line(f"  {sentence(i)}.") for i in indices),
    ]


def new_shoe(game: CountersGame) -> Line:
    return Line(f"A new shoe. The count is {signed(game.count.start(game.rules.packs))}.")


def wins(an_hour: float) -> str:
    return f"{'wins' if an_hour > 0 else 'loses'} about {money(abs(an_hour))} an hour"


def chance(share: float) -> str:
    return "under 0.1%" if share < 0.001 else f"{share:.1%}"


def peek(count: Count) -> str:
    running = f"The running count is {signed(count.running)}."
    true = f" With {count.decks:.1f} decks unseen, the true count is {signed(count.exact)}."
    return f"{running}{'' if count.system.imbalance else true} That is noted as a peek."


def wrong_bet(grade: Grade, game: CountersGame, bets: Sequence[Decimal]) -> str:
    made = f"bet {_amounts(bets)}" if bets else "sat out"
    price = _price(
        grade.cost, "on average" if grade.cost <= grade.win_lost else "in added risk and lost wins"
    )
    if game.leaves_at(grade.count.exact):
        return f"{_at(grade.count)}, it is time to take a new shoe. You {made}. {price}"
    wanted = _bet(game.bets(grade.count.exact))
    return f"{_at(grade.count)}, your ramp says to {wanted}. You {made}. {price}"


def left_too_soon(count: Count, game: CountersGame) -> str:
    return f"{_at(count)}, that shoe was worth staying for. {_leaving(game)}"


def _leaving(game: CountersGame) -> str:
    return f"Leave below {signed(game.leave_below or 0)}, by taking a new shoe."


def wrong_move(grade: Grade, spot: Spot, wanted: Action, move: Action) -> str:
    hand = "against an ace" if spot.is_insurance else f"with {hand_name(spot.cell)}"
    when = f"{_at(grade.count)}, {hand}" if grade.skill == "indices" else hand.capitalize()
    price = _price(grade.cost, "on average")
    return f"{when}, the play is to {wanted}. You chose to {move}. {price}"


def remark(text: str, round_number: int | None) -> str:
    return f"Coach: Round {round_number}. {text}" if round_number else f"Coach: {text}"


def on_shoe(errors: int) -> Line:
    if not errors:
        return Line("No errors in that shoe.", "good")
    return Line(f"{so_many(errors, 'error')} in that shoe.", "bad")


def on_answer(grade: Grade) -> Line:
    count = grade.count
    if grade.skill == "running":
        fact = f"the running count is {signed(count.running)}"
    elif grade.skill == "decks":
        parts = 8 if count.packs == 1 else 4
        fact = f"about {round(parts * count.decks) / parts:g} decks are left"
    else:
        working = f"{signed(count.running)} over {count.decks:.1f} decks"
        fact = f"{working} is a true count of {signed(count.exact)}"
    if not grade.is_right:
        return Line(f"Coach: No, {fact}.", "coach")
    # A right estimate earns no more than it showed, so that the count stays the player's own.
    return Line("Right." if grade.skill == "running" else "Right, or near enough.", "good")


def replay(cards: Sequence[tuple[Card, str]], system: CountSystem) -> Line:
    if not cards:
        return Line("No cards have been shown since your last right answer.")
    first, after = cards[0]
    start = signed(float(after) - system.tag(first))
    return Line(f"Here are the cards since the count was {start}, with the count after each.")


def drill_it(name: str, drill: Mapping[str, str]) -> Line:
    return Line(f"To drill: {commands.drill_command(name, drill)}")


def _kind(system: CountSystem) -> str:
    return "running count" if system.imbalance else "true count"


def _at(count: Count) -> str:
    return f"At a {_kind(count.system)} of {signed(count.exact)}"


def _amounts(bets: Sequence[Decimal]) -> str:
    return either([money(bet) for bet in bets], "and")


def _bet(bets: Sequence[Decimal]) -> str:
    if len(bets) > 1:
        return f"bet {money(bets[0])} on each of {len(bets)} hands"
    return f"bet {money(bets[0])}" if bets else "sit out"


def _price(cost: float, how: str) -> str:
    if cost < 0.005:
        return "This once, it costs next to nothing."
    return f"That costs {money(cost)} {how}."


def tags_in_words(system: CountSystem) -> str:
    """Such as "2 to 6 are +1, 7 to 9 are 0, 10 to ace are -1"."""
    names = [*"23456789", "10", "ace"]
    tagged = zip(names, [*system.tags[1:], system.tags[0]], strict=True)
    runs = [([name for name, _ in run], tag) for tag, run in groupby(tagged, lambda pair: pair[1])]
    return ", ".join(
        f"{run[0]} to {run[-1]} are {signed(tag)}" if run[1:] else f"{run[0]} is {signed(tag)}"
        for run, tag in runs
    )
