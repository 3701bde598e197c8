"""A round for one box as a state machine: a state and a card give the next state and a payoff.

Legal moves, the dealer's draws and the payouts are all asked of the engine. A payoff has an entry
for each way the dealer can end, in half units, so a finished hand need not be remembered.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from blackjack.engine.cards import Card
from blackjack.engine.hands import Outcome, score
from blackjack.engine.moves import (
    DOUBLE,
    HIT,
    INSURANCE_MOVES,
    INSURE,
    SPLIT,
    STAND,
    SURRENDER,
    Action,
    Turn,
    is_charlie,
    legal_moves,
)
from blackjack.engine.payouts import (
    INSURANCE_PAYS,
    INSURANCE_SHARE,
    lost_to_natural,
    net_per_unit,
    showdown,
)
from blackjack.engine.players import dealer_hits
from blackjack.engine.rules import Rules
from blackjack.strategy.chart import CARD_OF_VALUE

Values = tuple[int, ...]
Choose = Callable[[Values, int, tuple[Action, ...]], Action]

# How the dealer ends. Each is also the state that waits for the next round's first card.
ENDS = ("17", "18", "19", "20", "21", "bust", "natural")
RESUME = "the dealer goes on from the hole card"
# A field is a net in half units, plus _BIAS. Less the bias, it reads:
#   -32 to 22  that net        23, 24  a natural, with and without a lost insurance
FIELD_BITS = 6
FIELD_VALUES = 1 << FIELD_BITS
_BIAS = 32
_NATURAL = 24  # 6:5 is no number of halves, so a natural stands in as more than a box can win
_BUST = 22
_DEALER_TOTALS = (17, 18, 19, 20, 21, _BUST, 21)


class Dealing(NamedTuple):
    cards: Values


class DealerDrawing(NamedTuple):
    cards: Values
    one_card_only: bool


class Box(NamedTuple):
    upcard: int
    awaits_natural: bool = False
    """Whether a bet or a finished hand is decided by a second card that the dealer lacks yet."""
    pair: int = 0
    splits: int = 0
    waiting: int = 0
    """Split hands that have yet to be played."""
    live: bool = False
    """Whether some finished hand needs the dealer to play."""


class PlayerDrawing(NamedTuple):
    cards: Values
    doubled: bool
    box: Box


State = str | Dealing | DealerDrawing | PlayerDrawing


class Transition(NamedTuple):
    state: State
    payoff: int = 0
    """A field for each of ENDS."""
    dealer: State | None = None
    """Where RESUME leads, once the hole card is dealt."""


class _Finished(NamedTuple):
    """All that a hand's payoff depends on."""

    total: int
    stake: int = 1
    first: bool = True
    surrendered: bool = False
    charlie: bool = False
    natural: bool = False


class _Payoff(NamedTuple):
    fields: int
    needs_dealers_total: bool
    differs_on_a_natural: bool


def cards_of(values: Values) -> list[Card]:
    return [CARD_OF_VALUE[value] for value in values]


@cache
def _score(values: Values) -> tuple[int, bool]:
    return score(cards_of(values))


_TWO_CARDS = {_score((a, b)): (a, b) for a in range(1, 11) for b in range(a, 11)}


def _packed(halves: list[int]) -> int:
    return sum(each << FIELD_BITS * place for place, each in enumerate(halves))


_INSURANCE = _packed([int(2 * INSURANCE_SHARE * odds) for odds in [-1] * 6 + [INSURANCE_PAYS]])
EVEN = _packed([_BIAS] * len(ENDS))


def nets(rules: Rules) -> list[float]:
    """The round's net, in units, for each value that a field can end with."""
    halves = range(-_BIAS, FIELD_VALUES - _BIAS)
    if 10 * rules.natural_pays % 1:
        raise OverflowError(f"Nets are tallied in tenths, which {rules.natural_pays} does not fit.")
    extra = float(rules.natural_pays) - _NATURAL / 2
    return [round(each / 2 + extra * (each >= _NATURAL - 1), 1) for each in halves]


