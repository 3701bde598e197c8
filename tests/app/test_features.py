"""Each feature, from the menu to its end."""

import re

import pytest

from blackjack import BlackjackError, Rules
from blackjack.casino.own_tables import keep_table, named_tables
from blackjack.casino.usual_table import UsualTable
from blackjack.engine.cards import parse_cards
from blackjack.practice.drill_run import Practice
from blackjack.practice.drills import DRILLS
from blackjack.screens.actions import MENU, action
from blackjack.screens.parts import Bars, CardRun, Cards, DiscardTray, Graph, Grid
from blackjack.strategy.counting import HI_LO
from blackjack.table.visit import Host
from tests.app.player import AppPlayer
from tests.counting.counters import LOW_CARDS
from tests.helpers import (
    BUST,
    DATA,
    LOSS,
    WIN,
    by_the_chart,
    execute,
    open_store,
    right_answer,
    seated,
)


def drill_of(player):
    visit = player.app.visit
    return Practice.find(visit.store, visit.profile)


def test_the_classic_game_is_one_choice_away_and_has_no_company_from_the_last_table():
    player = AppPlayer(WIN * 2).choose("p", "t", "o", "2")
    assert "Computer players: 2" in player.text
    assert len(player.choose("1").screen.felt.table.bankrolls) == 3
    player.choose("m", "1")
    assert (player.screen.prompt.text, len(player.screen.felt.table.bankrolls)) == (
        "Hit or stand?",
        1,
    )


def test_a_hint_then_its_figures_and_a_corrections_after_the_round():
    player = AppPlayer("T 9 2 T 2 K", "vegas").answer("10").choose("?")
    assert "Coach: Hit." in player.text
    assert "%" not in player.text
    assert re.search(r"Coach: Hit\. .*\d", player.choose("Figures").text)
    assert player.choose("h").offer("?").label == "Hint"
    assert "Coach, on 14 against a 9" in player.choose("s", "Figures").text


def test_the_count_stays_in_view_until_it_is_switched_off():
    player = AppPlayer("T 9 2 K 5", "vegas").answer("10").choose("k")
    assert "running count is 0" in player.screen.felt.pinned
    assert "running count is +1" in player.choose("h").screen.felt.pinned
    assert not player.choose("k").screen.felt.pinned


def test_the_chart_points_at_the_hand_and_the_rules_keep_their_codes_until_asked():
    player = AppPlayer("T 9 2 K", "vegas").answer("10").choose("t")
    (grid,) = [grid for grid in player.parts(Grid) if grid.current]
    label, squares = grid.rows[grid.current[0]]
    assert (label, grid.columns[1 + grid.current[1]]) == ("hard 12", "9")
    assert squares[grid.current[1]].shade == "hit"
    assert "H17" not in player.back().choose("i").text
    assert "H17" in player.choose("c").text


def test_a_bet_can_be_checked_without_dealing_it():
    player = AppPlayer(WIN, "vegas")
    check = player.screen.prompt.check
    assert player.do(check.given(answer="10 25")).screen.felt.placed == (10, 25)
    assert player.do(check.given(answer="900")).screen.felt.placed == (900,)
    assert "outside the table's limits" in player.screen.news[0].text
    assert not player.screen.felt.table.hands


def test_a_table_chosen_during_a_hand_is_offered_when_it_ends():
    player = AppPlayer(WIN * 2, "vegas").answer("10").choose("m", "p", "t", "European", "s")
    assert player.screen.prompt.text == "On to European:"
    assert player.choose("enter").screen.title == "European"


def test_a_player_who_cannot_afford_the_table_has_a_way_on():
    session = seated(WIN + LOSS, "5-1000", rounds=["1000 stand"])
    session.sit(Rules.parse("2000-5000"))
    session.deal("2000")
    while session.in_round:
        session.play("hit")
    player = AppPlayer().do(action("table.show"))
    assert "minimum bet is 2,000" in player.text
    player.choose("Choose another table", "Vegas", "Take new chips")
    assert player.screen.felt.table.bankroll == 1000


