"""One round, from the deal to its settlement. `Game` has checked each command by now.

Sums go through `EXACT`, which is quicker than switching to it for every command.
"""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from blackjack.engine import events as ev
from blackjack.engine.bonuses import bonus_for
from blackjack.engine.cards import Card
from blackjack.engine.money import EXACT, ZERO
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
    is_free,
    legal_moves,
)
from blackjack.engine.payouts import (
    INSURANCE_SHARE,
    NATURAL,
    PUSH,
    WIN,
    insurance_net,
    lost_to_natural,
    net_per_unit,
    showdown,
)
from blackjack.engine.players import Dealer, Player, dealer_hits
from blackjack.engine.rules import Rules
from blackjack.engine.seats import Seat
from blackjack.engine.shoe import Shoe
from blackjack.engine.side_bets import Award, best_prize
from blackjack.engine.side_stakes import SideStakes

# The legal moves at one table, by a hand's total, first value, size, splits and means to pay,
# whether it faces an ace, and whether it is doubled or soft.
KnownMoves = dict[tuple[int, int, int, int, bool, bool, bool, bool], tuple[Action, ...]]


class _Bettor(Player):
    """A player with a stake on one hand."""

    def __init__(self, box: int, seat: Seat, stake: Decimal) -> None:
        super().__init__()
        self.box = box
        self.seat = seat
        self.bet = self.stake = stake
        self.free = ZERO
        self.doubled = False
        self.insurance = ZERO
        self.surrendered = False
        self.settled = False

    def split(self, stake: Decimal, free: Decimal) -> "_Bettor":
        other = _Bettor(self.box, self.seat, self.bet)
        other.stake, other.free = stake, free
        kept, moved = self._cards
        super().__init__()
        self.deal(kept)
        other.deal(moved)
        self._from_split = other._from_split = True
        return other


