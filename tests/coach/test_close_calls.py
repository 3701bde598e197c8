"""A move that is not the chart's is never simply called right, even where it is no mistake."""

from random import Random

import pytest

from blackjack import Card, Rules
from blackjack.coach.spot import Spot
from blackjack.engine.cards import parse_cards
from blackjack.practice.drills.strategy import StrategyDrill
from blackjack.practice.hands import question_on
from blackjack.practice.plan import DrillPlan
from blackjack.practice.schedule import Schedule
from blackjack.record.round_pages import page_of
from tests.helpers import seated

CLOSE = "The chart says to hit, but it is close, so standing is not counted as a mistake."


@pytest.mark.parametrize(
    ("cards", "move", "text", "recap"),
    [
        ("9 7", "stand", CLOSE, "stand. The chart says to hit, but it was close."),
        ("4 5 7", "stand", "standing suits these very cards.", "suited those very cards."),
        ("9 7", "hit", "Right: hit.", "hit, and that was right."),
    ],
)
def test_in_a_drill(cards, move, text, recap):
    spot = Spot.of(Rules.parse("vegas"), parse_cards(cards), Card.parse("T"))
    drill = StrategyDrill(DrillPlan(), Schedule(), Random(1))
    feedback = drill.judge(question_on(spot, "", ("H16", "T", "")), move)
    assert feedback.right
    assert text in feedback.text
    assert feedback.recap.endswith(recap)


def test_at_the_table_and_in_the_record():
    session = seated("9 T 7 8", "vegas", rounds=["10"])
    assert f"Coach: {CLOSE}" in [step.line.text for step in session.play("stand") if step.line]
    (past,) = page_of(session.store, session.profile, None).rounds
    assert [(CLOSE in move.text, move.is_mistake) for move in past.moves] == [(True, False)]
