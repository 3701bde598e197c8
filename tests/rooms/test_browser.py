"""Rooms in real browsers, at a phone's size."""

import re

import pytest
from playwright.sync_api import Route, expect

from blackjack.rooms.words import BET_MOVED_ON
from blackjack.storage import rooms
from blackjack.storage.files import database_path
from blackjack.storage.store import Store
from tests.rooms.live import Friend, gather
from tests.rooms.phones import Phone
from tests.web import conftest
from tests.web.screens import SMALLEST, Display
from tests.web.site import Server, Visit
from tests.web.test_table_life import LISTEN

chromium, axe = conftest.chromium, conftest.axe
NO_INSURANCE = "vegas NINS"


@pytest.fixture
def server():
    with Server("--friends", "--host", "127.0.0.1") as running:
        yield running


@pytest.fixture
def phone(chromium, server):
    """Someone who opens an address and gives a name. An unexpected error fails the test."""
    phones = []

    def arrive(name, address, **options):
        phones.append(new := Phone(chromium, server, address, **options))
        new.give_name(name)
        return new

    yield arrive
    for each in phones:
        each.page.context.close()
    assert [error for each in phones for error in each.errors] == []


def address_of(friend):
    return f"room/{friend.look()['code']}"


def deal_until_the_guest_is_to_move(host, guest):
    """The host, who has no page, stands. A round with a blackjack in it may ask nothing."""
    while True:
        host.do("bet", bet="5")
        guest.bet(10)
        while (room := host.look())["moves"]:
            host.do("move", move="stand", revision=room["revision"])
        if room["table"]["active"] is not None:
            return guest.sees("Your turn")


def test_three_phones_agree_on_every_card_and_chip_though_one_drops_out(phone):
    ann = phone("Ann", "name")
    settings = {"rules": "vegas", "rounds": 3, "seconds": 300, "others": 1}
    code = ann.page.request.post(f"{ann.url}/api/v1/rooms", data=settings).json()["code"]
    ann.open(address := f"room/{code}")
    phones = {"Ann": ann, "Bob": phone("Bob", address), "Cy": phone("Cy", address)}
    ann.sees("Ann, Bob and Cy are here.")
    cy = phones["Cy"]
    for each in phones.values():
        each.record()

    def look():
        return ann.page.request.get(f"{ann.url}/api/v1/rooms/{code}").json()

    def come_back():
        cy.page.context.set_offline(False)
        cy.hide(False)

    for number in range(1, 4):
        cy.bet(15)
        if number > 1:  # Cy misses the deal, and the others' moves
            cy.page.context.set_offline(True)
            cy.hide(number == 3)
        phones["Bob"].bet("10 5" if number == 1 else 10)
        ann.bet(5)
        while (room := look())["table"]["active"] is not None:
            hand = room["table"]["hands"][room["table"]["active"]]
            mover = phones[hand["player"] or "Ann"]
            if mover is cy:
                come_back()
            mover.sees("Your turn")
            offered = mover.page.locator(".controls button").all_text_contents()
            wish = "Hit" if len(hand["cards"]) == 2 and number == 2 else "Stand"
            mover.tap("Decline" if any("Decline" in each for each in offered) else wish)
        come_back()
        chips = {seat["name"] or "Ann": seat["standing"] for seat in room["seats"]}
        for each in phones.values():
            each.sees("Game over" if number == 3 else "Your bet")
            assert each.chips() == chips

    assert len(ann.shown) == room["steps"]
    assert ann.shown == phones["Bob"].shown == cy.shown
    for each in phones.values():
        expect(each.page.locator("dialog")).to_contain_text("By skill")
    assert len({each.page.locator("dialog").text_content() for each in phones.values()}) == 1
    cy.tap("Rematch")
    ann.sees("Round 1 of 3")
    expect(ann.page.locator("dialog")).to_be_visible()
    expect(ann.page.locator("dialog")).to_contain_text("The rematch has begun")
    assert set(ann.chips().values()) == {"1,000"}
    cy.forgive_lost_requests()


