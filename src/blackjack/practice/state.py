"""How far a drill has got, and that as text."""

import json
from dataclasses import replace
from typing import Any, NamedTuple

from blackjack.counting.fields import plays_in
from blackjack.counting.index_formats import as_csv
from blackjack.counting.tray import Tray
from blackjack.engine.cards import Card
from blackjack.engine.moves import Action
from blackjack.practice.plan import DrillPlan
from blackjack.practice.question import Feedback, Question
from blackjack.strategy.chart import Cell
from blackjack.strategy.counters_game import usual_ramp


class DrillState(NamedTuple):
    plan: DrillPlan
    question: Question | None
    feedback: Feedback | None = None
    answered: int = 0
    right: int = 0
    missed: tuple[Cell, ...] = ()
    runs: int = 0
    """How many times a countdown's clock has been started."""
    began_at: float | None = None
    """When it was started for this question."""

    @property
    def revision(self) -> int:
        return self.answered + self.runs

    def begun(self, question: Question, now: float) -> "DrillState":
        return self._replace(question=question, runs=self.runs + 1, began_at=now)

    def after(self, feedback: Feedback, question: Question | None) -> "DrillState":
        missed = self.missed if feedback.right else (*self.missed, feedback.item[:2])
        answered, right = self.answered + 1, self.right + feedback.right
        missed = tuple(dict.fromkeys(missed))
        return DrillState(self.plan, question, feedback, answered, right, missed, self.runs)

    def written(self) -> str:
        return json.dumps(
            self._asdict()
            | {
                "plan": self.plan.as_typed(),
                "seed": self.plan.seed,
                "index_file": self.plan.indices and as_csv(self.plan.indices, ""),
                "question": self.question and self.question._asdict(),
                "feedback": self.feedback and self.feedback._asdict(),
            },
            default=lambda card: card.code,
        )

    @classmethod
    def read(cls, text: str) -> "DrillState":
        data = json.loads(text)
        return cls(
            _plan(data),
            data["question"] and _question(data["question"]),
            data["feedback"] and _feedback(data["feedback"]),
            int(data["answered"]),
            int(data["right"]),
            tuple((row, upcard) for row, upcard in data["missed"]),
            int(data.get("runs", 0)),
            None if data.get("began_at") is None else float(data["began_at"]),
        )


def _plan(data: dict[str, Any]) -> DrillPlan:
    plan = DrillPlan(seed=data.get("seed")).given(**data["plan"])
    if "index_file" not in data and plan.drill == "bets" and not plan.ramp:
        # It was begun when the usual ramp was 1 to 8 units, and it ends with that ramp.
        return replace(
            plan, ramp=usual_ramp(plan.count, plan.rules.packs, {2: 2, 3: 4, 4: 6, 5: 8})
        )
    return replace(plan, indices=plays_in(text) if (text := data.get("index_file")) else None)


def _question(data: dict[str, Any]) -> Question:
    return Question(
        data["text"],
        tuple(map(Card.parse, data["cards"])),
        data["upcard"] and Card.parse(data["upcard"]),
        tuple(map(Action, data["moves"])),
        tuple(map(Card.parse, data["flashed"])),
        tuple(data["item"]),
        tuple(data["figures"]),
        tuple(
            tuple(tuple(map(Card.parse, hand)) for hand in turn) for turn in data.get("turns", ())
        ),
        Tray(*data["tray"]) if data.get("tray") else None,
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
