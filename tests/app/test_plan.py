import time

import pytest

from blackjack import BlackjackError
from blackjack.counting.plan_runs import PlanRuns
from blackjack.screens.actions import action
from blackjack.screens.parts import Graph, Waiting
from tests.app.player import AppPlayer, Keyboard


def test_a_host_without_threads_says_where_plans_can_be_made():
    with pytest.raises(BlackjackError, match="run: blackjack plan"):
        AppPlayer().do(action("plan.show"))


@pytest.mark.thorough
def test_the_answer_is_always_for_the_form_as_it_stands_and_can_be_practised():
    host = Keyboard()
    host.plan_runs = PlanRuns()
    player = AppPlayer(host=host).choose("c", "p")
    player.submit(rules="2D S17 15-1000", others="1", bankroll="4,000", rounds="500k", seed="1")
    while player.screen.then:
        assert player.parts(Waiting)
        time.sleep(0.2)
        player.do(player.screen.then)
    assert "No ramp meets a risk of 5% with 4,000" in player.text
    assert "S17" not in player.text
    assert player.parts(Graph)[1].is_from_zero
    assert "all your 100,000 within 5%" in player.change("bankroll", "100k").text
    assert "Risk: 'lots' is not a risk" in player.change("risk", "lots").text
    assert player.change("risk", "5").parts(Graph)
    assert not player.change("others", "2").parts(Graph)
    player.change("others", "1").change("bankroll", "4000")
    first = next(offer for offer in player.offers if offer.label.startswith("Practise"))
    assert first.label.startswith("Practise sitting out")
    assert "sit out" in player.do(first.action).text
    assert [*player.screen.felt.table.bankrolls][-1] == "You"