def test_from_link_to_first_hand_is_a_name_and_one_tap(server, phone, axe):
    (host,) = gather(server, "Jo", rules="classic", rounds=1)
    host.do("bet", bet="0")
    guest = phone("Jo", address_of(host).lower())
    guest.sees("Jo and Jo 2 are here.", host.look()["code"])
    assert guest.page.locator(".invitation img").evaluate("qr => qr.decode().then(() => true)")
    axe(guest.page)
    host.do("bet")
    guest.tap("Deal me in")
    assert len(guest.cards().split()) == 2
    axe(guest.page)
    while (room := host.look())["moves"]:
        host.do("move", move="stand", revision=room["revision"])
    if not room["standings"]:
        guest.tap("Stand")
    guest.sees("By wins", "By skill")
    axe(guest.page)


def test_the_link_is_copied_without_the_clipboard_api(server, phone):
    (host,) = gather(server, "Ann")
    bob = phone("Bob", address_of(host))
    bob.page.evaluate("delete Navigator.prototype.clipboard")
    bob.tap("Copy")
    bob.sees("The link is copied.")
    bob.page.locator("#bet").fill("")
    bob.page.keyboard.press("ControlOrMeta+v")
    expect(bob.page.locator("#bet")).to_have_value(host.look()["link"])


def test_an_unknown_room_says_so_and_takes_another_code(server, phone, axe):
    (host,) = gather(server, "Ann")
    bob = phone("Bob", "room/BBBBBB")
    bob.sees("There is no room with that code.")
    bob.forgive("404")
    axe(bob.page)
    bob.page.get_by_label("Have a code?").fill(" ".join(host.look()["code"].lower()))
    bob.tap("Join")
    bob.sees("Ann and Bob are here.")


def test_a_full_room_can_be_watched_and_joined_when_a_seat_is_free(server, phone, axe):
    friends = gather(server, *"ABCDEFG", rules=NO_INSURANCE, seconds=300)
    late = phone("Hal", address_of(friends[0]))
    late.sees("This room is full")
    axe(late.page)
    late.page.get_by_role("link", name="Watch the game").tap()
    for friend in friends:
        room = friend.do("bet", bet="5")
    expect(late.page.locator(".seat .card")).to_have_count(14)
    assert late.cards(".seat").split() == [c for h in room["table"]["hands"] for c in h["cards"]]
    axe(late.page)
    friends[-1].do("leave")
    late.tap("Take a seat")
    assert "Hal" in [each["name"] for each in friends[0].look()["players"]]


def test_a_killed_server_and_a_reload_both_come_back_to_the_same_hand(server, phone, axe):
    (host,) = gather(server, "Ann", rules=NO_INSURANCE, seconds=300)
    bob = phone("Bob", address_of(host), reduced_motion="no-preference")
    deal_until_the_guest_is_to_move(host, bob)
    cards = bob.cards()
    server.stop()
    bob.sees("The connection is lost.")
    server.start()
    expect(bob.page.locator(".trouble")).to_be_empty()
    expect(bob.page.get_by_role("timer")).to_have_text(re.compile(r"\d+ s"))
    host.do("react", text="Ouch!")
    bob.sees("Ann Ouch!")
    bob.page.reload()
    expect(bob.page).to_have_title(re.compile("Your turn"))
    assert bob.cards() == cards
    bob.tap("Hint")
    expect(bob.page.locator(".words .coach")).not_to_be_empty()
    axe(bob.page)
    bob.tap("Stand")
    bob.sees("Your bet")
    bob.forgive_lost_requests()


def test_what_others_do_leaves_a_bet_being_typed_alone(server, phone):
    ann, cy = gather(server, "Ann", "Cy", seconds=300)
    bob = phone("Bob", address_of(ann))
    field = bob.page.locator("#bet")
    field.fill("3")
    place = field.bounding_box()
    ann.do("bet", bet="5")
    cy.do("leave")
    Friend(server, "Di").enter(ann.look()["code"])
    ann.do("react", text="Good luck!")
    bob.sees("Ann Good luck!", "Ann, Bob and Di are here")
    bob.page.keyboard.type("5")
    assert (field.input_value(), field.bounding_box()) == ("35", place)


