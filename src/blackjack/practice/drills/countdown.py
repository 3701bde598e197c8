"""Counting down a deck or a shoe. A few cards are held back, or the answer would be known."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, islice
from random import Random

from blackjack.counting.answers import read_count
from blackjack.engine.cards import PACK, Card
from blackjack.engine.hands import score
from blackjack.practice.ideas import Idea
from blackjack.practice.plan import DrillPlan
from blackjack.practice.question import Feedback, Question, Turn, about
from blackjack.practice.recaps import last_count
from blackjack.practice.schedule import Item
from blackjack.strategy.counting import signed

HELD_BACK = 6
_CHOICES = 30
_STANDS_ON = (17, 13, 13, 13, 13)  # the dealer and four players: enough to look like a real round


class CountdownDrill:
    def __init__(self, plan: DrillPlan, random: Random) -> None:
        self._count, self._way, self._random = plan.count, plan.turned_by, random
        self._shoe, self._start = PACK * plan.shoe, plan.count.start(plan.shoe)

    def ask(self, idea: Idea | None, last: Item | None) -> Question:
        return about(idea, self._any_question)

    def _any_question(self) -> Question:
        # Left to chance, the cards held back would cancel out so often that 0 was a good guess.
        choices = [self._random.sample(self._shoe, HELD_BACK) for _ in range(_CHOICES)]
        by_sum = {sum(map(self._count.tag, cards)): cards for cards in choices}
        held, cards = self._random.choice(list(by_sum.items()))
        shown = list((Counter(self._shoe) - Counter(cards)).elements())
        self._random.shuffle(shown)
        kind = "low" if held > 0 else "high" if held < 0 else "even"
        turns = tuple(self._turns(iter(shown)))
        return Question("What is the running count?", item=("", "", kind), turns=turns)

    def _turns(self, cards: Iterator[Card]) -> Iterator[Turn]:
        while True:
            if self._way == "tables":
                hands = [_hand(cards, total) for total in _STANDS_ON]
            else:
                hands = [tuple(islice(cards, 2 if self._way == "pairs" else 1))]
            if not hands[0]:
                return
            yield tuple(filter(None, hands))

    def judge(self, question: Question, answer: str) -> Feedback:
        shown = [card for turn in question.turns for hand in turn for card in hand]
        count = self._start + sum(map(self._count.tag, shown))
        right = read_count(answer) == count
        recap = last_count(signed(count), right=right)
        if right:
            return Feedback(True, f"Right: {signed(count)}.", recap, question.item)
        held = list((Counter(self._shoe) - Counter(shown)).elements())
        _, *counts = map(signed, accumulate(map(self._count.tag, held), initial=count))
        text = (
            f"It is {signed(count)}. These cards were held back, and they bring it to {counts[-1]}."
        )
        replay = tuple(zip(held, counts, strict=True))
        return Feedback(False, text, recap, question.item, replay=replay)


def _hand(cards: Iterator[Card], stands_on: int) -> tuple[Card, ...]:
    hand = list(islice(cards, 2))
    while hand and score(hand)[0] < stands_on and (card := next(cards, None)):
        hand.append(card)
    return tuple(hand)
