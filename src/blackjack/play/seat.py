"""A game, together with what it takes to rebuild it.

What is saved is the shoe as it stood before the latest round, that round's bets and moves, and the
order of any shuffle in it. Orders are stored, not seeds: unseeded play has no seed to store.
"""

import json
from collections.abc import Callable, Sequence
from decimal import Decimal

from blackjack.engine.cards import PACK, Card, codes, parse_cards
from blackjack.engine.deck import Deck
from blackjack.engine.events import Event
from blackjack.engine.game import Game
from blackjack.engine.moves import Action
from blackjack.engine.onlooker import Onlooker
from blackjack.engine.rules import Rules
from blackjack.engine.shoe import contents, is_stacked
from blackjack.engine.table import Table
from blackjack.storage.store import stored_rules

Shuffle = Callable[[Sequence[Card]], list[Card]]
Moment = tuple[Event, Table]


class Seat:
    def __init__(
        self,
        rules: Rules,
        bankroll: Decimal,
        shuffle: Shuffle,
        *,
        cards: Sequence[Card] | None = None,
        discards: Sequence[Card] = (),
        stacked: bool = False,
    ) -> None:
        self.bets: tuple[Decimal, ...] = ()
        self.moves: list[Action] = []
        self._shuffle = shuffle
        self._orders: list[str] = []
        self._orders_to_replay: list[str] = []
        self._deck = Deck(
            shuffle(PACK * rules.packs) if cards is None else cards,
            _packs=None if stacked else rules.packs,
            _shuffle=self._recorded_shuffle,  # type: ignore[arg-type]
            _discards=discards,
        )
        self._game = Game(rules, deck=self._deck, bankroll=bankroll)
        self._onlooker = Onlooker(rules, {None: bankroll}, self.table.cards_left, self.table.seen)
        self._start = self._between_rounds()

    @classmethod
    def load(cls, text: str, shuffle: Shuffle) -> "Seat":
        saved = json.loads(text)
        seat = cls(
            stored_rules(saved["rules"]),
            Decimal(saved["bankroll"]),
            shuffle,
            cards=parse_cards(saved["shoe"]),
            discards=parse_cards(saved["discards"]),
            stacked=saved["stacked"],
        )
        seat._orders_to_replay = list(saved["shuffles"])
        if saved["bets"]:
            seat.deal(tuple(map(Decimal, saved["bets"])) if seat.table.rules.bet_limits else None)
        for move in saved["moves"]:
            seat.play(move)
        return seat

    def dump(self) -> str:
        bets = [str(bet) for bet in self.bets]
        return json.dumps(
            self._start | {"bets": bets, "moves": self.moves, "shuffles": self._orders}
        )

    @property
    def table(self) -> Table:
        return self._game.table

    def moved(self, rules: Rules, bankroll: Decimal) -> "Seat":
        """A seat between rounds. Other rules bring a new shoe, unless the cards are stacked."""
        stacked = is_stacked(self._deck)
        if rules != self.table.rules and not stacked:
            return Seat(rules, bankroll, self._shuffle)
        cards, discards = contents(self._deck)
        return Seat(rules, bankroll, self._shuffle, cards=cards, discards=discards, stacked=stacked)

    def deal(self, bets: Sequence[Decimal] | None) -> list[Moment]:
        start, earlier_orders = self._between_rounds(), len(self._orders)
        moments = self._watch(self._game.deal(bet=bets))
        self._start, self._orders, self.moves = start, self._orders[earlier_orders:], []
        self.bets = tuple(hand.stake for hand in moments[0][1].hands)
        return moments

    def play(self, move: Action | str) -> list[Moment]:
        moments = self._watch(self._game.play(move))
        self.moves.append(Action(move.strip().lower()))
        return moments

    def _watch(self, events: list[Event]) -> list[Moment]:
        moments = []
        for event in events:
            self._onlooker.watch(event)
            moments.append((event, self._onlooker.table()))
        return moments

    def _between_rounds(self) -> dict[str, object]:
        cards, discards = contents(self._deck)
        return {
            "rules": str(self.table.rules),
            "bankroll": str(self.table.bankroll),
            "shoe": codes(cards),
            "discards": codes(discards),
            "stacked": is_stacked(self._deck),
        }

    def _recorded_shuffle(self, cards: Sequence[Card]) -> list[Card]:
        replays = self._orders_to_replay
        order = parse_cards(replays.pop(0)) if replays else self._shuffle(cards)
        self._orders.append(codes(order))
        return order
