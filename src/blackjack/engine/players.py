"""Those who hold cards."""

from blackjack.engine.cards import Card
from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.hands import Hand
from blackjack.engine.rules import Rules, as_rules


class Player:
    """Holds one hand: two cards by `deal`, and any more by `hit`."""

    def __init__(self) -> None:
        self._cards: list[Card] = []
        self._from_split = False
        self._total, self._soft = 0, False

    def deal(self, card: Card) -> None:
        if len(self._cards) >= 2:
            raise BlackjackError("A hand is dealt two cards. Use hit() for another.")
        self.hit(card)

    def hit(self, card: Card) -> None:
        if not isinstance(card, Card):
            raise BlackjackError(f"{quote(card)} is not a Card. Make one with Card.parse().")
        self._cards.append(card)
        # A running total, as scoring the whole hand again for each card is slow.
        total = self._total + card.value
        if card.value == 1 and total <= 11:
            total, self._soft = total + 10, True
        elif total > 21 and self._soft:
            total, self._soft = total - 10, False
        self._total = total

    @property
    def hand(self) -> Hand:
        return Hand(tuple(self._cards), self._from_split)

    @property
    def is_bust(self) -> bool:
        return self._total > 21

    @property
    def has_blackjack(self) -> bool:
        return self._total == 21 and len(self._cards) == 2 and not self._from_split

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.hand}>"


class Dealer(Player):
    """A player with no choices."""

    def must_hit(self, rules: Rules) -> bool:
        hits_soft_17 = as_rules(rules).dealer_hits_soft_17
        return dealer_hits(self._total, self._soft, hits_soft_17=hits_soft_17)


def dealer_hits(total: int, soft: bool, *, hits_soft_17: bool) -> bool:
    return total < 17 or (total == 17 and soft and hits_soft_17)
