"""A drill from start to summary, for every front end. It never touches the bankroll."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from blackjack.coach.count_drills import RunningCountDrill, TrueCountDrill, tags_in_words
from blackjack.coach.drill_plan import Drill, DrillPlan, Feedback, Question, hand_name
from blackjack.coach.hand_drills import StrategyDrill
from blackjack.coach.ideas import Progress
from blackjack.coach.index_drill import IndexDrill
from blackjack.coach.spot import Spot
from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.play.drill_state import DrillState
from blackjack.stats.learning import NextStep, next_in_practice, progress_in, schedule_of
from blackjack.storage import answers, drills
from blackjack.storage.errors import UNREADABLE
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.text import practice as words
from blackjack.text.lines import Line
from blackjack.text.prompts import read_move

GOOD_SCORE = 0.9


class Practice:
    """It is stored after every answer, so any program can go on with it."""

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
        if plan.drill == "running-count":
            return (
                f"Count the cards as they pass. In {plan.count.name}, {tags_in_words(plan.count)}."
            )
        if plan.drill == "true-count":
            return words.TRUE_COUNT
        return words.at_table(plan.rules, plan.against)

    @property
    def standing(self) -> str:
        return f"Question {min(self.state.answered + 1, self.length)} of {self.length}"

    def answer(self, text: str) -> Feedback:
        """Judge and save an answer, and move `question` on; it is None after the last."""
        question, store, profile = self.question, self._store, self._profile
        if question is None:
            raise BlackjackError("This drill is over. Start another.")
        drill = self._drill = self._drill or _drill_for(self.plan, store, profile, self._random)
        feedback = drill.judge(question, read_move(text) if question.moves else text)
        if self.plan.against:
            feedback = _with_other_table(feedback, question, self.plan.against)
        following = None
        if self.state.answered + 1 < self.length:
            progress = self.progress()
            progress.note(feedback.item, feedback.right)
            following = drill.ask(progress.to_ask(feedback.item, self._random), feedback.item)
        state = self.state.after(feedback, following)
        with store.as_one():
            drills.save(store, drills.StoredDrill(self.id, state.answered, state.written()))
            answers.add(store, profile.id, self.plan.drill, feedback.item, feedback.right)
        self.state = state
        return feedback

    def progress(self) -> Progress:
        return progress_in(self._store, self._profile, self.plan.topic, self.plan.rules)

    def next_step(self) -> NextStep:
        return next_in_practice(self._store, self._profile)

    def sequels(self) -> dict[str, DrillPlan]:
        """What a summary offers: this drill again, and the next step if that is a drill."""
        plans = {words.AGAIN: replace(self.plan, seed=None)}
        if fields := self.next_step().drill:
            plans[words.NEXT] = DrillPlan(rules=self._profile.casino_rules).given(**fields)
        return plans

    def summary(self) -> list[Line]:
        right, answered = self.state.right, self.state.answered
        if not answered:
            return []
        lines = [words.score(right, answered, is_good=right >= GOOD_SCORE * answered)]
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
        case "indices":
            return IndexDrill(plan, answers.number_right(store, profile.id, "indices"), random)
    return StrategyDrill(plan, schedule_of(store, profile, plan.rules), random)
