"""Planning bets, on a phone."""

from playwright.sync_api import expect

from tests.web.site import PHONE, Server, Visit


def test_a_plan_is_made_follows_the_bankroll_and_is_there_after_a_reload(visit, axe):
    game = visit(**PHONE)
    page, verdict = game.page, game.page.locator(".verdict")
    page.get_by_role("link", name="Plan your bets").click()
    page.get_by_label("Decks", exact=True).select_option("4")
    page.get_by_label("Index plays").select_option("yes")
    page.get_by_text("Rounds and seed").click()
    page.get_by_label("Rounds", exact=True).fill("4M")
    page.get_by_label("Seed").fill("1")
    page.get_by_label("Bankroll", exact=True).fill("50,000")
    axe(page)
    assert game.fits_sideways()
    game.click("Make a plan")
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(verdict).to_contain_text("all your 50,000 within 5%", timeout=180_000)  # it may compile
    expect(verdict).to_be_in_viewport()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    game.sees("The table: four decks", "Insurance: insure at +3", "4,000,000 rounds (seed 1)")
    expect(page.locator(".plot")).to_have_count(2)
    axe(page)
    assert game.fits_sideways()

    page.get_by_label("Bankroll", exact=True).fill("lots")
    game.sees("Bankroll: 'lots' is not an amount.")
    expect(page.locator(".plot")).to_have_count(0)
    game.forgive("400")
    page.get_by_label("Bankroll", exact=True).fill("500")
    expect(verdict).to_contain_text("No ramp meets a risk of 5% with 500")
    page.reload()
    game.sees("No ramp meets a risk of 5% with 500", "What would do")
    expect(page.get_by_label("Bankroll", exact=True)).to_have_value("500")
    expect(page.get_by_label("Decks", exact=True)).to_have_value("4")
    page.get_by_text("The table and your play").click()
    page.get_by_label("Other players").select_option(index=1)
    expect(page.locator(".plot")).to_have_count(0)  # that answer was for another game
    page.reload()
    page.get_by_role("button", name="Practise playing every round").click()
    game.sees("Counting: hi-lo 1", "Four decks", "Chips 500")


def test_a_shared_server_has_no_link(chromium):
    with Server("--public") as server:
        page = Visit(chromium, server, "Joe").page
        expect(page.get_by_role("link", name="Change player")).to_be_visible()
        expect(page.get_by_role("link", name="Plan your bets")).to_have_count(0)
        page.context.close()
