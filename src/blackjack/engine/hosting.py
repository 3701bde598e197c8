"""What the house needs of a game, beyond what the library offers."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from blackjack.engine.cards import Card
from blackjack.engine.deck import Deck
from blackjack.engine.events import Event, MovePlayed, RoundStarted
from blackjack.engine.game import Game
from blackjack.engine.money import EXACT
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.engine.shoe import is_stacked
from blackjack.engine.table import Table

Moment = tuple[Event, Table]


class HostedGame(Game):
    moments: tuple[Moment, ...] = ()
    """Each event of the latest round, with the table after it."""

    def check_between_rounds(self) -> None:
        self._check_between_rounds()

    def bets_of(self, player: str) -> list[Decimal]:
        boxes = self._round.boxes if self._round else ()
        return [stake for seat, stake in boxes if seat == player]

    def moves_of(self, player: str) -> list[Action]:
        return [
            event.action
            for event, table in self.moments
            if isinstance(event, MovePlayed) and table.hands[event.hand].player == player
        ]

    def add_chips(self, player: str, amount: Decimal) -> None:
        seats = self._builder.seats
        self._reseat({**seats, player: EXACT.add(seats[player], amount)})

    def moved(self, rules: Rules, players: Mapping[str, Decimal]) -> "HostedGame":
        """A cleared table, between rounds. Other rules bring a new shoe, unless it is stacked."""
        self._check_between_rounds()
        deck = self._shoe.deck
        if rules != self.rules and not is_stacked(deck):
            deck = Deck._shuffled_by(deck._shuffle, rules.packs)
        return HostedGame(rules, deck=deck, players=players)

    def reshuffled(self) -> "HostedGame":
        """A cleared table, between rounds, with a new shoe."""
        self._check_between_rounds()
        deck = Deck._shuffled_by(self._shoe.deck._shuffle, self.rules.packs)
        return HostedGame(self.rules, deck=deck, players=self.table.bankrolls)

    def restacked(self, cards: Sequence[Card]) -> "HostedGame":
        """A cleared table, between rounds, at which exactly these cards come next."""
        self._check_between_rounds()
        return HostedGame(self.rules, deck=Deck.stacked(cards), players=self.table.bankrolls)

    def _shown(self, events: list[Event]) -> list[Event]:
        moments = [] if isinstance(events[0], RoundStarted) else list(self.moments)
        for event in events:
            self._builder.watch(event)
            moments.append((event, self._builder.table()))
        self.moments, self._table = tuple(moments), moments[-1][1]
        return events
