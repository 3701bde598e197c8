import pytest

from blackjack import BlackjackError
from blackjack.analysis import expected_return
from blackjack.coach.spot import Spot
from blackjack.engine.cards import Card, parse_cards
from blackjack.engine.rules import Rules
from blackjack.lessons.tour import TourStop, next_stop, tour_map
from blackjack.lessons.tour_stops import STOPS
from blackjack.storage.results import TOUR_STOPS
from tests.helpers import WIN, by_the_chart, seated
from tests.program import report, run

NAMES = [stop.name for stop in STOPS]
FIRST_MOVES = {
    "weak-cards": "stand hit stand hit stand",
    "doubling": "double double hit double hit",
    "soft-hands": "hit hit double stand double",
    "splitting": "split split stand double split",
    "insurance": "decline decline decline decline decline",
    "surrender": "surrender hit surrender hit surrender",
    "no-hole-card": "hit hit double hit split",
    "six-to-five": "double hit stand",
}


def played(session, name, choose):
    """The finished stop, and the first move of each hand that had one."""
    stop, firsts = TourStop(session, name), []
    if stop.is_over:
        stop.again()
    while not stop.is_over:
        stop.deal()
        moves = []
        while stop.in_round:
            moves.append(choose(stop.table))
            stop.play(moves[-1])
        firsts += moves[:1]
    return stop, firsts


@pytest.mark.thorough
@pytest.mark.parametrize("name", NAMES)
def test_a_perfect_player_gets_every_star_whatever_the_cards(name):
    session = seated(WIN, "vegas")
    for _ in range(15):
        stop, firsts = played(session, name, by_the_chart)
        assert stop.stars == 3
        assert " ".join(firsts).startswith(FIRST_MOVES[name])
    assert (report("stats")["rounds"], report("stats")["bankroll"]) == (0, "1000.00")


@pytest.mark.thorough
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("habit", ["hit", "stand", "double", "split", "surrender"])
def test_no_habit_gets_more_than_one_star(name, habit):
    def choose(table):
        return next(move for move in (habit, "insure", "stand") if move in table.actions)

    assert played(seated(WIN, "vegas"), name, choose)[0].stars <= 1


def test_the_best_stars_are_kept_and_the_next_stop_is_the_first_unfinished():
    session = seated(WIN, "vegas")
    assert (len(STOPS), next_stop(tour_map(session))) == (TOUR_STOPS, 0)
    for choose, kept in ((lambda table: "hit", 0), (by_the_chart, 3), (lambda table: "hit", 3)):
        stop, _ = played(session, NAMES[0], choose)
        assert [each.stars for each in tour_map(session)] == [kept] + [None] * 7
    assert next_stop(tour_map(session)) == 1
    with pytest.raises(BlackjackError, match="all played"):
        stop.deal()


@pytest.mark.parametrize(
    ("stop", "hands", "upcards", "move"),
    [
        (0, "T3 T4 T5 T6", "23456", "stand"),
        (0, "T2 T3 T4 T5 T6", "789TA", "hit"),
        (1, "65", "23456789T", "double"),
        (1, "64", "23456789", "double"),
        (1, "54", "3456", "double"),
        (2, "A2 A3 A4 A5 A6 A7", "56", "double"),
        (2, "A2 A3 A4 A5 A6 A7", "9TA", "hit"),
        (3, "AA 88", "23456789TA", "split"),
        (5, "T6", "9TA", "surrender"),
        (5, "T5", "T", "surrender"),
        (6, "65 88", "TA", "hit"),
    ],
)
def test_each_lesson_is_true_at_its_table(stop, hands, upcards, move):
    rules = Rules.parse(STOPS[stop].rules)
    for hand in hands.split():
        for upcard in upcards:
            assert Spot.of(rules, parse_cards(hand), Card.parse(upcard)).chart_move == move


def test_six_to_five_about_triples_the_edge():
    edges = [expected_return(Rules.parse(rules)) for rules in (STOPS[-1].rules, "H17 NINS")]
    assert round(edges[0] / edges[1]) == 3


@pytest.mark.thorough
def test_line_mode_teaches_says_what_is_arranged_and_resumes():
    out = run("tour", "--name", "Joe", typed="\ns\nh\n").stdout
    order = ["0 of 24", "often goes bust", "arranged for the lesson", "take the risk"]
    assert sorted(order, key=out.index) == order
    out = run("tour", "--name", "Joe", typed="\n" + "s\n" * 9 + "\nm\n6\n").stdout
    order = ["unfinished", "Coach:", "from shuffled", "4 of the 5 arranged hands right: 2 of 3"]
    assert sorted(order, key=out.index) == order
    assert out.index("To double is") < out.index("Your choice [Doubling]")
