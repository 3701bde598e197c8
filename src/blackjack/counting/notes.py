"""What the coach of a counting session keeps in mind, until the next shuffle."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from blackjack.counting.count import Count
from blackjack.counting.grading import QUESTIONS, SKILLS, Grade, Skill, is_explained
from blackjack.counting.tally import Tally
from blackjack.engine.cards import Card, codes, parse_cards
from blackjack.engine.events import Event, Shuffled
from blackjack.screens.felt import CARD_SHOWN
from blackjack.strategy.counting import CountSystem

# The running count is asked most, as all the rest depends on it.
_IN_TURN: tuple[Skill, ...] = ("running", "decks", "running", "true")


class Error(NamedTuple):
    """One that may turn out to have come from a wrong running count."""

    skill: Skill
    cost: float
    running: float
    unseen: int
    right_at: tuple[int, ...]


@dataclass
class Notes:
    shoe: int = 0
    """The game's revision when this shoe began."""
    tally: Tally = field(default_factory=Tally)
    round: Tally = field(default_factory=Tally)
    """What joins the tally when the round in play ends, so that luck is never half counted."""
    remarks: list[str] = field(default_factory=list)
    """Those yet to be said."""
    errors: list[Error] = field(default_factory=list)
    """Since the running count was last asked."""
    cards: list[Card] = field(default_factory=list)
    """Since it was last given right."""
    question: Skill | None = None
    questions_asked: int = 0
    rounds_unasked: int = 0

    @classmethod
    def read(cls, data: dict[str, Any]) -> "Notes":
        if not data:
            return cls()
        errors = [
            Error(_among(SKILLS, skill), float(cost), float(running), int(unseen), tuple(counts))
            for skill, cost, running, unseen, counts in data["errors"]
        ]
        return cls(
            int(data["shoe"]),
            Tally.read(data["tally"]),
            Tally.read(data["round"]),
            [str(remark) for remark in data["remarks"]],
            errors,
            parse_cards(data["cards"]) if data["cards"] else [],
            data["question"] and _among(QUESTIONS, data["question"]),
            int(data["questions_asked"]),
            int(data["rounds_unasked"]),
        )

    def written(self) -> dict[str, Any]:
        tallies = {"tally": vars(self.tally), "round": vars(self.round)}
        return vars(self) | tallies | {"cards": codes(self.cards)}

    def watch(self, event: Event) -> None:
        if isinstance(event, CARD_SHOWN):
            self.cards.append(event.card)
        elif isinstance(event, Shuffled):
            self.cards, self.errors = [], []

    def note(self, grade: Grade) -> None:
        self.tally.note(grade)
        if grade.right_at:
            _, running, unseen, _ = grade.count
            self.errors.append(Error(grade.skill, grade.cost, running, unseen, grade.right_at))

    def ask(self, system: CountSystem) -> None:
        """An unbalanced count has no use for the decks."""
        in_turn = _IN_TURN[self.questions_asked % len(_IN_TURN)]
        self.question = "running" if system.imbalance else in_turn
        self.questions_asked, self.rounds_unasked = self.questions_asked + 1, 0

    def check_running(self, count: Count, answer: float) -> None:
        """The errors that were right by the player's own count are the count's to pay for."""
        slip = answer - count.running
        for skill, cost, running, unseen, right_at in self.errors:
            if is_explained(count._replace(running=running, unseen=unseen), right_at, slip):
                self.tally.blame_the_count(skill, cost)
        self.errors = []
        if not slip:
            self.cards = []

    def replay(self, count: Count) -> list[tuple[Card, float]]:
        """The cards, each with the running count after it."""
        running, replay = count.running - sum(map(count.system.tag, self.cards)), []
        for card in self.cards:
            running += count.system.tag(card)
            replay.append((card, running))
        return replay


def _among(skills: tuple[Skill, ...], name: object) -> Skill:
    return skills[skills.index(name)]
