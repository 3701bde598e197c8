import re
from random import Random

import pytest

from benchmarks.learner import hands_needed
from blackjack import BlackjackError, Rules
from blackjack.analysis import action_values, basic_strategy
from blackjack.coach.spot import Spot
from blackjack.practice.drill_run import Practice
from blackjack.practice.plan import DrillPlan
from blackjack.practice.schedule import Schedule
from blackjack.strategy.counting import CountSystem
from blackjack.strategy.published_indices import published_indices
from tests.helpers import WIN, answered, right_answer, seated, step_for
from tests.program import play, report, run


def drill(session=None, **typed):
    session = session or seated(WIN, "vegas")
    return Practice.start(session.store, session.profile, DrillPlan(seed=1).given(**typed))


def cells_asked(practice):
    cells = []
    while practice.question:
        feedback = answered(practice)
        assert feedback.right
        cells.append(feedback.item[:2])
    return cells


@pytest.mark.parametrize(
    ("only", "rows"), [("hard", "H"), ("soft", "S"), ("pairs", "P"), ("h16", "H16")]
)
def test_a_drill_is_narrowed_and_deals_the_cell_it_means(only, rows):
    practice = drill(only=only, length="30")
    while question := practice.question:
        cell = Spot.of(practice.plan.rules, question.cards, question.upcard).cell
        assert practice.answer("s").item[:2] == cell
        assert cell[0].startswith(rows)
    assert practice.state.answered == 30


def test_the_surrender_drill_has_hands_on_both_sides():
    practice = drill(only="surrender", length="40")
    chart = basic_strategy(practice.plan.rules)
    assert {chart[cell][0] for cell in cells_asked(practice)} >= {"R", "H", "S"}


def test_only_the_cells_in_which_two_tables_differ():
    assert set(cells_asked(drill(against="S17"))) == {("H11", "A"), ("S18", "2"), ("S19", "6")}


def test_a_mistake_at_the_table_is_asked_first_until_it_is_drilled():
    session = seated("A 9 7 T", "vegas", rounds=["10 stand"])
    assert cells_asked(drill(session, length="1")) == [("S18", "9")]
    assert cells_asked(drill(session, length="1")) != [("S18", "9")]


def test_a_missed_hand_comes_back_sooner_and_a_costly_one_first():
    schedule, random = Schedule(), Random(1)
    items = [(f"H{total}", "T", "H") for total in range(5, 17)]
    stakes = dict.fromkeys(items, (0.01, 0.1))
    assert schedule.choose(stakes | {items[4]: (0.1, 0.1)}, random) == items[4]
    for item in items:
        schedule.review(item, right=item != items[7])
    assert schedule.choose(stakes, random) == items[7]


def test_a_simulated_learner_needs_under_half_the_hands_of_random_cards():
    ours, uniform = (hands_needed(300, scheduled=way, blank=False, seed=1) for way in (True, False))
    assert ours <= uniform / 2


@pytest.mark.thorough
@pytest.mark.parametrize("table", ["vegas", "S17 LS", "european"])
def test_every_index_that_a_table_has_is_asked_on_both_sides(table):
    practice, answers = drill(drill="indices", rules=table, length="400"), set()
    while practice.question:
        move = right_answer(practice)
        feedback = practice.answer(move)
        assert feedback.right
        answers.add((*feedback.item[:2], move))
    rules = Rules.parse(table)
    for index in published_indices(rules):
        if rules.surrender or index.at_or_above != "surrender":
            assert {(*index[:2], index.at_or_above), (*index[:2], index.below)} <= answers


def test_a_wrong_count_is_replayed_in_the_chosen_system():
    practice = drill(drill="running-count", count="halves")
    cards, count = practice.question.flashed, 0
    with pytest.raises(BlackjackError, match="not a count"):
        practice.answer("nan")
    feedback = practice.answer("99")
    assert [card for card, _ in feedback.replay] == list(cards)
    for card, shown in feedback.replay:
        count += CountSystem.parse("halves").tag(card)
        assert float(shown) == count