class Round:
    def __init__(
        self,
        rules: Rules,
        shoe: Shoe,
        boxes: Sequence[tuple[Seat, Decimal]],
        side: Mapping[Seat, SideStakes],
        bankrolls: dict[Seat, Decimal],
        known_moves: KnownMoves,
    ) -> None:
        self.dealer = Dealer()
        self.actions: tuple[Action, ...] = ()
        self.net = ZERO
        self.boxes = boxes
        self.side = side
        self.moves: list[Action] = []
        self._rules = rules
        self._shoe = shoe
        self._known_moves = known_moves
        self._hands: list[_Bettor] = []
        self._splits = [0] * len(boxes)
        self._funds = bankrolls.copy()
        for box, (seat, stake) in enumerate(boxes):
            self._hands.append(_Bettor(box, seat, stake))
            self._funds[seat] = EXACT.subtract(self._funds[seat], stake)
        self._active = self._upcard = 0
        self._open_side_bets: list[tuple[_Bettor, str, Award, Award]] = []
        self._events: list[ev.Event] = []  # those of the command under way

    @property
    def player(self) -> Seat:
        return self._hands[self._active].seat

    @property
    def turn(self) -> Turn:
        hand = self._hands[self._active]
        can_pay = self._can_pay(hand, hand.bet)
        return Turn(hand._cards, self._splits[hand.box], can_pay, self._upcard, hand.doubled)

    def deal(self) -> list[ev.Event]:
        bets, players = [], []
        for seat, stake in self.boxes:
            bets.append(stake)
            if seat is not None:
                players.append(seat)
        events = self._events = [ev.RoundStarted(tuple(bets), tuple(players))]
        if self.side:
            self._place_side_bets()
        for index in range(len(self._hands)):
            self._give_card(index)
        self._upcard = self._dealer_draws().value
        for index in range(len(self._hands)):
            self._give_card(index)
        if self._rules.has_hole_card:
            self.dealer.hit(self._shoe.draw(events))
            events.append(ev.HoleCardDealt())
        if self.side:
            self._judge_side_bets()
        if self._rules.insurance and self._upcard == 1:
            self._offer_insurance(0)
        else:
            self._peek()
        return events

    def play(self, action: Action) -> list[ev.Event]:
        index, hand = self._active, self._hands[self._active]
        stake, free = self._price(action, hand), ZERO
        if stake and is_free(action, hand._cards, self._rules):
            stake, free = ZERO, stake
        if stake:
            self._funds[hand.seat] = EXACT.subtract(self._funds[hand.seat], stake)
        self.moves.append(action)
        events = self._events = [ev.MovePlayed(index, action, stake, free)]
        if action in INSURANCE_MOVES:
            hand.insurance = stake
            self._offer_insurance(index + 1)
            return events
        if action is SPLIT:
            self._splits[hand.box] += 1
            self._hands.insert(index + 1, hand.split(stake, free))
        elif action is HIT:
            self._give_card(index)
        elif action is DOUBLE:
            hand.stake, hand.free = EXACT.add(hand.stake, stake), EXACT.add(hand.free, free)
            hand.doubled = True
            self._give_card(index)
        elif action is SURRENDER:
            hand.surrendered = True
            # Until the dealer has looked, a natural may yet take all of a late surrender.
            if self._rules.peek or self._rules.early_surrender != "never":
                self._settle(index)
        self._offer_moves(index + 1 if action is STAND or action is SURRENDER else index)
        return events

    def _can_pay(self, hand: _Bettor, amount: Decimal) -> bool:
        return amount <= self._funds[hand.seat] or not self._rules.has_bets

    def _price(self, action: Action, hand: _Bettor) -> Decimal:
        if action is INSURE:
            return EXACT.multiply(hand.stake, INSURANCE_SHARE)
        return hand.bet if action is DOUBLE or action is SPLIT else ZERO

    def _give_card(self, index: int) -> None:
        hand, card = self._hands[index], self._shoe.draw(self._events)
        hand.hit(card)
        self._events.append(ev.CardDealt(index, card))
        has_won = hand._total == 21 and self._rules.twenty_one_wins and not hand.has_blackjack
        if has_won or (hand._total > 21 and not self._may_come_back(hand)):
            self._settle(index)

    def _may_come_back(self, hand: _Bettor) -> bool:
        """Whether a dealer's natural would return some of a bust hand's stake."""
        return (
            self._rules.natural_takes == "opening bet"
            and self._may_have_natural()
            and (hand._from_split or hand.stake > self.boxes[hand.box][1])
        )

    def _dealer_draws(self) -> Card:
        card = self._shoe.draw(self._events)
        self.dealer.hit(card)
        self._events.append(ev.DealerDrew(card))
        return card

    def _offer(self, actions: tuple[Action, ...]) -> None:
        self.actions = actions
        self._events.append(ev.MovesOffered(self._active, actions))

    def _offer_insurance(self, start: int) -> None:
        for index in range(start, len(self._hands)):
            hand = self._hands[index]
            if self._can_pay(hand, self._price(INSURE, hand)):
                self._active = index
                self._offer(INSURANCE_MOVES)
                return
        self._peek()

    def _may_have_natural(self) -> bool:
        return self._upcard in (1, 10)

    def _peek(self) -> None:
        if self._rules.peek and self._may_have_natural():
            self._events.append(ev.DealerPeeked(self.dealer.has_blackjack))
            if self.dealer.has_blackjack:
                self._finish()
                return
            self._settle_bets_on_a_natural()
        self._offer_moves(0)

    def _offer_moves(self, start: int) -> None:
        for index in range(start, len(self._hands)):
            self._active, hand = index, self._hands[index]
            if len(hand._cards) == 1:
                self._give_card(index)
            if not hand.settled and (actions := self._legal_moves(hand)):
                self._offer(actions)
                return
        self._finish()

    def _legal_moves(self, hand: _Bettor) -> tuple[Action, ...]:
        """Remembered, as working them out words an objection to each of the others."""
        cards, can_pay = hand._cards, self._can_pay(hand, hand.bet)
        key = (
            hand._total,
            cards[0].value,
            len(cards),
            self._splits[hand.box],
            can_pay,
            self._upcard == 1,
            hand.doubled,
            hand._soft,
        )
        if (moves := self._known_moves.get(key)) is None:
            moves = self._known_moves[key] = legal_moves(self.turn, self._rules)
        return moves

    def _finish(self) -> None:
        self.actions = ()
        dealer, hits_soft_17 = self.dealer, self._rules.dealer_hits_soft_17
        waiting, contested = [], False
        for index, hand in enumerate(self._hands):
            if not hand.settled:
                waiting.append(index)
                contested = contested or self._needs_dealers_total(hand)
        if self._rules.has_hole_card:
            self._events.append(ev.HoleCardRevealed(dealer._cards[1]))
        elif self._may_have_natural() and (
            waiting or self._open_side_bets or any(h.insurance for h in self._hands)
        ):
            self._dealer_draws()
        while contested and dealer_hits(dealer._total, dealer._soft, hits_soft_17=hits_soft_17):
            self._dealer_draws()
        self._settle_bets_on_a_natural()
        for index in waiting:
            self._settle(index)
        self._events.append(ev.RoundEnded(self.net))
        self._shoe.clear_table(self._events)

    def _needs_dealers_total(self, hand: _Bettor) -> bool:
        is_decided = hand.surrendered or hand.has_blackjack or hand._total > 21
        return not (is_decided or is_charlie(hand._cards, self._rules))

    def _place_side_bets(self) -> None:
        for index, hand in enumerate(self._hands):
            for word, stake in self.side.get(hand.seat, {}).items():
                self._funds[hand.seat] = EXACT.subtract(self._funds[hand.seat], stake)
                self._events.append(ev.SideBetPlaced(index, word, stake))

    def _judge_side_bets(self) -> None:
        """Each is settled now, unless a dealer's natural could still better its prize."""
        for hand in self._hands:
            cards = [*hand._cards, self.dealer._cards[0]]
            for bet in self._rules.side_bets:
                if bet.word not in self.side.get(hand.seat, {}):
                    continue
                sure, hoped = (best_prize(bet, cards, dealer_natural=n) for n in (False, True))
                if sure != hoped and self._may_have_natural():
                    self._open_side_bets.append((hand, bet.word, sure, hoped))
                else:
                    self._settle_side_bet(hand, bet.word, sure)

    def _settle_side_bet(self, hand: _Bettor, word: str, award: Award) -> None:
        stake = self.side[hand.seat][word]
        net = EXACT.multiply(stake, award.net)
        self._pay(hand.seat, stake, net)
        self._events.append(ev.SideBetSettled(self._hands.index(hand), word, net, award.prize))

    def _settle_bets_on_a_natural(self) -> None:
        """Insurance, and any side bet that waited for the dealer's second card."""
        while self._open_side_bets:
            hand, word, sure, hoped = self._open_side_bets.pop(0)
            self._settle_side_bet(hand, word, hoped if self.dealer.has_blackjack else sure)
        for index, hand in enumerate(self._hands):
            if hand.insurance:
                net = insurance_net(hand.insurance, dealer_natural=self.dealer.has_blackjack)
                hand.insurance = ZERO
                self.net = EXACT.add(self.net, net)
                self._events.append(ev.InsuranceSettled(index, net))

    def _settle(self, index: int) -> None:
        hand, rules, dealer_natural = self._hands[index], self._rules, self.dealer.has_blackjack
        outcome = showdown(
            rules,
            hand._total,
            self.dealer._total,
            natural=hand.has_blackjack,
            surrendered=hand.surrendered,
            dealer_natural=dealer_natural,
            charlie=is_charlie(hand._cards, rules),
        )
        at_stake = hand.stake
        if dealer_natural and outcome is not PUSH and outcome is not NATURAL:
            first = index == 0 or self._hands[index - 1].box != hand.box
            opening_bet = self.boxes[hand.box][1]
            at_stake = lost_to_natural(
                rules, hand.stake, opening_bet, first=first, bust=hand._total > 21
            )
            outcome = outcome if at_stake else PUSH
        pays = net_per_unit(outcome, rules)
        if outcome is WIN:
            bonus = bonus_for(hand._cards) if rules.bonuses and not hand.doubled else None
            at_stake, pays = EXACT.add(at_stake, hand.free), bonus.pays if bonus else pays
        net = EXACT.multiply(at_stake, pays) if at_stake else ZERO
        hand.settled = True
        self._pay(hand.seat, hand.stake, net)
        self._events.append(ev.HandSettled(index, outcome, net))

    def _pay(self, seat: Seat, stake: Decimal, net: Decimal) -> None:
        self.net = EXACT.add(self.net, net)
        self._funds[seat] = EXACT.add(self._funds[seat], EXACT.add(stake, net))
