"""A key or a click means what the player saw, at any pace."""

import pytest
from playwright.sync_api import expect

from tests.helpers import WIN, seated
from tests.program import report
from tests.web.test_browser import at_table

SMALL_CARDS = "2h 9c 3d 8s 2c 3c 4c 5c"
EIGHTS = "8h 6d 8s Tc Th 9h 5c"


def middle_of(game, name):
    box = game.page.get_by_role("button", name=name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def pressing(game, how, move):
    """A way to make a move again and again: its key, or a click on the place of its button."""
    if how == "key":
        return lambda: game.page.keyboard.press(move[0].lower())
    place = middle_of(game, move)
    return lambda: game.page.mouse.click(*place)


@pytest.mark.parametrize("pace", [0, 30, 120, 400])
def test_a_bet_typed_during_the_payout_is_whole(visit, pace):
    seated(WIN * 2, "vegas", rounds=["5"])
    game = visit(reduced_motion="no-preference")
    game.page.keyboard.type("s125\n", delay=pace)
    game.settle()
    if game.page.locator("#bet").count():  # Enter came before the bet was on show
        expect(game.page.locator("#bet")).to_have_value("125")
        game.press("Enter")
    game.sees("You bet 125.")


@pytest.mark.parametrize("early", ["1", "10 2", "10 25"])
def test_typing_goes_on_where_it_was_when_the_reply_came(visit, early):
    seated(WIN * 3, "vegas", rounds=["5"])
    game = visit()
    with game.slow_reply("move"):
        game.page.keyboard.type(f"s{early}")
    game.settle(0)
    game.page.keyboard.type("10 25".removeprefix(early) + "\n")
    game.sees("You bet 10 and 25.")


@pytest.mark.parametrize("early", ["", "10 pa", "10 pairs 5"])
def test_a_side_bets_name_is_typed_whole(visit, early):
    seated(WIN * 3, "side-bets", rounds=["5"])
    game = visit()
    with game.slow_reply("move"):
        game.page.keyboard.type(f"s{early}")
    game.settle(0)
    game.page.keyboard.type("10 pairs 5".removeprefix(early) + "\n")
    game.sees("You bet 10.", "You put 5 on Perfect Pairs.")


def test_a_letter_does_not_drop_out_from_between_digits(visit):
    seated(WIN * 3, "vegas", rounds=["5"])
    game = visit()
    with game.slow_reply("move"):
        game.page.keyboard.type("s2x10")
    game.settle(0)
    expect(game.page.locator("#bet")).to_have_value("2x10")


def test_a_bet_typed_behind_a_queued_move_is_whole(visit):
    seated("2 9 3 9 4", "vegas", rounds=["5"])
    game = visit()
    with game.slow_reply("move"):
        game.page.keyboard.type("hs1")
    game.settle(0)
    game.page.keyboard.type("25\n")
    game.sees("You bet 125.")


@pytest.mark.parametrize(("how", "pace"), [("key", 0), ("key", 250), ("click", 0), ("click", 250)])
def test_moves_for_one_hand_are_queued(visit, how, pace):
    seated(SMALL_CARDS, "ND", rounds=["10"])
    game = visit(reduced_motion="no-preference")
    hit = pressing(game, how, "Hit")
    for _ in range(3):
        hit()
        game.page.wait_for_timeout(pace)
    game.settle()
    assert game.cards() == "2h 3d 2c 3c 4c"


@pytest.mark.parametrize("how", ["key", "click"])
@pytest.mark.parametrize("gap", [None, 150, 400])
def test_a_repeat_does_not_stand_the_next_hand_unseen(visit, how, gap):
    seated(EIGHTS, "vegas", rounds=["10 split"])
    game = visit()
    stand = pressing(game, how, "Stand")
    with game.slow_reply("move"):
        stand()
        if gap is None:
            stand()
    game.settle(gap or 0)
    stand()
    game.settle()
    expect(game.page.locator(".hand[aria-current] .total")).to_have_text("17")
    stand()
    game.sees("This round")


def test_an_extra_no_after_insurance_stays_at_the_table(visit):
    seated("T A 9 K", "vegas", rounds=["10"])
    game = visit()
    game.press("n", "n")
    expect(game.page.locator("#bet")).to_have_value("10")


def test_a_second_click_on_a_drills_tile_answers_nothing(visit):
    game = visit()
    game.click("Practice")
    game.page.get_by_role("button", name="Hard hands").scroll_into_view_if_needed()
    game.settle()
    place = middle_of(game, "Hard hands")
    game.page.mouse.click(*place)
    game.sees("Question 1 of 20")
    # Wherever the layout has put the answers, have one under the pointer.
    game.page.get_by_role("button", name="Hit").evaluate(
        "button => Object.assign(button.style, {position: 'fixed', inset: 0})"
    )
    game.page.mouse.click(*place)
    game.settle()
    game.sees("Question 1 of 20")
    expect(game.page.locator(".verdicts")).to_be_empty()
    game.page.mouse.click(*place)
    expect(game.page.locator(".verdicts")).not_to_be_empty()


def test_a_slow_hint_does_not_land_on_the_next_hand(visit):
    seated(EIGHTS, "vegas", rounds=["10 split"])
    game = visit()
    with game.slow_reply("hint"):
        with game.page.expect_response("**/hint*"):
            game.press("?")
        game.press("s")
    game.settle()
    expect(game.page.locator(".words > .coach")).to_be_empty()


def test_the_focus_shows_during_a_hand_and_stays_on_the_coach(visit):
    seated(WIN, "vegas", rounds=["10"])
    game = visit()
    expect(game.page.locator(":focus")).to_have_css("outline-style", "solid")
    game.press("s")
    game.page.get_by_role("button", name="Coach").focus()
    game.press("Enter", "Enter")
    expect(game.page.locator(":focus")).to_contain_text("Coach: hint")
    expect(game.page.locator("#bet")).to_be_visible()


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
    with game.slow_reply("bet"):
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
    game.press("3", "0")
    expect(game.page.locator(".problem")).to_be_empty()


def test_a_lost_reply_is_explained_and_the_key_again_takes_no_second_card(visit):
    seated(SMALL_CARDS, "vegas", rounds=["10"])
    game = visit()
    game.lose_reply("move")
    game.page.keyboard.type("hh")
    game.sees("your move (hit) was played")
    game.page.keyboard.press("h")
    game.settle()
    game.forgive("ERR_FAILED")
    assert game.cards() == "2h 3d 2c"
    game.sees("your move (hit) was played")


def test_a_typed_bet_outlasts_a_lost_connection(visit):
    seated(WIN, "vegas")
    game = at_table(visit)
    game.page.route("**/deal", lambda sent: sent.abort(), times=1)
    game.press("4", "0", "Enter")
    game.sees("your bet was not played")
    game.forgive("ERR_FAILED")
    game.press("Enter", "s")
    assert report("stats")["bankroll"] == "1040.00"