@pytest.mark.parametrize(("table", "is_own"), [("2D S17 10-200", True), ("european", False)])
def test_an_upgrade_keeps_ones_own_table(table, is_own):
    rules = Rules.parse(table)
    execute((DATA / "format-2.sql").read_text("utf-8"))
    execute(f"UPDATE profiles SET casino_table = '{rules}'")
    assert [*named_tables(AppPlayer(name="José").app.visit).values()] == [rules] * is_own


def test_a_kept_table_that_cannot_be_read_is_left_out():
    session = seated(WIN, "2D S17 10-200")
    assert len(named_tables(session)) == 1
    execute("UPDATE tables SET rules = x'ff'")
    assert not named_tables(session)
    assert AppPlayer().choose("p", "t").screen.title == "Which table?"


def test_where_there_is_no_leaving_the_menu_tells_how_the_visit_went():
    seated(WIN + BUST, "vegas", rounds=["10 stand"])
    player = AppPlayer(host=Host()).do(action("table.show")).answer("10").choose("h", "m")
    assert player.screen.news[0].text == "You won 0 and lost 1. Your chips are down 10."


def test_the_edge_follows_the_form_and_the_table_is_kept_under_its_name():
    player = AppPlayer().choose("p", "t", "f")
    assert "House edge 0.62%" in player.text
    assert "House edge 1.98%" in player.change("rule A blackjack pays", "vegas 6:5").text
    assert "is not a rule word" in player.change("rules", "nonsense").text
    player.change("rules", "vegas 6:5").submit(name="[b]Joe's place")
    assert (player.screen.title, player.screen.felt.table.rules.natural_pays) == (
        "[b]Joe's place",
        Rules.parse("6:5").natural_pays,
    )
    assert player.choose("m", "p", "t").answer("[B]joe's place").screen.title == "[b]Joe's place"


@pytest.mark.parametrize(("answer", "packs"), [("n", 2), ("y", 7)])
def test_it_asks_before_it_replaces_a_table(answer, packs):
    player = AppPlayer()
    keep_table(player.app.visit, "Den", Rules.parse("2D"))
    player.choose("p", "t", "f").submit("Keep", rules="7D", name="den")
    assert "You already have a table called Den" in player.text
    player.choose(answer)
    assert [rules.packs for rules in named_tables(player.app.visit).values()] == [packs]
    assert player.fields["rules"] == "7D"  # nothing that was typed is lost


def test_friends_at_one_keyboard_are_offered_their_saved_game():
    player = AppPlayer().choose("p", "f").answer("Bob and Jo").choose("2").answer("10")
    assert player.screen.prompt.text.startswith("Bob's bet")
    player.choose("m", "p", "f")
    assert player.screen.prompt.usual == "Bob, Jo"
    player.answer("Bob, Jo").choose("2")
    assert player.choose("n").screen.prompt.text.startswith("Bob's bet")
    player.choose("m", "p", "f").answer("Bob, Jo").choose("2")
    assert player.choose("y").screen.prompt.text.startswith("Joe's bet")


def test_a_host_with_no_shared_keyboard_seats_no_guests():
    with pytest.raises(BlackjackError, match="only at a terminal"):
        AppPlayer(host=Host()).do(action("casino.sit", rules="vegas", guests="Bob"))


def finish_the_course(player):
    while player.screen.prompt.about != "over":
        table = player.screen.felt.table
        player.answer(by_the_chart(table)) if table.actions else player.choose("enter")
    return player


def test_the_tour_goes_from_lesson_to_stars_to_the_next_stop():
    player = AppPlayer().choose("l", "t", "2")
    assert "often goes bust" in player.text
    assert "3 of 3 stars" in finish_the_course(player).text
    assert player.choose("Next stop: Doubling").screen.title == "Tour 3 of 9: Doubling"
    assert player.choose("All stops").offer("2").standing == "3 of 3 stars"
    assert player.choose("2").screen.prompt.about != "over"


