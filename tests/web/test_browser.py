import pytest
from playwright.sync_api import expect

from tests.helpers import ELEVEN_CARDS, LOSS, TIE, TWELVE_HANDS, WIN, seated
from tests.program import report, run
from tests.web.site import PHONE


def at_table(visit, **options):
    game = visit(**options)
    game.go("table.show")
    return game


@pytest.mark.smoke
def test_a_classic_match_by_keyboard_alone(visit):
    seated(WIN * 9 + TIE + WIN + LOSS, "classic", name="José")
    game = visit(None)
    game.page.keyboard.type("<b>\n")
    game.sees("at least three letters")
    game.forgive("400")
    game.press("Control+a")
    game.page.keyboard.type("josé\n")
    game.sees("Welcome back, José!")
    game.settle()
    game.press("2")
    game.sees("The first to 10 takes the match")
    assert "sweep" not in game.page.inner_text("body").lower()
    game.press("Escape", "1")
    assert game.cards(".dealer") == "9s ??"
    expect(game.page.get_by_role("log")).to_contain_text("You have 20: 10 of spades, 10 of spades.")
    game.press("Tab", "Tab")
    expect(game.page.locator(":focus-visible")).to_contain_text("Stand")
    game.press("Space")
    expect(game.page.get_by_role("img", name="A robot applauds")).to_be_visible()
    game.press(*["Enter", "s"] * 10)
    game.sees("A clean sweep!", "José 10")
    game.press("y", "S")
    game.sees("Score: José 0, dealer 1")
    game.press("q")
    game.sees("Welcome back")


@pytest.mark.smoke
def test_a_casino_round_with_insurance_a_split_and_a_double(visit):
    seated("8h Ad 8s 7c 3d Kh Tc", "vegas")
    game = visit(reduced_motion="no-preference")
    game.click("Play Casino", "Table with bets", "Vegas", "Clear", "Add 25", "Add 5", "Deal")
    game.sees("Take insurance for 15?")
    game.click("Insure", "Hint")
    game.sees("Insurance loses 15", "Coach: Split.")
    game.click("Figures")
    expect(game.page.locator(".bars li")).to_have_count(4)
    game.click("Close", "Chart")
    expect(game.page.locator("tr:has(td[aria-current]) > th")).to_have_text("two 8s")
    game.click("Close", "Split", "Double")
    assert game.cards() == "8h 3d Kh 8s Tc"
    expect(game.page.locator(".hand[aria-current] .total")).to_have_text("18")
    game.click("Stand")
    game.sees("win +60", "tie", "Bankroll 1,045")
    assert game.cards(".dealer") == "Ad 7c"
    assert report("stats")["bankroll"] == "1045.00"


def test_ones_own_rules_a_bad_bet_a_review_and_a_fresh_stake(visit):
    seated("T 5 6 T K", "vegas")
    game = visit()
    game.press("p", "t")
    game.page.get_by_label("Or write your own rules").fill("<img src=x>")
    game.press("Enter")
    game.sees("'<img' is not a rule word")
    game.page.get_by_label("Or write your own rules").fill("2D 5-1000")
    game.press("Enter")
    game.sees("5 to 1,000")
    game.page.keyboard.type("7.25\n")
    game.sees("steps of 0.50")
    game.forgive("400")
    game.settle()
    game.page.fill("#bet", "1,000")
    game.press("Enter", "h")
    game.sees("Better to stand", "cannot cover")
    game.press("y", "Escape", "c")
    game.sees("Bankroll 1,000", "Coach: off")


def test_twelve_hands_on_a_phone_by_touch(visit):
    seated(TWELVE_HANDS, "vegas")
    game = at_table(visit, **PHONE)
    for name in ("Add a hand", "Add a hand", "Deal", "Split", "Split", "Split", "Stand"):
        game.page.get_by_role("button", name=name).tap()
        game.settle()
    for key in "sss" + "pppssss" * 2:
        game.press(key)
        assert game.fits_sideways()
    expect(game.page.locator(".result")).to_have_text(["win +5"] * 12)


def test_a_phone_on_its_side_shows_cards_and_buttons_together(visit):
    seated("8 6 8 T", "LS")
    game = at_table(visit, **PHONE | {"viewport": {"width": 640, "height": 360}})
    for name in ("Deal", "Count", "Surrender", "Deal"):
        assert game.page.evaluate("document.documentElement.scrollHeight") <= 360
        game.click(name)


