"""Counting down a deck or a shoe, against a clock that the test moves."""

from collections import Counter

import pytest

from blackjack.engine.cards import PACK
from blackjack.engine.errors import BlackjackError
from blackjack.practice.drill_run import Practice
from blackjack.practice.drills.countdown import WAYS, best_times
from blackjack.practice.plan import DrillPlan
from blackjack.record.bests import bests_of
from blackjack.storage.errors import StaleError
from tests.helpers import WIN, answered, right_answer, seated
from tests.program import run


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(Practice, "clock", Clock())
    return Practice.clock


def countdown(session, **typed):
    plan = DrillPlan(drill="countdown", seed=1).given(**typed)
    return Practice.start(session.store, session.profile, plan)


def cards_of(turns):
    return [card for turn in turns for hand in turn for card in hand]


def counted_in(seconds, practice, clock, player=right_answer):
    practice.begin_run()
    clock.now += seconds
    return practice.answer(player(practice))


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(("count", "decks", "end"), [("halves", 1, "0"), ("ko", 6, "+4")])
def test_all_but_six_cards_are_shown_and_those_finish_the_count(way, count, decks, end):
    practice = countdown(seated(WIN, "vegas"), way=way, count=count, decks=str(decks), length="2")
    turns = practice.begin_run()
    shape = {"singles": {(1, 1)}, "pairs": {(1, 2)}, "tables": {(5, 2)}}[way]
    assert {(len(turn), min(len(turn[0]), 2)) for turn in turns[:-1]} == shape
    replay = practice.answer("99").replay
    assert Counter([*cards_of(turns), *(card for card, _ in replay)]) == Counter(PACK * decks)
    assert (len(replay), replay[-1][1]) == (6, end)
    assert answered(practice).right


def test_no_answer_is_a_good_guess():
    practice, answers = countdown(seated(WIN, "vegas")), Counter()
    for _ in range(200):
        practice.begin_run()
        answers[right_answer(practice)] += 1
    assert max(answers.values()) < 0.25 * 200


@pytest.mark.usefixtures("either_database")
def test_the_best_time_is_that_of_a_right_answer_for_those_decks_and_that_way(clock):
    session = seated(WIN, "vegas")
    practice = countdown(session, length="6")
    assert "41.3 seconds: your best time!" in counted_in(41.3, practice, clock).recap
    assert "Only a right answer" in counted_in(20, practice, clock, lambda _: "99").text
    assert "50.0 seconds, and your best is 41.3" in counted_in(50, practice, clock).recap
    assert "too fast" in counted_in(2, practice, clock).recap
    assert "too fast" in counted_in(-3600, practice, clock).recap  # the clock was put back
    assert "your best time!" in counted_in(30, practice, clock).recap
    counted_in(70, countdown(session, way="pairs", decks="2"), clock)
    assert best_times(session.store, session.profile) == {(1, "singles"): 30, (2, "pairs"): 70}
    fastest = "Fastest count of a deck, one card at a time: 30.0 seconds."
    assert fastest in [line.text for line in practice.summary()]
    assert ("countdown", fastest) in bests_of(session.store, session.profile)


def test_a_run_begun_again_has_new_cards_and_ends_the_first(clock):
    session = seated(WIN, "vegas")
    first = countdown(session)
    with pytest.raises(BlackjackError, match="Start the clock"):
        first.answer("0")
    seen = first.begin_run()
    clock.now += 100
    second = Practice.find(session.store, session.profile)
    assert second.question == first.question
    assert second.begin_run() != seen
    clock.now += 10
    with pytest.raises(StaleError):
        first.answer(right_answer(first))
    assert best_times(session.store, session.profile) == {}


def test_a_countdown_in_line_mode():
    twin = countdown(seated(WIN, "vegas"), way="tables")
    turns = twin.begin_run()
    typed = "\n" * (1 + len(turns)) + f"{right_answer(twin)}\n\nq\n"
    args = "--drill", "countdown", "--way", "tables", "--seed", 1
    out = run("practice", "--name", "Ann", *args, typed=typed).stdout
    assert all(card.name in out[: out.index("What is the")] for card in cards_of(turns))
    assert "1 of 1 right" in out
