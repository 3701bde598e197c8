"""The server as a host of the app."""

import json
from dataclasses import asdict
from datetime import date, timedelta

import pytest

from blackjack import app
from blackjack.app.plain_data import screen_view
from blackjack.screens.actions import ScreenAction
from blackjack.web.settings import Rate
from tests.helpers import WIN, played_for_both, seated
from tests.web.client import Client, application


def offer(screen, label):
    return next(each["action"] for each in screen["offers"] if each["label"] == label)


@pytest.mark.usefixtures("either_database")
def test_a_hand_is_played_once_by_the_actions_on_offer():
    seated(WIN, "vegas", rounds=["10"])
    client = Client(application(), "Joe")
    stand = offer(client.screen(), "Stand")
    played, again = (client.post("/do", json=stand).json() for _ in range(2))
    assert (played["name"], played["bankroll"]) == ("Joe", "1,010")
    assert played["felt"]["steps"][-1]["table"]["hands"][0]["net"] == "10"
    assert (again["felt"]["steps"], again["news"][0]["tone"]) == ([], "bad")
    assert client.screen()["layout"] == "front"


def test_a_link_changes_nothing_and_a_refusal_can_be_read():
    client = Client(application(), "Joe")
    before = client.state
    assert client.get("/screen", params={"address": "table.deal"}).status_code == 400
    refusal = client.post("/do", json={"name": "casino.sit", "fields": {"rules": "vegas 99D"}})
    assert (refusal.status_code, "99D" in refusal.json()["detail"]) == (400, True)
    assert client.state == before
    assert Client(client.app).get("/screen").status_code == 401
    assert client.get("/screen", headers={"Blackjack-Player": "another"}).status_code == 412


@pytest.mark.parametrize("address", ["record.show", "table.rules", "table.hint"])
def test_a_host_without_pydantic_can_send_the_same_json(address):
    (table := played_for_both(then=WIN)).deal("10")
    sent = Client(application(), "Joe").screen(address)
    screen = app.show(app.visit_of(table.store, table.key), ScreenAction(address))
    assert (
        json.loads(json.dumps(asdict(screen_view(screen, sent["player"], table.profile)))) == sent
    )


@pytest.mark.parametrize(("public", "plans"), [(False, True), (True, False)])
def test_only_a_server_of_ones_own_plans_bets(public, plans):
    client = Client(application(public=public), "Joe")
    count = client.get("/screen", params={"address": "menu.place?name=Count"})
    assert "counting.sessions" in count.text
    assert ("plan.show" in count.text) == plans
    assert ("cannot be planned" in client.get("/screen?address=plan.show").text) == public


def test_new_rules_count_against_the_limit():
    client = Client(application(public=True, analyses=Rate(1, 0.001)), "Joe")
    client.do("casino.sit", rules="3D 7:5 ND SPL0")
    sit = {"name": "casino.sit", "fields": {"rules": "4D 7:5 ND SPL0"}}
    assert client.post("/do", json=sit).status_code == 429
    assert client.state["rules"].startswith("3D")


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"indices": "file", "index_file": "16 v 10: stand at 0\n" + "\n" * 9000}, 200),
        ({"name": "x" * 401}, 422),
        ({"name": "\ud800"}, 422),
        ({"\ud800": "x"}, 422),
        ({"rules": 6}, 422),
    ],
)
def test_fields_are_short_text_but_for_a_file(fields, status):
    body = json.dumps({"name": "counting.set_up", "fields": fields})
    client = Client(application(), "Joe", headers={"Content-Type": "application/json"})
    assert client.post("/do", content=body).status_code == status


def test_today_is_the_players_own_unless_it_is_nobodys():
    def game_on(today):
        return client.screen("lessons.daily", today=str(today))["address"]["fields"]["game"]

    client, yesterday = Client(application(), "Joe"), date.today() - timedelta(1)
    assert game_on(yesterday) == f"daily:{yesterday}"
    assert game_on("2999-01-01") == f"daily:{date.today()}"
