from playwright.sync_api import expect

from tests.helpers import TIE, execute, played_for_both, seated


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
    labels = ["0", "-1", "-2", "100%", "95%", "90%"]
    expect(game.page.locator(".plot .y span")).to_have_text(labels)


def test_a_damaged_round_is_shown_without_a_date(visit):
    seated(TIE, "classic", rounds=["stand"])
    execute("UPDATE rounds SET hands = 'x'")
    game = visit()
    game.click("See your record")
    expect(game.page.locator("details")).to_have_count(1)
    expect(game.page.locator("details")).not_to_contain_text("Invalid Date")