class Flow:
    """`cards_counted` is the longest hand that the player tells from longer ones, if any."""

    def __init__(self, rules: Rules, cards_counted: int = 2) -> None:
        self._rules = rules
        self._cards_counted = max(cards_counted, (rules.charlie or 0) - 1)
        self._stand_ins: dict[tuple[int, bool, int], Values] = {
            (*_score(hand), 2): hand for hand in _TWO_CARDS.values()
        }
        self._legal = cache(self._work_out_legal)
        self._is_charlie = cache(lambda hand: is_charlie(cards_of(hand), rules))
        self._after = cache(self._work_out_after)
        self._payoff = cache(self._work_out_payoff)

    def dealer_states(self) -> list[State]:
        """Every state that the dealer can resume in, with cards still to draw."""
        states = map(self._dealer, _TWO_CARDS.values())
        return [state for state in states if isinstance(state, DealerDrawing)]

    def step(self, state: State, card: int, choose: Choose) -> Transition:
        if isinstance(state, PlayerDrawing):
            cards = (*state.cards, card)
            if state.doubled:
                return self._finish(state.box, cards, stake=2)
            return self._play(cards, state.box, choose)
        if isinstance(state, DealerDrawing):
            return Transition(self._dealer((*state.cards, card), state.one_card_only))
        cards = (*state.cards, card) if isinstance(state, Dealing) else (card,)
        if len(cards) < 3 + self._rules.has_hole_card:
            if len(cards) == 3:
                cards = (min(cards[::2]), cards[1], max(cards[::2]))
            return Transition(Dealing(cards))
        return self._open((cards[0], cards[2]), cards[1::2], choose)

    def _alike(self, hand: Values) -> Values:
        """The one hand that stands for all those that are the same once another card is drawn."""
        return self._stand_ins.setdefault(
            (*_score(hand), min(len(hand), self._cards_counted)), hand
        )

    def _dealer(self, cards: Values, one_card_only: bool = False) -> State:
        total, soft = _score(cards)
        if total == 21 and len(cards) == 2:
            return "natural"
        if one_card_only:
            return ENDS[0]  # no hand is left that the total could matter to
        if dealer_hits(total, soft, hits_soft_17=self._rules.dealer_hits_soft_17):
            return DealerDrawing(_TWO_CARDS[total, soft], False)
        return "bust" if total > 21 else str(total)

    def _open(self, hand: Values, dealer: Values, choose: Choose) -> Transition:
        upcard, total = dealer[0], _score(hand)[0]
        offered = self._rules.insurance and upcard == 1
        insured = offered and choose(hand, upcard, INSURANCE_MOVES) is INSURE
        box = Box(upcard, insured and not self._rules.peek)
        held = self._dealer(dealer) if self._rules.has_hole_card else None
        dealt = _Finished(total, natural=total == 21)
        if held == "natural":
            opening = Transition("natural", self._payoff(dealt).fields)
        elif dealt.natural:
            opening = self._move_on(box, self._payoff(dealt))
        else:
            opening = self._play(hand, box, choose)
        return Transition(opening.state, opening.payoff + insured * _INSURANCE, held)

    def _play(self, hand: Values, box: Box, choose: Choose) -> Transition:
        legal = self._legal(hand, box.splits, box.upcard)
        move = choose(hand, box.upcard, legal) if legal else STAND
        if move is SPLIT:
            box = box._replace(pair=hand[0], splits=box.splits + 1, waiting=box.waiting + 1)
            return Transition(PlayerDrawing(hand[:1], False, box))
        if move is HIT or move is DOUBLE:
            if not box.waiting:  # all that can still matter is whether this hand is the first
                splits = int(box.splits > 0 and self._may_yet_be_natural(box))
                box = Box(box.upcard, box.awaits_natural, splits=splits, live=box.live)
            cards = _TWO_CARDS[_score(hand)] if move is DOUBLE else self._alike(hand)
            return Transition(PlayerDrawing(cards, move is DOUBLE, box))
        return self._finish(box, hand, surrendered=move is SURRENDER)

    def _finish(
        self, box: Box, hand: Values, *, stake: int = 1, surrendered: bool = False
    ) -> Transition:
        total = min(_score(hand)[0], _BUST)
        return self._after(box, total, stake, surrendered, self._is_charlie(hand))

    def _work_out_after(
        self, box: Box, total: int, stake: int, surrendered: bool, charlie: bool
    ) -> Transition:
        finished = _Finished(total, stake, box.splits == box.waiting, surrendered, charlie)
        return self._move_on(box, self._payoff(finished))

    def _move_on(self, box: Box, payoff: _Payoff) -> Transition:
        """To the next split hand, or to as much of the dealer's hand as can change the result."""
        live = box.live or payoff.needs_dealers_total
        awaits = not live and (
            box.awaits_natural or (payoff.differs_on_a_natural and self._may_yet_be_natural(box))
        )
        following: State = ENDS[0]
        if box.waiting:
            box = Box(box.upcard, awaits, box.pair, box.splits, box.waiting - 1, live)
            following = PlayerDrawing((box.pair,), False, box)
        elif live and self._rules.has_hole_card:
            following = RESUME
        elif live or awaits:
            following = DealerDrawing((box.upcard,), one_card_only=awaits)
        return Transition(following, payoff.fields)

    def _may_yet_be_natural(self, box: Box) -> bool:
        return not self._rules.peek and box.upcard in (1, 10)

    def _work_out_legal(self, hand: Values, splits: int, upcard: int) -> tuple[Action, ...]:
        return legal_moves(Turn(cards_of(hand), splits, upcard=upcard), self._rules)

    def _work_out_payoff(self, hand: _Finished) -> _Payoff:
        halves = [self._halves(hand, end) for end in ENDS]
        *usually, against_natural = halves
        return _Payoff(_packed(halves), len(set(usually)) > 1, against_natural not in usually)

    def _halves(self, hand: _Finished, end: str) -> int:
        outcome = showdown(
            self._rules,
            hand.total,
            _DEALER_TOTALS[ENDS.index(end)],
            natural=hand.natural,
            surrendered=hand.surrendered,
            dealer_natural=end == "natural",
            charlie=hand.charlie,
        )
        if outcome is Outcome.NATURAL:
            return _NATURAL
        stake = hand.stake
        if end == "natural":
            stake = lost_to_natural(self._rules, stake, 1, first=hand.first, bust=hand.total > 21)
        halves = 2 * stake * net_per_unit(outcome, self._rules)
        # Every split hand may come to this, and the insurance may be won too.
        most = (self._rules.max_splits + 1) * abs(halves) + 2 * INSURANCE_SHARE * INSURANCE_PAYS
        if halves % 1 or most >= _NATURAL - 1:
            raise OverflowError(f"Hands that net {halves / 2} units each do not fit a field.")
        return int(halves)
