"""Planning bets through the API."""

import json
import queue
import re
import subprocess
import sys
import threading
import time

import pytest
from click.testing import CliRunner

from blackjack.cli.plan import command
from blackjack.counting import plan_runs
from tests.helpers import ROOT
from tests.web.client import Client, application

ASKED = {"rules": "vegas S17 LS", "rounds": "200k", "seed": "1", "bankroll": "$10,000"}
TINY = ASKED | {"rounds": "2000"}


@pytest.fixture
def client():
    with Client(application()) as started:
        yield started


@pytest.fixture
def runs(monkeypatch):
    """The seed of each run that is made."""
    seeds, surveys = [], plan_runs.surveys

    def noting(job, *args, **options):
        seeds.append(job.seed)
        return surveys(job, *args, **options)

    monkeypatch.setattr(plan_runs, "surveys", noting)
    return seeds


def finished(client, asked):
    planning = client.post("/plan", json=asked).raise_for_status().json()
    while planning["progress"] is not None:
        time.sleep(0.02)
        planning = client.get("/plan").json()
    return planning


def section(answer, title):
    return next(each["parts"] for each in answer["parts"][1:] if each["title"].startswith(title))


def said(answer, title):
    return " ".join(each["text"] for each in section(answer, title))


def as_options(asked):
    return [f"--{'table' if name == 'rules' else name}={text}" for name, text in asked.items()]


def printed(asked, *flags):
    return " ".join(CliRunner().invoke(command, [*as_options(asked), *flags]).output.split())


@pytest.mark.thorough
def test_a_program_is_told_what_the_command_prints(client):
    asked = ASKED | {"others": 1, "hours": "40", "risk": "10%", "spread": "1-16", "chip": "10"}
    answer = finished(client, asked | {"indices": True})["answer"]
    text = printed(asked, "--indices")
    assert text.startswith(answer["verdict"])
    bets = section(answer, "The bets")[0]["rows"]
    assert " ".join(f"{counts} {bet['text']}" for counts, (bet,) in bets) in text
    for label, figure in section(answer, "What to expect")[0]["rows"]:
        assert f"{label} {figure}".lower() in text.lower()
    assert f"{said(answer, 'This assumes')} Practise playing every round" in text
    assert "Insurance: insure at +3 or more, else decline" in said(answer, "Index plays")

    report = json.loads(printed(asked, "--indices", "--json"))
    level = next(row for row in report["by_count"] if row["at"] == 0)
    assert [0, 100 * level["edge"]] in section(answer, "Your edge")[0]["series"][1]["points"]
    ends = [series["points"][-1] for series in section(answer, "Likely bankrolls")[0]["series"]]
    assert ends == [[40, 10_000 + report["trip"][name]] for name in ("high", "low", "median")]


@pytest.mark.thorough
@pytest.mark.parametrize(("rules", "is_offered"), [("S17 LS", True), ("S17 NS NINS", False)])
def test_only_index_plays_that_the_table_allows_are_listed(client, rules, is_offered):
    answer = finished(client, TINY | {"rules": rules, "indices": True})["answer"]
    listed = " ".join(each["text"] for each in section(answer, "Index plays")[1:])
    assert ("surrender" in listed, "insure" in listed) == (is_offered, is_offered)


def test_other_money_is_answered_at_once_from_the_same_run(client, runs):
    answers = [finished(client, ASKED)["answer"]]
    for change in ({"bankroll": "500"}, {"risk": "1%"}, {"spread": "4"}, {"hours": "8"}):
        answer = client.post("/plan", json=ASKED | change).json()["answer"]
        assert answer
        assert answer not in answers
        answers.append(answer)
    assert runs == [1]
    assert client.get("/plan").json()["answer"] == answers[-1]


def test_the_runs_used_last_are_kept(client, runs, monkeypatch):
    monkeypatch.setattr(plan_runs, "MOST_KEPT", 2)
    for seed in "121312":
        assert finished(client, TINY | {"seed": seed})["answer"]
    assert runs == [1, 2, 3, 2]


