"""Each release's own server left these games in play, and was then asked to finish them."""

import json
import shutil
import time

import pytest

from blackjack.pocket import backups
from blackjack.storage.store import close_all
from tests.helpers import DATA, execute
from tests.program import run
from tests.web.client import Client, application

FORMATS = (1, 2, 3)


def laid_down(name, number, file):
    path = DATA / "released" / "in-play" / f"{name}-{number}"
    execute(path.with_suffix(".sql").read_text("utf-8"), file)
    if number >= 3:  # a room is closed after a day with no play
        now = time.time()
        execute(f"UPDATE games SET played_at = {now}; UPDATE rooms SET due = {now + 300}", file)
    return json.loads(path.with_suffix(".json").read_text("utf-8"))


def goes_on(recorded, *, public):
    site = application(public=public)
    clients = {name: Client(site, cookies=each) for name, each in recorded["cookies"].items()}
    for step in recorded["steps"]:
        client, query = clients[step["who"]], step["query"]
        state = client.get(step["get"], params=query).raise_for_status().json()
        table = state["table"]
        assert step["seen"] == {
            "dealer": table["dealer"]["cards"],
            "hands": [[*hand["cards"], hand["stake"], hand["net"]] for hand in table["hands"]],
            "bankroll": table["bankroll"],
            "moves": [each["move"] for each in state["moves"]],
        }
        if step["move"]:
            move = {"move": step["move"], "revision": state["revision"]}
            client.post(step["post"], params=query, json=move).raise_for_status()
        elif query:
            summary = client.get("/counting/summary", params=query).raise_for_status()
            assert "Betting by your ramp: 4 errors" in summary.text
    assert clients["Ann"].state["rounds"] >= 3


@pytest.mark.parametrize("number", FORMATS)
@pytest.mark.parametrize("name", ["blackjack", "visitors"])
def test_hands_sessions_rooms_and_cookies_go_on(name, number, either_database, home):
    is_a_file = either_database == "sqlite"
    recorded = laid_down(name, number, f"{name}.db" if is_a_file else "old.db")
    if not is_a_file:
        run("restore", home / "old.db", "--yes")
    goes_on(recorded, public=name == "visitors")


@pytest.mark.parametrize("number", FORMATS)
def test_the_pocket_edition_imports_them(number, home):
    recorded = laid_down("blackjack", number, "old.db")
    shutil.move(home / "old.db", backups._parcel())
    backups._restore()
    close_all()
    goes_on(recorded, public=False)
