"""Nothing lies over anything else, and each control is what a tap on it hits, on any screen."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.helpers import BUST, WIN, seated
from tests.web.screens import (
    DESKTOP,
    ON_ITS_SIDE,
    SCREENS,
    SMALLEST,
    Display,
    Screen,
)

PHONE = Screen(393, 780)


class Player:
    """Taps through a round on a touch screen. The geometry is checked after every step."""

    def __init__(self, visit, screen, place="table.show"):
        self.game = visit(has_touch=True)
        self.page, self.display = self.game.page, Display(self.game.page)
        self.display.use(screen)
        self.go(place, ".controls button" if place == "table.show" else ".page")
        if place == "table.show":
            self.display.watch_steps()

    def go(self, place, landmark):
        self.game.go(place)
        self.wait_for(landmark)

    def wait_for(self, landmark):
        expect(self.page.locator(landmark).first).to_be_visible()
        self.game.settle()

    def tap(self, name):
        self.game.unfold(name)
        with self.page.expect_response("**/api/**"):
            self.page.get_by_role("button", name=name).first.tap()
        self.game.settle()
        assert self.display.faults() == [], name

    def play(self, *moves):
        for move in moves:
            self.tap(move)
            looks = self.display.looks_at_steps()
            assert len(looks) > 1
            assert [fault for look in looks for fault in look] == [], move

    def deal(self, bet):
        self.page.fill("#bet", bet)
        self.play("Deal")

    def offered(self):
        return [text.split()[0] for text in self.page.locator(".move").all_inner_texts()]

    def places_of_cards(self):
        return self.page.locator(".felt .card").evaluate_all(
            "cards => cards.flatMap(card => Object.values(card.getBoundingClientRect().toJSON()))"
        )


def test_two_insured_boxes_and_a_surrender_leave_stand_free(visit):
    seated("T T A 6 9 7", "atlantic-city")
    player = Player(visit, PHONE)
    player.deal("25 25")
    player.play("Insure")
    expect(player.page.locator(".tag")).to_have_text(["insured 12.50"])
    player.play("Insure", "Surrender")
    expect(player.page.locator(".tag")).to_have_text(["insurance -12.50"] * 2)
    player.display.check(*SCREENS, PHONE)
    player.play("Stand")
    expect(player.page.locator(".result")).to_have_text(["surrender -12.50", "win +25"])


def test_three_boxes_with_a_few_hits_leave_the_result_in_view(visit):
    seated("2 3 2 T 3 2 4 8 4 5 6 3 4 7 2 3 8", "vegas")
    player = Player(visit, Screen(390, 720))
    player.deal("25 25 25")
    player.play(*["Hit", "Hit", "Hit", "Stand"] * 3)
    expect(player.page.get_by_text("This round: +75")).to_be_in_viewport(ratio=0.95)
    for result in player.page.locator(".result").all():
        expect(result).to_be_in_viewport(ratio=0.95)
    assert player.display.fits_without_scrolling()


@pytest.mark.parametrize(("seed", "others", "bet"), [(1, 6, "125"), (2, 4, "7.50 125 25")])
def test_a_crowded_round_on_one_screen_after_another(visit, seed, others, bet):
    random, boxes = Random(seed), others + len(bet.split())
    pairs = " ".join(random.choices("A228", k=boxes))
    to_come = " ".join(random.choices("AA2222334488T", k=200))
    seated(f"{pairs} A {pairs} 5 {to_come}", "atlantic-city", others=others)
    player, played = Player(visit, SMALLEST), []
    expect(player.page.locator(".seat")).to_have_count(others)
    player.display.check(*SCREENS)
    player.deal(bet)
    while offered := player.offered():
        player.display.check(random.choice(SCREENS))
        untried = [move for move in ("Insure", "Split") if move in offered and move not in played]
        played.append(random.choice(untried or offered))
        player.play(played[-1])
    assert {"Insure", "Split"} <= set(played)
    player.display.check(*SCREENS)


def test_twenty_eight_hands(visit):
    cards = "8 " * 7 + "A " + "8 " * 7 + "6 " + "8 8 T T T T " * 7
    seated(cards, "atlantic-city", others=6, rounds=["25 insure split split split stand stand"])
    player = Player(visit, SMALLEST)
    player.display.check(*SCREENS, SMALLEST)
    player.play("Stand", "Stand")
    expect(player.page.locator(".result")).to_have_count(28)
    expect(player.page.locator(".seat bdi")).to_have_text(
        ["Mabel", "Otto", "Priya", "Hugo", "Wen", "Rosa"]
    )
    player.display.check(*SCREENS, SMALLEST)
    log = player.page.get_by_role("log")
    expect(log.get_by_text("This round")).to_be_in_viewport(ratio=0.95)
    log.press("Home")
    expect(log.locator("p").first).to_be_in_viewport(ratio=0.95)


def test_long_hands(visit):
    seated("2 2 2 2 2 2 4 A A A A 2 2 2 2 2 2 A A A A 2", "classic", rounds=["hit " * 8])
    player = Player(visit, SMALLEST)
    player.display.check(*SCREENS)
    player.play("Hit", "Stand")
    assert len(player.game.cards(".dealer").split()) > 7
    player.display.check(*SCREENS)


@pytest.mark.parametrize("screen", [SMALLEST, ON_ITS_SIDE, DESKTOP])
def test_the_cards_hold_still_whatever_the_dock_shows(visit, screen):
    seated("8 6 8 T 9", "LS", rounds=["10"])
    player = Player(visit, screen)
    places = pytest.approx(player.places_of_cards(), abs=0.1)
    for tool in ("Count", "Hint"):
        player.tap(tool)
        assert player.places_of_cards() == places
    player.play("Surrender")
    expect(player.page.locator("#bet")).to_be_visible()
    assert player.places_of_cards() == places


def test_the_smallest_phones_need_no_scrolling_to_bet(visit):
    seated(WIN, "vegas", others=4)
    player = Player(visit, SMALLEST)
    player.page.fill("#bet", "5 25 100")
    expect(player.page.locator(".boxes button")).to_have_count(3)
    for screen in (SMALLEST, ON_ITS_SIDE):
        player.display.check(screen)
        assert player.display.fits_without_scrolling()


def test_the_offline_banner_covers_nothing(visit):
    seated(WIN, "vegas", rounds=["10"])
    player = Player(visit, SMALLEST)
    player.page.route("**/api/**", lambda route: route.abort())
    player.page.keyboard.press("?")
    expect(player.page.locator("#offline")).to_contain_text("connection is lost")
    player.display.check(SMALLEST, ON_ITS_SIDE, DESKTOP)
    player.page.close()
    player.game.forgive("ERR_FAILED")


def test_home_the_tour_the_count_and_a_session_need_no_scrolling_on_the_smallest_phone(visit):
    seated("8 6 8 T 9", "LS", rounds=["10"])
    player = Player(visit, SMALLEST)
    game = player.game
    for names in (
        ["Count"],
        ["Stand"],
        ["Menu", "You", "Back"],  # past the news of how the sitting went
        ["Learn", "What do I do"],
        ["Back", "Tour", "Your first hands"],
        ["Start"],
    ):
        game.click(*names)
        assert player.display.faults() == [], names
        assert player.display.fits_without_scrolling(), names
    expect(game.page.locator(".words .hint")).to_be_in_viewport(ratio=0.99)
    game.click("Menu", "Count", "Sessions")
    game.page.get_by_label("Other players").select_option("6")
    for name in ("Start", "Deal"):
        game.click(name)
        assert player.display.faults() == [], name
        assert player.display.fits_without_scrolling(), name


def test_the_first_seat_is_on_the_right_and_its_bet_is_in_chips(visit):
    seated("T T T T T 9 T T T T T 9", "vegas", others=4, rounds=["10"])
    player = Player(visit, PHONE)
    expect(player.page.locator(".seat .stack:visible")).to_have_count(4)
    for screen in (PHONE, DESKTOP):
        player.display.check(screen)
        places = [each.bounding_box()["x"] for each in player.page.locator(".seat").all()]
        assert places == sorted(places, reverse=True)


def test_three_bets_fit_their_field(visit):
    seated(WIN, "vegas")
    player = Player(visit, Screen(390, 720))
    player.page.fill("#bet", "25 100 7.50")
    expect(player.page.locator(".boxes button")).to_have_count(3)
    expect(player.page.locator("#bet")).to_have_attribute("inputmode", "decimal")
    assert player.page.locator("#bet").evaluate("it => it.scrollWidth <= it.clientWidth")


def test_the_other_pages_fit_and_a_drill_fits_a_phone_on_its_side(visit):
    seated(BUST, "vegas", rounds=["10 hit"])
    player = Player(visit, ON_ITS_SIDE, "menu.show")
    for place in (
        *("menu.show", "name", "casino.tables", "casino.make", "lessons.tour", "lessons.days"),
        *("record.show", "record.one_round?answer=1", "counting.set_up", "trip.hands"),
        *("trip.cost?rules=vegas", "trip.wallet_card?rules=vegas", "practice.show"),
    ):
        player.game.go(place)
        player.display.check(SMALLEST, Screen(320, 568, text=24), DESKTOP, ON_ITS_SIDE)
    player.page.locator(".leading .tile").tap()
    player.wait_for(".staged .move")
    player.tap("Hit")  # the table's mistake again, which gets the longer verdict
    expect(player.page.locator(".remarks .bad")).to_be_visible()
    assert player.display.fits_without_scrolling()
    player.display.check(*SCREENS)


def test_a_chart_fits_its_dialog_on_the_smallest_phone(visit):
    seated(BUST, "vegas", rounds=["10"])
    game = visit(viewport={"width": SMALLEST.width, "height": SMALLEST.height})
    game.press("t")
    expect(game.page.locator("td[aria-current]")).to_be_in_viewport()
    assert game.page.locator("dialog .content").evaluate("it => it.scrollWidth <= it.clientWidth")
