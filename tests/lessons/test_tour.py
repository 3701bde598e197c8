import re
from functools import partial

import pytest

from blackjack import BlackjackError
from blackjack.analysis import expected_return
from blackjack.coach.analyses import study_of
from blackjack.coach.spot import Spot
from blackjack.engine.cards import Card, parse_cards
from blackjack.engine.deck import Shuffler
from blackjack.engine.rules import Rules
from blackjack.lessons.tour import TourStop, next_stop, tour_map
from blackjack.lessons.tour_stops import STOPS
from blackjack.screens.actions import action
from blackjack.storage import games
from blackjack.storage.results import LAST_STOP
from blackjack.strategy.chart import ROWS, UPCARDS
from tests.app.player import AppPlayer
from tests.helpers import WIN, by_the_chart, seated
from tests.program import report

NAMES = [stop.name for stop in STOPS]
FIRST_MOVES = {
    "first-hands": "stand hit hit stand stand",
    "weak-cards": "stand hit stand hit hit",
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
    assert (NAMES[-1], next_stop(tour_map(session))) == (LAST_STOP, 0)
    for choose, kept in ((lambda table: "hit", 0), (by_the_chart, 3), (lambda table: "hit", 3)):
        stop, _ = played(session, NAMES[0], choose)
        assert [each.stars for each in tour_map(session)] == [kept] + [None] * 8
    assert next_stop(tour_map(session)) == 1
    with pytest.raises(BlackjackError, match="all played"):
        stop.deal()


@pytest.mark.parametrize(
    ("stop", "hands", "upcards", "move"),
    [
        (1, "T3 T4 T5 T6", "23456", "stand"),
        (1, "T2", "456", "stand"),
        (1, "T2", "23", "hit"),
        (1, "T2 T3 T4 T5 T6", "789TA", "hit"),
        (1, "T7", "789TA", "stand"),
        (2, "65", "23456789T", "double"),
        (2, "64", "23456789", "double"),
        (2, "54", "3456", "double"),
        (3, "A2 A3 A4 A5 A6 A7", "56", "double"),
        (3, "A2 A3 A4 A5 A6 A7", "9TA", "hit"),
        (4, "AA 88", "23456789TA", "split"),
        (4, "22 33 66 77 99", "23456", "split"),
        (6, "T6 97", "9TA", "surrender"),
        (6, "T5", "T", "surrender"),
        (6, "88", "9TA", "split"),
        (7, "65 88", "TA", "hit"),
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


def test_six_to_five_changes_no_move():
    charts = [study_of(Rules.parse(rules)).chart for rules in (STOPS[-1].rules, "H17 NINS")]
    assert all(charts[0][row, up] == charts[1][row, up] for row in ROWS for up in UPCARDS)


def every_path(name, number):
    """Each way to play one arranged hand, to a depth: the table before each move, and all said."""
    session, waiting = seated(WIN, "vegas"), [[]]
    while waiting:
        moves, stop = waiting.pop(), TourStop(session, name)
        games.clear(stop.store, stop._game.slot)
        stop.catch_up()
        stop.progress.dealt = number
        turns = [(stop.deal(), stop.table)]
        turns += [(stop.play(move), stop.table) for move in moves]
        if not stop.in_round:
            yield moves, turns, stop
        elif len(moves) < 2:
            waiting += [[*moves, move] for move in stop.table.actions]
        else:
            while stop.in_round:
                turns.append((stop.play("stand"), stop.table))
            yield moves, turns, stop


@pytest.mark.parametrize(
    "name", [NAMES[0], *(pytest.param(each, marks=pytest.mark.thorough) for each in NAMES[1:])]
)
def test_on_every_path_the_note_comes_last_no_slip_is_cheered_and_no_ace_comes_early(
    name, monkeypatch
):
    # A path is played again from its start, so the cards after the arranged ones must come again.
    monkeypatch.setattr("blackjack.lessons.tour.Shuffler", partial(Shuffler, 1))
    plan = STOPS[NAMES.index(name)]
    for number, example in enumerate(plan.examples):
        for moves, turns, stop in every_path(name, number):
            last_steps = turns[-1][0]
            assert last_steps[-1].line.text == example.note
            assert bool(moves) == example.has_a_decision
            assert not (stop.progress.missed and any(step.celebration for step in last_steps))
            if moves and not plan.has_aces:
                assert "A" not in [card.rank for card in stop.table.hands[0].cards]
            if re.search(r"That paid|Another 3", example.note):  # the only notes of a result
                assert (moves, stop.table.net) == ([], 12)
            for steps, table in turns if plan.is_guided else ():
                assert not table.actions or f" {by_the_chart(table)}: " in steps[-1].line.text


def test_a_newcomer_is_told_the_aim_and_each_word_before_it_is_needed():
    player = AppPlayer().choose("l", "n", "1")
    assert "higher total than the dealer, without going over 21" in player.text
    assert "stand: keep what you have" in player.choose("enter").text
    assert "hit: take another card" in player.choose("s", "enter").text
    assert "hit: take another card" in player.do(player.screen.address).text
    assert "Going over 21 is a bust" in player.choose("h", "s", "enter", "s").text


def test_the_ending_says_what_happened_and_leads_to_a_table():
    session, moves = seated(WIN, "vegas"), iter(["stand"])
    stop, _ = played(session, NAMES[-1], lambda table: next(moves, by_the_chart(table)))
    assert (stop.notice.title, stop.notice.celebration) == (
        "The table to avoid: 2 of 3 stars",
        None,
    )
    assert [line.text for line in stop.notice.lines] == [
        "Of the 3 arranged hands with a choice to make, you played 2 right.",
        "That was the last stop. 8 earlier stops are still to play.",
    ]
    player = AppPlayer().do(action("table.show", game=stop.name))
    assert player.choose("enter").screen.title == "Which table?"