def test_someone_sat_out_comes_back_and_takes_new_chips_when_broke(server, phone):
    (host,) = gather(server, "Ann", rules=f"{NO_INSURANCE} 5-1000000", rounds=200, seconds=300)
    code = host.look()["code"]
    bob = phone("Bob", f"room/{code}")
    for _ in range(2):
        host.do("bet", bet="0")
        rooms.set_clock(Store(database_path(public=True)), code, 0)
        host.look()
    bob.tap("I'm back")
    bob.sees("Your bet")
    host.do("leave")
    reckless = bob.by_proxy(server, code)
    while (room := reckless.look())["asking"]["kind"] != "chips":
        if room["moves"]:
            reckless.do("move", move="hit", revision=room["revision"])
        else:
            reckless.do("bet", bet="max")
    bob.tap("Take new chips")
    bob.sees("Your bet", "Chips 1,000")


def test_a_hidden_tab_is_called_by_title_and_sound_with_no_timer(server, phone):
    (host,) = gather(server, "Ann", rules=NO_INSURANCE, seconds=300)
    bob = phone("Bob", address_of(host), reduced_motion="no-preference")
    bob.tap("Sit out")
    expect(bob.page).not_to_have_title(re.compile("Your bet"))
    bob.page.evaluate(LISTEN)
    bob.page.evaluate("() => { window.setTimeout = window.requestAnimationFrame = () => 0; }")
    bob.hide()
    host.do("bet", bet="5")
    while (room := host.look())["moves"]:
        host.do("move", move="stand", revision=room["revision"])
    expect(bob.page).to_have_title(re.compile("Your bet"))
    expect(bob.page.locator("#bet")).to_be_visible()
    assert "win" in bob.page.evaluate("heard")  # a tune, and not a card or a chip


def test_the_menu_leads_back_to_the_room_where_a_bet_can_be_changed(server, phone):
    (host,) = gather(server, "Ann", rules=NO_INSURANCE, seconds=300)
    bob = phone("Bob", address_of(host))
    bob.bet(10)
    bob.tap("Change bet")
    expect(bob.page.locator("#bet")).to_have_value("10")
    with bob.page.expect_event("requestfailed", lambda request: "/events" in request.url):
        bob.tap("Menu")
    bob.click("Back to room")
    bob.tap("Change bet")
    bob.bet(20)
    bob.sees("Change bet")
    hands = host.do("bet", bet="5")["table"]["hands"]
    assert [float(hand["stake"]) for hand in hands] == [5, 20]


def test_a_bet_for_a_round_that_has_gone_is_not_played(server, phone):
    (host,) = gather(server, "Ann", rules=NO_INSURANCE, seconds=300)
    bob = phone("Bob", address_of(host))
    bob.cut_off()
    bob.by_proxy(server, host.look()["code"]).do("bet", bet="0")
    host.do("bet", bet="5")
    while (room := host.look())["moves"]:
        host.do("move", move="stand", revision=room["revision"])
    bob.bet(10)
    bob.forgive("409")
    bob.cut_off(False)
    bob.sees("Round 2 of", BET_MOVED_ON)
    assert [each["note"] for each in host.look()["players"]] == ["", ""]


def test_a_guest_is_asked_for_a_name_at_the_door(server, chromium):
    (host,) = gather(server, "Ann")
    guest = Phone(chromium, server, "")
    guest.sees("Welcome, Guest!")
    guest.open(address_of(host))
    guest.sees("Join your friends")
    guest.settle()
    guest.give_name("Bob")
    guest.sees("Ann and Bob are here.")
    guest.page.context.close()


def test_someone_erased_in_another_tab_is_shown_out(server, phone):
    (host,) = gather(server, "Ann")
    bob = phone("Bob", address_of(host))
    proxy = bob.by_proxy(server, host.look()["code"])
    proxy.post("/player/erase", json={"player": proxy.look()["player"]}).raise_for_status()
    bob.sees("What is your name?")


