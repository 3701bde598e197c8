"""Why a move is right, where a rule of Spanish 21 or Free Bet is the cause."""

from blackjack.coach.analyses import study_of
from blackjack.coach.spot import Spot
from blackjack.engine.bonuses import completing_value
from blackjack.engine.hands import Hand
from blackjack.engine.moves import DOUBLE, HIT, SPLIT, STAND, Action, is_free
from blackjack.strategy.chart import (
    CODES,
    SUIT_KINDS,
    column_of,
    kind_of,
    upcard_name,
    without_size,
)


def variant_reason(spot: Spot, move: Action, rival: Action) -> str:
    """Empty if an ordinary table's reason holds."""
    rules, hand, upcard = spot.rules, Hand(spot.cards).label, upcard_name(column_of(spot.upcard))
    if spot.is_rescue and move is STAND:
        return f"giving up loses a whole bet, and {hand} does better than that against {upcard}"
    if spot.is_rescue:
        return f"{hand} loses so often against {upcard} that it is better to take the double back"
    if is_free(move, spot.cards, rules):
        return f"the {move} is free: the second bet can win, and cannot lose"
    if spot.is_free and move is DOUBLE:
        return f"{hand} is worth a real bet against {upcard}, since the free one then wins with it"
    if spot.is_free and move is HIT and rival is STAND:
        return f"a free bet loses nothing by a bust, and a card gives {hand} more chance to win"
    if spot.is_free and move is STAND and rival is HIT:
        return f"only a win pays on a free bet, and {hand} wins more often as it is"
    if spot.is_free and move is STAND and rival is DOUBLE:
        return f"a double would put up a real bet, and {hand} does better as it is"
    if rules.bonuses and move is HIT and (bonus := _bonus_in_reach(spot, rival)):
        return bonus
    if rules.double_any_cards and move is DOUBLE and len(spot.cards) > 2:
        return f"this table lets you double after a hit, and {hand} is worth it against {upcard}"
    return ""


def _bonus_in_reach(spot: Spot, rival: Action) -> str:
    """Only where the same total, with no bonus in reach, makes the other move."""
    row, column = spot.cell
    usual = CODES[study_of(spot.rules).chart[without_size(row), column]]
    if not kind_of(row) or rival not in usual:
        return ""
    if kind_of(row) in SUIT_KINDS and (value := completing_value(spot.cards)):
        triple = "7-7-7" if rival is SPLIT or spot.cards[0].value == value else "6-7-8"
        return f"{upcard_name(str(value))} would make {triple}, and that bonus is worth a card"
    lost = ", which a double would give up" if rival is DOUBLE else ""
    return f"with {len(spot.cards)} cards you are near a bonus for 21 in five or more{lost}"
