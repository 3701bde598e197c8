"""A drill from start to summary, for every front end. It never touches the bankroll."""

import time
from contextlib import suppress
from dataclasses import replace
from random import Random

from blackjack.coach.spot import Spot
from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.practice import words
from blackjack.practice.choice import plan_from
from blackjack.practice.ideas import Progress
from blackjack.practice.kind import Learner
from blackjack.practice.learning import NextStep, next_in_practice, progress_in
from blackjack.practice.plan import DrillPlan
from blackjack.practice.question import Drill, Feedback, Question, Turn
from blackjack.practice.state import DrillState
from blackjack.screens.lines import Line
from blackjack.storage import answers, drills
from blackjack.storage.errors import UNREADABLE
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.strategy.indices import hand_name
from blackjack.table.prompts import read_move

GOOD_SCORE = 0.9


class Practice:
    """It is stored after every answer, so any program can go on with it."""

    clock = staticmethod(time.time)  # the time of day, since another process may end a run

    def __init__(self, store: Store, profile: Profile, number: int, state: DrillState) -> None:
        self.id, self.state = number, state
        self._store, self._profile = store, profile
        self._drill: Drill | None = None
        self._random = Random()

    @classmethod
    def start(cls, store: Store, profile: Profile, plan: DrillPlan) -> "Practice":
        random = Random(plan.seed)
        drill = plan.kind.make(Learner(store, profile, plan), random)
        idea = progress_in(store, profile, plan.ideas, plan.rules).to_ask(None, random)
        state = DrillState(plan, drill.ask(idea, None))
        practice = cls(store, profile, drills.create(store, profile.id, state.written()), state)
        practice._drill, practice._random = drill, random
        return practice

    @classmethod
    def find(cls, store: Store, profile: Profile, number: int | None = None) -> "Practice | None":
        """With no number, the latest. A damaged one is not found: its answers are stored apart."""
        if stored := drills.find(store, profile.id, number):
            with suppress(*UNREADABLE):
                return cls(store, profile, stored.id, DrillState.read(stored.state))
        return None

    @property
    def plan(self) -> DrillPlan:
        return self.state.plan

    @property
    def question(self) -> Question | None:
        return self.state.question

    @property
    def length(self) -> int:
        return self.plan.questions

    @property
    def introduction(self) -> str:
        return self.plan.kind.introduction(self.plan)

    @property
    def before_the_run(self) -> str:
        """What to say while a timed question waits for `begin_run`."""
        return self.plan.kind.before_the_run(self._learner)

    @property
    def _learner(self) -> Learner:
        return Learner(self._store, self._profile, self.plan)

    @property
    def standing(self) -> str:
        return f"Question {min(self.state.answered + 1, self.length)} of {self.length}"

    def begin_run(self) -> tuple[Turn, ...]:
        """Start a countdown's clock. The cards are new each time, so a second try gains nothing."""
        if not (self.question and self.question.turns):
            raise BlackjackError("This drill has no cards to count down now.")
        drill = self._asker()
        question = drill.ask(self.progress().to_ask(None, self._random), None)
        state = self.state.begun(question, self.clock())
        self._save(state)
        self.state = state
        return question.turns

    def answer(self, text: str) -> Feedback:
        """Judge and save an answer, and move `question` on; it is None after the last."""
        question, store, profile = self.question, self._store, self._profile
        if question is None:
            raise BlackjackError("This drill is over. Start another.")
        now, began_at, drill = self.clock(), self.state.began_at, self._asker()
        if question.turns and began_at is None:
            raise BlackjackError("Start the clock and count the cards first.")
        feedback = drill.judge(question, read_move(text) if question.moves else text)
        if self.plan.against:
            feedback = _with_other_table(feedback, question, self.plan.against)
        following = None
        if self.state.answered + 1 < self.length:
            progress = self.progress()
            progress.note(feedback.item, feedback.right)
            following = drill.ask(progress.to_ask(feedback.item, self._random), feedback.item)
        with store.as_one():
            seconds = None if began_at is None else now - began_at
            feedback = self.plan.kind.keep(self._learner, feedback, seconds)
            self._save(state := self.state.after(feedback, following))
            answers.add(store, profile.id, self.plan.drill, feedback.item, feedback.right)
        self.state = state
        return feedback

    def _asker(self) -> Drill:
        self._drill = self._drill or self.plan.kind.make(self._learner, self._random)
        if self.plan.seed is not None:  # the same questions, whichever program goes on with it
            self._random.seed(f"{self.plan.seed} {self.state.revision}")
        return self._drill

    def _save(self, state: DrillState) -> None:
        drills.save(self._store, drills.StoredDrill(self.id, state.revision, state.written()))

    def progress(self) -> Progress:
        return progress_in(self._store, self._profile, self.plan.ideas, self.plan.rules)

    def next_step(self) -> NextStep:
        count, is_counting = self.plan.count, self.plan.kind.is_for_counters
        return next_in_practice(
            self._store, self._profile, self._table, count, is_counting=is_counting
        )

    def sequels(self) -> dict[str, DrillPlan]:
        """What a summary offers: this drill again, and the next step if that is a drill."""
        plans = {words.AGAIN: replace(self.plan, seed=None)}
        if fields := self.next_step().drill:
            kept = {"rules": str(self._table), "length": str(self.plan.length or "")}
            if self.plan.kind.is_for_counters:
                kept["count"] = self.plan.count.name
            plans[words.NEXT] = plan_from(self._store, self._profile, kept | fields)
        return plans

    @property
    def _table(self) -> Rules:
        """The one that was chosen: a drill of surrender or insurance adds that rule to it."""
        plan, usual = self.plan, self._profile.casino_rules
        return (
            usual
            if DrillPlan(rules=usual).given(only=plan.only).rules == plan.rules
            else plan.rules
        )

    def summary(self) -> list[Line]:
        right, answered = self.state.right, self.state.answered
        if not answered:
            return []
        lines = [words.score(right, answered, is_good=right >= GOOD_SCORE * answered)]
        if best := self.plan.kind.best(self._learner):
            lines.append(Line(best))
        if hands := [hand_name(cell) for cell in self.state.missed if cell[0]]:
            lines.append(words.to_work_on(hands))
        if (progress := self.progress()).ideas:
            left = [idea.name for idea in progress.left]
            lines.append(words.left_to_learn(left, len(progress.ideas)))
        return [*lines, Line(self.next_step().text, "coach")]


def _with_other_table(feedback: Feedback, question: Question, other: Rules) -> Feedback:
    assert question.upcard
    there = words.elsewhere(other, Spot.of(other, question.cards, question.upcard).chart_move)
    return feedback._replace(text=f"{feedback.text} {there}", recap=f"{feedback.recap} {there}")