def test_a_days_scored_try_has_no_hints_and_practice_has():
    player = AppPlayer().choose("p", "h", "enter")
    assert not {"?", "t", "k"} & {offer.key for offer in player.offers}
    with pytest.raises(BlackjackError, match="no hints"):
        player.do(action("table.hint", game=player.screen.address.fields["game"]))
    assert "of 10" in finish_the_course(player).screen.felt.notice.title
    assert player.choose("g", "enter").offer("?").is_enabled
    assert "practice" in player.choose("Earlier days", "Yesterday").text.lower()


TOPICS = [
    ("cd" if kind.is_for_counters else "ld", topic.label)
    for kind in DRILLS.values()
    for topic in kind.topics
]


@pytest.mark.parametrize(("way", "label"), TOPICS)
def test_every_drill_is_on_the_menu_and_takes_a_right_answer(way, label):
    player = AppPlayer().choose(*way, label)
    if player.screen.address.name == "practice.ask_first":
        player.submit()
    if not player.screen.prompt:
        player.choose("Start")
    player.answer(right_answer(drill_of(player)))
    assert player.screen.title.startswith("Question 2 of")
    assert drill_of(player).state.right == 1


def test_a_missed_hand_stays_in_view_and_a_summary_offers_again_and_next():
    first = action("practice.start", only="H20", length=1, rules="european")
    player = AppPlayer(first=first, has_menu=False)
    (asked,) = player.parts(Cards)
    player.choose("h")
    assert (player.parts(Cards), player.screen.is_a_pause) == ([asked], True)
    assert player.parts(Bars)[0].rows[0][0] == "Stand"
    assert "To work on: hard 20" in player.choose("enter").text
    assert drill_of(player.choose("a")).plan.only == "H20"
    plan = drill_of(player.choose("h", "enter", "n")).plan
    assert (plan.only, plan.length, plan.rules) == ("hard", 1, Rules.parse("european"))
    assert player.back().screen.layout == "last"


def test_the_chosen_table_and_length_go_to_the_next_step_too():
    player = AppPlayer().choose("l", "d", "t").submit(rules="single-deck", length="5").choose("n")
    assert (player.screen.title, drill_of(player).plan.rules.packs) == ("Question 1 of 5", 1)


@pytest.mark.usefixtures("either_database")
def test_two_windows_keep_their_own_drills_and_an_answer_counts_once():
    hard, soft = (AppPlayer().choose("l", "d", label) for label in ("Hard", "Soft"))
    assert AppPlayer().choose("l", "d", "g").screen == soft.screen
    stand = hard.offer("s").action
    assert "Hard" in hard.do(stand).text or "Last hand, hard" in hard.text
    assert "did not count" in hard.do(stand).text
    with pytest.raises(BlackjackError, match="gone"):
        AppPlayer(name="Ann").do(stand)


