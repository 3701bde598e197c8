"""What the coach makes of perfect counters, and of each kind of error."""

from decimal import Decimal

import pytest

from blackjack.analysis import action_values
from blackjack.coach.count_tally import Tally, finding, total
from blackjack.coach.counter import Count
from blackjack.strategy.counting import HI_LO
from tests.counting.against_simulator import compare
from tests.counting.counters import RAMP, Script, after_low_cards, coaching, counting

SYSTEMS = {"hi-lo": "-1:0,0:1,2:4,3:2x6", "zen": "2:1,3:3,5:6,8:2x8", "ko": "-5:1,-4:2,0:4,4:2x8"}


@pytest.mark.thorough
@pytest.mark.parametrize(("count", "ramp"), SYSTEMS.items())
@pytest.mark.parametrize("deck_step", [1, 26])
def test_a_perfect_counter_gets_no_error_nor_one_who_rounds_to_half_decks(count, ramp, deck_step):
    session = counting(count=count, ramp=ramp, others="2", indices="yes", ask_every="3")
    counter = session.setup.game
    assert coaching(Script(counter, deck_step).play(session, 120)) == []
    played = session.summary().tally
    assert Decimal(played.net) == session.table.bankroll - 1_000_000
    tally = total([played, *Script(counter, deck_step).graded(2000, others=2)])
    assert not any(tally.misses.values())
    assert min(tally.tries["running"] - 15, tally.tries["indices"] - 200) > 0
    # Rounding is not corrected, but it is priced. An unbalanced count has nothing to round.
    priced = [skill for skill, cost in tally.costs.items() if cost]
    assert priced == ([] if deck_step == 1 or count == "ko" else ["decks"])
    assert deck_step > 1 or session.summary().finding == "edge"


@pytest.mark.thorough
def test_what_flat_bets_and_no_index_plays_cost_is_what_the_simulator_finds():
    comparisons = compare("vegas", "hi-lo", RAMP, played=12_000, simulated=2e7)
    for coach, simulator, error in comparisons.values():
        assert coach == pytest.approx(simulator, abs=2 * error)
        assert coach > 3 * error


def test_a_bet_off_the_ramp_is_priced_at_the_count():
    session, script = after_low_cards(1, "T 9 T 9")
    assert (script.running, script.count) == (7, 3)
    (said,) = coaching(session.deal("5"))
    assert said.startswith("Coach: At a true count of +3, your ramp says to bet 40. You bet 5.")
    # Each true count is worth about half a percent, from about -0.45% off the top.
    cost = session.summary().tally.costs["bets"]
    assert cost == pytest.approx(35 * 0.015, rel=0.2)
    assert f"costs {cost:.2f}" in said


@pytest.mark.parametrize(
    ("bet", "is_right"), [("40", True), ("20", False), ("60", True), ("5", False), ("20 20", False)]
)
def test_any_estimate_within_the_decks_drills_leeway_will_do(bet, is_right):
    """+7 is +3.3 with 2.1 decks, and +4.3 with 1.6."""
    session, _ = after_low_cards(1, "T T 9 T T 9")
    assert (coaching(session.deal(bet)) == []) == is_right
    assert bool(session.summary().tally.costs["decks"]) == (bet == "60")


def test_the_eye_is_allowed_what_the_decks_drill_allows():
    assert Count(HI_LO, 12, 3 * 52, 6).by_eye == range(3, 5)  # 12 / 3.5 and 12 / 2.5
    assert Count(HI_LO, -12, 3 * 52, 6).by_eye == range(-5, -3)
    assert Count(HI_LO, 2, 20, 6).by_eye == range(2, 9)  # never under a quarter of a deck
    assert Count(HI_LO, 3, 52, 2).by_eye == range(2, 5)  # 3 / 1.25 and 3 / 0.75
    assert Count(HI_LO, 2, 39, 1).by_eye == range(2, 4)  # 2 / 0.875 and 2 / 0.625


def test_overbetting_costs_and_raises_the_risk_of_ruin():
    session = counting(rules="2D 90%", bankroll="5,000")
    script = Script(session.setup.game)
    usual = script.bets
    script.bets = lambda: [bet * (5 if script.count >= 2 else 1) for bet in usual()]
    said = coaching(script.play(session, 120))
    summary = session.summary()
    data = summary.as_data()
    assert len(said) > 15
    assert all("That costs" in each for each in said)
    assert summary.tally.risk["win_lost"] < 0  # the bets do win more
    assert data["cost_per_hour"]["bets"] > 0
    assert data["win_per_hour"] < data["perfect_win_per_hour"]
    assert data["risk_of_ruin"] > 0.2 > 0.05 > data["perfect_risk_of_ruin"]
    assert "gain" not in " ".join([*said, *(line.text for line in summary.lines)])


