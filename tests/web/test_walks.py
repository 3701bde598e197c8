"""One short walk through each feature, which between them draw every kind of part."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from blackjack.engine.cards import parse_cards
from blackjack.record.past_rounds import past_rounds
from blackjack.strategy.counting import HI_LO
from tests.helpers import BUST, TIE, WIN, seated
from tests.rule_codes import rule_codes
from tests.web.screens import DESKTOP, ON_ITS_SIDE, SMALLEST, Display
from tests.web.site import PHONE


def stand_to_the_end(game):
    while not game.page.locator(".notice .last-hand").count():
        offered = game.page.locator(".controls button").all_inner_texts()
        game.press("s" if "Stand" in offered else "n" if "Decline" in offered else "Enter")


def test_the_tour(visit, axe):
    game = visit(**PHONE)
    expect(game.page.locator("kbd:visible")).to_have_count(0)
    game.click("Learn", "Tour")
    axe(game.page)
    game.click("The dealer's weak cards")
    game.sees("often goes bust", "Chips 1,000")
    assert rule_codes(game.page.inner_text("body")) == []
    axe(game.page)
    game.press("Enter", "s", "Enter", "h")
    stand_to_the_end(game)
    game.sees("1 of 3 stars")
    Display(game.page).check(SMALLEST, ON_ITS_SIDE, DESKTOP)
    game.click("All stops")
    expect(game.page.get_by_role("img", name="1 of 3 stars")).to_have_text("★☆☆")
    game.press("Enter")
    game.sees("Your aim is")


def test_the_players_own_day_ends_with_a_line_to_copy(visit, axe):
    # Whatever the hour, this is a zone whose date is not the one at Greenwich.
    now = datetime.now(UTC)
    hours = 14 if now.hour >= 11 else -12
    rights = ["clipboard-read", "clipboard-write"]
    game = visit(timezone_id=f"Etc/GMT{-hours:+}", permissions=rights, **PHONE)
    page = game.page
    game.click("Play Casino", "Today's hands")
    assert f"daily%3A{(now + timedelta(hours=hours)).date()}" in page.url
    stand_to_the_end(game)
    axe(page)
    page.evaluate("window.board = navigator.clipboard")
    for change in ("", "delete Navigator.prototype.clipboard"):
        page.evaluate(f"board.writeText('').then(() => {{ {change} }})")
        game.click("Copy your result")
        assert page.evaluate("board.readText()").strip() == page.inner_text(".share")
    game.sees("Copied")
    Display(page).check(SMALLEST, ON_ITS_SIDE)
    game.click("Earlier days")
    page.get_by_label("Or choose a date").fill("2024-02-29")
    game.click("Play")
    game.sees("The hands of 29 February 2024")


def test_a_missed_hand_stays_until_the_player_goes_on(visit, axe):
    seated(BUST, "vegas", rounds=["10 hit"])
    game = visit(**PHONE)
    game.click("Learn", "Drills", "Table and length")
    game.page.get_by_label("How many questions?").select_option("5")
    game.click("Done")
    game.sees("Stand on 13 to 16 against a weak card", "0 of 6 ideas learned")
    axe(game.page)
    game.click("Next step")
    axe(game.page)
    held = game.cards(".stage")
    game.click("Hit")
    game.sees("Better to stand", "Question 1 of 5")
    assert game.cards(".stage") == held
    game.page.get_by_text("The figures").click()
    expect(game.page.locator(".bars li").first).to_contain_text("Stand")
    axe(game.page)
    game.click("Go on")
    game.sees("Question 2 of 5")


def test_cards_pass_by_taps_by_keys_and_by_the_clock(visit, axe):
    game = visit(**PHONE)
    page = game.page
    game.click("Count", "Drills", "Countdown")
    page.get_by_label("How are the cards turned?").select_option("tables")
    game.click("Start", "Start")
    axe(page)
    seen, ways = [], [page.locator(".card-run").tap, page.locator(".turning").tap]
    while cards := game.cards(".stage"):
        assert game.fits_sideways()
        seen += parse_cards(cards)
        ways.pop()() if ways else page.keyboard.press("Space")
    assert len(set(seen)) == 46
    game.settle()
    page.keyboard.type(f"{sum(map(HI_LO.tag, seen)):g}\n")
    game.sees("Your last answer was right", "Question 2 of 4")

    game.go("practice.counting")
    game.click("Running count")
    page.get_by_label("How many seconds a card?").select_option("0.25")
    game.click("Start")
    expect(page.get_by_role("textbox")).to_have_count(0)
    game.press("Enter")
    expect(page.get_by_role("textbox")).to_be_focused()
    assert game.cards(".stage") == ""
    game.settle()
    page.keyboard.type("99\n")
    expect(page.locator(".stage .laid-out.small")).to_be_visible()
    assert game.fits_sideways()


def test_a_tray_is_drawn_to_scale(visit, axe):
    game = visit(**PHONE)
    page = game.page
    game.click("Count", "Drills", "Decks left")
    expect(page.get_by_role("img", name=re.compile("Discard tray: about"))).to_be_visible()
    axe(page)
    stack, marks = page.evaluate(
        "['.discards', '.marks'].map(part => document.querySelector(part).getBBox().height)"
    )
    page.keyboard.type(f"{6 - stack / (marks / 5):.2f}\n")
    game.sees("Your last answer was right")
    assert re.search(r"said (\S+), and that tray left \1 ", page.inner_text(".remarks"))


def test_a_counting_session(visit, axe):
    joe = visit(**PHONE)
    page = joe.page
    joe.click("Count", "Sessions")
    page.get_by_label("Ramp").fill("1-12")
    joe.click("Start")
    expect(page.get_by_text("is a spread")).to_be_in_viewport()
    joe.forgive("400")
    axe(page)
    page.get_by_label("Ramp").fill("1:1,2:4")
    page.get_by_label("Ask the count every").select_option("1")
    page.get_by_label("Other players").select_option("6")
    joe.click("Start", "Sit out")
    joe.reload()
    expect(page.get_by_role("img", name="Discard tray")).to_be_visible()
    assert not re.search(r"\d cards", page.locator("body").text_content())
    axe(page)
    assert joe.fits_sideways()
    for card in page.locator(".felt .card[data-card]").all():
        expect(card).to_be_in_viewport(ratio=0.99)
    on_the_felt = sorted(joe.cards(".felt").split())
    page.get_by_role("textbox", name="What is the running count?").fill("40")
    joe.click("Change the sign")
    expect(page.get_by_role("textbox")).to_have_value("-40")
    joe.click("Answer")
    assert sorted(joe.cards("dialog").split()) == on_the_felt
    axe(page)
    joe.click("Close", "Summary")
    joe.sees("0 of 1 right")
    page.locator("dialog .tile").first.click()
    joe.sees("Question 1")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.go_back()
    expect(page.get_by_role("img", name="Discard tray")).to_be_visible()
    joe.settle()
    joe.click("Menu", "The menu", "You", "Record")
    joe.sees("Cost an hour")
    assert joe.fits_sideways()
    axe(page)


def test_a_plan_is_waited_for_follows_the_bankroll_and_outlasts_a_reload(visit, axe):
    game = visit(**PHONE)
    page = game.page
    game.click("Count", "Plan your bets")
    page.get_by_text("Rounds and seed").click()
    page.get_by_label("Rounds", exact=True).fill("4M")
    page.get_by_label("Seed").fill("1")
    page.get_by_label("Bankroll", exact=True).fill("90,000")
    game.click("Make a plan")
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    expect(page.locator(".graph")).to_have_count(2, timeout=180_000)  # it may compile
    expect(page.get_by_role("progressbar")).to_be_hidden()
    expect(page.locator(".graph .x").first).to_have_text(re.compile(r"^(-\d+)+0(\+\d+)+$"))
    expect(page.locator(".graph .y").last.locator("span").last).to_have_text("0")
    axe(page)
    assert game.fits_sideways()
    page.get_by_label("Bankroll", exact=True).fill("500")
    game.sees("No ramp meets a risk of 5% with 500")
    expect(page.get_by_label("Bankroll", exact=True)).to_be_focused()
    game.reload()
    game.sees("No ramp meets a risk of 5% with 500")
    expect(page.get_by_label("Bankroll", exact=True)).to_have_value("500")


def test_the_record_and_its_rounds(visit, axe):
    seated(BUST + WIN * 24, "vegas", rounds=["15 hit"] + ["10 stand"] * 24)
    game = visit(**PHONE)
    page = game.page
    game.click("You", "Record")
    expect(page.locator(".grids [scope=row]")).to_have_text(["hard 16", "tens"])
    expect(page.locator("td[data-shade=poor]")).to_have_text("✗")
    expect(page.locator(".graph .x").first.locator("span")).to_have_text(
        ["0", "5", "10", "15", "20", "25"]
    )
    axe(page)
    game.click("All rounds", "Older")
    expect(page.locator(".rows .tile").first).to_contain_text("15:")
    game.press("1", "Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Your hand, with 15 on it: lost 15.")
    axe(page)
    game.click("Close")
    expect(page.locator(".rows .tile").first).to_contain_text("15:")


def test_no_axis_repeats_a_label_or_has_a_negative_zero(visit):
    seated(TIE * 40, "classic", rounds=["stand"] * 40)
    game = visit()
    game.click("You", "Record")
    labels = ["0", "-1", "-2", "100%", "99%"]
    expect(game.page.locator(".graph .y span")).to_have_text(labels)


def test_a_past_round_is_timed_by_the_players_own_clock(visit):
    session = seated(WIN, "vegas", rounds=["10 stand"])
    (past,) = past_rounds(session.store, session.profile, 1, 1)
    game = visit(timezone_id="Asia/Kolkata")
    game.go("record.one_round?answer=1")
    there = datetime.fromisoformat(past.at) + timedelta(hours=5.5)
    expect(game.page.locator("#dialog-title")).to_have_text(re.compile(f", {there:%H:%M}$"))


def test_a_hand_is_looked_up_in_two_taps(visit, axe):
    game = visit(**PHONE)
    game.click("Learn", "What do I do")
    axe(game.page)
    game.click("16", "10")
    game.sees("Hard 16 against", "Hit")


def test_a_trip_ends_with_a_card_that_prints_alone_at_its_true_size(visit, axe):
    game = visit(**PHONE)
    page = game.page
    game.click("Learn", "Casino trip", "Vegas", "Next", "Take the card")
    axe(page)
    page.evaluate("() => { window.print = () => { window.isPrinted = true; }; }")
    game.click("Print")
    assert page.evaluate("window.isPrinted")
    page.set_viewport_size({"width": 794, "height": 1123})
    page.emulate_media(media="print")
    sides = page.locator(".side").all()
    for box in (side.bounding_box() for side in sides):
        millimetres = [box[way] * 25.4 / 96 for way in ("width", "height")]
        assert millimetres == pytest.approx([85.6, 53.98], abs=0.1)
    assert len(sides) == 2
    assert page.inner_text("body").split() == page.inner_text(".sides").split()
