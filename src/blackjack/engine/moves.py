"""The player's moves, and when each is legal."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from blackjack.engine.cards import Card
from blackjack.engine.hands import is_pair, score
from blackjack.engine.rules import Rules


class Action(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


HIT, STAND, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = Action
INSURANCE_MOVES = (INSURE, DECLINE)

_DOUBLE_TOTALS = {"9-11": (9, 10, 11), "10-11": (10, 11)}
FREE_TOTALS = (9, 10, 11)
_TOO_POOR = "You do not have enough left to put up the same bet again."


class Turn(NamedTuple):
    """A hand to be played. `splits` counts the splits made so far on its box."""

    cards: Sequence[Card]
    splits: int = 0
    can_pay: bool = True
    upcard: int = 0
    """Its value, which only early surrender depends on."""
    doubled: bool = False

    @property
    def is_split_ace(self) -> bool:
        return self.splits > 0 and self.cards[0].value == 1


def is_charlie(cards: Sequence[Card], rules: Rules) -> bool:
    return rules.charlie is not None and len(cards) >= rules.charlie and score(cards)[0] <= 21


def legal_moves(turn: Turn, rules: Rules) -> tuple[Action, ...]:
    """The moves to choose from; none if the hand is over, or stands by itself."""
    if score(turn.cards)[0] >= 21:
        return ()
    if is_charlie(turn.cards, rules):
        return ()
    if turn.doubled:
        return (STAND, SURRENDER) if rules.rescue else ()
    if len(turn.cards) > 2 and not rules.double_any_cards:
        return HIT, STAND
    moves = [move for move, objection in _OBJECTIONS.items() if not objection(turn, rules)]
    return tuple(moves) if len(moves) > 1 else ()


def is_free(move: Action, cards: Sequence[Card], rules: Rules) -> bool:
    """Whether the house puts up the bet for this double or split."""
    if move is DOUBLE:
        return rules.free_doubles and len(cards) == 2 and score(cards)[0] in FREE_TOTALS
    return move is SPLIT and rules.free_splits and cards[0].value != 10


def why_not(move: Action, turn: Turn, rules: Rules) -> str:
    """The reason why `move` is not among the legal moves."""
    if move in INSURANCE_MOVES:
        return "Insurance is not on offer."
    return "A doubled hand takes no more cards." if turn.doubled else _OBJECTIONS[move](turn, rules)


def _against_hit(turn: Turn, rules: Rules) -> str:
    return (
        "Split aces take one card only." if turn.is_split_ace and not rules.hit_split_aces else ""
    )


def _against_double(turn: Turn, rules: Rules) -> str:
    if rules.double_on == "none":
        return "This table has no doubling."
    if len(turn.cards) != 2 and not rules.double_any_cards:
        return "You can double on your first two cards only."
    if turn.is_split_ace and not rules.double_split_aces:
        return "Split aces never double."
    if turn.splits and not rules.double_after_split:
        return "This table has no doubling after a split."
    # A soft total is at least 12, so these totals are all hard.
    if rules.double_on != "any" and score(turn.cards)[0] not in _DOUBLE_TOTALS[rules.double_on]:
        return f"This table doubles on hard {rules.double_on} only."
    return "" if turn.can_pay or is_free(DOUBLE, turn.cards, rules) else _TOO_POOR


def _against_split(turn: Turn, rules: Rules) -> str:
    if not rules.max_splits:
        return "This table has no splitting."
    if not is_pair(turn.cards):
        return "Only two cards of equal value can be split."
    if turn.splits >= rules.max_splits:
        return f"A hand splits into {rules.max_splits + 1} hands at most."
    if turn.is_split_ace and not rules.resplit_aces:
        return "Aces cannot be split again at this table."
    return "" if turn.can_pay or is_free(SPLIT, turn.cards, rules) else _TOO_POOR


def _against_surrender(turn: Turn, rules: Rules) -> str:
    if not rules.surrender:
        return "This table has no surrender."
    if turn.splits or len(turn.cards) != 2:
        return "You can surrender only as the first move on an unsplit hand."
    if rules.early_surrender == "not against an ace" and turn.upcard == 1:
        return "This table has no surrender against an ace."
    return ""


_OBJECTIONS = {
    HIT: _against_hit,
    STAND: lambda turn, rules: "",
    DOUBLE: _against_double,
    SPLIT: _against_split,
    SURRENDER: _against_surrender,
}
