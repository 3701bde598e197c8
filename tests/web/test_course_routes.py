from datetime import date, timedelta

import pytest

from tests.web.client import Client, application


def play_through(client, query):
    state = client.get(f"/state?{query}").json()
    while state["asking"]["kind"] != "nothing":
        moves = [each["move"] for each in state["moves"]]
        path, body = (
            ("move", {"move": "stand" if "stand" in moves else "decline"})
            if moves
            else ("deal", {})
        )
        state = client.post(
            f"/{path}?{query}", json={"revision": state["revision"], **body}
        ).json()["state"]
    return state


@pytest.mark.usefixtures("either_database")
def test_a_stop_is_played_through_the_usual_routes_and_leaves_the_usual_table_alone():
    client = Client(application(), "Joe")
    usual, query = client.state, f"game={client.get('/tour').json()['stops'][0]['game']}"
    assert "often goes bust" in client.get(f"/state?{query}").json()["notice"]["lines"][0]["text"]
    state = play_through(client, query)
    assert (state["notice"]["onward_game"], client.state) == ("tour:doubling", usual)
    tour = client.get("/tour").json()
    assert (tour["stops"][0]["stars"], tour["next"]) == (1, 1)
    again = client.post(f"/again?{query}", json={"revision": state["revision"]}).json()
    assert again["state"]["asking"]["kind"] == "next"
    assert client.get("/state?game=tour:nowhere").status_code == 400


@pytest.mark.usefixtures("either_database")
def test_today_is_the_players_own_and_its_scored_try_has_no_help():
    client, ahead = Client(application(), "Joe"), date.today() + timedelta(1)
    query = f"game=daily&today={date.today() - timedelta(1)}"
    assert client.get(f"/state?{query}").json()["tools"] == []
    assert "no hints" in client.get(f"/chart?{query}").json()["detail"]
    assert str(date.today() - timedelta(1)) in play_through(client, query)["notice"]["share"]
    assert "not dealt yet" in client.get(f"/state?game=daily:{ahead}").json()["detail"]
    assert "Check its date" in client.get("/state?game=daily&today=2999-01-01").json()["detail"]


@pytest.mark.usefixtures("either_database")
def test_the_form_its_edge_and_a_table_with_a_name():
    client = Client(application(), "Joe")
    pays = client.get("/rule-form?rules=vegas").json()[1]
    rules = dict(pays["answers"])["6 to 5"]
    assert (pays["chosen"], "1.98%" in client.get("/edge", params={"rules": rules}).text) == (
        "3 to 2",
        True,
    )
    (kept,) = client.post("/own-tables", json={"name": "vegas", "rules": rules}).json()
    assert (
        client.command("/table", rules=kept["rules"]).json()["state"]["title"]
        == kept["title"]
        == "vegas"
    )
    left = client.post("/own-tables", json={"name": "vegas", "rules": None}).json()
    assert [each["title"] for each in left] == ["Your own table"]
