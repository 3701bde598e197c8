"""A visitor downloads and erases their data, and the long idle are erased for them."""

import json
import time
from contextlib import closing
from random import Random

import pytest

from blackjack.storage import profiles, visitors
from blackjack.storage.sql import reading, writing
from blackjack.storage.store import Store
from blackjack.web.server import open_store
from tests.program import PATIENCE
from tests.rooms.live import Friend, gather
from tests.web.client import Client, application, settings_here
from tests.web.site import Server, Visit
from tests.web.test_players import change_player

LONG = 2 * visitors.ROWS_AT_ONCE + 7


@pytest.fixture
def site(either_database):
    with Server("--public") as server:
        yield server


@pytest.fixture
def store(either_database):
    with closing(open_store(settings_here(public=True))) as opened:
        yield opened


def column(store, query):
    with reading(store) as db:
        return [value for (value,) in db.execute(query)]


def eventually(is_so):
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def command(player, path, **body):
    revision = player.get("/state").json()["revision"]
    return player.post(path, json={"revision": revision, **body}).raise_for_status().json()["state"]


def play_and_stop_mid_hand(player):
    for _ in range(2):
        while player.get("/state").json()["moves"]:
            command(player, "/move", move="stand")
        while not command(player, "/deal")["moves"]:
            pass
    player.post("/do", json={"name": "practice.start"}).raise_for_status()


def lengthen_history(store, profile):
    with writing(store) as db:
        for number in range(LONG):
            db.execute(
                "INSERT INTO decisions VALUES (?, ?, ?, 0, '16', 'T', 0, 0, 1, '', '', '', '{}')",
                [profile, -1 - number // 3, number % 3],
            )


def erase(player):
    return player.post("/player/erase", json={"player": player.get("/state").json()["player"]})


def test_a_download_has_all_of_their_own_and_no_unseen_card(site, store):
    ann, bob = gather(site, "Ann", "Bob")
    play_and_stop_mid_hand(ann)
    play_and_stop_mid_hand(bob)
    lengthen_history(store, 1)
    reply = ann.get("/player/data")
    data = reply.json()
    assert (data["profile"]["name"], data["rooms"][0]["name"]) == ("Ann", "Ann")
    for table in ("rounds", "decisions", "drills"):
        (stored,) = column(store, f"SELECT count(*) FROM {table} WHERE profile = 1")
        assert len({json.dumps(row) for row in data[table]}) == len(data[table]) == stored > 0
    saves = column(store, "SELECT saved FROM games WHERE saved IS NOT NULL")
    secrets = [json.loads(saved)["shoe"][:20] for saved in saves]
    assert [each for each in ("Bob", "visitor:", '"state"', *secrets) if each in reply.text] == []
    assert ann.get("/player/data?player=another").status_code == 412


def test_no_table_or_column_is_forgotten():
    known = {
        part.table: f"{part.order} {part.others}".split()
        for part in (*visitors.PARTS, visitors.PROFILE)
    }
    with closing(Store()) as store:
        tables = column(store, "SELECT name FROM sqlite_master WHERE type = 'table'")
        left_out = {
            table: set(column(store, f"SELECT name FROM pragma_table_info('{table}')"))
            - {*known[table], "id", "profile", "owner"}
            for table in set(tables) - {"sqlite_sequence", "rooms", "game_rounds", "pulse"}
        }
    assert {table: names for table, names in left_out.items() if names} == {
        "profiles": {"key"},
        "drills": {"state"},
        "games": {"revision", "steps", "saved", "advised"},
    }


@pytest.mark.thorough
def test_erasing_needs_confirming_and_takes_only_their_own(site, store):
    ann, bob = Friend(site, "Ann"), Friend(site, "Bob")
    for number, player in enumerate((ann, bob), 1):
        play_and_stop_mid_hand(player)
        lengthen_history(store, number)
    cookie, bobs = {"Cookie": "=".join(*ann.cookies.items())}, bob.get("/player/data").text
    assert ann.post("/player/erase", json={"player": "another"}).status_code == 412
    erase(ann).raise_for_status()
    eventually(lambda: column(store, "SELECT name FROM profiles") == ["Bob"])
    for table, *_, whose in visitors.PARTS:
        assert column(store, f"SELECT 1 FROM {table} WHERE {whose.replace('?', '1')}") == []
    assert (dict(ann.cookies), ann.get("/state", headers=cookie).status_code) == ({}, 401)
    assert bob.get("/player/data").text == bobs


@pytest.mark.thorough
def test_a_room_goes_on_without_its_erased_maker_and_nobody_inherits_the_seat(site, store):
    bob, ann, random = Friend(site, "Bob"), Friend(site, "Ann"), Random(1)
    code = ann.post("/rooms", json={"rules": "vegas", "rounds": 3}).json()["code"]
    for player in (ann, bob):
        player.enter(code)
    for player in (ann, bob):
        player.do("bet", bet="5")
    erase(ann).raise_for_status()
    assert any(bob.act(random)["asking"]["about"] == "over" for _ in range(100))
    cat = Friend(site, "Cat")
    assert column(store, "SELECT id FROM profiles WHERE name = 'Cat'") == [3]
    assert (cat.get("/player/data").json()["rooms"], cat.enter(code)["name"]) == ([], "Cat")


def test_the_latest_profiles_id_is_not_given_again(site, store):
    for name in ("Ann", "Bob"):
        erase(Friend(site, name)).raise_for_status()
    Friend(site, "Cat")
    assert column(store, "SELECT id FROM profiles WHERE name != ''") == [3]


def test_a_local_profile_is_not_erased():
    joe = Client(application(), "Joe")
    assert (erase(joe).status_code, joe.state["name"]) == (400, "Joe")


@pytest.mark.thorough
def test_the_idle_are_erased_only_if_the_operator_asks(store):
    def names():
        return sorted(column(store, "SELECT name FROM profiles WHERE name != ''"))

    profiles.enter(store, "local", "Local")
    with Server("--public") as server:
        guest, reader, _ = gather(server, "Guest", "Reader", "Idle")
        play_and_stop_mid_hand(Friend(server, "Player"))
        newest = Friend(server, "Newest")
    with writing(store) as db:
        db.execute("UPDATE profiles SET seen_at = 1")
        db.execute(
            "UPDATE games SET played_at = 1 WHERE kind != 'room' AND owner IN"
            " (SELECT id FROM profiles WHERE name != 'Player')"
        )
    with server:
        guest.look()
        reader.get("/record").raise_for_status()
        eventually(lambda: len(column(store, "SELECT id FROM profiles WHERE seen_at > 1")) == 2)
    assert len(names()) == 6
    with Server("--public", "--limit-days-idle", "30", "--port", str(server.port)):
        eventually(lambda: len(names()) == 4)
        assert newest.get("/state").status_code == 401
    assert names() == ["Guest", "Local", "Player", "Reader"]


def test_the_players_page_downloads_and_erases(chromium, axe):
    with Server("--public") as server:
        joe = Visit(chromium, server, "Joe")
        change_player(joe)
        with joe.page.expect_download() as download:
            joe.page.get_by_role("link", name="Download my data").click()
        assert json.loads(download.value.path().read_text())["profile"]["name"] == "Joe"
        joe.click("Erase my data")
        axe(joe.page)
        joe.click("Keep my data", "Erase my data", "Erase it for good")
        joe.sees("Welcome to Blackjack")
        assert joe.errors == []
        joe.page.context.close()
