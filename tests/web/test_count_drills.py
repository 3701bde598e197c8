"""The countdown, the tray and bets, on a phone."""

import re

from playwright.sync_api import expect

from blackjack.engine.cards import parse_cards
from blackjack.strategy.counting import HI_LO
from tests.web.site import PHONE


def test_a_countdown_by_taps_and_keys_starts_afresh_after_a_reload(visit, axe):
    game = visit(**PHONE)
    page = game.page
    game.click("Practice", "Countdown")
    page.select_option("[name=way]", "tables")
    page.click("dialog .primary")
    game.sees("6 cards are held back")
    game.settle()
    game.click("Start")
    before = game.cards(".stage")
    page.reload()
    game.sees("6 cards are held back")
    game.settle()
    game.click("Start")
    assert game.cards(".stage") != before
    axe(page)
    seen, ways = [], [page.locator(".countdown").tap, page.locator(".next-cards").tap]
    while cards := game.cards(".stage"):
        assert game.fits_sideways()
        seen += parse_cards(cards)
        ways.pop()() if ways else page.keyboard.press("Space")
    assert len(set(seen)) == 46
    page.keyboard.type(f"{sum(map(HI_LO.tag, seen)):g}\n")
    game.sees("Your last answer was right", "Question 2 of 4")


def test_the_tray_and_a_ramp_of_ones_own(visit, axe):
    game = visit(**PHONE)
    page = game.page
    game.click("Practice", "Decks left")
    expect(page.get_by_role("img", name=re.compile("Discard tray: about"))).to_be_visible()
    axe(page)
    stack, lowest, highest = page.evaluate(
        """[document.querySelector('.discards').getBBox().height,
            ...[1, 0].map(end => { const box = document.querySelector('.marks').getBBox();
                                   return box.y + end * box.height; })]"""
    )
    a_deck = (lowest - highest) / 5
    page.keyboard.type(f"{6 - stack / a_deck:.2f}\n")
    game.sees("Your last answer was right")
    assert re.search(r"said (\S+), and that tray left \1 ", page.inner_text(".verdicts"))
    page.go_back()
    game.sees("Counting cards")
    axe(page)
    game.settle()
    game.click("Bets")
    page.fill("[name=ramp]", "1:1,2:2x3")
    page.click("dialog .primary")
    game.sees("2 hands of 3 units from +2", "How many units")
    game.settle()
    count = int(re.search(r"is (\S+)\.", page.inner_text("#asked"))[1])
    page.keyboard.type("2x3\n" if count >= 2 else "1\n")
    game.sees("Your last answer was right")
    expect(page.locator("body")).not_to_contain_text("from +2")
