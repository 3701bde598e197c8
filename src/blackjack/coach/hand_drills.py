"""Drills that deal a hand: basic strategy, and the index plays."""

from functools import cache
from itertools import combinations_with_replacement
from random import Random

from blackjack.coach.advice import grade
from blackjack.coach.count_drills import signed
from blackjack.coach.drill_plan import DrillPlan, Feedback, Question, hand_name
from blackjack.coach.hand_choice import HandChoice
from blackjack.coach.ideas import Idea
from blackjack.coach.recaps import last_hand
from blackjack.coach.schedule import Item, Schedule
from blackjack.coach.spot import Spot
from blackjack.coach.studies import study_of
from blackjack.engine.cards import PACK, Card
from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.engine.hands import Hand, is_pair
from blackjack.engine.moves import INSURANCE_MOVES, Action
from blackjack.engine.rules import Rules
from blackjack.strategy.chart import (
    CARD_OF_VALUE,
    Cell,
    cell_name,
    column_of,
    pair_row,
    total_row,
    upcard_name,
)
from blackjack.strategy.indices import INSURANCE_ROW, Index, index_move, published_indices

_INSURED_ROWS = ("H12", "H16", "H19", "S18", "PT", "S21")  # the good hands tempt most


class StrategyDrill:
    def __init__(self, plan: DrillPlan, schedule: Schedule, random: Random) -> None:
        self._rules, self._schedule, self._random = plan.rules, schedule, random
        self._choice = HandChoice(plan, schedule, random)

    def ask(self, idea: Idea | None, last: Item | None) -> Question:
        item = self._choice.next(idea, last)
        return _question(_deal(self._rules, item[:2], self._random), "", item)

    def judge(self, question: Question, answer: str) -> Feedback:
        spot, hand = _spot_of(question, self._rules), hand_name(question.item[:2])
        verdict = grade(spot, _move(answer, spot))
        right = not verdict.is_mistake
        self._schedule.review(question.item, right)
        text = f"{hand.capitalize()}. {verdict.text}"
        recap = last_hand(hand, verdict.move, None if right else verdict.chart_move)
        return Feedback(right, text, recap, question.item, verdict.values)


class IndexDrill:
    def __init__(self, plan: DrillPlan, random: Random) -> None:
        self._rules, self._random = plan.rules, random
        self._indices = [
            index
            for index in published_indices(plan.rules)
            if plan.only in (None, index.row) and self._spot_for(index)
        ]
        if not self._indices:
            raise BlackjackError("That index play never arises at this table.")

    def ask(self, idea: Idea | None, last: Item | None) -> Question:
        plays = [
            (index, step, index.below if step < 0 else index.at_or_above)
            for index in self._indices
            for step in range(-2, 2)
        ]
        suited = [play for play in plays if idea and idea.covers((*play[0][:2], play[2]))]
        index, step, _ = self._random.choice(suited or plays)
        spot, count = self._spot_for(index), index.turns_at + step
        assert spot
        setting, item = (
            f" The true count is {signed(count)}.",
            (index.row, index.upcard, index.at_or_above),
        )
        return _question(spot, setting, item)._replace(figures=(count,))

    def judge(self, question: Question, answer: str) -> Feedback:
        spot = _spot_of(question, self._rules)
        index = next(
            each
            for each in published_indices(self._rules)
            if (*each[:2], each.at_or_above) == question.item
        )
        wanted = self._wanted(spot, int(question.figures[0]))
        move = _move(answer, spot)
        right = move is wanted
        hand = "against an ace" if index.row == INSURANCE_ROW else f"with {cell_name(index[:2])}"
        text = (
            f"{'Right:' if right else 'Better to'} {wanted}. Rule: {hand}, {index.at_or_above} at "
            f"a true count of {signed(index.turns_at)} or more, and otherwise {index.below}."
        )
        asked = f"{hand_name(index[:2])} at a count of {signed(question.figures[0])}"
        recap = last_hand(asked, move, None if right else wanted)
        return Feedback(right, text, recap, (index.row, index.upcard, wanted))

    def _wanted(self, spot: Spot, count: int) -> Action:
        chart, indices = study_of(self._rules).chart, published_indices(self._rules)
        return index_move(chart, indices, spot.cards, spot.upcard, spot.legal, count)

    def _spot_for(self, index: Index) -> Spot | None:
        """A hand that the index decides: a longer one, if surrender would come first."""
        if index.row == INSURANCE_ROW:
            return _deal(self._rules, index[:2], self._random) if self._rules.insurance else None
        for size in (2, 3):
            spot = _deal(self._rules, index[:2], self._random, size)
            moves = [self._wanted(spot, index.turns_at + step) for step in range(-2, 2)]
            if moves == [index.below] * 2 + [index.at_or_above] * 2:
                return spot
        return None


@cache
def _hands(row: str, size: int) -> list[tuple[Card, ...]]:
    def row_of(cards: tuple[Card, ...]) -> str:
        return pair_row(cards[0]) if is_pair(cards) else total_row(cards)

    hands = combinations_with_replacement(CARD_OF_VALUE.values(), size)
    return [cards for cards in hands if row_of(cards) == row]


def _deal(rules: Rules, cell: Cell, random: Random, size: int = 2) -> Spot:
    row, column = cell
    if row == INSURANCE_ROW:
        spot = _deal(rules, (random.choice(_INSURED_ROWS), column), random)
        return spot._replace(legal=INSURANCE_MOVES)
    wanted = random.choice(_hands(row, size) or _hands(row, 5 - size))
    pack, cards = random.sample(PACK, len(PACK)), []
    for card in (Card.parse(column), *random.sample(wanted, len(wanted))):
        cards.append(next(each for each in pack if each.value == card.value and each not in cards))
    return Spot.of(rules, cards[1:], cards[0])


def _question(spot: Spot, setting: str, item: Item) -> Question:
    hand = f"You have {Hand(spot.cards).label} against {upcard_name(column_of(spot.upcard))}."
    asked = "Take insurance" if spot.is_insurance else either(spot.legal).capitalize()
    return Question(f"{hand}{setting} {asked}?", spot.cards, spot.upcard, spot.legal, item=item)


def _spot_of(question: Question, rules: Rules) -> Spot:
    assert question.upcard
    return Spot(rules, question.cards, question.upcard, question.moves)


def _move(answer: str, spot: Spot) -> Action:
    if answer not in spot.legal:
        raise BlackjackError(f"{quote(answer)} is not a move here. You can {either(spot.legal)}.")
    return Action(answer)
