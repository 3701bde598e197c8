"""Endings, celebrations, sounds and hints at the browser's table."""

import pytest
from playwright.sync_api import expect

from tests.helpers import LOSS, WIN, seated
from tests.web.screens import DESKTOP, ON_ITS_SIDE, SMALLEST, Display
from tests.web.site import PHONE
from tests.web.test_browser import at_table

LISTEN = """() => {
    window.heard = [];
    for (const kind of [AudioBufferSourceNode, OscillatorNode]) {
        const start = kind.prototype.start;
        kind.prototype.start = function (when) {
            heard.push(!this.frequency ? "card" : this.frequency.value > 2000 ? "chips" : "win");
            start.call(this, when);
        };
    }
}"""
# Mabel and Joe each have 20, against the dealer's 18.
BOTH_WIN = "T T 9 T T 9 "


@pytest.mark.parametrize(
    ("cards", "others", "rounds", "title", "pictures"),
    [
        (BOTH_WIN * 10, 1, 9, "share the match!", ["A trophy"]),
        (WIN * 10, 0, 9, "A clean sweep!", ["A clean sweep: three robots applaud"]),
        (LOSS * 10, 0, 9, "The dealer takes the match.", []),
    ],
    ids=["shared", "swept", "lost"],
)
def test_the_end_of_a_match_outlasts_a_reload(visit, axe, cards, others, rounds, title, pictures):
    seated(cards + WIN * 2, "classic", others=others, rounds=["stand"] * rounds)
    game = at_table(visit, **PHONE)
    game.press("Enter", "s")
    expect(game.page.locator(".notice h2")).to_contain_text(title)
    game.reload()
    expect(game.page.locator(".notice h2")).to_contain_text(title)
    cheers = game.page.locator(".notice :is(.robot, .sweep)").all()
    assert [each.get_attribute("aria-label") for each in cheers] == pictures
    axe(game.page)
    Display(game.page).check(SMALLEST, ON_ITS_SIDE, DESKTOP)
    game.click("New match")
    expect(game.page.locator(".notice")).to_have_count(0)
    expect(game.page.locator(".dealer .card").first).to_be_visible()


def test_a_blackjack_and_a_big_win_are_celebrated_and_a_plain_win_is_not(visit):
    seated("A 9 K 7 " + "6 9 5 9 T " + WIN, "vegas")
    game = at_table(visit)
    for keys, words in ((["Enter"], ["Blackjack!"]), (["Enter", "d"], ["Big win!"])):
        game.press(*keys)
        expect(game.page.locator(".rosette")).to_have_text(words)
    game.press("Enter", "s")
    game.sees("This round: +5")
    expect(game.page.locator(".rosette")).to_have_count(0)


def test_sounds_are_made_until_the_switch_silences_them_for_good(visit):
    seated(WIN * 2, "vegas")
    game = at_table(visit)
    game.page.evaluate(LISTEN)
    game.press("Enter", "s")
    assert set(game.page.evaluate("heard")) == {"card", "chips", "win"}
    game.click("Sound: on")
    game.reload()
    game.page.evaluate(LISTEN)
    game.click("Add 5")
    game.press("Enter", "s")
    game.sees("This round: +10")
    assert game.page.evaluate("heard") == []
    game.click("Sound: off")
    assert set(game.page.evaluate("heard")) == {"chips"}


def test_sound_comes_back_after_a_phone_call(visit):
    seated(WIN, "vegas")
    game = at_table(visit)
    game.click("Add 5")
    game.page.evaluate(
        """() => {
            Object.defineProperty(AudioContext.prototype, "state", {value: "interrupted"});
            AudioContext.prototype.resume = async () => { window.isResumed = true; };
        }"""
    )
    game.press("Enter")
    assert game.page.evaluate("window.isResumed")


def test_a_hint_is_offered_when_it_can_work_and_its_figures_wait_behind_a_tap(visit, axe):
    seated("8 6 8 T", "classic")
    game = at_table(visit, **PHONE)
    expect(game.page.get_by_role("button", name="Hint", exact=True)).to_be_disabled()
    expect(game.page.locator(".tools")).not_to_contain_text("Count")
    game.click("Deal", "Hint")
    game.sees("Coach: Stand")
    assert "%" not in game.page.inner_text("body")
    game.click("Figures")
    game.sees("the dealer busts 4")
    expect(game.page.locator(".bars li")).to_have_count(2)
    axe(game.page)


def test_a_side_bet_is_priced_placed_won_and_offered_again_on_a_phone(visit, axe):
    seated("8h 9c 8h Tc", "side-bets")
    game = at_table(visit, viewport={"width": 360, "height": 680})
    game.click("Side bets")
    game.sees("A pair of one suit", "25 to 1", "House edge 4.10%", "House edge 24.05%")
    game.page.get_by_label("Perfect Pairs 1 to 50").fill("99")
    game.sees("Perfect Pairs takes 1 to 50")
    axe(game.page)
    game.page.get_by_label("Perfect Pairs 1 to 50").fill("5")
    game.click("Done", "Deal")
    game.sees("Side bet!", "side +125", "Bankroll 1,120")
    game.click("Stand")
    game.page.reload()
    game.sees("5 on Perfect Pairs")


def test_a_computer_players_turn_stays_out_of_the_log_and_leaves_the_coachs_words(visit):
    # Mabel has 20, Joe 20, and Otto 12, against a 10.
    seated("T T T T T T 2 9 8 K", "vegas", others=2, rounds=["10"])
    game = visit(reduced_motion="no-preference")
    game.page.keyboard.press("h")
    game.page.locator(".felt").click()
    game.settle()
    game.sees("Better to stand", "This round: -10")
    expect(game.page.get_by_role("log")).not_to_contain_text("Otto")


def test_the_count_is_pinned_once_it_is_asked_for(visit):
    seated("T 9 2 K 5", "vegas", rounds=["10"])
    game = visit()
    expect(game.page.locator(".pinned")).to_be_empty()
    game.press("k", "h")
    expect(game.page.locator(".pinned")).to_contain_text("running count is +1")
