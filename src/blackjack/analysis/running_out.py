"""Whether a small shoe is sure to last. The formulas would count running out as a dealer's bust."""

from collections.abc import Iterator

from blackjack.analysis.catalogue import ACE, HANDS, TEN
from blackjack.analysis.solver import STARTING_HANDS, Play, Ranks, Solver, counts_of
from blackjack.engine.errors import BlackjackError
from blackjack.engine.moves import DOUBLE, HIT, STAND, Action
from blackjack.engine.players import dealer_hits

Shoe = tuple[int, ...]

# Counting aces as one, a hand takes 30 pips at most, and the dealer is done by 17.
_HAND_PIPS, _DEALER_PIPS = 30, 17
_MOST_STEPS = 30_000


def too_small() -> BlackjackError:
    return BlackjackError("The shoe is too small to be sure of finishing the hand. Add more cards.")


def _pips(shoe: Shoe) -> int:
    return sum(value * count for value, count in enumerate(shoe, 1))


def _draws(shoe: Shoe) -> Iterator[tuple[int, Shoe]]:
    if not any(shoe):
        raise too_small()
    for rank in reversed(range(10)):
        if shoe[rank]:
            yield rank, (*shoe[:rank], shoe[rank] - 1, *shoe[rank + 1 :])


def check_dealer(shoe: Shoe, hand: int, hits_soft_17: bool) -> None:
    """Raise if the dealer, holding the catalogue's `hand`, could empty `shoe` and need more."""
    if hand == HANDS.bust or _pips(shoe) + HANDS.hard[hand] >= _DEALER_PIPS:
        return
    seen, waiting = set(), [(shoe, hand)]
    while waiting:
        shoe, hand = waiting.pop()
        draws = dealer_hits(HANDS.total[hand], HANDS.soft[hand], hits_soft_17=hits_soft_17)
        if draws and hand not in seen:
            seen.add(hand)
            waiting += [(rest, HANDS.after_drawing[hand, rank]) for rank, rest in _draws(shoe)]


def check_round(solver: Solver, play: Play) -> None:
    """Raise if some deal could run out of cards."""
    if _is_ample(solver, solver.rules.max_splits + 1):
        return
    for hand in STARTING_HANDS:
        for upcard in solver.deal_chance(hand).nonzero()[0].tolist():
            check_hand(solver, play, hand, upcard)


def _is_ample(solver: Solver, hands: int) -> bool:
    return _pips(tuple(solver.shoe.tolist())) >= hands * _HAND_PIPS + _DEALER_PIPS


def check_hand(solver: Solver, play: Play, hand: Ranks, upcard: int) -> None:
    """Raise if some move of `hand` could run out of cards."""
    hands = solver.most_hands(hand[0]) if hand[0] in solver.pairs and hand == hand[:1] * 2 else 1
    if _is_ample(solver, hands):
        return
    shoe = tuple((solver.shoe - counts_of([*hand, upcard])).tolist())
    _Search(solver, None, upcard).run(shoe, HANDS.number(hand), 0, 0)
    if hands > 1:
        half, whole = HANDS.number(hand[:1]), (solver.shoe - counts_of([hand[0], upcard])).tolist()
        _Search(solver, None, upcard).run(tuple(whole), half, 0, 0)  # where the choices come from
        for resplits in {0, hands - 2}:
            _Search(solver, play, upcard, hand[0]).run(shoe, half, 1, resplits)


class _Search:
    """Follows every way the cards can fall: with `play`'s moves after a split, or else with any."""

    def __init__(self, solver: Solver, play: Play | None, upcard: int, rank: int = 0) -> None:
        self._rules, self._play, self._upcard, self._rank = solver.rules, play, upcard, rank
        self._may_hit = solver.may_hit
        # With no hand left to beat, a natural may still decide a Charlie or spare a bust.
        matters = solver.rules.charlie or solver.payouts.bust_double_spared
        self._needs_second_card = solver.rules.has_hole_card or (matters and upcard in (ACE, TEN))
        self._half = HANDS.number([rank])
        self._first_moves = {
            HANDS.number([rank, second]): play.choices((rank, second), solver.splits + 1)[upcard]
            for second in range(10)
            if play
        }
        self._seen: set[object] = set()

    def run(self, shoe: Shoe, hand: int, waiting: int, resplits: int, live: bool = False) -> None:
        state = (shoe, hand, waiting, resplits, live)
        hands_to_come = waiting + min(resplits, shoe[self._rank])
        needed = (1 + hands_to_come) * _HAND_PIPS - HANDS.hard[hand] + _DEALER_PIPS
        if state in self._seen or _pips(shoe) + self._upcard + 1 >= needed:
            return
        self._seen.add(state)
        if len(self._seen) > _MOST_STEPS:
            raise too_small()  # so near the edge that it cannot quickly be shown safe
        for move in self._moves(hand):
            if move is STAND:
                is_charlie = HANDS.size[hand] == self._rules.charlie
                self._next_hand(shoe, waiting, resplits, live or not is_charlie)
                continue
            for rank, rest in _draws(shoe):
                drawn = int(HANDS.after_drawing[hand, rank])
                if resplits and hand == self._half and rank == self._rank:
                    self.run(rest, hand, waiting + 1, resplits - 1, live)
                elif drawn == HANDS.bust or move is DOUBLE:
                    self._next_hand(rest, waiting, resplits, live or drawn != HANDS.bust)
                else:
                    self.run(rest, drawn, waiting, resplits, live)

    def _moves(self, hand: int) -> tuple[Action, ...]:
        if HANDS.size[hand] == 1:
            return (HIT,)
        if not self._may_hit[hand]:
            return (STAND,)
        if self._play is None:
            return (HIT, STAND)
        return (self._first_moves.get(hand, HIT if self._play.hits[hand, self._upcard] else STAND),)

    def _next_hand(self, shoe: Shoe, waiting: int, resplits: int, live: bool) -> None:
        if waiting:
            self.run(shoe, self._half, waiting - 1, resplits, live)
        elif live:
            check_dealer(shoe, HANDS.number([self._upcard]), self._rules.dealer_hits_soft_17)
        elif self._needs_second_card and not any(shoe):
            raise too_small()
