"""A route answers the question that it was asked, or refuses it."""

import pytest

from blackjack import Rules
from blackjack.web.settings import Rate
from tests.helpers import seated
from tests.web.client import Client, application


def test_every_route_refuses_a_parameter_or_a_key_that_it_does_not_take():
    client = Client(application(), "Joe")
    paths = client.get("/openapi.json").json()["paths"]
    assert len(paths) > 30
    for path, methods in paths.items():
        address = path.removeprefix("/api/v1").replace("{code}", "ABCDEF")
        for method in methods:
            replies = {"parameter": client.request(method, f"{address}?tabel=2D")}
            if method == "post":
                replies["key"] = client.post(address, json={"tabel": "2D"})
            for kind, reply in replies.items():
                assert reply.status_code == 422, (method, path)
                assert f"no {kind} 'tabel'" in reply.json()["detail"], (method, path)


def test_a_refusal_names_what_the_route_takes_and_nothing_is_done():
    client = Client(application(), "Joe")
    before = client.state
    assert client.command("/table", rules="vegas", other=2).json()["detail"] == (
        "This route has no key 'other'. It takes after_hand, others, revision and rules."
    )
    assert client.post("/coach?game=daily", json={"mode": "off"}).json()["detail"] == (
        "This route has no parameter 'game'. It takes none."
    )
    assert client.state == before


def test_any_body_may_carry_the_revision():
    assert Client(application(), "Joe").command("/rooms", rules="vegas").status_code == 200


@pytest.mark.parametrize(
    ("query", "table", "move", "current"),
    [({}, "vegas", "H", ["H16", "T"]), ({"rules": "Atlantic City"}, "atlantic-city", "Rh", None)],
)
def test_the_chart_is_for_the_rules_that_were_asked(query, table, move, current):
    seated("9 T 7 8", "vegas", rounds=["10"])
    chart = Client(application(), "Joe").get("/chart", params=query).json()
    assert (chart["rules"], chart["current"]) == (str(Rules.parse(table)), current)
    assert chart["grids"][0]["rows"]["H16"][chart["upcards"].index("T")] == move


def test_a_chart_for_new_rules_counts_against_the_limit():
    client = Client(application(public=True, analyses=Rate(1, 0.001)), "Joe")
    tables = ("7D 7:5 D10 SPL1", "5D 7:5 D10 SPL1")
    statuses = [client.get("/chart", params={"rules": each}).status_code for each in tables]
    assert statuses == [200, 429]
