"""The drill of index plays. It begins with the most valuable, and right answers bring in more."""

import zlib
from random import Random
from typing import TYPE_CHECKING

from blackjack.coach.analyses import count_work, needs_edges_for_plays, plays_of, study_of
from blackjack.coach.spot import Spot
from blackjack.engine.cards import count_by_value
from blackjack.engine.errors import BlackjackError
from blackjack.engine.moves import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, Action
from blackjack.engine.rules import rules_of_play
from blackjack.practice.hands import deal, move_at, question_on, spot_of
from blackjack.practice.ideas import UNLABELLED, Idea
from blackjack.practice.kind import DrillKind, Learner, Topic
from blackjack.practice.question import Feedback, Question
from blackjack.practice.recaps import last_hand
from blackjack.practice.schedule import Item
from blackjack.practice.words import at_table
from blackjack.storage import answers, results
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.strategy.chart import UPCARDS, cell_name
from blackjack.strategy.counting import signed
from blackjack.strategy.indices import INSURANCE_ROW, Index, hand_name, index_move
from blackjack.strategy.published_indices import are_published

if TYPE_CHECKING:
    from blackjack.practice.plan import DrillPlan


FIRST_PLAYS, RIGHT_FOR_ANOTHER = 10, 4
_STEPS = range(-2, 2)  # the counts asked, from the index
_ONLY_PAIRS = {"H4": "P2", "S12": "PA"}  # no other cards make these totals