def test_a_countdown_gives_its_cards_only_as_it_starts_the_clock(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(Practice, "clock", staticmethod(lambda: now[0]))
    player = AppPlayer(first=action("practice.start", drill="countdown", way="tables"))
    assert not player.parts(CardRun)
    old = player.choose("Start").screen.prompt.action
    (run,) = player.do(player.screen.address).choose("Start").parts(CardRun)
    new = player.screen.prompt.action
    cards = [code for turn in run.turns for _, hand in turn.hands for code in hand]
    count = sum(map(HI_LO.tag, parse_cards(" ".join(cards))))
    now[0] += 25
    assert "did not count" in player.do(old.given(answer=count)).text
    assert "You took 25.0 seconds" in player.do(new.given(answer=count)).text
    assert "Your best is 25.0 seconds" in player.text


def test_the_tray_is_drawn_and_can_be_put_in_words():
    player = AppPlayer().choose("c", "d", "Decks left")
    (tray,) = player.parts(DiscardTray)
    with pytest.raises(BlackjackError, match=tray.description):
        player.answer("?")


def test_a_counting_session_from_its_form_to_a_drill():
    player = AppPlayer(LOW_CARDS + WIN).choose("c", "s")
    with pytest.raises(BlackjackError, match="Ramp: '1' is not count:units"):
        player.submit(ramp="1")
    own = "My plays\n16 v 10: stand at 0\ninsurance at 3"
    player.change("indices", "file").submit(index_file=own, ask_every="1", name="Trip")
    for said in ("Counting: Trip", "Read 2 index plays.", "Played perfectly", "stand at 0 or more"):
        assert said in player.text
    assert "your ramp says to bet 5" in player.answer("25").text
    assert "No, the running count is +7" in player.choose("d").answer("6").text
    assert "noted as a peek" in player.choose("k").text
    assert "Hard 16 against a ten: stand at 0" in player.choose("?").text
    assert "A new shoe" in player.back().choose("New shoe").text
    assert "0 of 1 right (0%), and 1 peek" in player.choose("m").text
    assert "from +4" in player.choose("Drill: betting").text


def test_a_saved_session_is_changed_copied_or_forgotten_only_as_asked():
    player = AppPlayer().choose("c", "s").submit(name="Trip").choose("m", "c", "s", "c", "1")
    player.submit(ask_every="3").choose("m", "c", "s", "n")
    with pytest.raises(BlackjackError, match="You have a session called Trip"):
        player.submit(name="trip")
    assert player.submit().screen.title == "Counting: hi-lo 1"
    assert player.choose("m", "c", "s", "c", "Trip").fields["ask_every"] == "3"
    assert "Trip" in player.back().choose("f", "Trip", "n").text
    assert "Trip" not in player.choose("f", "Trip", "y").text


def numbers_on(player):
    return [int(offer.label.partition(":")[0]) for offer in player.offers if offer.style == "quiet"]


@pytest.mark.usefixtures("either_database")
def test_the_record_pages_through_every_round_opens_one_and_drills():
    seated((BUST + WIN) * 12, "vegas", rounds=["20 hit", "20 stand"] * 12)
    player = AppPlayer().choose("y", "r")
    assert player.parts(Graph)[0].series[-1].points[-1] == (24, 0)
    assert numbers_on(player.choose("m", "o")) == [3, 1]
    assert "o" not in [offer.key for offer in player.offers]
    pages = [numbers_on(player.choose(key)) for key in "moonn"]
    assert [page[0] for page in pages] == [24, 14, 4, 14, 24]
    assert pages[0] + pages[1] + pages[2] == list(range(24, 0, -1))
    with pytest.raises(BlackjackError, match="the record has 24"):
        player.answer("25")
    assert "Your hand, with 20 on it: won 20." in player.answer("12").text
    assert "against a 5" in player.back().back().choose("1").screen.title + player.text


def test_the_suggested_step_leads_from_hard_hands_to_soft():
    player = AppPlayer().choose("l", "d")
    for _ in range(20):
        if drill_of(player.choose("n")).plan.only == "soft":
            break
        while drill_of(player).question:
            player.answer(right_answer(drill_of(player)))
        player.do(MENU).choose("l")
    assert drill_of(player).plan.only == "soft"


def test_the_line_to_share_outlasts_a_replay():
    player = finish_the_course(AppPlayer().choose("p", "h"))
    share = player.screen.felt.notice.share
    assert "10/10" in share
    assert share in player.choose("g").text
    assert share in player.choose("enter", "m", "p", "h").text


def test_a_newcomers_first_hands_say_what_the_game_is():
    def is_told(session):
        return any(step.line and "nearer to 21" in step.line.text for step in session.deal())

    seated(WIN * 3, "classic")
    session, told = UsualTable.enter(open_store(), "Joe"), []
    for _ in range(3):
        told.append(is_told(session))
        session.play("stand")
    assert told == [True, True, False]


def test_the_trip_leads_to_its_own_table():
    player = AppPlayer().do(action("trip.learn", rules="spanish"))
    player.choose("Look up").do(action("trip.answer", row="PT", upcard="T", rules="spanish"))
    assert "Table: Spanish 21." in player.text
    assert not re.search(r"'T[shdc]'", str(player.parts(Cards)))
    player.do(action("trip.learn", rules="spanish")).choose("Play this table")
    assert player.screen.felt.table.rules == Rules.parse("spanish")
