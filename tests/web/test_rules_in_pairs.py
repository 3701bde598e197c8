"""What the page is told where two features meet."""

from blackjack import Rules
from blackjack.counting.plan_runs import PlanRuns
from blackjack.screens.actions import action
from blackjack.screens.parts import Form
from blackjack.table.rule_form import questions
from blackjack.table.variant_words import QUESTIONS
from tests.app.player import AppPlayer, Keyboard
from tests.helpers import seated
from tests.web.client import Client, application


def test_a_counting_table_begins_by_giving_the_ramp():
    player = AppPlayer(table="vegas")
    assert "from +2" not in player.text
    assert "from +2, bet 20" in player.do(action("counting.start", ramp="1:1,2:4")).text


def test_a_form_for_counters_offers_no_side_bet_and_no_variant():
    usual = [each.label for each in questions(Rules.parse("vegas"))]
    usual = [label for label in usual if label not in QUESTIONS.values()]
    host = Keyboard()
    host.plan_runs = PlanRuns()
    for form in ("counting.set_up", "plan.show"):
        fields = AppPlayer(host=host).do(action(form)).parts(Form)[0].fields
        without = [each.label for each in fields if each.group == "The table's rules"]
        assert without == [label for label in usual if "Side bet" not in label] != usual


def test_a_charlie_is_called_while_other_hands_are_still_to_play():
    seated("2 T T 2 9 9 2 3 4", "5CC", rounds=["10 10 hit hit"])
    reply = Client(application(), "Joe").command("/move", move="hit").json()
    assert reply["state"]["asking"]["kind"] == "move"
    said = [step["line"]["text"] for step in reply["steps"] if step["line"]]
    assert said == ["Hand 1: You draw the 4 of spades. That makes a Charlie, so the hand stands."]


def test_the_first_bet_on_offer_to_a_counter_is_on_their_ramp():
    state = Client(application(), "Joe").post("/counting", json={"fields": {"bet": "15"}}).json()
    assert state["asking"]["usual_bet"] == "15"
