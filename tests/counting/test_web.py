"""Counting sessions through the API."""

import json

from blackjack.counting.setup import FORM
from tests.web.client import Client, application


class Counter(Client):
    def start(self, **fields):
        state = self.post("/counting", json={"fields": fields}).raise_for_status().json()
        self.params = {"game": state["game"]}
        return state


def test_no_reply_gives_the_count_or_the_cards_left():
    client = Counter(application(), "Joe")
    state, replies = client.start(**FORM | {"ask_every": "0", "corrections": "at-shuffle"}), []
    for _ in range(12):
        route, body = (
            ("/move", {"move": state["moves"][-1]["move"]})
            if state["moves"]
            else ("/deal", {"bet": "5"})
        )
        replies.append(client.command(route, **body).raise_for_status().json())
        state = replies[-1]["state"]
    tables = [step["table"] for reply in replies for step in reply["steps"]]
    assert {(312 - table["cards_left"]) % 13 for table in tables} == {0, 7}
    assert all(table["share_dealt"] == 1 - table["cards_left"] / 312 for table in tables)
    assert not json.dumps(replies).count(" count")
    assert [client.get(route).status_code for route in ("/hint", "/chart")] == [400, 400]
    assert "noted as a peek" in client.get("/count").json()["text"]
    assert "1 peek" in dict(client.get("/counting/summary").json()["facts"])["Counting"]
    client.params = {}
    assert (client.state["table"]["bankroll"], client.state["rounds"]) == ("1000.00", 0)


def test_a_question_is_answered_once_and_a_session_can_be_forgotten():
    client = Counter(application(), "Joe")
    client.start(ask_every="1", name="Trip é")
    assert client.command("/deal", bet="0").json()["state"]["asking"]["kind"] == "count"
    (step,) = client.command("/counting/answer", answer="99").json()["steps"]
    assert len(step["reading"]["parts"][-1]["hands"]) >= 4
    assert client.command("/counting/answer", answer="99").status_code == 400
    client.params = {}
    assert [each["name"] for each in client.get("/counting/record").json()] == ["Trip é"]
    assert client.post("/counting/forget", json={"name": "Trip é"}).json()["sessions"] == []
    gone = client.get("/state", params={"game": "counting:Trip é"})
    assert "no counting session called" in gone.json()["detail"]


def test_a_visitor_names_no_file_and_downloads_their_sessions(tmp_path):
    (path := tmp_path / "mine.txt").write_text("16 v 10: stand at 0")
    client = Counter(application(public=True), "Jo")
    for fields in ({"indices": str(path)}, {"indices": "file", "index_file": str(path)}):
        assert client.post("/counting", json={"fields": fields}).status_code == 400
    client.start(count="hi-lo")
    client.command("/deal", bet="0")
    client.params = {}
    data = client.get("/player/data").json()
    assert [len(data[table]) for table in ("counting_setups", "counting_shoes")] == [1, 1]


def test_a_program_can_leave_a_shoe():
    client = Client(application(), "Joe")
    state = client.post("/counting", json={"fields": {"leave_below": "-1"}}).json()
    query = {"game": state["game"]}
    for route, body in [("/deal", {"bet": "0"}), ("/counting/new-shoe", {})]:
        body["revision"] = state["revision"]
        state = client.post(route, params=query, json=body).raise_for_status().json()["state"]
    assert "6 spent walking" in client.get("/counting/summary", params=query).text
