"""The host's Python, which needs no browser."""

import json
import subprocess
import sys

import pytest

from blackjack.pocket import presets
from blackjack.pocket.host import Pocket
from scripts.site import downloads
from scripts.site.folder import build
from tests.helpers import execute

_WITHOUT_NUMPY = """
import json, sys
sys.modules["numpy"] = None
from blackjack.pocket import host, presets
presets.take_in(sys.stdin.read())
pocket = host.Pocket()
ask = lambda *request: json.loads(pocket.answer(json.dumps(request)))
ask("do", "casino.sit", {"rules": "vegas", "others": "3"})
while (prompt := ask("show", "table.show")["value"]["screen"]["prompt"])["takes"] == "bet":
    assert "value" in ask("do", "table.deal", prompt["action"]["fields"] | {"answer": "5"})
print(ask("show", "table.hint"))
"""


def ask(pocket, *request):
    reply = json.loads(pocket.answer(json.dumps(request)))
    value = reply.get("value")
    return reply.get("refusal") or (
        value.get("screen", value) if isinstance(value, dict) else value
    )


def test_a_preset_deals_without_numpy_and_a_hint_asks_for_it():
    command = [sys.executable, "-c", _WITHOUT_NUMPY]
    said = subprocess.run(command, input=presets.worked_out(), text=True, capture_output=True)
    assert (said.stderr, said.stdout) == ("", "{'needs_numpy': True}\n")


def test_a_guest_who_takes_a_name_keeps_the_game_and_takes_nobody_elses():
    pocket = Pocket()
    assert ask(pocket, "do", "casino.sit", {"rules": "vegas"})["name"] == "Guest"
    assert "Back to your table" in str(ask(pocket, "do", "pocket.rename", {"answer": "Ann"}))
    assert "Back to your table" not in str(ask(pocket, "do", "pocket.play", {"answer": "Bob"}))
    assert ask(pocket, "do", "pocket.rename", {"answer": "ann"}) == "ann already has a game here."
    assert "Play as Ann" in str(ask(pocket, "show", "name"))
    assert ask(Pocket(), "show", "")["name"] == "Bob"


def test_a_link_changes_nothing():
    for address in ("pocket.rename?answer=Ann", "pocket.repair", "casino.sit?rules=vegas"):
        assert ask(Pocket(), "show", address).startswith("There is no")


@pytest.mark.parametrize(
    ("place", "address", "way"),
    [("Play", "pocket.rooms", "make web"), ("Count", "pocket.plan", "blackjack plan")],
)
def test_what_cannot_run_here_says_how_to_get_it(place, address, way):
    assert address in str(ask(Pocket(), "show", f"menu.place?name={place}"))
    assert way in str(ask(Pocket(), "show", address))


def test_a_damaged_file_is_set_aside_only_when_the_player_agrees(home):
    home.mkdir()
    (home / "blackjack.db").write_bytes(b"ruined" * 999)
    pocket = Pocket()
    assert "pocket.repair" in str(ask(pocket, "show", ""))
    assert (home / "blackjack.db").read_bytes().startswith(b"ruined")
    assert ask(pocket, "do", "pocket.repair", {})["layout"] == "front"
    assert (home / "blackjack.db.damaged-1").read_bytes().startswith(b"ruined")


def test_a_backup_of_visitors_alone_is_refused():
    pocket = Pocket()
    ask(pocket, "show", "")
    execute("UPDATE profiles SET key = 'visitor:1'")
    ask(pocket, "export")
    assert "visitors, who cannot play here" in ask(pocket, "restore")


def test_a_download_that_is_not_the_pinned_one_is_not_used(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "CACHE", tmp_path / "cache")
    other = downloads.NUMPY._replace(command=(sys.executable, "-c", "open('numpy.whl', 'w')"))
    with pytest.raises(SystemExit, match="SHA-256"):
        other.file()
    assert list((tmp_path / "cache").iterdir()) == []


def test_the_build_leaves_a_folder_of_other_things_alone(tmp_path):
    (tmp_path / "letter.txt").touch()
    with pytest.raises(SystemExit, match="left alone"):
        build(tmp_path)