class IndexDrill:
    def __init__(self, plan: "DrillPlan", right_so_far: int, random: Random) -> None:
        self._rules, self._count, self._random = plan.rules, plan.count, random
        self._kind = "running count" if plan.count.imbalance else "true count"
        self._right = right_so_far
        self._indices = plays_of(plan.game)
        self._spots = {
            index: spot
            for index in self._indices
            if (plan.only in (None, index.row) or plan.hand == index[:2])
            and (spot := self._spot_for(index))
        }
        if not self._spots:
            raise BlackjackError(
                f"The count {plan.count.name} has no {'such ' if plan.only else ''}index play "
                "at this table."
            )

    def ask(self, idea: Idea | None, last: Item | None) -> Question:
        plays = [(index, index.turns_at + step) for index in self._spots for step in _STEPS]
        begun = plays[: len(_STEPS) * (FIRST_PLAYS + self._right // RIGHT_FOR_ANOTHER)]

        def suited(among: list[tuple[Index, int]]) -> list[tuple[Index, int]]:
            return [(i, n) for i, n in among if idea and idea.covers((*i[:2], i.move_at(n)))]

        index, count = self._random.choice(suited(begun) or suited(plays)[: len(_STEPS)] or begun)
        spot = self._spot_for(index) or self._spots[index]  # other cards, if they will do
        setting = f" The {self._kind} is {signed(count)}."
        return question_on(spot, setting, _item(index))._replace(figures=(count,))

    def judge(self, question: Question, answer: str) -> Feedback:
        spot, count = spot_of(question, self._rules), int(question.figures[0])
        wanted, move = self._wanted(spot, count), move_at(answer, spot)
        right = move is wanted
        self._right += right
        text = f"{'Right:' if right else 'Better to'} {wanted}."
        # A drill that an earlier release saved may have asked about a play that is not in the set.
        if index := self._index_asked(question):
            text += f" {self._rule(index)}{self._off_the_top(spot, wanted)}"
        cell = question.item[:2]
        asked = f"{hand_name(cell)} at a count of {signed(count)}"
        recap = last_hand(asked, move, None if right else wanted)
        return Feedback(right, text, recap, (*cell, wanted))

    def _index_asked(self, question: Question) -> Index | None:
        alike = [index for index in self._indices if _item(index) == question.item]
        return min(alike, key=lambda index: abs(index.turns_at - question.figures[0]), default=None)

    def _rule(self, index: Index) -> str:
        hand = "against an ace" if index.row == INSURANCE_ROW else f"with {cell_name(index[:2])}"
        return (
            f"Rule: {hand}, {index.at_or_above} at a {self._kind} of {signed(index.turns_at)} "
            f"or more, and otherwise {index.below}."
        )

    def _off_the_top(self, spot: Spot, wanted: Action) -> str:
        """In a small shoe the hand itself moves the count, so a fresh shoe is not a count of 0."""
        seen = count_by_value([*spot.cards, spot.upcard])
        count = self._count.count(seen, self._rules.packs)
        move = self._wanted(spot, count)
        if self._rules.packs > 2 or move is wanted:
            return ""
        return (
            " The count includes these cards: just after a shuffle they make it "
            f"{signed(count)}, and you {move}."
        )

    def _wanted(self, spot: Spot, count: int) -> Action:
        chart = study_of(self._rules).chart
        return index_move(chart, self._indices, spot.cards, spot.upcard, spot.legal, count)

    def _spot_for(self, index: Index) -> Spot | None:
        """A hand that the index decides: a longer one, if surrender would come first."""
        if index.row == INSURANCE_ROW:
            return deal(self._rules, index[:2], self._random) if self._rules.insurance else None
        counts = [index.turns_at + step for step in _STEPS]
        cell = _ONLY_PAIRS.get(index.row, index.row), index.upcard
        for size in (2, 3):
            spot = deal(self._rules, cell, self._random, size)
            if all(self._wanted(spot, count) is index.move_at(count) for count in counts):
                return spot
        return None


def _item(index: Index) -> Item:
    return index.row, index.upcard, index.at_or_above


def right_in_indices(store: Store, profile: Profile, plan: "DrillPlan") -> int:
    """Each set has its own tally, so that a new count or table begins with its best plays."""
    tallies = results.scores(store, profile.id, results.INDEX_SETS)
    if name := _index_set(plan):
        return tallies.get(name, 0)
    return max(answers.number_right(store, profile.id, "indices") - sum(tallies.values()), 0)


def _note_if_right(learner: Learner, feedback: Feedback, seconds: float | None) -> Feedback:
    if feedback.right and (name := _index_set(learner.plan)):
        results.add_one(learner.store, learner.profile.id, results.INDEX_SETS, name)
    return feedback


def _index_set(plan: "DrillPlan") -> str | None:
    """The published set has no name: every other answer counts for it, the oldest too."""
    if plan.indices:
        return f"own {zlib.crc32(repr(plan.indices).encode())}"
    if are_published(plan.rules, plan.count):
        return None
    return f"{plan.count.name} at {rules_of_play(plan.rules)}"


def _idea(name: str, move: Action, rows: str) -> Idea:
    return Idea(name, "indices", (move, UNLABELLED), tuple(rows.split()), UPCARDS, move)


_IDEAS = (
    _idea("take insurance when the count is high", INSURE, INSURANCE_ROW),
    _idea("decline insurance when it is not", DECLINE, INSURANCE_ROW),
    _idea("stand on more hands as the count rises", STAND, "H12 H13 H15 H16"),
    _idea("hit more hands as the count falls", HIT, "H9 H10 H11 H12 H13 H15 H16"),
    _idea("double more hands as the count rises", DOUBLE, "H9 H10 H11"),
    _idea("split tens when the count is very high", SPLIT, "PT"),
)
KIND = DrillKind(
    "indices",
    [
        Topic(
            "Index plays",
            "The moves that change with the count.",
            _IDEAS,
            "learn the index plays",
            asks=("count",),
        )
    ],
    lambda learner, random: IndexDrill(learner.plan, right_in_indices(*learner), random),
    lambda plan: at_table(plan.rules, None),
    lambda plan: 10 if plan.hand else 20,
    takes=("indices", "only"),
    analyses=lambda plan: [count_work(plan.game)] if needs_edges_for_plays(plan.game) else [],
    keep=_note_if_right,
)
