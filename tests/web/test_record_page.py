from playwright.sync_api import expect

from tests.helpers import BUST, TIE, WIN, execute, played_for_both, seated
from tests.web.site import PHONE


def test_money_and_points_are_kept_apart(visit):
    played_for_both()
    game = visit()
    game.click("See your record")
    game.sees("Bankroll over 3 rounds for money", "Nothing costly so far")
    game.sees("Net in money+30 in 3 rounds", "Net in points-8 in 40 rounds")
    expect(game.page.locator(".plot .x").first).to_have_text("round 0YouExpected3")


def test_no_axis_repeats_a_label_or_has_a_negative_zero(visit):
    seated(TIE * 40, "classic", rounds=["stand"] * 40)
    game = visit()
    game.click("See your record")
    labels = ["0", "-1", "-2", "100%", "99%"]
    expect(game.page.locator(".plot .y span")).to_have_text(labels)


def test_a_damaged_round_is_shown_without_a_date(visit):
    seated(TIE, "classic", rounds=["stand"])
    execute("UPDATE rounds SET hands = 'x'")
    game = visit()
    game.click("See your record")
    expect(game.page.locator("details")).to_have_count(1)
    expect(game.page.locator("details")).not_to_contain_text("Invalid Date")


def test_every_round_can_be_reached_and_filtered_to_mistakes(visit, axe):
    seated(BUST + WIN * 24, "vegas", rounds=["15 hit"] + ["10 stand"] * 24)
    game = visit(**PHONE)
    game.click("See your record")
    game.sees("Longest run: 24 right decisions", "each column is the dealer's card")
    expect(game.page.locator(".heat [scope=row]")).to_have_text(["hard 16", "tens"])
    assert "H17" not in game.page.inner_text("main")
    numbers = game.page.locator(".round > summary > :first-child")
    game.click("Older")
    expect(numbers.first).to_have_text("#15")
    game.click("Older")
    expect(numbers).to_have_text(["#5", "#4", "#3", "#2", "#1"])
    game.click("Newer")
    expect(numbers.first).to_have_text("#15")
    game.page.get_by_label("From round").fill("7")
    game.click("Go")
    expect(numbers.first).to_have_text("#7")
    game.page.get_by_label("Show").select_option(label="Only mistakes")
    expect(numbers).to_have_text(["#1"])
    game.settle()
    numbers.click()
    expect(game.page.get_by_text("Your hand, with 15 on it: lost 15.")).to_be_visible()
    assert game.fits_sideways()
    axe(game.page)