def test_one_late_one_idle_and_one_cut_off_agree_on_the_result(server, phone):
    ann = phone("Ann", "name")
    settings = {"rules": NO_INSURANCE, "rounds": 3, "seconds": 300}
    code = ann.page.request.post(f"{ann.url}/api/v1/rooms", data=settings).json()["code"]
    ann.open(address := f"room/{code}")
    idle = phone("Ida", address)
    phones = {"": ann}

    def look():
        return ann.page.request.get(f"{ann.url}/api/v1/rooms/{code}").json()

    def play_out():
        while (table := look()["table"])["active"] is not None:
            phones[table["hands"][table["active"]]["player"]].tap("Stand")

    def let_time_run_out():
        rooms.set_clock(Store(database_path(public=True)), code, 0)
        look()

    ann.bet(10)
    let_time_run_out()
    expect(idle.page.locator(".pinned")).to_contain_text(re.compile("time", re.IGNORECASE))
    play_out()
    phones["Lee"] = late = phone("Lee", address)
    ann.bet(10)
    ann.cut_off()
    late.bet(25)
    let_time_run_out()
    ann.sees("The connection is lost.")
    ann.cut_off(False)
    expect(ann.page.locator(".trouble")).to_be_empty()
    play_out()
    ann.bet(10)
    late.bet(25)
    play_out()

    ranks = look()["standings"]["by_result"]
    assert {rank["name"] for rank in ranks} == {"Ann", "Lee"}
    for each in (ann, late, idle):
        expect(each.page.locator("dialog ol").first.locator("bdi")).to_have_text(
            [rank["name"] for rank in ranks]
        )
    assert len({each.page.inner_text("dialog") for each in (ann, late, idle)}) == 1
    Display(ann.page).check(SMALLEST)


def test_a_silent_stream_is_replaced_and_a_refusal_is_shown(server, phone):
    (host,) = gather(server, "Ann")
    bob = phone("Bob", "name")
    bob.page.clock.install()
    refusal = {"detail": "This room has its 20 watchers."}
    answers = iter([lambda _: None, lambda sent: sent.fulfill(status=429, json=refusal)])
    bob.page.route("**/events*", lambda sent: next(answers, Route.continue_)(sent))
    with bob.page.expect_request("**/events*"):
        bob.open(address_of(host))
    bob.page.clock.fast_forward(5_000)
    bob.sees(refusal["detail"])
    bob.forgive("429")
    host.do("leave")
    bob.page.clock.fast_forward(5_000)
    bob.sees("Wait here for your friends")
    expect(bob.page.locator(".trouble")).to_be_empty()


def test_the_host_removes_a_player_and_leaves_and_each_dialog_is_accessible(server, phone, axe):
    ann = phone("Ann", "name")
    ann.click("Play Casino", "Friends")
    display = Display(ann.page)
    display.check(SMALLEST)
    ann.page.reload()
    ann.settle()
    axe(ann.page)
    ann.page.get_by_label("Table").select_option(index=1)
    ann.page.get_by_label("Computer players").select_option("2")
    ann.tap("Make a room")
    bob = Friend(server, "Bob")
    room = bob.enter(ann.page.locator(".invitation strong").text_content())
    assert (room["length"], room["seconds"], len(room["players"])) == (20, 30, 4)
    for tool in ("React", "Invite", "Rules", "Leave", "Players"):
        ann.tap(tool)
        expect(ann.page.locator("dialog")).to_be_visible()
        axe(ann.page)
        ann.tap("Close")
    ann.tap("Players", "Remove Bob", "Remove")
    ann.sees("Wait here for your friends")
    assert bob.look()["status"] == "removed"
    ann.tap("Leave", "Leave the room")
    ann.sees("Play the classic game")
    assert all(each["is_computer"] for each in bob.look()["players"])


def test_a_local_server_says_how_to_let_friends_in(chromium):
    with Server() as local:
        visit = Visit(chromium, local, "Joe")
        visit.click("Play Casino", "Friends")
        visit.sees("blackjack web --friends")
        visit.page.context.close()
