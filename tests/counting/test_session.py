"""Setting a session up, keeping it, and what it shows."""

import re

import pytest

from blackjack import BlackjackError
from blackjack.casino.usual_table import UsualTable
from blackjack.counting import saved
from blackjack.counting.hiding import tray_at
from blackjack.counting.setup import Setup
from blackjack.counting.summary import summaries_of
from blackjack.engine import events as ev
from blackjack.practice.choice import plan_for
from blackjack.practice.drill_run import Practice
from blackjack.storage import profiles, visitors
from blackjack.storage.errors import DamagedGameError, StaleError
from tests.counting.counters import Script, after_low_cards, coaching, counting
from tests.helpers import WIN, execute, open_store


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rules": "classic"}, "needs a table with bets"),
        ({"count": "1 1 1 1 1 1 1 1 1 1"}, "Count: .* same tag"),
        ({"ramp": "1-12"}, "Ramp: '1-12' is a spread"),
        ({"bet": "1,000,000"}, "does not suit a table of 5 to 500"),
        ({"bankroll": "4"}, "cannot cover the smallest bet"),
        ({"others": "7"}, "other players .* 0 to 6"),
        ({"indices": "/etc/passwd"}, "Index plays: Choose yes, no or file"),
        ({"indices": "file"}, "Choose the file"),
        ({"pace": "nan"}, "Dealing pace: The pace is 0.1 to 10"),
        ({"ask_every": "-1"}, "whole number from 0"),
        ({"leave_below": "low"}, "Leave below: 'low' is not a whole count"),
        ({"leave_below": "2"}, "every shoe at once"),
        ({"colour": "red"}, "has no 'colour'"),
    ],
)
def test_a_bad_setup_is_refused_with_its_cause(fields, cause):
    with pytest.raises(BlackjackError, match=cause):
        Setup.read(fields)


def test_a_setup_reads_back_from_its_own_fields():
    own = {"indices": "file", "index_file": "16 v 10: stand at 0\ninsurance at 3", "pace": "0,5"}
    own |= {"leave_below": "\N{MINUS SIGN}2", "walk": "0"}
    setup = Setup.read({"count": "-1 .5 1 1 1 1 .5 0 0 -1", "rules": "2D 10-200 PP"} | own)
    assert Setup.read(setup.as_typed()) == setup
    assert (len(setup.game.indices), setup.game.rules.side_bets) == (2, ())


def test_the_same_fields_resume_and_others_begin_anew(either_database):
    first = counting(WIN * 2, store=open_store(), ask_every="1")
    first.deal("5")
    again = counting(store=open_store(), totals="no")
    assert (again.setup.name, again.in_round, again.table.hands[0].label) == ("hi-lo 1", True, "")
    again.play("stand")
    with pytest.raises(StaleError):
        first.play("stand")
    first.count()
    other = counting(store=open_store(), bankroll="500")
    assert (other.setup.name, other.table.bankroll) == ("hi-lo 2", 500)
    with pytest.raises(BlackjackError, match="hi-lo 2 has another table, system or bankroll"):
        counting(store=open_store(), name="HI-LO 2")
    host = UsualTable.enter(open_store(), "Joe")
    assert (host.table.bankroll, host.profile.rounds) == (1000, 0)
    (summary,) = summaries_of(host.store, host.profile.id)
    assert (summary.tally.rounds, summary.tally.net, summary.tally.peeks) == (1, 5, 1)
    saved.forget(host, "hi-lo 1")
    assert counting(store=open_store()).table.bankroll == 1_000_000
    assert summaries_of(host.store, host.profile.id) == []


@pytest.mark.parametrize("erase", ["reset", "erase"])
def test_its_rows_are_a_players_own_data(erase):
    session = counting(WIN, store=open_store())
    session.deal("5")
    store, profile = session.store, session.profile
    parts = [part for part in visitors.PARTS if part.table.startswith("counting")]
    assert [len(visitors.page(store, profile.id, part)) for part in parts] == [1, 1]
    profiles.reset(store, profile) if erase == "reset" else visitors.erase(store, profile.id)
    assert [len(visitors.page(store, profile.id, part)) for part in parts] == [0, 0]


