"""A drill from start to summary, for every front end. It never touches the bankroll."""

from contextlib import suppress
from random import Random

from blackjack.coach.count_drills import RunningCountDrill, TrueCountDrill, tags_in_words
from blackjack.coach.drill_plan import DRILL_LENGTHS, Drill, DrillPlan, Feedback, Question
from blackjack.coach.hand_drills import IndexDrill, StrategyDrill
from blackjack.engine.errors import BlackjackError, either
from blackjack.play.drill_state import DrillState
from blackjack.stats.learning import next_step, schedule_of
from blackjack.storage import answers, drills
from blackjack.storage.errors import UNREADABLE
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.strategy.chart import ROWS, cell_name
from blackjack.text.lines import Line
from blackjack.text.prompts import read_move

# What a menu offers: each drill, and what is to be asked before it starts.
DRILL_MENU: dict[str, tuple[dict[str, str], tuple[str, ...]]] = {
    "Basic strategy": ({}, ()),
    "Hard hands": ({"only": "hard"}, ()),
    "Soft hands": ({"only": "soft"}, ()),
    "Pairs": ({"only": "pairs"}, ()),
    "Surrender": ({"only": "surrender"}, ()),
    "Where another table differs": ({"against": "european"}, ("against",)),
    "Running count": ({"drill": "running-count"}, ("count", "pace")),
    "True count": ({"drill": "true-count"}, ()),
    "Index plays": ({"drill": "indices"}, ()),
}
DRILL_QUESTIONS = {
    "against": ("Which other table?", "european"),
    "count": ("Which count, such as hi-lo, ko or zen?", "hi-lo"),
    "pace": ("How many seconds a card?", "1"),
}
_MOST_NAMED = 5


class Practice:
    """It is stored after every answer, so any program can go on with it."""

    def __init__(self, store: Store, profile: Profile, number: int, state: DrillState) -> None:
        self.id, self.state = number, state
        self._store, self._profile = store, profile
        self._drill: Drill | None = None

    @classmethod
    def start(cls, store: Store, profile: Profile, plan: DrillPlan) -> "Practice":
        drill = _drill_for(plan, store, profile, Random(plan.seed))
        state = DrillState(plan, drill.ask())
        practice = cls(store, profile, drills.create(store, profile.id, state.written()), state)
        practice._drill = drill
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
        return self.plan.length or DRILL_LENGTHS[self.plan.drill]

    @property
    def introduction(self) -> str:
        plan = self.plan
        if plan.drill == "running-count":
            return (
                f"Count the cards as they pass. In {plan.count.name}, {tags_in_words(plan.count)}."
            )
        if plan.drill == "true-count":
            return "Divide the running count by the decks unseen, and round down: -0.5 is -1."
        return f"Table: {plan.rules}"

    @property
    def standing(self) -> str:
        return f"Question {min(self.state.answered + 1, self.length)} of {self.length}"

    def answer(self, text: str) -> Feedback:
        """Judge and save an answer, and move `question` on; it is None after the last."""
        question, store, profile = self.question, self._store, self._profile
        if question is None:
            raise BlackjackError("This drill is over. Start another.")
        drill = self._drill = self._drill or _drill_for(self.plan, store, profile, Random())
        feedback = drill.judge(question, read_move(text) if question.moves else text)
        is_last = self.state.answered + 1 >= self.length
        state = self.state.after(feedback, None if is_last else drill.ask())
        with store.as_one():
            drills.save(store, drills.StoredDrill(self.id, state.answered, state.written()))
            answers.add(store, profile.id, self.plan.drill, feedback.item, feedback.right)
        self.state = state
        return feedback

    def summary(self) -> list[Line]:
        right, answered = self.state.right, self.state.answered
        if not answered:
            return []
        share = right / answered
        lines = [
            Line(f"{right} of {answered} right ({share:.0%}).", "good" if share >= 0.9 else "plain")
        ]
        if names := [cell_name(cell) for cell in self.state.missed if cell[0] in ROWS]:
            more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
            lines.append(Line(f"To work on: {either(names[:_MOST_NAMED] + more, 'and')}."))
        return [*lines, Line(next_step(self._store, self._profile).text, "coach")]


def _drill_for(plan: DrillPlan, store: Store, profile: Profile, random: Random) -> Drill:
    match plan.drill:
        case "running-count":
            return RunningCountDrill(plan, random)
        case "true-count":
            return TrueCountDrill(plan, random)
        case "indices":
            return IndexDrill(plan, random)
    return StrategyDrill(plan, schedule_of(store, profile, plan.rules), random)
