"""The lobby keeps its word."""

import pytest
from playwright.sync_api import expect

from blackjack import Rules
from blackjack.app.menu import MENU
from tests.helpers import DATA, LOSS, WIN, execute, seated
from tests.web.client import Client, application
from tests.web.test_browser import at_table

OWN = str(Rules.parse("2D S17 10-200"))


def own_tables(name="Joe"):
    return [
        each["rules"] for each in Client(application(), name).get("/lobby").json()["own_tables"]
    ]


def test_the_menu_is_the_terminals(visit):
    game = visit()
    game.sees(*(entry.label for entry in MENU if entry.choice != "party"))
    game.press("3", "Enter")
    game.sees("Vegas. Six decks")
    game.press("m")
    game.sees("Welcome back")
    game.settle()
    game.press("5")
    game.sees("No rounds yet")


def test_a_match_in_company_shows_its_score(visit):
    game = visit()
    game.page.select_option("#others", "2")
    game.click("Play the classic game", "Deal")
    expect(game.page.locator(":is(.hands, .seat) .hand")).to_have_count(3)
    expect(game.page.locator("#standing")).to_contain_text("Best rival")


def test_a_computer_players_turn_stays_out_of_the_log_and_leaves_the_coachs_words(visit):
    # Mabel has 20, Joe 20, and Otto 12, against a 10.
    seated("T T T T T T 2 9 8 K", "vegas", others=2, rounds=["10"])
    game = visit(reduced_motion="no-preference")
    game.page.keyboard.press("h")
    game.page.locator(".felt").click()
    game.settle()
    game.sees("Better to stand", "This round: -10")
    expect(game.page.get_by_role("log")).not_to_contain_text("Otto")


def test_ones_own_table_outlasts_a_preset_and_is_explained(visit):
    game = visit()
    game.click("Make your own")
    game.sit_at_typed("2D bets 9-11")
    game.sees("Assumed, as at the Vegas table: dealer hits soft 17")
    game.click("Menu", "Vegas", "Menu", "Your own table")
    game.sees("9 to 11")


@pytest.mark.parametrize(("table", "kept"), [(OWN, [OWN]), (str(Rules.parse("european")), [])])
def test_an_upgrade_keeps_ones_own_table(table, kept):
    execute((DATA / "format-2.sql").read_text("utf-8"))
    execute(f"UPDATE profiles SET casino_table = '{table}'")
    assert own_tables("José") == kept


def test_a_kept_table_that_cannot_be_read_is_left_out():
    seated(WIN, OWN)
    assert own_tables() == [OWN]
    execute("UPDATE tables SET rules = x'ff'")
    assert own_tables() == []


@pytest.mark.parametrize(("answer", "table"), [("Change tables", "European"), ("Stay", "Vegas")])
def test_a_table_chosen_during_a_hand_is_offered_after_it(visit, answer, table):
    session = seated(WIN, "vegas", rounds=["10"])
    game = visit()
    game.click("Menu", "European")
    game.sees("Finish this hand first")
    game.press("s")
    game.sees("On to European")
    game.click(answer)
    expect(game.page.locator("#bet")).to_be_visible()
    game.sees(f"{table}. Six decks")
    session.catch_up()
    assert session.rules == Rules.parse(table)


def test_a_player_who_cannot_afford_the_table_has_a_way_on(visit):
    session = seated(WIN + LOSS, "5-1000", rounds=["1000 stand"])
    session.sit(Rules.parse("2000-5000"))
    session.deal("2000")
    while session.in_round:
        session.play("hit")
    game = at_table(visit)
    game.sees("minimum bet is 2,000")
    game.click("Choose another table", "Vegas", "Take new chips")
    game.sees("Bankroll 1,000")