@pytest.mark.thorough
def test_the_next_step_climbs_from_the_tour_to_counting():
    session = seated(WIN, "classic")
    steps = [step_for(session).text]
    session.deal()
    session.play("stand")
    steps.append(step_for(session).text)
    cells_asked(drill(session, length="1"))
    while fields := step_for(session).drill:
        steps.append(step_for(session).text)
        cells_asked(drill(session, **fields))
    topics = ["tour", "tour", "hard", "soft", "pairs", "running count", "count down"]
    topics += ["decks left", "true count", "bet for", "index"]
    assert all(topic in step for topic, step in zip(topics, steps, strict=True))
    assert (report("stats")["bankroll"], report("stats")["rounds"]) == ("1000.00", 1)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--only", "odd"], "a row such as H16"),
        (["--only", "H21"], "nothing to drill"),
        (["--against", "vegas"], "nothing to drill"),
        (["--length", "0"], "1 to 1,000"),
        (["--pace", "nan"], "seconds a card"),
        (["--drill", "true-count", "--count", "ko"], "no true count"),
        (["--drill", "indices", "--only", "soft"], "narrowed only to a row or a hand"),
        (["--drill", "indices", "--only", "H20"], "no such index play"),
        (["--ramp", "1:1,2:4"], "takes no ramp. Choose the drill bets"),
        (["--drill", "bets", "--ramp", "1:2,3:2"], "one bet for every count"),
        (["--drill", "countdown", "--decks", "9"], "1 to 8"),
        (["--drill", "countdown", "--way", "threes"], "singles, pairs or tables"),
    ],
)
def test_a_drill_that_cannot_be_is_refused(args, message):
    assert message in run("practice", "--name", "Joe", *args, status=2).stderr


DRILLS = ["strategy", "running-count", "true-count", "indices"]


@pytest.mark.thorough
@pytest.mark.parametrize("kind", [*DRILLS, "decks-left", "bets"])
def test_each_drill_in_line_mode(kind):
    twin, answers = drill(drill=kind, length="3"), []
    while twin.question:
        answers.append(right_answer(twin))
        twin.answer(answers[-1])
    typed = "".join(f"{answer}\n" for answer in ["what", *answers])
    out = run(
        "practice", "--name", "Joe", "--drill", kind, "--length", 3, "--seed", 1, typed=typed
    ).stdout
    assert re.search("(?s)'what' is not a.*Question 3 of 3.*3 of 3 right.*Next step", out)


def test_the_menu_leads_to_a_drill_and_the_record():
    out = run("--name", "Joe", typed="c\nd\n0\n1\nzen\n0\nzen\n1\n99\nq\ny\nr\n").stdout
    order = [
        "Please choose",
        "The pace is",
        "4 to 6 are +2",
        "count after each",
        "0 of 1 right",
        "No rounds yet",
    ]
    assert sorted(order, key=out.index) == order


def test_a_summary_in_line_mode_offers_again_and_next():
    args = "practice", "--name", "Joe", "--only", "H16", "--length", 1
    out = run(*args, typed="d\na\nd\nn\nq\n").stdout
    assert re.findall(r"Question 1 of (\d+)", out) == ["1", "1", "1"]


def test_the_count_panel_counts_only_what_was_seen():
    session = seated("2 3 4 5 6 5 T T 6 K", "1D 90%", rounds=["10 stand", "10"])
    panel = session.count()
    assert (panel.running, panel.true) == (5, 6)
    unseen = [4, 3, 3, 3, 2, 3, 4, 4, 4, 16]
    assert panel.values == action_values(session.rules, "T 6", "T", shoe=unseen)
    assert "it is best to stand" in panel.text


@pytest.mark.thorough
def test_the_count_is_hidden_until_asked_for():
    assert "count is" not in play("T 9 T 9", "10", table="vegas")
    assert "count is -2. With 5.9 decks unseen, the true count is -1." in play(
        "T 9 T 9", "10", "k", table="vegas"
    )
    assert "count is" not in play("T 9 T 9", "k")