def test_damage_spoils_only_what_it_touches():
    session = counting(WIN, store=open_store())
    session.deal("5")
    execute("""UPDATE counting_shoes SET figures = '{"net": "x"}'""")
    assert not session.summary().is_begun
    execute("""UPDATE games SET details = '{"counting": {"shoe": 1}}' WHERE kind = 'counting'""")
    with pytest.raises(DamagedGameError):
        counting(store=open_store()).play("stand")


def test_a_wrong_answer_replays_the_cards_since_the_last_right_one():
    session, _ = after_low_cards(1, "T 9 2 9 K " + WIN, ask_every="1")
    session.deal("40")
    session.play("hit")
    assert session.asking.text == "How many decks are left?"
    for refused in (lambda: session.deal("5"), session.count):
        with pytest.raises(BlackjackError, match="Answer the coach first"):
            refused()
    with pytest.raises(BlackjackError, match="not a number of decks"):
        session.answer("two")
    assert coaching(session.answer("1 1/4")) == ["Coach: No, about 1.75 decks are left."]
    session.deal("40")
    session.play("stand")
    (step,) = session.answer("5")
    assert step.line.text == "Coach: No, the running count is +4."
    assert "since the count was +7" in step.reading.parts[0].text
    replayed = " ".join(f"{card[0]}{count}" for count, (card,) in step.reading.parts[1].hands)
    assert replayed == "T+6 9+6 2+7 K+6 9+6 T+5 9+5 T+4 9+4"
    assert session.asking.kind == "bet"


def test_a_peek_is_in_the_players_own_system():
    session, _ = after_low_cards(1, count="ko")
    assert session.count().text == "The running count is +3. That is noted as a peek."


def test_the_coach_can_keep_all_for_the_shuffle():
    session = counting(rules="2D 90%", corrections="at-shuffle")
    script, steps = Script(session.setup.game), session.deal("500")
    script.watch(step.event for step in steps)
    while not any(isinstance(step.event, ev.Shuffled) for step in steps):
        steps += script.play(session, 1)
    assert coaching(steps) == []
    assert steps[-1].line.text == "1 error in that shoe."
    assert steps[-1].reading.parts[0].text.startswith("Coach: Round 1. At a true count of 0")


def test_at_an_empty_table_someone_plays_the_rounds_that_are_sat_out():
    session = counting("5 4 T 4 9 " + WIN, ramp="0:0,1:1")
    assert coaching(session.deal("0")) == []
    assert ([hand.player for hand in session.table.hands], session.count().running) == (
        ["Mabel"],
        2,
    )
    session.deal("5")
    assert [*session.table.bankrolls] == ["You"]


def test_no_table_has_the_count_the_cards_left_or_a_total():
    session = counting(others="3", totals="no")
    script, eighths = Script(session.setup.game), set()
    shown = 0
    for step in script.play(session, 15):
        table = step.table
        shown += hasattr(step.event, "card")
        assert not any(table.seen)
        assert abs(52 * tray_at(table).discarded - shown) < 3.25 + 2  # the burn, and a hole card
        eighths.add((tray_at(table).discarded, table.cards_left))
        assert all(not hand.label for hand in table.hands if not hand.outcome)
    assert len(eighths) == len(dict(eighths)) > 25
    with pytest.raises(BlackjackError, match="no hints"):
        session.hint()


