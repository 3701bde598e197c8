"""What is said of a visit, when the player leaves."""

from decimal import Decimal

from blackjack.engine.hands import Hand
from blackjack.engine.money import money
from blackjack.engine.moves import INSURANCE_MOVES, SPLIT, STAND
from blackjack.screens.lines import Line
from blackjack.storage.history.checked_rows import StoredDecision
from blackjack.strategy.chart import pair_row, row_name, upcard_name

NO_MISTAKES = Line("You made no mistakes.", "good")


def results(won: int, lost: int, tied: int, net: Decimal | None) -> Line:
    """`net` is None if no round was played for chips."""
    if tied:
        rounds = f"You won {won:,}, lost {lost:,} and tied {tied:,}."
    else:
        rounds = f"You won {won:,} and lost {lost:,}."
    if net is None:
        return Line(rounds)
    if not net:
        return Line(f"{rounds} Your chips came out even.")
    return Line(f"{rounds} Your chips are {'up' if net > 0 else 'down'} {money(abs(net))}.")


def play_to_work_on(mistake: StoredDecision) -> Line:
    text = f"One play to work on: {_better_play(mistake)}."
    if mistake.for_money and -mistake.cost > 0.005:
        text += f" It is worth about {money(-mistake.cost)} on that bet."
    return Line(text, "coach")


def _better_play(mistake: StoredDecision) -> str:
    hand, move = Hand(tuple(mistake.cards)), mistake.chart_move
    if move in INSURANCE_MOVES:
        return "say no to insurance and even money"
    if move is STAND and hand.total == 20:  # whatever the dealer shows
        return f"stand on {hand.label}"
    verb = "stand on" if move is STAND else move
    held = row_name(pair_row(hand.cards[0])) if move is SPLIT else hand.label
    return f"{verb} {held} against {upcard_name(mistake.upcard)}"