def test_errors_that_an_earlier_release_priced_as_gains_cost_nothing():
    tally = Tally.read({"rounds": 5, "hours": 0.05, "costs": {"bets": -7, "chart": 2}})
    assert (tally.cost_of("bets"), tally.cost, tally.risks_of_ruin(100)) == (0, 2, None)


def test_a_game_that_is_too_near_zero_is_given_no_sign():
    session = counting(ramp="1:1,2:2,3:4,4:6")
    Script(session.setup.game).play(session, 1)
    assert "about breaks even" in session.summary().verdict.text
    assert session.summary().as_data()["has_edge"] is None


def test_the_ramp_may_sit_out_or_play_two_hands():
    session, _ = after_low_cards(1, "T 9 T 9", ramp="0:1,2:2x3")
    assert "bet 15 on each of 2 hands. You bet 30." in coaching(session.deal("30"))[0]
    session = counting("T 9 T 9", ramp="0:0,1:1")
    assert "says to sit out. You bet 5. That costs 0.03" in coaching(session.deal("5"))[0]


@pytest.mark.thorough
def test_a_missed_index_play_is_priced_for_the_cards_left():
    own = {"indices": "file", "index_file": "12 v 2: stand at 3"}
    session, script = after_low_cards(2, "T 2 2 T 9", **own)
    session.deal("60")
    (said,) = coaching(session.play("hit"))
    assert "true count of +8, with hard 12 against a 2, the play is to stand" in said
    shoe = [8, 8, 8, 4, 2, 4, 8, 8, 8, 32]
    values = action_values(session.rules, "T 2", "2", shoe=shoe, chart=script.chart)
    cost = 60 * (values["stand"] - values["hit"])
    assert cost > 1
    assert session.summary().tally.costs["indices"] == pytest.approx(cost)


def test_without_indices_the_chart_is_the_rule():
    session, _ = after_low_cards(2, "T 2 2 T 9")
    session.deal("60")
    (said,) = coaching(session.play("stand"))
    assert "With hard 12 against a 2, the play is to hit" in said
    assert "This once, it costs next to nothing" in said
    assert session.summary().tally.misses["chart"] == 1


def test_insurance_goes_by_its_index():
    session = counting("T A 9 7", indices="yes")
    session.deal("5")
    (said,) = coaching(session.play("insure"))
    assert "against an ace, the play is to decline" in said
    assert session.summary().tally.costs["indices"] == pytest.approx(2.5 * (1 - 3 * 95 / 309))


def test_a_bet_that_followed_a_wrong_running_count_is_put_down_to_the_count():
    session, _ = after_low_cards(1, "T 9 T 9", ask_every="2")
    session.deal("5")
    session.play("stand")
    cost = session.summary().tally.costs["bets"]
    session.answer("-2")  # 7 too few, as if the first round had been missed
    summary = session.summary()
    assert (summary.tally.costs["running"], summary.tally.costs["bets"]) == (cost, 0)
    assert summary.faults[0].drill["drill"] == "countdown"


def test_luck_is_measured_from_the_count_at_each_bet():
    session, _ = after_low_cards(2, "T 9 T 9")
    before = session.summary().tally.expected
    session.deal("60")
    assert session.summary().tally.expected == before  # until there is a result to set beside it
    session.play("stand")
    assert session.summary().tally.expected - before == pytest.approx(60 * 0.035, rel=0.25)


def test_a_flat_bettor_is_never_told_of_an_edge():
    session = counting(rules="2D 90%")
    script = Script(session.setup.game, bets_flat=True)
    script.play(session, 99)
    assert session.summary().finding == "too soon"
    script.play(session, 100)
    assert session.summary().finding in ("too close", "no edge")
    assert session.summary().faults[0].drill["drill"] == "bets"


def test_an_edge_is_found_only_beyond_the_error():
    def shoes(cost, offered=2):
        usual = {"rounds": 40, "usual_win": 1, "usually_offered": 2, "offered": offered}
        return [Tally(**usual, costs={"bets": cost * share}) for share in [0.5, 1.5] * 10]

    assert [finding(shoes(cost)) for cost in (0.2, 1, 1.6)] == ["edge", "too close", "no edge"]
    assert finding(shoes(0.2, offered=0.3)) == "too close"  # there was little to get wrong


def test_a_table_that_shuffles_every_round_gives_no_edge():
    session = counting(rules="vegas CSM")
    Script(session.setup.game).play(session, 2)
    assert session.summary().verdict.text.startswith("You have no edge.")
