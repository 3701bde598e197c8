"""Dealing a hand for a drill, and reading the move that answers it."""

from functools import cache
from itertools import combinations_with_replacement
from random import Random

from blackjack.coach.spot import Spot
from blackjack.engine.bonuses import completing_value
from blackjack.engine.cards import Card, count_by_value
from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.engine.hands import Hand, is_pair
from blackjack.engine.moves import INSURANCE_MOVES, STAND, SURRENDER, Action
from blackjack.engine.rules import Rules
from blackjack.engine.shoe import full_shoe
from blackjack.practice.question import Question
from blackjack.practice.schedule import Item
from blackjack.strategy.chart import (
    CARD_OF_VALUE,
    DOUBLED,
    FREE,
    SUIT_KINDS,
    Cell,
    column_of,
    kind_of,
    pair_row,
    size_of,
    total_row,
    upcard_name,
    without_size,
)
from blackjack.strategy.indices import INSURANCE_ROW

_INSURED_ROWS = ("H12", "H16", "H19", "S18", "PT", "S21")  # the good hands tempt most


@cache
def _hands(row: str, size: int) -> list[tuple[Card, ...]]:
    def row_of(cards: tuple[Card, ...]) -> str:
        return pair_row(cards[0]) if is_pair(cards) else total_row(cards)

    hands = combinations_with_replacement(CARD_OF_VALUE.values(), size)
    return [cards for cards in hands if row_of(cards) == row]


def deal(rules: Rules, cell: Cell, random: Random, size: int = 2) -> Spot:
    row, column = cell
    if row == INSURANCE_ROW:
        spot = deal(rules, (random.choice(_INSURED_ROWS), column), random)
        return spot._replace(legal=INSURANCE_MOVES)
    kind, upcard = kind_of(row), Card.parse(column)
    row, size = without_size(row), 3 if kind == DOUBLED else size_of(row) or size
    hands = _hands(row, size) or _hands(row, 5 - size)
    if rules.bonuses and size == 2:  # those that may become a bonus have rows of their own
        hands = [
            each for each in hands if bool(completing_value(each)) == (kind in SUIT_KINDS)
        ] or hands
    wanted = random.choice([hand for hand in hands if _can_be_dealt([*hand, upcard], rules)])
    pack = random.sample(rules.pack, len(rules.pack))
    cards: list[Card] = []
    for card in (upcard, *random.sample(wanted, len(wanted))):
        alike = [each for each in pack if each.value == card.value]
        cards.append(min(alike, key=cards.count))  # a fifth ace must repeat a suit
    if rules.bonuses and completing_value(cards[1:]):
        suits = {"spades": "ss", "suited": random.choice("hdc") * 2}.get(kind, "hc")
        cards[1:] = map(Card, [card.rank for card in cards[1:]], suits)
    if kind == DOUBLED:
        return Spot(rules, tuple(cards[1:]), cards[0], (STAND, SURRENDER))
    if kind == FREE:  # its first card was split, so that is neither an ace nor a ten
        held = sorted(cards[1:], key=lambda card: card.value in (1, 10))
        return Spot.of(rules, held, cards[0], splits=1)._replace(is_free=True)
    return Spot.of(rules, cards[1:], cards[0])


def _can_be_dealt(cards: list[Card], rules: Rules) -> bool:
    return all(
        need <= have for need, have in zip(count_by_value(cards), full_shoe(rules), strict=True)
    )


def question_on(spot: Spot, setting: str, item: Item) -> Question:
    counted = f" in {len(spot.cards)} cards" if size_of(item[0]) else ""
    counted += " after a double" if spot.is_rescue else ""
    counted += " on a free bet" if spot.is_free else ""
    hand = (
        f"You have {Hand(spot.cards).label}{counted} against {upcard_name(column_of(spot.upcard))}."
    )
    asked = "Take insurance" if spot.is_insurance else either(spot.legal).capitalize()
    return Question(f"{hand}{setting} {asked}?", spot.cards, spot.upcard, spot.legal, item=item)


def spot_of(question: Question, rules: Rules) -> Spot:
    assert question.upcard
    is_free = kind_of(question.item[0]) == FREE
    return Spot(rules, question.cards, question.upcard, question.moves, int(is_free), None, is_free)


def move_at(answer: str, spot: Spot) -> Action:
    if answer not in spot.legal:
        raise BlackjackError(f"{quote(answer)} is not a move here. You can {either(spot.legal)}.")
    return Action(answer)
