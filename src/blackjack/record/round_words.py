"""What is said of particular rounds, when one is opened."""

from collections.abc import Sequence
from datetime import UTC, datetime, tzinfo
from decimal import Decimal

from blackjack.engine.cards import Card
from blackjack.engine.hands import Hand
from blackjack.engine.money import money
from blackjack.engine.moves import Action
from blackjack.record.words import day_name

DAMAGED_RESULT = "damaged"
DAMAGED_ROUND = "This round cannot be read"
DAMAGED_MOVE = "This move is damaged, and cannot be read."
NEWER_TABLE = "one with rules from a later release"
NO_MOVES = "There was no move to make."
RIGHT = "Right."


def result(net: Decimal, *, for_money: bool) -> str:
    word = "won" if net > 0 else "lost" if net < 0 else "tied"
    return f"{word} {money(abs(net))}" if net and for_money else word


def bet(amount: Decimal) -> str:
    return f"bet {money(amount)}"


def payout(name: str, stake: Decimal | None, net: Decimal, *, is_surrendered: bool = False) -> str:
    """There is no `stake` in a round for points."""
    staked = f", with {money(stake)} on it" if stake else ""
    how = "surrendered, and " if is_surrendered else ""
    return f"{name}{staked}: {how}{result(net, for_money=stake is not None)}."


def when(at: str, zone: tzinfo | None) -> str:
    """With no `zone`, by this computer's clock."""
    time = datetime.fromisoformat(at).replace(tzinfo=UTC).astimezone(zone)
    return f"{day_name(time)}, {time:%H:%M}"


def page_title(*, only_mistakes: bool, is_empty: bool) -> str:
    if is_empty:
        return "No rounds with a mistake here." if only_mistakes else "No rounds here."
    return f"{'Rounds with a mistake' if only_mistakes else 'Your rounds'}, the latest first"


def ask_round(rounds: int) -> str:
    return f"Which round (1 to {rounds:,})?"


def no_such_round(rounds: int) -> str:
    return f"There is no such round: the record has {rounds:,}."


def showdown(hands: Sequence[Sequence[Card]], dealer: Sequence[Card]) -> str:
    held = " and ".join(str(Hand(tuple(cards), len(hands) > 1)) for cards in hands)
    return f"{held} against {Hand(tuple(dealer))}"


def totals(hands: Sequence[Sequence[Card]], dealer: Sequence[Card]) -> str:
    held = " and ".join(Hand(tuple(cards), len(hands) > 1).label for cards in hands)
    return f"{held} against {Hand(tuple(dealer)).label}"


def past_move(cards: Sequence[Card], move: Action, verdict: str, *, has_figures: bool) -> str:
    hand = f"{' '.join(card.index for card in cards)} ({Hand(tuple(cards)).label})"
    basis = " The figures are from a fresh shoe." if has_figures else ""
    return f"{hand}: {move}. {verdict}{basis}"


def mistake(cost: float, better: Action, *, for_money: bool) -> str:
    return f"A mistake that cost {_cost(cost, for_money)}: better to {better}."


def right_by_the_count(chart_move: Action) -> str:
    return f"Right for the cards that were left, though the chart says {chart_move}."


def _cost(cost: float, for_money: bool) -> str:
    amount = money(cost) if cost > 0.005 else "under 0.01"
    return amount if for_money else f"{amount} of a point"
