"""The game: two commands, `deal` and `play`, and the table that they lead to."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Self

from blackjack.engine import saves
from blackjack.engine.cards import count_by_value
from blackjack.engine.deck import Deck, Shuffler
from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.engine.events import Event
from blackjack.engine.moves import INSURANCE_MOVES, Action, why_not
from blackjack.engine.rendering import as_text
from blackjack.engine.round import KnownMoves, Round
from blackjack.engine.rules import Rules, as_rules
from blackjack.engine.seats import (
    Seat,
    Wagers,
    check_newcomer,
    check_seated,
    checked_bankroll,
    checked_boxes,
)
from blackjack.engine.shoe import Shoe, contents, is_stacked, shoe_size
from blackjack.engine.side_stakes import SideWagers, checked_side
from blackjack.engine.table import Table, hand_titles
from blackjack.engine.table_builder import TableBuilder

_ACTIONS = {action.value: action for action in Action}
_USUAL_BANKROLL = 1000


class Game:
    """A table in play. A command returns what happened, or is refused and changes nothing."""

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        deck: Deck | None = None,
        bankroll: int | Decimal = _USUAL_BANKROLL,
        players: Mapping[str, int | Decimal] | None = None,
    ) -> None:
        self._rules = Rules() if rules is None else as_rules(rules)
        seats = _checked_seats(checked_bankroll(bankroll), players)
        if deck is None:
            deck = Deck.shuffled(packs=self._rules.packs)
        elif not isinstance(deck, Deck):
            raise BlackjackError("The deck must come from Deck.shuffled() or Deck.stacked().")
        self._shoe = Shoe(deck, self._rules)
        self._round: Round | None = None
        self._known_moves: KnownMoves = {}
        cards_left = shoe_size(self._rules) if is_stacked(deck) else len(deck)
        self._builder = TableBuilder(self._rules, seats, cards_left, count_by_value(deck._discards))
        self._table: Table | None = None

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def table(self) -> Table:
        if self._table is None:
            self._table = self._builder.table()
        return self._table

    def deal(self, *, bet: Wagers = None, side: SideWagers = None) -> list[Event]:
        """Start a round, with one bet or a list of one for each box; or with those by player.

        `side`, such as {"PP": 5}, goes on each of the player's boxes. It can be by player too.
        """
        self._check_between_rounds()
        seats = self._builder.seats
        boxes = checked_boxes(bet, self._rules, seats)
        stakes = {} if side is None else checked_side(side, self._rules, boxes, seats)
        self._opening = self._as_it_stands()
        self._shoe.orders = []
        self._round = Round(self._rules, self._shoe, boxes, stakes, seats, self._known_moves)
        return self._shown(self._round.deal())

    def play(self, action: Action | str, *, player: str | None = None) -> list[Event]:
        """Make one of the moves in `table.actions`. If `player` is given, it must be their turn."""
        if not self._round or not self._round.actions:
            raise BlackjackError("No hand is being played. Deal first.")
        if player is not None and player != self._round.player:
            check_seated(player, self._builder.seats)
            raise BlackjackError(f"It is {self._round.player}'s turn, not {player}'s.")
        move = _ACTIONS.get(action.strip().lower()) if isinstance(action, str) else None
        if move is None or move not in self._round.actions:
            if move is None:
                reason = f"{quote(action)} is not a move."
            elif self._round.actions == INSURANCE_MOVES:
                reason = "Insurance comes first."
            else:
                reason = why_not(move, self._round.turn, self._rules)
            raise BlackjackError(f"{reason} You can {either(self._round.actions)}.")
        return self._shown(self._round.play(move))

    def join(self, name: str, bankroll: int | Decimal = _USUAL_BANKROLL) -> None:
        """Seat a player after the others, between rounds."""
        check_newcomer(name, self._builder.seats)
        self._reseat({**self._builder.seats, name: checked_bankroll(bankroll)})

    def leave(self, name: str) -> None:
        seats = self._builder.seats
        check_seated(name, seats)
        self._reseat({seat: bankroll for seat, bankroll in seats.items() if seat != name})

    def save(self) -> str:
        """The game as JSON. It holds the shoe and the hole card, so keep it from the players."""
        latest, random_state = self._round, self._shoe.deck._shuffle.state
        if latest is None:
            save = saves.Save(self._rules, self._as_it_stands(), (), (), (), None, random_state)
        else:
            after = None if latest.actions else self._builder.seats
            played = latest.boxes, latest.moves, self._shoe.orders
            save = saves.Save(self._rules, self._opening, *played, after, random_state, latest.side)
        return saves.write(save)

    @classmethod
    def load(cls, text: str) -> Self:
        """The game that `save` gave `text` for."""
        save = saves.read(text)
        rules, opening = save.rules, save.opening
        with saves.damage_explained():
            deck = Deck(
                opening.cards,
                _packs=None if opening.stacked else rules.packs,
                _shuffle=Shuffler.resumed(save.random_state),
                _discards=opening.discards,
            )
            game = cls(rules, deck=deck)
            game._builder = TableBuilder(rules, opening.seats, opening.cards_left, opening.seen)
            with game._shoe.repeating(save.shuffles):
                if save.boxes:
                    by_name = {name: own for name, own in save.side.items() if name is not None}
                    game.deal(bet=_as_dealt(save.boxes, rules), side=save.side.get(None, by_name))
                for move in save.moves:
                    game.play(move)
            if save.seats_after is not None:
                game._reseat(save.seats_after)
        return game

    def render(self, *, show_dealers_hand: bool = False) -> str:
        """The table as text. `show_dealers_hand` turns up a hole card that is still down."""
        if self._round is None:
            return "No cards are dealt yet."
        dealer = self._round.dealer.hand if show_dealers_hand else None
        return as_text(self.table, hand_titles(self.table), dealer)

    def _check_between_rounds(self) -> None:
        if self._round and self._round.actions:
            whose = f"{self._round.player} can " if self._round.player else ""
            raise BlackjackError(f"Finish this round first: {whose}{either(self._round.actions)}.")

    def _as_it_stands(self) -> saves.Opening:
        deck, builder = self._shoe.deck, self._builder
        cards, discards = contents(deck)
        seats, seen = builder.seats.copy(), builder.seen.copy()
        return saves.Opening(seats, cards, discards, is_stacked(deck), builder.cards_left, seen)

    def _reseat(self, seats: Mapping[Seat, Decimal]) -> None:
        self._check_between_rounds()
        self._builder.seats, self._table = dict(seats), None

    def _shown(self, events: list[Event]) -> list[Event]:
        self._builder.watch_all(events)
        self._table = None
        return events


def _checked_seats(
    bankroll: Decimal, players: Mapping[str, int | Decimal] | None
) -> dict[Seat, Decimal]:
    if players is None:
        return {None: bankroll}
    if not isinstance(players, Mapping) or bankroll != _USUAL_BANKROLL:
        raise BlackjackError('Give each player a bankroll, and no other: players={"Ann": 100}.')
    seats: dict[Seat, Decimal] = {}
    for name, own in players.items():
        check_newcomer(name, seats)
        seats[name] = checked_bankroll(own)
    return seats


def _as_dealt(boxes: Sequence[tuple[Seat, Decimal]], rules: Rules) -> Wagers:
    """The `bet` that gives these boxes."""

    def bet_of(player: Seat) -> list[Decimal] | None:
        return [stake for seat, stake in boxes if seat == player] if rules.has_bets else None

    return {seat: bet_of(seat) for seat, _ in boxes if seat is not None} or bet_of(None)
