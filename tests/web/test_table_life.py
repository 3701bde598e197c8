"""Endings, celebrations, sounds and hints at the browser's table."""

import pytest
from playwright.sync_api import expect

from tests.helpers import LOSS, WIN, seated
from tests.web.screens import DESKTOP, ON_ITS_SIDE, SMALLEST, Display
from tests.web.site import PHONE
from tests.web.test_browser import at_table
from tests.web.test_courses import reload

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
        (LOSS + WIN * 10, 0, 10, "You take the match!", ["A trophy"]),
        (WIN * 10, 0, 9, "A clean sweep!", ["A clean sweep: three robots applaud"]),
        (LOSS * 10, 0, 9, "The dealer takes the match.", []),
        (BOTH_WIN * 10, 1, 9, "share the match!", ["A trophy"]),
    ],
    ids=["won", "swept", "lost", "shared"],
)
def test_the_end_of_a_match_outlasts_a_reload(visit, axe, cards, others, rounds, title, pictures):
    seated(cards + WIN * 2, "classic", others=others, rounds=["stand"] * rounds)
    game = at_table(visit, **PHONE)
    game.press("Enter", "s")
    expect(game.page.locator(".notice h2")).to_contain_text(title)
    reload(game)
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
    reload(game)
    game.page.evaluate(LISTEN)
    game.click("Add 5")
    game.press("Enter", "s")
    game.sees("This round: +10")
    assert game.page.evaluate("heard") == []
    game.click("Sound: off")
    assert set(game.page.evaluate("heard")) == {"chips"}


def test_a_hint_is_offered_when_it_can_work_and_its_figures_wait_behind_a_tap(visit, axe):
    seated("8 6 8 T", "classic")
    game = at_table(visit, **PHONE)
    expect(game.page.get_by_role("button", name="Hint", exact=True)).to_be_disabled()
    expect(game.page.get_by_role("button", name="Count")).to_have_count(0)
    game.click("Deal", "Hint")
    game.sees("Coach: Stand")
    assert "%" not in game.page.inner_text("body")
    game.click("Figures")
    game.sees("the dealer busts 4")
    expect(game.page.locator(".values li")).to_have_count(2)
    axe(game.page)
