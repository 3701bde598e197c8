"""A step of practice is passed by learning its ideas, and in no other way."""

from collections import Counter

import pytest

from blackjack import Action, Rules
from blackjack.analysis import basic_strategy
from blackjack.casino.usual_table import UsualTable
from blackjack.engine.hands import score
from blackjack.lessons.tour_stops import STOPS
from blackjack.practice import menu as drill_menu
from blackjack.practice.drill_run import GOOD_SCORE, Practice
from blackjack.practice.drills import DRILLS
from blackjack.practice.ideas import Progress
from blackjack.practice.learning import next_in_practice
from blackjack.practice.plan import DrillPlan
from blackjack.practice.strategy_ideas import HARD
from blackjack.storage import answers, results
from blackjack.storage.store import Store
from blackjack.table.session import Trial
from tests.helpers import WIN, answered, right_answer, seated, step_for

STEPS = [
    {"only": "hard"},
    {"only": "soft"},
    {"only": "pairs"},
    {"drill": "running-count"},
    {"drill": "countdown"},
    {"drill": "decks-left"},
    {"drill": "true-count"},
    {"drill": "bets"},
    {"drill": "indices"},
]
SEEDS = range(4)

OFFERED = [
    topic.fields_of(kind.name) | ({"against": "european"} if "against" in topic.asks else {})
    for kind in DRILLS.values()
    for topic in kind.topics
]


def newcomer():
    return UsualTable.enter(Store.unsaved(), "Joe", Trial(0))


def played(session, fields, player=right_answer, seed=0):
    """The finished drill, and each question with its feedback."""
    plan = DrillPlan(rules=session.casino_table, seed=seed).given(**fields)
    practice, asked = Practice.start(session.store, session.profile, plan), []
    while question := practice.question:
        asked.append((question, answered(practice, player)))
    return practice, asked


def like_the_dealer(practice):
    if Action.DECLINE in practice.question.moves:
        return "decline"
    return "hit" if score(practice.question.cards)[0] < 17 else "stand"


def doubling_10_and_11(practice):
    cards, moves = practice.question.cards, practice.question.moves
    doubles = score(cards)[0] in (10, 11) and Action.DOUBLE in moves
    return "double" if doubles else like_the_dealer(practice)


def always(answer):
    def player(practice):
        moves = practice.question.moves
        return answer if not moves or answer in moves else like_the_dealer(practice)

    return player


@pytest.mark.thorough
@pytest.mark.parametrize("fields", OFFERED, ids=str)
def test_no_fixed_answer_and_no_copy_of_the_dealer_passes(fields):
    if (drill := fields.get("drill", "")) in ("decks-left", "bets"):
        numbers = [1, 2, 4, 6, 8] if drill == "bets" else [half / 2 for half in range(1, 12)]
        players = {number: always(str(number)) for number in numbers}
    elif "count" in drill:
        players = {count: always(str(count)) for count in range(-3, 7)}
    else:
        players = {move: always(move) for move in Action}
        players |= {"dealer": like_the_dealer, "doubler": doubling_10_and_11}
    for name, player in players.items():
        session = newcomer()
        for seed in SEEDS:  # one player, who keeps trying
            practice, _ = played(session, fields, player, seed)
            assert practice.state.right < GOOD_SCORE * practice.length, (name, seed)
            assert practice.progress().left or not practice.plan.ideas, (name, seed)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_perfect_player_passes_each_step_in_one_drill(seed):
    session = newcomer()
    for step, following in zip(STEPS, [*STEPS[1:], None], strict=True):
        practice, _ = played(session, step, seed=seed)
        assert practice.next_step().drill == following
    assert practice.next_step().action.name == "counting.sessions"


@pytest.mark.thorough
@pytest.mark.parametrize("table", ["european", "single-deck", "LS", "D10 NDAS", "ND SPL0 NINS"])
def test_the_ladder_can_be_climbed_at_other_tables(table):
    session = seated(WIN, table, rounds=["10 stand"])
    for _ in STEPS:
        practice, _ = played(session, step_for(session).drill or {"only": "hard"})
    played(session, step_for(session).drill or {})  # the first was before the ladder began
    assert practice.plan.rules == Rules.parse(table)
    assert step_for(session).action.name == "counting.sessions"


