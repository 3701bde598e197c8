"""A page knows whose it is, in one tab or two."""

import pytest

from blackjack.web import cookies
from tests.helpers import WIN, seated
from tests.web.client import Client, application
from tests.web.site import PHONE, Server, Visit
from tests.web.test_api import routes

SEEN, NAMED = {"revision": "1"}, {"name": "Caroline"}
# By a route's last word. A body that does not fit is refused before anyone asks whose it is.
BODIES = {
    **dict.fromkeys(["player", "remove", "forget"], NAMED),
    **dict.fromkeys(["deal", "fresh-stake", "new-shoe"], SEEN),
    "do": {"name": "menu.show"},
    "move": SEEN | {"move": "hit"},
    "table": SEEN | {"rules": "vegas"},
    "next-table": SEEN | {"go": True},
    "answer": SEEN | {"answer": "0"},
    "coach": {"mode": "off"},
    "rooms": {"rules": "vegas"},
    "react": {"text": "Good luck!"},
    "counting": {"fields": {}},
    "erase": {"player": "1"},
    "plan": {"rounds": "none"},  # so that no run begins
}


def change_player(game):
    game.go("menu.place?name=You")
    game.click("Change player")
    game.sees("Who is playing?")
    game.settle()


def last_table(game):
    game.go("casino.tables")
    labels = game.page.locator(".tile:has-text('Your last table') strong > span")
    titles = labels.evaluate_all("all => all.map(label => label.firstChild.textContent)")
    game.click("Back", "Back")
    return titles


def test_a_tab_does_nothing_for_another_player_until_it_is_told_whose_it_is(visit, axe):
    seated(WIN, "vegas", name="Carol")
    bob = seated(WIN, "vegas", name="Bob")
    carol = visit("Carol")
    carol.go("table.show")
    other = visit(beside=carol)
    change_player(other)
    axe(other.page)
    other.click("Bob")
    other.sees("Welcome back, Bob!")

    carol.press("Enter")
    carol.sees("This page is Carol's, but another window has switched to Bob")
    carol.forgive("412")
    assert not bob.catch_up()
    axe(carol.page)
    carol.click("Go on as Carol")
    carol.press("Enter", "s")
    carol.sees("Carol Bankroll 1,005")

    other.click("You")
    other.click("Switch to Carol")
    other.forgive("412")
    other.sees("Carol Bankroll 1,005")


def test_a_tab_that_is_reloaded_is_still_its_own_players(visit):
    seated(WIN, "vegas", name="Carol")
    bob = seated(WIN, "vegas", name="Bob")
    carol = visit("Carol")
    carol.go("table.show")
    other = visit(beside=carol)
    change_player(other)
    other.click("Bob")
    carol.reload()
    carol.press("Enter", "s")
    carol.sees("Carol Bankroll 1,005")
    assert not bob.catch_up()


@pytest.mark.parametrize("flags", [[], ["--public"]], ids=["local", "public"])
def test_a_stranger_is_one_tap_from_a_hand_and_keeps_it_under_a_name(chromium, flags):
    with Server(*flags) as server:
        game = Visit(chromium, server, None, **PHONE)
        game.click("Play the classic game")
        assert len((held := game.cards()).split()) == 2
        game.click("Menu")
        game.page.get_by_role("link", name="Choose a name").tap()
        game.page.get_by_label("What is your name?").fill("Joe")
        game.settle()
        game.click("Take a seat")
        game.go("table.show")
        game.sees("Joe")
        assert game.cards() == held
        game.page.context.close()
    assert game.errors == []


def test_a_local_guest_takes_a_new_name_but_nobody_elses():
    seated(WIN, "vegas", name="Guest", rounds=["10 stand"])
    seated(WIN, "vegas", name="Carol")
    client = Client(application(), "Guest")
    for name, rounds in (("Carol", 0), ("Guest", 1), ("Joe", 1), ("Guest", 0)):
        client.post("/player", json={"name": name})
        state = client.state
        assert (state["name"], state["rounds"]) == (name, rounds)
    assert state["rules"] != client.post("/player", json={"name": "Joe"}).json()["rules"]


@pytest.mark.parametrize("public", [False, True])
def test_every_route_refuses_a_request_that_is_for_someone_else(public):
    client = Client(application(public=public), "Carol")
    carol = {"Blackjack-Player": client.state["player"]}
    assert client.get("/state", headers=carol).status_code == 200
    client.post("/player", json={"name": "Bob", "player": "new"})
    replies = {path: client.get(path, headers=carol) for path in routes(client, "get")}
    for path in routes(client, "post"):
        body = BODIES.get(path.rsplit("/", 1)[1], {})
        replies[f"POST {path}"] = client.post(path, json=body, headers=carol)
    let_through = [path for path, reply in replies.items() if reply.status_code != 412]
    for_nobody = {"/health", "/plan", "POST /plan"}
    only_switches = set() if public else {"POST /player"}
    assert set(let_through) == for_nobody | only_switches


