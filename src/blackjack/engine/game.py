"""The game: two commands, `deal` and `play`, and the table that they lead to."""

from decimal import Decimal, localcontext

from blackjack.engine.bets import Bet, checked_bets
from blackjack.engine.cards import count_by_value
from blackjack.engine.deck import Deck
from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.engine.events import Event
from blackjack.engine.hands import PlayerHand
from blackjack.engine.money import CENT, EXACT, as_amount, is_multiple, money
from blackjack.engine.moves import INSURANCE_MOVES, Action, why_not
from blackjack.engine.round import Round
from blackjack.engine.rules import Rules, as_rules
from blackjack.engine.shoe import Shoe, is_stacked, shoe_size
from blackjack.engine.table import Onlooker, Table

_ACTIONS = {action.value: action for action in Action}


class Game:
    """A table in play. A command returns what happened, or is refused and changes nothing."""

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        deck: Deck | None = None,
        bankroll: int | Decimal = 1000,
    ) -> None:
        self._rules = Rules() if rules is None else as_rules(rules)
        funds = as_amount(bankroll, "The bankroll")
        if funds < 0 or not is_multiple(funds, CENT):
            raise BlackjackError(f"The bankroll must be 0 or more in whole cents: {quote(funds)}.")
        if deck is None:
            deck = Deck.shuffled(packs=self._rules.packs)
        elif not isinstance(deck, Deck):
            raise BlackjackError("The deck must come from Deck.shuffled() or Deck.stacked().")
        self._shoe = Shoe(deck, self._rules)
        self._round: Round | None = None
        cards_left = shoe_size(self._rules) if is_stacked(deck) else len(deck)
        self._onlooker = Onlooker(self._rules, funds, cards_left, count_by_value(deck._discards))
        self._table: Table | None = None

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def table(self) -> Table:
        if self._table is None:
            self._table = self._onlooker.table()
        return self._table

    def deal(self, *, bet: Bet | None = None) -> list[Event]:
        """Start a round, with one bet or a list of one for each box."""
        if self._round and self._round.actions:
            raise BlackjackError(f"Finish this round first: {either(self._round.actions)}.")
        bankroll = self._onlooker.bankroll
        with localcontext(EXACT):
            bets = checked_bets(bet, self._rules, bankroll)
            self._round = Round(self._rules, self._shoe, bets, bankroll)
            return self._shown(self._round.deal())

    def play(self, action: Action | str) -> list[Event]:
        """Make one of the moves in `table.actions`."""
        if not self._round or not self._round.actions:
            raise BlackjackError("No hand is being played. Deal first.")
        move = _ACTIONS.get(action.strip().lower()) if isinstance(action, str) else None
        if move is None or move not in self._round.actions:
            if move is None:
                reason = f"{quote(action)} is not a move."
            elif self._round.actions == INSURANCE_MOVES:
                reason = "Insurance comes first."
            else:
                reason = why_not(move, self._round.turn, self._rules)
            raise BlackjackError(f"{reason} You can {either(self._round.actions)}.")
        with localcontext(EXACT):
            return self._shown(self._round.play(move))

    def render(self, *, show_dealers_hand: bool = False) -> str:
        """The table as text. `show_dealers_hand` turns up a hole card that is still down."""
        table = self.table
        if self._round is None:
            return "No cards are dealt yet."
        if table.hole_card_down and not show_dealers_hand:
            dealer = f"{table.dealer.cards[0]} ?? ({table.dealer.label})"
        else:
            dealer = str(self._round.dealer.hand)
        lines = [f"Dealer: {dealer}"]
        for index, hand in enumerate(table.hands):
            name = "Player" if len(table.hands) == 1 else f"Hand {index + 1}"
            marker = " <" if index == table.active and len(table.hands) > 1 else ""
            lines.append(f"{name}: {self._rendered(hand)}{marker}")
        if self._rules.bet_limits:
            lines.append(f"Bankroll: {money(table.bankroll)}")
        return "\n".join(lines)

    def _rendered(self, hand: PlayerHand) -> str:
        parts = [str(hand)]
        if self._rules.bet_limits:
            parts.append(f"stake {money(hand.stake)}")
        if hand.outcome and hand.net is not None:
            net = money(hand.net, signed=True)
            parts.append(f"{hand.outcome} {net}" if self._rules.bet_limits else hand.outcome)
        return ", ".join(parts)

    def _shown(self, events: list[Event]) -> list[Event]:
        self._onlooker.watch(*events)
        self._table = None
        return events