def test_doubling_every_eleven_learns_one_idea_and_the_summary_names_the_rest():
    session = newcomer()
    practice, _ = played(session, {"only": "H11"}, always("double"))
    assert practice.next_step().text == "Next step: practise hard hands (1 of 6 ideas learned)."
    practice, _ = played(session, {"only": "hard", "length": "60"}, doubling_10_and_11)
    assert practice.summary()[2].text == (
        "4 of 6 ideas learned. "
        "Left: stand on 13 to 16 against a weak card (2 to 6); double 9 against 3 to 6."
    )


def test_an_idea_takes_three_in_a_row_and_survives_one_slip():
    idea = HARD[0]
    marks = ["", "11", "111", "1101", "11110", "11100", "00111"]
    to_go = [Progress({idea: [mark == "1" for mark in each]}).to_go(idea) for each in marks]
    assert to_go == [3, 1, 0, 2, 0, 3, 0]


def test_answers_stored_by_the_first_release_still_count():
    session = newcomer()
    for step in [*STEPS[:3], *({"drill": new} for new in ("countdown", "decks-left", "bets"))]:
        played(session, step)
    for drill in ["running-count"] * 5 + ["true-count"] * 10:
        answers.add(session.store, session.profile.id, drill, ("", "", ""), True)
    for _ in range(3):
        answers.add(session.store, session.profile.id, "indices", ("PT", "5", ""), True)
    step = next_in_practice(session.store, session.profile)
    assert (step.drill, step.text[-23:]) == (STEPS[-1], "(1 of 6 ideas learned).")


@pytest.mark.parametrize("seed", SEEDS)
def test_no_pair_crowds_out_the_others(seed):
    session = newcomer()
    for _ in range(2):  # before its ideas are learned, and after
        _, asked = played(session, {"only": "pairs"}, seed=seed)
        assert max(Counter(question.item[0] for question, _ in asked).values()) <= 5


@pytest.mark.parametrize("seed", SEEDS)
def test_drill_it_asks_that_hand_among_neighbours_that_are_played_otherwise(seed):
    _, asked = played(newcomer(), {"only": "Hard 11 against 7"}, seed=seed)
    cells = [question.item[:2] for question, _ in asked]
    others = set(cells) - {("H11", "7")}
    assert cells[0] == ("H11", "7")
    assert 4 <= cells.count(("H11", "7")) <= 5
    assert len(others) > 1
    for row, upcard in others:
        assert abs(int(row[1:]) - 11) + abs(int(upcard) - 7) <= 2
        assert basic_strategy(Rules.parse("vegas"))[row, upcard] != "Dh"


def test_in_the_insurance_drill_declining_is_right():
    practice, asked = played(newcomer(), {"only": "insurance", "rules": "single-deck NINS"})
    recaps = [feedback.recap for question, feedback in asked if "decline" in question.moves]
    assert set(recaps) == {"Last hand, insurance: you chose to decline, and that was right."}
    assert 4 <= len(recaps) < practice.length == practice.state.right


def test_where_another_table_differs_names_it_and_its_move():
    practice, asked = played(newcomer(), {"against": "european", "only": "H11"})
    assert "european" in practice.introduction.lower()
    for _, feedback in asked:
        assert "european" in feedback.text.lower()
        assert feedback.text.endswith("you would hit.")
        assert feedback.recap.endswith("you would hit.")


def test_the_other_table_on_offer_is_never_the_players_own():
    session = seated(WIN, "european", rounds=["10 stand"])
    against = drill_menu.setting(session, "against")
    assert "european" not in dict(against.choices)
    assert played(session, {"against": against.value})[0].state.right == 20


@pytest.mark.parametrize("minus", ["-", "- ", "\u2013", "\u2014", "\u2212 "])
def test_a_minus_is_read_however_it_is_typed(minus):
    def player(practice):
        return right_answer(practice).replace("-", minus)

    practice, asked = played(newcomer(), {"drill": "true-count"}, player)
    assert any(question.figures[0] < 0 for question, _ in asked)
    assert practice.state.right == 10


def test_the_tour_comes_first_and_then_the_ladder():
    tourist, student = (
        seated(WIN, "classic", name=name, rounds=["stand"]) for name in ("Ann", "Joe")
    )
    for stop in STOPS:
        assert step_for(tourist).action.name == "lessons.tour"
        results.keep_best(tourist.store, tourist.profile.id, results.TOUR, stop.name, 1)
    played(student, {"length": "1"})
    for session in (tourist, student):
        assert step_for(session).drill == {"only": "hard"}
