"""What the coach says in a counting session."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from blackjack.coach.count_drills import signed, tags_in_words
from blackjack.coach.count_grading import Grade
from blackjack.coach.counter import Count, Counter
from blackjack.coach.drill_plan import hand_name
from blackjack.coach.spot import Spot
from blackjack.engine.cards import Card
from blackjack.engine.errors import either
from blackjack.engine.money import money
from blackjack.engine.moves import Action
from blackjack.strategy.counting import CountSystem
from blackjack.text import commands
from blackjack.text.lines import Line
from blackjack.text.rulebook import blurb

QUESTIONS = {
    "running": "What is the running count?",
    "decks": "How many decks are left?",
    "true": "What is the true count?",
}
NOTHING_ASKED = "The coach has not asked for the count."
ANSWER_FIRST = "Answer the coach first. A guess will do."
NO_HINTS = "A counting session has no hints. You can peek at the count, which is noted."
COACH_STAYS = "Here the set-up says when the coach speaks."


def in_brief(counter: Counter, others: int) -> str:
    """What tells one session from another."""
    bets = [sum(counter.bets(count)) for count, _ in counter.ramp.steps]
    spread = " to ".join(dict.fromkeys([money(min(bets)), money(max(bets))]))
    company = f", {others} other{'s' * (others > 1)}" if others else ""
    indices = "" if counter.indices == () else ", index plays"
    return f"{blurb(counter.rules).capitalize()}. Bets {spread}{indices}{company}."


def system(counter: Counter) -> list[Line]:
    count, counts = counter.count, [at for at, _ in counter.ramp.steps]
    start = f"It starts at {signed(count.start(counter.rules.packs))} after a shuffle."
    rounded = "" if count.imbalance else ", rounded down"
    ramp = _bet(counter.bets(counts[0]))
    if later := [f"from {signed(at)}, {_bet(counter.bets(at))}" for at in counts[1:]]:
        ramp = "; ".join([f"below {signed(counts[1])}, {ramp}", *later])
    return [
        Line(f"Your count: {tags_in_words(count)}. {start}"),
        Line(f"Your ramp, by the {_kind(count)}{rounded}: {ramp}."),
    ]


def peek(count: Count) -> str:
    running = f"The running count is {signed(count.running)}."
    true = f" With {count.decks:.1f} decks unseen, the true count is {signed(count.exact)}."
    return f"{running}{'' if count.system.imbalance else true} That is noted as a peek."


def wrong_bet(grade: Grade, wanted: Sequence[Decimal], bets: Sequence[Decimal]) -> str:
    made = f"bet {_amounts(bets)}" if bets else "sat out"
    price = _price(grade.cost, "That gains {} on average, but it is not your plan.")
    return f"{_at(grade.count)}, your ramp says to {_bet(wanted)}. You {made}. {price}"


def wrong_move(grade: Grade, spot: Spot, wanted: Action, move: Action) -> str:
    hand = "against an ace" if spot.is_insurance else f"with {hand_name(spot.cell)}"
    when = f"{_at(grade.count)}, {hand}" if grade.skill == "indices" else hand.capitalize()
    price = _price(grade.cost, "With the very cards left, it happens to gain {}.")
    return f"{when}, the play is to {wanted}. You chose to {move}. {price}"


def remark(text: str, round_number: int | None) -> str:
    return f"Coach: Round {round_number}. {text}" if round_number else f"Coach: {text}"


def on_shoe(errors: int) -> Line:
    if not errors:
        return Line("No errors in that shoe.", "good")
    return Line(f"{errors} error{'s' * (errors > 1)} in that shoe.", "bad")


def on_answer(grade: Grade) -> Line:
    count = grade.count
    if grade.skill == "running":
        fact = f"the running count is {signed(count.running)}"
    elif grade.skill == "decks":
        fact = f"about {round(4 * count.decks) / 4:g} decks are left"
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


def _price(cost: float, if_a_gain: str) -> str:
    if abs(cost) < 0.005:
        return "It makes almost no difference here."
    return f"That costs {money(cost)} on average." if cost > 0 else if_a_gain.format(money(-cost))
