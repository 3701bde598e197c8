"""Making a table with the form, on a phone."""

from playwright.sync_api import expect

from blackjack import Rules
from tests.web.site import PHONE
from tests.web.test_lobby import own_tables


def at_the_form(visit):
    game = visit(**PHONE)
    game.click("Make your own")
    game.sees("House edge 0.62%")
    return game


def test_the_edge_follows_the_answers_and_a_table_is_kept_and_removed(visit, axe):
    game = at_the_form(visit)
    game.page.get_by_label("A blackjack pays").select_option("6 to 5")
    game.sees("House edge 1.98%")
    expect(game.page.locator(".edge")).to_be_in_viewport()
    game.page.fill("#table-name", "<b>Den</b>")
    game.click("Keep")
    expect(game.page.locator(".kept bdi")).to_have_text(["<b>Den</b>"])
    axe(game.page)
    assert game.fits_sideways()
    game.click("Sit down")
    game.sees("<b>Den</b>. Six decks. Blackjack pays 6 to 5.")
    game.click("Menu")
    expect(game.page.locator(".tile:has-text('Your last table') strong")).to_have_text("<b>Den</b>")
    game.click("Make your own")
    game.page.get_by_role("button", name="Remove <b>Den").click()
    expect(game.page.locator(".kept bdi")).to_have_text(["Your own table"])


def test_an_answer_given_before_the_last_one_is_back_builds_on_it(visit):
    game = at_the_form(visit)
    with game.slow_reply("rule-form"):
        game.page.get_by_label("Decks", exact=True).select_option("2")
        game.page.get_by_label("Surrender", exact=True).select_option("yes")
    game.click("Sit down")
    game.sees("Two decks")
    assert own_tables() == [str(Rules.parse("2D LS"))]


def test_typed_rules_fill_in_the_form(visit):
    game = at_the_form(visit)
    game.page.get_by_text("Type the rules instead").click()
    game.page.fill("#own", "4 decks, 10-200")
    game.page.keyboard.press("Enter")
    expect(game.page.get_by_label("Decks", exact=True)).to_have_value("4")
    expect(game.page.get_by_label("Bets", exact=True)).to_have_value("10 to 200")


def test_a_busy_server_is_asked_again_without_a_word(visit):
    game = at_the_form(visit)
    busy = {"status": 429, "json": {"detail": "Too many new sets of rules."}}
    game.page.route("**/edge?*", lambda route: route.fulfill(**busy), times=1)
    game.page.get_by_label("A blackjack pays").select_option("6 to 5")
    game.sees("House edge 1.98%")
    assert "Too many" not in game.page.inner_text("body")
    game.forgive("429")


def test_typed_rules_are_told_what_was_assumed_until_the_form_takes_over(visit):
    game = at_the_form(visit)
    game.page.get_by_text("Type the rules instead").click()
    game.page.fill("#own", "4 decks, 9-11")
    game.page.keyboard.press("Enter")
    expect(game.page.get_by_label("You may double on")).to_have_value("9, 10 or 11")
    expect(game.page.locator(".notes")).to_contain_text("Vegas table: dealer hits soft 17")
    game.page.get_by_label("Decks", exact=True).select_option("2")
    expect(game.page.locator(".notes")).to_be_empty()


def test_a_name_that_is_taken_is_replaced_only_if_the_player_agrees(visit):
    game = at_the_form(visit)
    for name in ("Club", "Den"):
        game.page.fill("#table-name", name)
        game.click("Keep")
        expect(game.page.locator(".kept")).to_contain_text(name)
    game.page.get_by_label("Decks", exact=True).select_option("2")
    for answer, den in (("Close", "6D"), ("Replace", "2D")):
        game.page.get_by_role("button", name="Sit down").click()
        expect(game.page.get_by_role("dialog")).to_contain_text("a table called Den")
        game.click(answer)
        assert own_tables()[-2:] == [str(Rules.parse(each)) for each in ("6D", den)]
    game.sees("Den. Two decks")
    game.forgive("400")
