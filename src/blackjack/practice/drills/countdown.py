"""Counting down a deck or a shoe. A few cards are held back, or the answer would be known."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, islice
from random import Random
from typing import TYPE_CHECKING

from blackjack.counting.answers import read_count
from blackjack.counting.words import tags_in_words
from blackjack.engine.cards import PACK, Card
from blackjack.engine.hands import score
from blackjack.practice.ideas import Idea, counting_idea
from blackjack.practice.kind import DrillKind, Learner, Topic
from blackjack.practice.question import Feedback, Question, Turn, about
from blackjack.practice.recaps import last_count
from blackjack.practice.schedule import Item
from blackjack.storage import results
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.strategy.counting import signed

if TYPE_CHECKING:
    from blackjack.practice.plan import DrillPlan

NOT_TIMED = "Only a right answer is timed."
TOO_FAST = "That was too fast to have been counted, so the time is not kept."
WAYS = {"singles": "one card at a time", "pairs": "in pairs", "tables": "a table at a time"}

_FASTEST_CARD = 0.1  # in seconds. Anything faster is a held key and a lucky guess

MOST_DECKS = 8
HELD_BACK = 6
_CHOICES = 30
_STANDS_ON = (17, 13, 13, 13, 13)  # the dealer and four players: enough to look like a real round


class CountdownDrill:
    def __init__(self, plan: "DrillPlan", random: Random) -> None:
        self._count, self._way, self._random = plan.count, _way(plan), random
        self._shoe, self._start = PACK * _decks(plan), plan.count.start(_decks(plan))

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


def _decks(plan: "DrillPlan") -> int:
    return plan.decks or 1


def _way(plan: "DrillPlan") -> str:
    return plan.way or next(iter(WAYS))


def best_time(learner: Learner) -> float | None:
    store, profile, plan = learner
    return best_times(store, profile).get((_decks(plan), _way(plan)))


def _timed(learner: Learner, feedback: Feedback, seconds: float | None) -> Feedback:
    """The feedback with the run's time. That is kept if the answer was right, and it is a best."""
    assert seconds is not None
    (store, profile, plan), tenths, best = learner, round(10 * seconds), best_time(learner)
    if not feedback.right:
        return feedback._replace(text=f"{feedback.text} {NOT_TIMED}")
    if seconds < _FASTEST_CARD * len(PACK) * _decks(plan):
        said = TOO_FAST
    else:
        said = time_taken(tenths / 10, best)
        name = f"{_decks(plan)} {_way(plan)}"
        results.keep_least(store, profile.id, results.COUNTDOWN, name, tenths)
    return feedback._replace(text=f"{feedback.text} {said}", recap=f"{feedback.recap} {said}")


def best_times(store: Store, profile: Profile) -> dict[tuple[int, str], float]:
    """In seconds, by a countdown's decks and way."""
    tenths = results.scores(store, profile.id, results.COUNTDOWN)
    runs = {f"{decks} {way}": (decks, way) for decks in range(1, MOST_DECKS + 1) for way in WAYS}
    return {run: tenths[name] / 10 for name, run in runs.items() if name in tenths}


def _before_the_run(learner: Learner) -> str:
    plan, best = learner.plan, best_time(learner)
    start = signed(plan.count.start(_decks(plan)))
    return (
        f"Count down {_shoe(_decks(plan), _way(plan))}, starting from {start}. "
        f"The last {HELD_BACK} cards are held back, and the clock stops when you answer."
        f"{f' Your best is {_time(best)}.' if best else ''}"
    )


def _best(learner: Learner) -> str:
    best = best_time(learner)
    return best_countdown(_decks(learner.plan), _way(learner.plan), best) if best else ""


def time_taken(seconds: float, best_before: float | None) -> str:
    if best_before is None or seconds < best_before:
        return f"You took {_time(seconds)}: your best time!"
    return f"You took {_time(seconds)}, and your best is {_time(best_before)}."


def best_countdown(decks: int, way: str, seconds: float) -> str:
    return f"Fastest count of {_shoe(decks, way)}: {_time(seconds)}."


def _shoe(decks: int, way: str) -> str:
    return f"{'a deck' if decks == 1 else f'{decks} decks'}, {WAYS[way]}"


def _time(seconds: float) -> str:
    return f"{seconds:,.1f} seconds"


_IDEAS = (
    counting_idea("count down a deck with low cards held back", "countdown", "low", 2),
    counting_idea("count down a deck with high cards held back", "countdown", "high", 2),
)
KIND = DrillKind(
    "countdown",
    [
        Topic(
            "Countdown",
            "A whole deck or shoe, against the clock.",
            _IDEAS,
            "count down a deck",
            asks=("count", "decks", "way"),
        )
    ],
    lambda learner, random: CountdownDrill(learner.plan, random),
    lambda plan: f"In {plan.count.name}, {tags_in_words(plan.count)}.",
    lambda plan: 4 if _decks(plan) == 1 else 1,
    takes=("decks", "way"),
    keep=_timed,
    best=_best,
    before_the_run=_before_the_run,
)
