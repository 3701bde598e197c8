"""A key or a click means what the player saw, at any pace."""

import re

import pytest
from playwright.sync_api import expect

from tests.helpers import WIN, seated
from tests.program import report
from tests.web.test_browser import at_table

SMALL_CARDS = "2h 9c 3d 8s 2c 3c 4c 5c"
HARD_HANDS = re.compile("^Hard hands")


def middle_of(game, name):
    box = game.page.get_by_role("button", name=name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def pressing(game, how, move):
    """A way to make a move again and again: its key, or a click on the place of its button."""
    if how == "key":
        return lambda: game.page.keyboard.press(move[0].lower())
    place = middle_of(game, move)
    return lambda: game.page.mouse.click(*place)


def test_a_number_begun_too_early_is_dropped_whole(visit):
    seated(WIN * 2, "vegas", rounds=["5"])
    game = visit()
    with game.slow_reply():
        game.page.keyboard.type("s1")
    game.settle(300)
    game.page.keyboard.type("25\n")
    game.settle()
    expect(game.page.locator("#bet")).to_have_value("5")
    game.page.keyboard.type("125\n")
    game.sees("You bet 125.")


def test_letters_in_the_bet_are_no_shortcuts_but_a_key_by_itself_is(visit):
    seated(WIN * 2, "side-bets")
    game = at_table(visit)
    for words in ("max", "all in"):
        game.page.locator("#bet").select_text()
        game.page.keyboard.type(words)
        game.settle()
        expect(game.page.locator("#bet")).to_have_value(words)
    expect(game.page.get_by_role("dialog")).to_be_hidden()
    game.page.locator("#bet").select_text()
    game.page.keyboard.type("10 pairs 5\n")
    game.sees("You bet 10.", "You put 5 on Perfect Pairs.")
    game.settle()
    game.press("s", "c", "Enter")
    game.sees("Coach: off")
    expect(game.page.locator("#bet")).to_have_value("10")


def test_a_key_during_an_animation_finishes_it_and_plays_nothing(visit):
    seated(SMALL_CARDS, "vegas")
    game = at_table(visit, reduced_motion="no-preference")
    game.page.clock.install()
    game.page.clock.pause_at(2**32)  # so the cards can only be hurried
    game.page.keyboard.press("Enter")
    expect(game.page.locator("[aria-busy] .felt")).to_be_visible()
    game.page.keyboard.press("h")
    expect(game.page.locator("[aria-busy]")).to_have_count(0)
    assert game.cards() == "2h 3d"


@pytest.mark.parametrize("how", ["key", "click"])
def test_a_repeat_does_not_play_a_card_or_a_hand_unseen(visit, how):
    seated("8h 6d 8s Tc 2h 3c 9h 5c", "ND", rounds=["10 split"])
    game = visit()
    for move, seen in (("Hit", "13"), ("Stand", "17")):
        again = pressing(game, how, move)
        with game.slow_reply():
            again()
            again()
        for gap in (0, 400, 200, 200, 200):
            game.settle(gap)
            again()
        game.settle()
        expect(game.page.locator(".hand[aria-current] .total")).to_have_text(seen)
    again()
    game.sees("This round")


def test_neither_a_held_key_nor_one_on_the_heels_of_the_deal_plays(visit):
    seated(SMALL_CARDS, "vegas")
    game = at_table(visit)
    game.page.keyboard.press("Enter")
    game.settle(100)
    game.press("s")
    for _ in range(3):
        game.page.keyboard.down("h")
        game.settle()
    assert game.cards() == "2h 3d 2c"
    expect(game.page.get_by_role("button", name="Stand")).to_be_visible()


def test_an_extra_no_after_insurance_stays_at_the_table(visit):
    seated("T A 9 K", "vegas", rounds=["10"])
    game = visit()
    game.page.keyboard.press("n")
    game.settle(300)
    game.press("n")
    expect(game.page.locator("#bet")).to_have_value("10")


def test_a_second_click_on_a_drills_tile_answers_nothing(visit):
    game = visit()
    game.click("Learn", "Drills")
    game.page.get_by_role("button", name=HARD_HANDS).scroll_into_view_if_needed()
    game.settle()
    place = middle_of(game, HARD_HANDS)
    game.page.mouse.click(*place)
    game.sees("Question 1 of 20")
    # Wherever the layout has put the answers, have one under the pointer.
    game.page.get_by_role("button", name="Hit").evaluate(
        "button => Object.assign(button.style, {position: 'fixed', inset: 0})"
    )
    game.page.mouse.click(*place)
    game.settle()
    game.sees("Question 1 of 20")
    game.sees("Table: Vegas")  # which is said before the first answer
    game.page.mouse.click(*place)
    expect(game.page.locator(".remarks")).not_to_contain_text("Table: Vegas")


def test_the_tools_unfold_by_keyboard_and_the_dock_has_no_ring(visit):
    seated(WIN, "vegas", rounds=["10"])
    game = visit()
    page = game.page
    expect(page.locator(".tools button:visible")).to_have_text(["Menu", "Hint?"])
    expect(page.locator(".tools u").first).to_have_text("M")
    game.press("Escape")
    expect(page.locator(".controls:focus")).to_have_css("outline-style", "none")
    game.press("s")
    page.locator(".tools summary").focus()
    game.press("Enter", "Tab", "Enter")
    expect(page.locator(".tools summary")).to_be_focused()
    expect(page.locator(".folded")).to_be_hidden()
    expect(page.locator(".folded")).to_contain_text("Coach: off")
    expect(page.locator("#bet")).to_be_visible()


def test_a_click_beside_the_unfolded_tools_plays_nothing(visit):
    seated(SMALL_CARDS, "vegas", rounds=["10"])
    game = visit()
    game.unfold("Rules")
    game.page.mouse.click(*middle_of(game, "Hit"))
    game.settle()
    expect(game.page.locator(".folded")).to_be_hidden()
    assert game.cards() == "2h 3d"


def test_a_chip_keeps_a_side_bet_that_was_typed(visit):
    seated(WIN, "side-bets")
    game = at_table(visit)
    game.page.fill("#bet", "10 pairs 5")
    game.click("Add 25", "Deal")
    game.sees("You bet 35.", "You put 5 on Perfect Pairs.")


def test_a_chip_always_adds_and_can_be_undone(visit):
    seated(WIN, "vegas")
    game = at_table(visit)
    for name, bet in (
        ("Add 25", "30"),
        ("Add a hand", "30 30"),
        ("Add 5", "30 35"),
        ("Hand 1", "30 35"),
        ("Remove", "35"),
        ("Clear", "0"),
        ("Undo", "35"),
        ("Undo", "30 35"),
    ):
        game.click(name)
        expect(game.page.locator("#bet")).to_have_value(bet)


def test_deal_waits_for_a_chip_that_was_added_to_a_typed_bet(visit):
    seated(WIN, "vegas")
    game = at_table(visit)
    with game.slow_reply("screen"):
        game.page.fill("#bet", "$7.50")
        game.click("Add 25")
        game.page.keyboard.press("Enter")
    game.sees("You bet 32.50.")


def test_a_complaint_goes_once_the_bet_is_mended(visit):
    session = seated(WIN, "vegas", rounds=["10 stand"])
    session.sit(session.rules.parse("25-500"))
    game = at_table(visit)
    expect(game.page.locator("#bet")).to_have_value("25")
    game.press("3", "Enter")
    game.sees("outside the table's limits")
    game.forgive("400")
    game.press("0")
    expect(game.page.locator(".problem")).to_be_empty()


def test_a_lost_reply_is_explained_and_the_key_again_takes_no_second_card(visit):
    seated(SMALL_CARDS, "vegas", rounds=["10"])
    game = visit()
    game.lose_reply()
    game.page.keyboard.type("hh")
    game.sees("your move (hit) was played")
    game.settle(300)
    game.page.keyboard.press("h")
    game.settle()
    game.forgive("ERR_FAILED")
    assert game.cards() == "2h 3d 2c"
    game.sees("your move (hit) was played")


def test_a_typed_bet_outlasts_a_lost_connection(visit):
    seated(WIN, "vegas")
    game = at_table(visit)
    game.page.route("**/do", lambda sent: sent.abort(), times=1)
    game.press("4", "0", "Enter")
    game.sees("your bet was not played")
    game.forgive("ERR_FAILED")
    game.press("Enter", "s")
    assert report("stats")["bankroll"] == "1040.00"
