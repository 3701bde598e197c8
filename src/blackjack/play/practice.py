"""A drill from start to summary, for every front end. It never touches the bankroll."""

from random import Random

from blackjack.coach.count_drills import RunningCountDrill, TrueCountDrill, tags_in_words
from blackjack.coach.drill_plan import DRILL_LENGTHS, Drill, DrillPlan, Feedback, Question
from blackjack.coach.hand_drills import IndexDrill, StrategyDrill
from blackjack.engine.errors import BlackjackError, either
from blackjack.stats.learning import next_step, schedule_of
from blackjack.storage import answers
from blackjack.storage.profiles import Profile
from blackjack.storage.store import Store
from blackjack.strategy.chart import ROWS, cell_name
from blackjack.text.narration import Line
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
    def __init__(self, store: Store, profile: Profile, plan: DrillPlan) -> None:
        self.plan, self.length = plan, plan.length or DRILL_LENGTHS[plan.drill]
        self.answers: list[Feedback] = []
        self._store, self._profile = store, profile
        self._drill = self._make_drill(Random(plan.seed))
        self.question: Question | None = self._drill.ask()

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
        return f"Question {min(len(self.answers) + 1, self.length)} of {self.length}"

    def answer(self, text: str) -> Feedback:
        """Judge and save an answer, and move `question` on; it is None after the last."""
        if self.question is None:
            raise BlackjackError("This drill is over. Start another.")
        feedback = self._drill.judge(read_move(text) if self.question.moves else text)
        answers.add(self._store, self._profile.id, self.plan.drill, feedback.item, feedback.right)
        self.answers.append(feedback)
        self.question = self._drill.ask() if len(self.answers) < self.length else None
        return feedback

    def summary(self) -> list[Line]:
        if not self.answers:
            return []
        right = sum(each.right for each in self.answers)
        share = right / len(self.answers)
        lines = [
            Line(
                f"{right} of {len(self.answers)} right ({share:.0%}).",
                "good" if share >= 0.9 else "plain",
            )
        ]
        missed = [each.item[:2] for each in self.answers if not each.right and each.item[0] in ROWS]
        if names := [cell_name(cell) for cell in dict.fromkeys(missed)]:
            more = [f"{len(names) - _MOST_NAMED} more"] * (len(names) > _MOST_NAMED)
            lines.append(Line(f"To work on: {either(names[:_MOST_NAMED] + more, 'and')}."))
        return [*lines, Line(next_step(self._store, self._profile).text, "coach")]

    def _make_drill(self, random: Random) -> Drill:
        match self.plan.drill:
            case "running-count":
                return RunningCountDrill(self.plan, random)
            case "true-count":
                return TrueCountDrill(self.plan, random)
            case "indices":
                return IndexDrill(self.plan, random)
        return StrategyDrill(
            self.plan, schedule_of(self._store, self._profile, self.plan.rules), random
        )
