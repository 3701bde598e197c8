"""A decision, as the player sees it, and the value of each move there."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from blackjack.coach.analyses import study_of
from blackjack.engine.bonuses import bonus_for, completing_value
from blackjack.engine.cards import Card, count_by_value
from blackjack.engine.hands import score
from blackjack.engine.moves import DECLINE, DOUBLE, INSURE, STAND, Action, Turn, legal_moves
from blackjack.engine.payouts import lost_to_natural
from blackjack.engine.rules import Rules, rules_of_play
from blackjack.engine.shoe import full_shoe
from blackjack.engine.table import Table
from blackjack.strategy.chart import CARD_OF_VALUE, Cell, column_of, is_rescue
from blackjack.strategy.indices import INSURANCE_ROW

Shoe = tuple[int, ...]


class Spot(NamedTuple):
    rules: Rules
    cards: tuple[Card, ...]
    upcard: Card
    legal: tuple[Action, ...]
    splits: int = 0
    stake: Decimal | None = None
    """Its opening bet. None where there is no money on the hand."""
    is_free: bool = False
    """It has only a free bet."""

    @classmethod
    def at(cls, table: Table) -> "Spot":
        assert table.active is not None
        hand = table.hands[table.active]
        splits = sum(other.box == hand.box for other in table.hands) - 1
        stake = hand.opening_bet if table.rules.has_bets else None
        upcard = table.dealer.cards[0]
        return cls(table.rules, hand.cards, upcard, table.actions, splits, stake, not hand.stake)

    @classmethod
    def of(cls, rules: Rules, cards: Sequence[Card], upcard: Card, splits: int = 0) -> "Spot":
        legal = legal_moves(Turn(cards, splits, upcard=upcard.value), rules) or (STAND,)
        return cls(rules, tuple(cards), upcard, legal, splits)

    @property
    def is_insurance(self) -> bool:
        return INSURE in self.legal

    @property
    def is_rescue(self) -> bool:
        return is_rescue(self.cards, self.legal)

    @property
    def chart_move(self) -> Action:
        return study_of(self.rules).chart.move(
            self.cards, self.upcard, self.legal, free=self.is_free
        )

    @property
    def cell(self) -> Cell:
        if self.is_insurance:
            return INSURANCE_ROW, column_of(self.upcard)
        return study_of(self.rules).chart.cell(
            self.cards, self.upcard, self.legal, free=self.is_free
        )

    @property
    def short_of_a_charlie(self) -> int | None:
        """How many more cards would make one, where the table has that rule."""
        return self.rules.charlie - len(self.cards) if self.rules.charlie else None

    def natural_takes_second_bet(self, move: Action, *, bust: bool = False) -> bool:
        """Whether a dealer's natural would take what doubling or splitting adds."""
        if move is DOUBLE:
            return lost_to_natural(self.rules, 2, 1, first=True, bust=bust) == 2
        return lost_to_natural(self.rules, 1, 1, first=False, bust=bust) == 1

    @property
    def held(self) -> list[Card]:
        """The hand, and the other halves of its splits."""
        return [*self.cards, *self.cards[:1] * self.splits]

    def shoe_after(self, seen: Sequence[int]) -> Shoe | None:
        """The shoe less the cards seen, or None if none has been seen but this spot's own.

        The analysis takes the hand and the upcard out itself. The hole and burn cards stay in.
        """
        full, own = full_shoe(self.rules), count_by_value([*self.held, self.upcard])
        shoe = tuple(a - b + c for a, b, c in zip(full, seen, own, strict=True))
        return None if shoe == full else shoe

    def without_hand(self, shoe: Shoe | None) -> Shoe:
        """The shoe less the player's cards. It still holds the upcard."""
        taken = count_by_value(self.held)
        return tuple(
            have - out for have, out in zip(shoe or full_shoe(self.rules), taken, strict=True)
        )

    def unseen(self, shoe: Shoe | None) -> list[int]:
        """How many cards of each value could come next."""
        unseen = list(self.without_hand(shoe))
        unseen[self.upcard.value - 1] -= 1
        return unseen

    def chance_of_total(self, least: int, most: int, shoe: Shoe | None) -> float:
        """The share of the unseen cards that would bring the hand's total into this range."""
        unseen = self.unseen(shoe)
        wanted = [
            count
            for count, card in zip(unseen, CARD_OF_VALUE.values(), strict=True)
            if least <= score([*self.cards, card])[0] <= most
        ]
        return sum(wanted) / sum(unseen)

    def dealer_odds(self, shoe: Shoe | None) -> dict[str, float]:
        """As they stand when the player moves, which is after a peek if there is one."""
        from blackjack.analysis import dealer_odds

        odds = dealer_odds(self.rules, self.upcard, shoe=self.without_hand(shoe))
        if not self.rules.peek:
            return odds
        no_natural = 1 - odds["blackjack"]
        return {end: chance / no_natural for end, chance in odds.items()} | {"blackjack": 0.0}

    def values(self, shoe: Shoe | None = None, *, by_chart: bool = False) -> dict[Action, float]:
        """Per unit staked. Raises BlackjackError if `shoe` cannot play the hand out."""
        if self.is_insurance:
            from blackjack.analysis import insurance_value

            return {INSURE: insurance_value(self.rules, self.cards, shoe=shoe), DECLINE: 0.0}
        minds_suits = self.rules.bonuses and (completing_value(self.cards) or bonus_for(self.cards))
        if minds_suits or self.is_free or self.is_rescue:
            suited = tuple(
                card.code if card.has_a_suit else card.rank for card in (self.upcard, *self.cards)
            )
            values = _variant_values(self._replace(stake=None), suited, shoe, by_chart)
            return {move: values[move] for move in self.legal}
        first, *rest = (card.value for card in self.cards)
        hand = (first, *sorted(rest)) if self.splits else tuple(sorted([first, *rest]))
        rules = rules_of_play(self.rules)
        values = _values(rules, hand, self.upcard.value, self.splits, shoe, by_chart)
        return {move: values[move] for move in self.legal}


@lru_cache(maxsize=20_000)
def _values(
    rules: Rules, hand: tuple[int, ...], upcard: int, splits: int, shoe: Shoe | None, by_chart: bool
) -> dict[Action, float]:
    from blackjack.analysis import action_values

    if shoe is None and not splits:
        lookup = study_of(rules).chart_play if by_chart else study_of(rules).best_play
        if values := lookup.values(tuple(value - 1 for value in hand), upcard - 1):
            return values
    cards = [CARD_OF_VALUE[value] for value in hand]
    chart = study_of(rules).chart if by_chart else None
    return action_values(rules, cards, CARD_OF_VALUE[upcard], shoe=shoe, splits=splits, chart=chart)


@lru_cache(maxsize=2000)
def _variant_values(
    spot: Spot, as_written: tuple[str, ...], shoe: Shoe | None, by_chart: bool
) -> dict[Action, float]:
    """`as_written` is for the cache, to which a card of unknown suit is equal to a spade."""
    from blackjack.analysis import action_values

    return action_values(
        rules_of_play(spot.rules),
        spot.cards,
        spot.upcard,
        shoe=shoe,
        splits=spot.splits,
        chart=study_of(spot.rules).chart if by_chart else None,
        free=spot.is_free,
        doubled=spot.is_rescue,
    )