@pytest.mark.parametrize("ramp", ["1:1,2:4", "0:1"])
def test_each_kind_of_error_leads_to_a_drill_that_starts(ramp):
    session = counting(indices="yes", ask_every="1", ramp=ramp)
    for _ in range(4):
        session.deal("10")
        while session.in_round:
            session.play(session.table.actions[0])
        session.answer("0.25" if "decks" in session.asking.text else "99")
    Script(session.setup.game, slip=40).play(session, 12)
    drills = [fault.drill for fault in session.summary().faults]
    assert {drill["drill"] for drill in drills} == set(
        "countdown decks-left true-count bets indices strategy".split()
    )
    host = UsualTable.enter(session.store, "Joe")
    for drill in drills:
        assert Practice.start(session.store, session.profile, plan_for(host, drill)).question


def test_limits_of_9_to_11_that_an_earlier_release_saved_stay_limits():
    host = UsualTable.enter(open_store(), "Joe")
    saved.start(host, {"name": "Old", "rules": "vegas bets 9-11"})
    execute("UPDATE counting_setups SET setup = replace(setup, 'vegas DA2 9-11', 'vegas 9-11')")
    (setup,) = saved.saved_setups(host)
    assert (setup.game.rules.bet_limits, setup.game.rules.double_on) == ((9, 11), "any")


def test_a_new_session_is_new_and_the_same_flags_keep_the_old_ones_settings():
    host = UsualTable.enter(open_store(), "Joe")
    saved.start(host, {"count": "hi-lo", "ask_every": "3"}).deal("5")
    fresh = saved.start(host, {"count": "hi-lo", "ask_every": "7"}, is_new=True)
    assert (fresh.setup.name, fresh.has_played) == ("hi-lo 2", False)
    assert [each.ask_every for each in saved.saved_setups(host)] == [7, 3]
    assert saved.start(host, {"count": "hi-lo"}).setup.ask_every == 7
    with pytest.raises(BlackjackError, match="You have a session called hi-lo 1"):
        saved.start(host, {"name": "HI-LO 1", "ask_every": "9"}, is_new=True)


def test_with_a_count_alone_it_says_what_the_game_is_and_asks_for_the_count():
    session = saved.start(UsualTable.enter(open_store(), "Joe"), {"count": "hi-lo", "others": "4"})
    assert session.setup.ask_every == 10
    assert [*session.table.bankrolls][-1] == "You"  # as a plan assumes
    assert "from +4, bet 60" in session.briefing[1].text
    assert re.search(
        r"wins about 2\.\d+ an hour, at 70 rounds .* is about 3%", session.reference[0].text
    )


def test_a_part_dealt_shoe_is_said_to_be_and_can_be_changed():
    counting(WIN, store=open_store()).deal("5")
    session = counting(store=open_store())
    with pytest.raises(BlackjackError):
        session.new_shoe()
    session.play("stand")
    assert "part dealt" in counting(store=open_store()).briefing[-1].text
    session.new_shoe()
    again = counting(store=open_store())
    assert "part dealt" not in again.briefing[-1].text
    assert (again.count().running, again.table.bankroll) == (0, 1_000_005)


def test_leaving_is_graded_and_the_walk_takes_time():
    def after_a_round(cards):
        session = counting(cards, rules="1D 75%", leave_below="-1", ask_every="0")
        session.deal("5")
        session.play("stand")
        return session

    def bets_right(session):
        return session.summary().tally.score(["bets"])

    leaves, stays, too_soon = map(after_a_round, ["T T T T", "T T T T 9 9 9 9", "2 9 3 9"])
    leaves.new_shoe()
    leaves.new_shoe()  # a fresh one is not left
    assert bets_right(leaves) == (2, 2)
    assert (
        "Rounds",
        "1 and 6 spent walking, or 0.0 hours at 210 an hour",
    ) in leaves.summary().facts
    assert "it is time to take a new shoe. You bet 5." in " ".join(coaching(stays.deal("5")))
    assert "worth staying for" in coaching(too_soon.new_shoe())[-1]
    assert bets_right(stays) == bets_right(too_soon) == (1, 2)
    assert too_soon.summary().tally.cost > 0
