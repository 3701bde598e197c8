"""Databases that a release wrote, and what that release did with them next."""

import json

import pytest

from tests.helpers import DATA, execute
from tests.web.client import Client, application

RELEASED = DATA / "released"
GAMES = json.loads((RELEASED / "how-each-goes-on.json").read_text("utf-8"))


def seen_by(client):
    state = client.state
    table = state["table"]
    return {
        "dealer": table["dealer"]["cards"],
        "hands": [[" ".join(h["cards"]), h["box"], h["stake"], h["net"]] for h in table["hands"]],
        "moves": [each["move"] for each in state["moves"]],
        "rounds": state["rounds"],
        **{key: table[key] for key in ("active", "bankroll", "cards_left")},
    }


def goes_on_as_released(client, steps):
    for step in steps:
        if "send" in step:
            path, body = step["send"]
            client.command(path, **body).raise_for_status()
        assert seen_by(client) == step["table"]
        assert client.get("/count").json()["running"] == step["running_count"]


@pytest.mark.parametrize("name", GAMES)
def test_a_hand_in_play_goes_on_as_it_would_have(name):
    execute((RELEASED / "blackjack.sql").read_text("utf-8"))
    goes_on_as_released(Client(application(), name), GAMES[name])


def test_a_visitors_cookie_still_opens_their_hand():
    execute((RELEASED / "visitors.sql").read_text("utf-8"), "visitors.db")
    cookies = {"blackjack_visitor": "a-made-up-cookie-for-the-tests"}
    goes_on_as_released(Client(application(public=True), cookies=cookies), GAMES["Split"])