def test_the_bet_field_keeps_its_head(visit):
    seated("T 9 6 9", "vegas")
    game = at_table(visit)
    game.press("3", "Enter")
    game.sees("outside the table's limits")
    game.press("Backspace", "1", "0")
    expect(game.page.locator("#bet")).to_have_value("10")
    game.click("Add 25")
    game.press("Enter", "p")
    game.sees("You bet 35", "Only two cards of equal value")
    game.forgive("400")


def test_eleven_cards_on_a_phone(visit):
    seated(ELEVEN_CARDS, "classic", rounds=["hit " * 9])
    game = at_table(visit, **PHONE)
    assert len(game.cards().split()) == 11
    assert game.fits_sideways()


def test_a_reload_and_a_restart_return_to_the_same_hand(visit, server):
    seated("2h 9c 3d 8s 4c 5c", "vegas", rounds=["10"])
    game = visit()
    game.press("h")
    game.reload()
    game.sees("You have 9")
    server.stop()
    game.page.keyboard.press("h")
    game.sees("The connection is lost")
    server.start()
    game.settle()
    expect(game.page.get_by_text("connection is lost")).to_have_count(0)
    game.sees("your move (hit) was not played")
    game.forgive("ERR_CONNECTION")
    assert game.cards() == "2h 3d 4c"
    game.press("h")
    assert game.cards() == "2h 3d 4c 5c"
    assert "You have 14" in run("--name", "Joe", typed="s\n").stdout


def test_neither_a_double_click_nor_a_second_tab_plays_twice(visit):
    seated("2h 9c 3d 8s 4c 5c", "vegas", rounds=["10"])
    game, other = visit(), visit()
    game.page.get_by_role("button", name="Hit").evaluate(
        "hit => [1, 2].forEach(detail => hit.dispatchEvent(new MouseEvent('click', {detail})))"
    )
    game.settle()
    other.click("Hit")
    other.sees("another window")
    assert game.cards() == other.cards() == "2h 3d 4c"


def test_cards_move_unless_motion_is_reduced(visit):
    seated(WIN * 2, "classic")
    count = "{ const go = Element.prototype.animate; window.moved = 0;"
    count += "Element.prototype.animate = function (...a) { moved++; return go.apply(this, a); } }"
    for motion, moves in (("reduce", False), ("no-preference", True)):
        game = at_table(visit, reduced_motion=motion)
        game.page.evaluate(f"() => {count}")
        game.press("Enter", "s")
        assert game.page.evaluate("moved + document.getAnimations().length > 0") == moves


def test_axe_finds_nothing(visit, axe):
    seated("8h 6d 8s Tc", "LS")
    game = visit(None)
    axe(game.page)
    game.page.keyboard.type("Joe\n")
    game.sees("Welcome back")
    game.settle()
    axe(game.page)
    for names, text in (
        (["Play Casino", "Table with bets"], "Which table?"),
        (["Vegas"], "Add a hand"),
        (["Deal", "Hint"], "Coach: Split"),
        (["Chart"], "Soft totals"),
        (["Close", "Rules"], "The aim"),
        (["Close", "Stand"], "This round"),
    ):
        game.click(*names)
        game.sees(text)
        axe(game.page)


def test_back_a_reload_and_a_link_return_to_a_screen_or_to_its_aside(visit):
    seated("8h 6d 8s Tc", "vegas", rounds=["10"])
    game = visit()
    page, dialog = game.page, game.page.get_by_role("dialog")
    game.press("?", "i", "c")
    expect(dialog).to_contain_text("H17")
    page.go_back()
    expect(dialog).to_be_hidden()
    game.settle()
    game.sees("Coach: Split")  # the table is as it was left
    game.press("t")
    game.reload()
    expect(dialog).to_contain_text("Soft totals")
    game.click("Close", "Menu", "You")
    page.go_back()
    game.sees("Finish your hand")
    page.go_back()
    expect(page.get_by_role("button", name="Split")).to_be_visible()

    linked = visit(beside=game, address="/#table.chart")
    expect(linked.page.get_by_role("dialog")).to_contain_text("Soft totals")
    linked.press("Escape")
    assert linked.cards() == "8h 8s"
    linked.go("table.play?answer=hit")
    linked.sees("There is no 'table.play' to go to", "Finish your hand")
    linked.forgive("400")
    linked.press("f")
    assert linked.cards() == "8h 8s"
