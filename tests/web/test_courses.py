"""The tour and the day's hands, on a phone."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.helpers import WIN, seated
from tests.rule_codes import rule_codes
from tests.web.screens import DESKTOP, ON_ITS_SIDE, SMALLEST, Display
from tests.web.site import PHONE


def stand_to_the_end(game, look=lambda: None):
    """Stand on every hand, and give the number of hands that were dealt."""
    dealt = 0
    while not game.page.locator(".notice .last-hand").count():
        offered = game.page.locator(".controls button").all_inner_texts()
        key = "s" if "Stand" in offered else "n" if "Decline" in offered else "Enter"
        game.press(key)
        dealt += key == "Enter"
        look()
    return dealt


def reload(game):
    game.page.reload()
    expect(game.page.locator(".controls button").first).to_be_visible()
    game.settle()


def tools(game):
    return game.page.locator(".tools button").all_inner_texts()


def test_a_stop_from_its_lesson_to_its_stars_and_on(visit, axe):
    game = visit(**PHONE)
    game.click("Take the tour")
    game.sees("You have 0 of 24")
    axe(game.page)
    game.click("The dealer's weak cards")
    game.sees("often goes bust")
    axe(game.page)
    assert tools(game) == ["Hint", "Chart", "Rules", "Sound: on", "All stops", "Menu"]
    game.click("Start")
    cards = game.cards()
    reload(game)
    game.sees("Hand 1 of 7")
    assert game.cards() == cards
    assert stand_to_the_end(game) == 6
    reload(game)
    game.sees("1 of 3 stars")
    axe(game.page)
    game.click("Next stop")
    game.sees("To double is")
    game.click("All stops")
    expect(game.page.get_by_role("img", name="1 of 3 stars")).to_have_count(1)
    expect(game.page.locator("[aria-current=step]")).to_contain_text("Doubling")
    game.click("The dealer's weak cards")
    game.sees("often goes bust")
    stand_to_the_end(game)
    Display(game.page).check(SMALLEST, ON_ITS_SIDE, DESKTOP)
    game.click("Play it again")
    game.sees("often goes bust", "Chips 1,000")


@pytest.mark.parametrize("has_clipboard_api", [True, False])
def test_todays_hands_end_with_a_line_to_copy(visit, axe, has_clipboard_api):
    game = visit(permissions=["clipboard-read", "clipboard-write"], **PHONE)
    game.click("Play today's hands")
    game.sees("one scored try")
    assert tools(game) == ["Rules", "Sound: on", "Earlier days", "Menu"]
    assert stand_to_the_end(game) == 10
    reload(game)
    game.sees("of 10 right", "uck")
    axe(game.page)
    game.page.evaluate("window.board = navigator.clipboard; board.writeText('')")
    if not has_clipboard_api:
        game.page.evaluate("delete Navigator.prototype.clipboard")
    game.click("Copy your result")
    game.sees("Copied")
    copied = game.page.evaluate("board.readText()").strip()
    assert copied == game.page.inner_text(".share")
    assert "/10" in copied
    game.click("Play them again")
    game.sees("not scored", "Your scored try was")


def test_the_day_is_the_players_own_and_midnight_does_not_change_it(visit, axe):
    # Whatever the hour, this is a zone whose date is not the one at Greenwich.
    now = datetime.now(UTC)
    hours = 14 if now.hour >= 11 else -12
    today = (now + timedelta(hours=hours)).date()
    game = visit(timezone_id=f"Etc/GMT{-hours:+}", **PHONE)
    game.click("Play today's hands")
    game.sees("one scored try")
    assert game.page.url.endswith(f"#game/daily:{today}")
    game.click("Earlier days")
    game.sees("Yesterday")
    axe(game.page)
    game.page.fill("#day", "2024-02-29")
    game.click("Play")
    game.sees("The hands of 29 February 2024", "not scored")
    game.click("Start", "Hint")
    game.sees("Coach:")


def test_a_beginners_path_meets_no_rule_code(visit):
    seated(WIN, "classic")
    game = visit(None, **PHONE)

    def look():
        assert rule_codes(game.page.inner_text("body")) == []
        expect(game.page.locator("kbd:visible")).to_have_count(0)

    def go(name, landmark):
        game.page.get_by_role("button", name=name).first.click()
        game.sees(landmark)
        game.settle()
        game.page.wait_for_timeout(250)  # any sooner is a double tap
        look()

    look()
    game.page.fill("#name", "Joe")
    go("Take a seat", "Sit at a casino table")
    go("Play the classic game", "Ready?")
    go("Deal", "Stand")
    go("Hint", "Coach: Stand")
    go("Chart", "soft 17")
    game.page.keyboard.press("Escape")
    go("Rules", "The aim")
    game.page.get_by_text("short codes").click()
    assert "NOBET" in rule_codes(game.page.inner_text("body"))
    game.page.keyboard.press("Escape")
    go("Stand", "You win")
    go("Menu", "Thank you for playing!")
    go("Close", "Take the tour")
    go("Take the tour", "eight short stops")
    go("The dealer's weak cards", "often goes bust")
    stand_to_the_end(game, look)
    go("Menu", "Make your own")
    go("Make your own", "House edge")
    go("Sit down", "Bet")
    game.press("Enter")
    while offered := game.page.locator(".move").all_inner_texts():
        look()
        game.press("s" if "Stand" in offered else "n")
    go("Menu", "Thank you for playing!")
    go("Close", "Practice drills")
    go("Practice drills", "Hard hands")
    go("Start", "of 20")
    go("Stand", "of 20")
    game.page.get_by_role("link", name="Blackjack").click()
    go("See your record", "How well you know each hand")
