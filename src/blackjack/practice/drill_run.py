"""A drill from start to summary, for every front end. It never touches the bankroll."""

import time
from contextlib import suppress
from dataclasses import replace
from random import Random

from blackjack.coach.spot import Spot
from blackjack.counting.tray import tolerance
from blackjack.counting.words import tags_in_words
from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.practice import words
from blackjack.practice.best_times import best_time, timed
from blackjack.practice.choice import plan_for
from blackjack.practice.drills.bets import BetDrill
from blackjack.practice.drills.countdown import HELD_BACK, CountdownDrill
from blackjack.practice.drills.decks_left import TrayDrill
from blackjack.practice.drills.indices import IndexDrill
from blackjack.practice.drills.running_count import RunningCountDrill
from blackjack.practice.drills.strategy import StrategyDrill
from blackjack.practice.drills.true_count import TrueCountDrill
from blackjack.practice.ideas import Progress
from blackjack.practice.learning import (
    NextStep,
    next_in_practice,
    note_right_index,
    progress_in,
    right_in_indices,
    schedule_of,
)
from blackjack.practice.plan import DrillPlan
from blackjack.practice.question import Drill, Feedback, Question, Turn
from blackjack.practice.state import DrillState
from blackjack.screens.lines import Line
from blackjack.storage import answers, drills
from blackjack.storage.errors import UNREADABLE
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.strategy.counting import signed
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
        drill = _drill_for(plan, store, profile, random)
        idea = progress_in(store, profile, plan.topic, plan.rules).to_ask(None, random)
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
        plan = self.plan
        tags = f"In {plan.count.name}, {tags_in_words(plan.count)}."
        match plan.drill:
            case "running-count":
                return f"Count the cards as they pass. {tags}"
            case "countdown":
                return tags
            case "decks-left":
                return words.decks_left(tolerance(plan.shoe)[1])
            case "true-count":
                return words.TRUE_COUNT
            case "bets" if self.state.answered:
                return words.BETS
            case "bets":
                return f"{BetDrill(plan, self._random).ramp_in_words} Learn them now."
        return words.at_table(plan.rules, plan.against)

    @property
    def before_the_run(self) -> str:
        """What to say while a countdown waits for `begin_run`."""
        plan, best = self.plan, best_time(self._store, self._profile, self.plan)
        start = signed(plan.count.start(plan.shoe))
        return words.before_a_countdown(plan.shoe, plan.turned_by, HELD_BACK, start, best)

    @property
    def standing(self) -> str:
        return f"Question {min(self.state.answered + 1, self.length)} of {self.length}"

    def begin_run(self) -> tuple[Turn, ...]:
        """Start a countdown's clock. The cards are new each time, so a second try gains nothing."""
        if not (self.question and self.question.turns):
            raise BlackjackError("This drill has no cards to count down now.")
        question = self._asker().ask(self.progress().to_ask(None, self._random), None)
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
            if began_at is not None:
                feedback = timed(feedback, now - began_at, store, profile, self.plan)
            if feedback.right and self.plan.drill == "indices":
                note_right_index(store, profile, self.plan)
            self._save(state := self.state.after(feedback, following))
            answers.add(store, profile.id, self.plan.drill, feedback.item, feedback.right)
        self.state = state
        return feedback

    def _asker(self) -> Drill:
        self._drill = self._drill or _drill_for(self.plan, self._store, self._profile, self._random)
        return self._drill

    def _save(self, state: DrillState) -> None:
        drills.save(self._store, drills.StoredDrill(self.id, state.revision, state.written()))

    def progress(self) -> Progress:
        return progress_in(self._store, self._profile, self.plan.topic, self.plan.rules)

    def next_step(self) -> NextStep:
        return next_in_practice(self._store, self._profile, self._table, self.plan.count)

    def sequels(self) -> dict[str, DrillPlan]:
        """What a summary offers: this drill again, and the next step if that is a drill."""
        plans = {words.AGAIN: replace(self.plan, seed=None)}
        if fields := self.next_step().drill:
            kept = {"rules": str(self._table), "length": str(self.plan.length or "")}
            if self.plan.drill != "strategy":
                kept["count"] = self.plan.count.name
            plans[words.NEXT] = plan_for(self._store, self._profile, kept | fields)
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
        plan = self.plan
        if plan.drill == "countdown" and (best := best_time(self._store, self._profile, plan)):
            lines.append(Line(words.best_countdown(plan.shoe, plan.turned_by, best)))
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


def _drill_for(plan: DrillPlan, store: Store, profile: Profile, random: Random) -> Drill:
    match plan.drill:
        case "running-count":
            return RunningCountDrill(plan, random)
        case "true-count":
            return TrueCountDrill(plan, random)
        case "countdown":
            return CountdownDrill(plan, random)
        case "decks-left":
            return TrayDrill(plan, random)
        case "bets":
            return BetDrill(plan, random)
        case "indices":
            return IndexDrill(plan, right_in_indices(store, profile, plan), random)
    return StrategyDrill(plan, schedule_of(store, profile, plan.rules), random)
