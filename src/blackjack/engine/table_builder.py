"""Building the table from events alone, so that it cannot hold a secret."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import reduce
from typing import Any

from blackjack.engine import events as ev
from blackjack.engine.cards import Card, count_by_value
from blackjack.engine.hands import Hand, Outcome, PlayerHand, SideStake
from blackjack.engine.money import EXACT, ZERO
from blackjack.engine.moves import DOUBLE, INSURE, SPLIT, Action
from blackjack.engine.rules import Rules
from blackjack.engine.seats import Seat
from blackjack.engine.table import Bankrolls, Table

_NO_NAMES = Bankrolls()


@dataclass(slots=True)
class _Spot:
    box: int
    seat: Seat
    stake: Decimal
    cards: list[Card]
    from_split: bool = False
    insurance: Decimal = ZERO
    doubled: bool = False
    outcome: Outcome | None = None
    net: Decimal | None = None
    side_bets: tuple[SideStake, ...] = ()
    free: Decimal = ZERO
    shown: PlayerHand | None = None
    """Tables share this until the spot changes, as an event changes one spot at most."""

    def show(self) -> PlayerHand:
        self.shown = PlayerHand(
            tuple(self.cards),
            self.from_split,
            self.box,
            self.stake,
            self.insurance,
            self.doubled,
            self.outcome,
            self.net,
            self.seat,
            self.side_bets,
            self.free,
        )
        return self.shown


class TableBuilder:
    """Watches events from a moment between rounds, and can say how the table looks."""

    def __init__(
        self, rules: Rules, seats: Mapping[Seat, Decimal], cards_left: int, seen: Iterable[int]
    ) -> None:
        self._rules = rules
        self._has_bets = rules.has_bets
        self.seats = dict(seats)
        self.cards_left = cards_left
        self.seen = list(seen)
        self._clear()

    def table(self) -> Table:
        return Table(
            self._rules,
            reduce(EXACT.add, self.seats.values()) if self.seats else ZERO,
            tuple([spot.shown or spot.show() for spot in self._spots]),
            Hand(tuple(self._dealer)),
            self._hole_card_down,
            self._active,
            self._actions,
            self._net,
            max(self.cards_left, 0),  # a stack may be longer than any shoe
            tuple(self.seen),
            None if self._active is None else self._spots[self._active].seat,
            _NO_NAMES if None in self.seats else Bankrolls(self.seats),  # type: ignore[arg-type]
        )

    def watch(self, event: ev.Event) -> None:
        _WATCHERS[type(event)](self, event)

    def watch_all(self, events: Iterable[ev.Event]) -> None:
        for event in events:
            _WATCHERS[type(event)](self, event)

    def _clear(self) -> None:
        self._spots: list[_Spot] = []
        self._dealer: list[Card] = []
        self._hole_card_down = False
        self._active: int | None = None
        self._actions: tuple[Action, ...] = ()
        self._net: Decimal | None = None

    def _receive(self, spot: _Spot, amount: Decimal) -> None:
        if self._has_bets:
            self.seats[spot.seat] = EXACT.add(self.seats[spot.seat], amount)

    def _round_started(self, event: ev.RoundStarted) -> None:
        self._clear()
        for box, bet in enumerate(event.bets):
            spot = _Spot(box, event.players[box] if event.players else None, bet, [])
            self._spots.append(spot)
            self._receive(spot, bet.copy_negate())

    def _side_bet_placed(self, event: ev.SideBetPlaced) -> None:
        spot = self._spots[event.hand]
        spot.side_bets, spot.shown = (*spot.side_bets, SideStake(event.bet, event.stake)), None
        self._receive(spot, event.stake.copy_negate())

    def _side_bet_settled(self, event: ev.SideBetSettled) -> None:
        spot = self._spots[event.hand]
        bets = {each.bet: each for each in spot.side_bets}
        bets[event.bet] = replace(bets[event.bet], net=event.net, prize=event.prize)
        spot.side_bets, spot.shown = tuple(bets.values()), None
        self._receive(spot, EXACT.add(bets[event.bet].stake, event.net))

    def _card_dealt(self, event: ev.CardDealt) -> None:
        spot = self._spots[event.hand]
        spot.cards.append(event.card)
        spot.shown = None
        self.seen[event.card.value - 1] += 1
        self.cards_left -= 1

    def _dealer_drew(self, event: ev.DealerDrew) -> None:
        self._dealer.append(event.card)
        self.seen[event.card.value - 1] += 1
        self.cards_left -= 1

    def _hole_card_dealt(self, event: ev.HoleCardDealt) -> None:
        self._hole_card_down = True
        self.cards_left -= 1

    def _hole_card_revealed(self, event: ev.HoleCardRevealed) -> None:
        self._hole_card_down = False
        self._dealer.append(event.card)
        self.seen[event.card.value - 1] += 1

    def _moves_offered(self, event: ev.MovesOffered) -> None:
        self._active, self._actions = event.hand, event.actions

    def _move_played(self, event: ev.MovePlayed) -> None:
        self._active, self._actions = None, ()
        if not (event.stake or event.free):
            return
        spot = self._spots[event.hand]
        spot.shown = None
        self._receive(spot, event.stake.copy_negate())
        if event.action is DOUBLE:
            spot.stake, spot.doubled = EXACT.add(spot.stake, event.stake), True
            spot.free = EXACT.add(spot.free, event.free)
        elif event.action is INSURE:
            spot.insurance = event.stake
        elif event.action is SPLIT:
            spot.from_split = True
            other = _Spot(
                spot.box, spot.seat, event.stake, [spot.cards.pop()], True, free=event.free
            )
            self._spots.insert(event.hand + 1, other)

    def _insurance_settled(self, event: ev.InsuranceSettled) -> None:
        spot = self._spots[event.hand]
        self._receive(spot, EXACT.add(spot.insurance, event.net))

    def _hand_settled(self, event: ev.HandSettled) -> None:
        spot = self._spots[event.hand]
        spot.outcome, spot.net, spot.shown = event.outcome, event.net, None
        self._receive(spot, EXACT.add(spot.stake, event.net))

    def _round_ended(self, event: ev.RoundEnded) -> None:
        self._net = event.net

    def _shuffled(self, event: ev.Shuffled) -> None:
        self.cards_left = event.cards_left
        if event.source == "discards":
            held = [card for spot in self._spots for card in spot.cards]
            self.seen = list(count_by_value(held + self._dealer))
        else:
            self.seen = [0] * len(self.seen)


_WATCHERS: dict[type[ev.Event], Callable[[TableBuilder, Any], None]] = {
    ev.RoundStarted: TableBuilder._round_started,
    ev.SideBetPlaced: TableBuilder._side_bet_placed,
    ev.SideBetSettled: TableBuilder._side_bet_settled,
    ev.CardDealt: TableBuilder._card_dealt,
    ev.DealerDrew: TableBuilder._dealer_drew,
    ev.HoleCardDealt: TableBuilder._hole_card_dealt,
    ev.DealerPeeked: lambda builder, event: None,
    ev.MovesOffered: TableBuilder._moves_offered,
    ev.MovePlayed: TableBuilder._move_played,
    ev.HoleCardRevealed: TableBuilder._hole_card_revealed,
    ev.InsuranceSettled: TableBuilder._insurance_settled,
    ev.HandSettled: TableBuilder._hand_settled,
    ev.RoundEnded: TableBuilder._round_ended,
    ev.Shuffled: TableBuilder._shuffled,
}
