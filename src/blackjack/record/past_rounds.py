"""Stored rounds, move by move, with the coach's figures as they were at the time."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack.coach.advice import off_the_chart
from blackjack.engine.cards import Card
from blackjack.engine.hands import Hand
from blackjack.engine.money import ZERO
from blackjack.engine.moves import Action
from blackjack.engine.payouts import insurance_net
from blackjack.engine.saves import NewerSaveError, saved_rules
from blackjack.engine.side_bets import KINDS
from blackjack.record import round_words as words
from blackjack.storage.history import checked_rows
from blackjack.storage.history.checked_rows import Damaged, StoredDecision, StoredRound
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.table.rulebook import table_title


class PastMove(NamedTuple):
    text: str
    values: dict[Action, float]
    is_mistake: bool
    is_damaged: bool = False


class PastRound(NamedTuple):
    number: int
    at: str
    rules: str
    dealer: list[Card]
    hands: list[list[Card]]
    description: str
    result: str
    moves: list[PastMove]
    table: str = ""
    """Its name. `rules` has the codes."""
    bet: str = ""
    payouts: tuple[str, ...] = ()
    """What each hand won, and any insurance or side bet."""
    is_damaged: bool = False
    """Then it has no time, rules, cards or moves."""


def past_rounds(store: Store, profile: Profile, first: int, last: int) -> list[PastRound]:
    """The rounds with these numbers, the latest first."""
    first, last = min(first, profile.rounds + 1), min(last, profile.rounds)
    stored = checked_rows.rounds(store, profile.id, first, last)
    return [_round(store, profile, each) for each in reversed(stored)]


def _round(store: Store, profile: Profile, stored: StoredRound | Damaged) -> PastRound:
    if isinstance(stored, Damaged):
        description, result = words.DAMAGED_ROUND, words.DAMAGED_RESULT
        return PastRound(stored.number, "", "", [], [], description, result, [], is_damaged=True)
    hands = [hand.cards for hand in stored.hands]
    return PastRound(
        number=stored.number,
        at=stored.at,
        rules=stored.rules,
        dealer=stored.dealer,
        hands=hands,
        description=words.showdown(hands, stored.dealer),
        result=words.result(stored.net, for_money=stored.for_money),
        moves=[_move(each) for each in checked_rows.decisions(store, profile.id, stored.number)],
        table=_table(stored.rules),
        bet=words.bet(stored.bet) if stored.for_money else "",
        payouts=tuple(_payouts(stored)),
    )


def _table(rules: str) -> str:
    try:
        return table_title(saved_rules(rules))
    except NewerSaveError:
        return words.NEWER_TABLE


def _payouts(stored: StoredRound) -> Iterator[str]:
    dealer_natural, several = Hand(tuple(stored.dealer)).is_natural, len(stored.hands) > 1
    for number, hand in enumerate(stored.hands, 1):
        name = f"Hand {number}" if several else "Your hand"
        stake = hand.stake if stored.for_money else None
        yield words.payout(name, stake, hand.net, is_surrendered=hand.is_surrendered)
        if hand.insurance:
            net = insurance_net(hand.insurance, dealer_natural=dealer_natural)
            yield words.payout("Insurance", hand.insurance, net)
        for side in hand.side_bets:
            name = KINDS[side.bet].name if side.bet in KINDS else side.bet  # or a later release's
            yield words.payout(name, side.stake, side.net or ZERO)


def _move(decision: StoredDecision | Damaged) -> PastMove:
    if isinstance(decision, Damaged):
        return PastMove(words.DAMAGED_MOVE, {}, is_mistake=False, is_damaged=True)
    text = words.past_move(
        decision.cards, decision.move, _verdict(decision), has_figures=bool(decision.values)
    )
    return PastMove(text, decision.values, decision.is_mistake)


def _verdict(decision: StoredDecision) -> str:
    move, chart_move, values = decision.move, decision.chart_move, decision.values
    if decision.is_mistake:
        return words.mistake(-decision.cost, chart_move, for_money=decision.for_money)
    if move == chart_move:
        return words.RIGHT
    # Only the count panel's move is worth less from a fresh shoe, and yet costs nothing.
    if not decision.cost and values.get(move, 0) < values.get(chart_move, 0):
        return words.right_by_the_count(chart_move)
    return off_the_chart(move, chart_move, values)
