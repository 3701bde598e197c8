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
    legal_moves,
)
from blackjack.engine.payouts import INSURANCE_PAYS, INSURANCE_SHARE, net_per_unit, showdown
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
_DEALER_TOTALS = (17, 18, 19, 20, 21, 22, 21)


class Dealing(NamedTuple):
    cards: Values


class DealerDrawing(NamedTuple):
    cards: Values
    one_card_only: bool


class Box(NamedTuple):
    upcard: int
    insured: bool = False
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


def cards_of(values: Values) -> list[Card]:
    return [CARD_OF_VALUE[value] for value in values]


@cache
def _score(values: Values) -> tuple[int, bool]:
    return score(cards_of(values))


_TWO_CARDS = {_score((a, b)): (a, b) for a in range(1, 11) for b in range(a, 11)}


def _alike(values: Values) -> Values:
    """Two cards of the same total, which is all that matters once another is drawn."""
    return _TWO_CARDS[_score(values)]


def _packed(halves: list[int]) -> int:
    return sum(each << FIELD_BITS * place for place, each in enumerate(halves))


_INSURANCE = _packed([int(2 * INSURANCE_SHARE * odds) for odds in [-1] * 6 + [INSURANCE_PAYS]])
EVEN = _packed([_BIAS] * len(ENDS))


def nets(rules: Rules) -> list[float]:
    """The round's net, in units, for each value that a field can end with."""
    halves = range(-_BIAS, FIELD_VALUES - _BIAS)
    extra = float(rules.natural_pays) - _NATURAL / 2
    return [round(each / 2 + extra * (each >= _NATURAL - 1), 1) for each in halves]


class Flow:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._legal = cache(lambda hand, splits: legal_moves(Turn(cards_of(hand), splits), rules))
        self._payoff = cache(self._work_out_payoff)

    def dealer_states(self) -> list[State]:
        """Every state that the dealer can resume in, with cards still to draw."""
        states = map(self._dealer, _TWO_CARDS.values())
        return [state for state in states if isinstance(state, DealerDrawing)]

    def step(self, state: State, card: int, choose: Choose) -> Transition:
        if isinstance(state, PlayerDrawing):
            cards = (*state.cards, card)
            if state.doubled:
                return self._finish(state.box, self._payoff(_score(cards)[0], 2), cards)
            return self._play(cards, state.box, choose)
        if isinstance(state, DealerDrawing):
            return Transition(self._dealer((*state.cards, card), state.one_card_only))
        cards = (*state.cards, card) if isinstance(state, Dealing) else (card,)
        if len(cards) < 3 + self._rules.has_hole_card:
            if len(cards) == 3:
                cards = (min(cards[::2]), cards[1], max(cards[::2]))
            return Transition(Dealing(cards))
        return self._open((cards[0], cards[2]), cards[1::2], choose)

    def _dealer(self, cards: Values, one_card_only: bool = False) -> State:
        total, soft = _score(cards)
        if total == 21 and len(cards) == 2:
            return "natural"
        if one_card_only:
            return ENDS[0]  # no hand is left that the total could matter to
        if dealer_hits(total, soft, hits_soft_17=self._rules.dealer_hits_soft_17):
            return DealerDrawing(_alike(cards), False)
        return "bust" if total > 21 else str(total)

    def _open(self, hand: Values, dealer: Values, choose: Choose) -> Transition:
        upcard, total = dealer[0], _score(hand)[0]
        offered = self._rules.insurance and upcard == 1
        insured = offered and choose(hand, upcard, INSURANCE_MOVES) is INSURE
        box = Box(upcard, insured and not self._rules.peek)
        held = self._dealer(dealer) if self._rules.has_hole_card else None
        if held == "natural":
            opening = Transition("natural", self._payoff(total, 1, total == 21))
        elif total == 21:
            opening = self._give_up_turn(box, self._payoff(total, 1, True))
        else:
            opening = self._play(hand, box, choose)
        return Transition(opening.state, opening.payoff + insured * _INSURANCE, held)

    def _play(self, hand: Values, box: Box, choose: Choose) -> Transition:
        legal = self._legal(hand, box.splits)
        move = choose(hand, box.upcard, legal) if legal else STAND
        if move is SPLIT:
            box = box._replace(pair=hand[0], splits=box.splits + 1, waiting=box.waiting + 1)
            return Transition(PlayerDrawing(hand[:1], False, box))
        if move is HIT or move is DOUBLE:
            if not box.waiting:
                box = Box(box.upcard, box.insured, live=box.live)
            return Transition(PlayerDrawing(_alike(hand), move is DOUBLE, box))
        if move is SURRENDER:
            return self._give_up_turn(box, self._payoff(_score(hand)[0], 1, False, True))
        return self._finish(box, self._payoff(_score(hand)[0], 1), hand)

    def _finish(self, box: Box, payoff: int, hand: Values) -> Transition:
        live = box.live or _score(hand)[0] <= 21
        if box.waiting:
            box = box._replace(waiting=box.waiting - 1, live=live)
            return Transition(PlayerDrawing((box.pair,), False, box), payoff)
        if live:
            dealer = RESUME if self._rules.has_hole_card else DealerDrawing((box.upcard,), False)
            return Transition(dealer, payoff)
        return self._give_up_turn(box, payoff) if box.insured else Transition(ENDS[0], payoff)

    def _give_up_turn(self, box: Box, payoff: int) -> Transition:
        """End a round in which only a dealer's natural could still change the result."""
        undecided = not self._rules.peek and box.upcard in (1, 10)
        return Transition(DealerDrawing((box.upcard,), True) if undecided else ENDS[0], payoff)

    def _work_out_payoff(
        self, total: int, stake: int, natural: bool = False, surrendered: bool = False
    ) -> int:
        outcomes = [
            showdown(
                total,
                dealers,
                natural=natural,
                surrendered=surrendered,
                dealer_natural=end == "natural",
            )
            for end, dealers in zip(ENDS, _DEALER_TOTALS, strict=True)
        ]
        return _packed(
            [_NATURAL if each == "natural" else self._halves(each, stake) for each in outcomes]
        )

    def _halves(self, outcome: Outcome, stake: int) -> int:
        halves = 2 * stake * net_per_unit(outcome, self._rules)
        # Every split hand may come to this, and the insurance may be won too.
        most = (self._rules.max_splits + 1) * abs(halves) + 2 * INSURANCE_SHARE * INSURANCE_PAYS
        if halves % 1 or most >= _NATURAL - 1:
            raise OverflowError(f"Hands that net {halves / 2} units each do not fit a field.")
        return int(halves)