def test_hints_the_count_and_the_coach_can_be_tied_to_a_revision():
    seated("2 9 2 9 2", "vegas", rounds=["10"])
    client = Client(application(), "Joe")
    old = client.state["revision"]
    client.command("/move", move="hit")
    for revision, status in ((old, 409), (client.state["revision"], 200)):
        tied = {"revision": revision}
        replies = [client.get(path, params=tied) for path in ("/hint", "/count")]
        replies.append(client.post("/coach", json={"mode": "hint"} | tied))
        assert [reply.status_code for reply in replies] == [status] * 3


def test_in_public_someone_else_gets_their_own_game_and_the_first_can_come_back(chromium):
    with Server("--public") as server:
        game = Visit(chromium, server, "Ann")
        game.press("p", "t")
        game.click("European", "Menu")
        change_player(game)
        game.sees("Your game lives in this browser")
        game.page.keyboard.type("Jo\n")
        game.sees("Welcome, Jo!")
        assert last_table(game) == []
        change_player(game)
        game.click("Ann")
        change_player(game)
        game.page.fill("#rename", "Anna")
        game.click("Rename")
        game.sees("Anna!")
        assert last_table(game) == ["European"]
        game.page.context.close()
    assert game.errors == []


def test_an_id_opens_no_profile_in_another_browser():
    app = application(public=True)
    ann, joe = Client(app, "Ann"), Client(app, "Joe")
    reply = joe.post("/player", json={"name": "Ann", "player": ann.state["player"]})
    assert (reply.status_code, joe.state["name"]) == (400, "Joe")
    assert [each["name"] for each in joe.get("/lobby").json()["players"]] == ["Joe"]


def test_a_full_browser_refuses_a_newcomer_rather_than_forget_a_player(monkeypatch):
    monkeypatch.setattr(cookies, "MOST_SHARERS", 2)
    client = Client(application(public=True), "Ann")
    replies = [client.post("/player", json={"name": n, "player": "new"}) for n in ("Bo", "Cy")]
    assert [reply.status_code for reply in replies] == [200, 400]
    assert [each["name"] for each in client.get("/lobby").json()["players"]] == ["Bo", "Ann"]


def test_a_double_tap_takes_one_seat(visit):
    game, sent = visit(None, address="/#name"), []
    game.page.on("request", lambda each: each.method == "POST" and sent.append(each.url))
    game.page.keyboard.type("Joe")
    with game.slow_reply("player"):
        game.page.get_by_role("button", name="Take a seat").dblclick()
    game.sees("Welcome, Joe!")
    assert len(sent) == 1


def test_it_says_so_when_cookies_are_off(visit):
    game = visit(None, address="/#name")
    with game.slow_reply("player"):
        with game.page.expect_response("**/player"):
            game.page.keyboard.type("Joe\n")
        game.page.context.clear_cookies()
    game.sees("Cookies are off")


def test_each_tab_keeps_its_own_drill_through_a_restart(visit, server):
    hard = visit()
    soft = visit(beside=hard)
    hard.click("Learn", "Drills", "Hard hands")
    soft.click("Learn", "Drills", "Soft hands")
    asked = soft.cards(".stage")
    server.stop()
    server.start()
    hard.press("s")
    hard.reload()  # a missed hand would stay in view
    hard.sees("Question 2 of 20")
    soft.press("q")
    soft.click("Learn", "Drills", "Go on with your drill")
    soft.sees("Question 1 of 20")
    assert soft.cards(".stage") == asked


def test_an_answer_whose_reply_is_lost_is_said_to_have_counted(visit):
    game = visit()
    game.click("Learn", "Drills", "Hard hands")
    game.lose_reply()
    game.press("s")
    game.sees("your move (stand) was played", "Question 2 of 20")
    game.forgive("ERR_FAILED")


def test_a_drill_is_answered_only_by_its_own_visitor():
    app = application(public=True)
    ann, joe = Client(app, "Ann"), Client(app, "Joe")
    answer = ann.do("practice.start", drill="true-count")["prompt"]["action"]
    answer["fields"]["answer"] = "0"
    assert [each.post("/do", json=answer).status_code for each in (joe, ann)] == [400, 200]