@pytest.fixture
def endless(monkeypatch):
    """A run with seed 7 goes on until it is stopped. Both its start and its end are announced."""
    news, surveys, is_over = queue.Queue(), plan_runs.surveys, threading.Event()

    def surveying(job, rounds):
        if job.seed != 7:
            yield from surveys(job, rounds)
            return
        so_far = next(surveys(job, rounds))._replace(done=0.25)
        yield so_far
        news.put("started")
        try:
            while not is_over.wait(0.01):
                yield so_far
        finally:
            news.put("stopped")

    monkeypatch.setattr(plan_runs, "surveys", surveying)
    yield lambda: news.get(timeout=60)
    is_over.set()


def test_the_game_goes_on_during_a_run_and_a_newer_request_replaces_it(client, endless):
    client.post("/player", json={"name": "Joe"})
    client.post("/plan", json=TINY | {"seed": "7"})
    assert endless() == "started"
    assert client.get("/plan").json()["progress"] == 0.25
    assert client.state["name"] == "Joe"
    client.post("/plan", json=TINY)
    assert endless() == "stopped"
    assert "(seed 1)" in said(finished(client, TINY)["answer"], "This assumes")


def test_a_plan_is_its_own_players(client):
    ann = {"Blackjack-Player": client.post("/player", json={"name": "Ann"}).json()["player"]}
    finished(client, TINY | {"bankroll": "10k", "risk": "5", "hours": "1,000"})
    client.post("/player", json={"name": "Bob"})
    assert client.get("/plan").json()["answer"] is None
    hers = client.get("/plan", headers=ann).json()
    figures = section(hers["answer"], "What to expect")[0]["rows"]
    assert ["A trip of", "1,000 hours, at 210 rounds an hour"] in figures


def test_a_run_stops_with_the_server(endless):
    with Client(application()) as client:
        client.post("/plan", json=TINY | {"seed": "7"})
        assert endless() == "started"
    assert endless() == "stopped"


def test_a_failed_run_says_so_and_can_be_tried_again(client, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(plan_runs, "surveys", None)
        assert finished(client, TINY)["problem"].startswith("The run failed.")
    assert finished(client, TINY)["answer"]


@pytest.mark.parametrize(
    "bad",
    [
        {"bankroll": "lots"},
        {"bankroll": "1"},
        {"risk": "100"},
        {"spread": "wide"},
        {"chip": "0.30"},
        {"hours": "nan"},
        {"rounds": "0"},
        {"goal": "5"},
        {"count": "lucky"},
        {"rules": "classic"},
    ],
    ids=str,
)
def test_bad_input_is_refused_in_the_words_of_the_command(client, runs, bad):
    reply = client.post("/plan", json=ASKED | bad)
    assert (reply.status_code, runs) == (400, [])
    message = reply.json()["detail"].removeprefix(f"{next(iter(bad)).capitalize()}: ")
    with pytest.raises(Exception, match=re.escape(message)):
        command.main(as_options(ASKED | bad), standalone_mode=False)


def test_a_shared_server_refuses(runs):
    client = Client(application(public=True), "Joe")
    for reply in (client.get("/plan"), client.post("/plan", json=TINY)):
        assert reply.status_code == 403
        assert "blackjack plan" in reply.json()["detail"]
    assert runs == []


def test_without_the_extra_it_says_how_to_get_it(client, monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    assert 'pip install ".[sim]"' in client.get("/plan").json()["problem"]
    reply = client.post("/plan", json=TINY)
    assert reply.status_code == 400
    assert 'pip install ".[sim]"' in reply.json()["detail"]


@pytest.mark.thorough
def test_opening_the_page_does_not_import_numba():
    program = (
        "import sys; from tests.web.client import Client, application;"
        "Client(application()).get('/plan').raise_for_status(); sys.exit('numba' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True, cwd=ROOT)
