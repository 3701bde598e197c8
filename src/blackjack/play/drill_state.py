"""How far a drill has got, and that as text."""

import json
from typing import Any, NamedTuple

from blackjack.coach.drill_plan import DrillPlan, Feedback, Question
from blackjack.engine.cards import Card
from blackjack.engine.moves import Action
from blackjack.strategy.chart import Cell


class DrillState(NamedTuple):
    plan: DrillPlan
    question: Question | None
    feedback: Feedback | None = None
    answered: int = 0
    right: int = 0
    missed: tuple[Cell, ...] = ()

    def after(self, feedback: Feedback, question: Question | None) -> "DrillState":
        missed = self.missed if feedback.right else (*self.missed, feedback.item[:2])
        answered, right = self.answered + 1, self.right + feedback.right
        return DrillState(self.plan, question, feedback, answered, right, (*dict.fromkeys(missed),))

    def written(self) -> str:
        return json.dumps(
            self._asdict()
            | {
                "plan": self.plan.as_typed(),
                "question": self.question and self.question._asdict(),
                "feedback": self.feedback and self.feedback._asdict(),
            },
            default=lambda card: card.code,
        )

    @classmethod
    def read(cls, text: str) -> "DrillState":
        data = json.loads(text)
        return cls(
            DrillPlan().given(**data["plan"]),
            data["question"] and _question(data["question"]),
            data["feedback"] and _feedback(data["feedback"]),
            int(data["answered"]),
            int(data["right"]),
            tuple((row, upcard) for row, upcard in data["missed"]),
        )


def _question(data: dict[str, Any]) -> Question:
    return Question(
        data["text"],
        tuple(map(Card.parse, data["cards"])),
        data["upcard"] and Card.parse(data["upcard"]),
        tuple(map(Action, data["moves"])),
        tuple(map(Card.parse, data["flashed"])),
        tuple(data["item"]),
        tuple(data["figures"]),
    )


def _feedback(data: dict[str, Any]) -> Feedback:
    return Feedback(
        data["right"],
        data["text"],
        data["recap"],
        tuple(data["item"]),
        data["values"] and {Action(move): value for move, value in data["values"].items()},
        tuple((Card.parse(card), count) for card, count in data["replay"]),
    )
