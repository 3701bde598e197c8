import json
import math
import os
import re
import shlex
import sys

import pytest

from blackjack import Rules
from blackjack.simulation import plan as plan_bets
from tests.program import report, run

TABLE = ["--table", "1D S17 80% 10-500", "--seed", 1, "--rounds", "1M", "--others", 1]


@pytest.mark.thorough
def test_simulate_finds_the_plans_own_figures(tmp_path):
    options = [*TABLE, "--count", "hi-lo", "--bankroll", "$10,000", "--hours", 8, "--goal", 12_000]
    plan = report("plan", *options, "--risk", "5%", "--plot", tmp_path / "plan.png")
    assert plan["meets_risk"]
    leaving = ["--leave-below", plan["leaving"]["leave_below"]]
    for way, flags in [(plan["leaving"], leaving), (plan["second_box"], []), (plan, [])]:
        bets = ["--ramp", way["ramp"], "--bet", way["bet"], *flags]
        played, unit = report("simulate", *options, *bets, "--rounds", "10M"), float(way["bet"])
        error = math.hypot(way["standard_error"], played["standard_error"] * 140 * unit)
        assert way["win_per_hour"] == pytest.approx(played["per_hour"] * unit, abs=2.5 * error)
        assert way["sd_per_hour"] == pytest.approx(played["sd_per_hour"] * unit, rel=0.01)
        assert way["chance_of_goal"] == pytest.approx(played["chance_of_goal"], abs=0.01)
    assert plan["trip"]["low"] == pytest.approx(played["trip"]["low"] * unit, rel=0.05)
    assert ":2x" in plan["second_box"]["ramp"]
    assert (tmp_path / "plan.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.thorough
def test_falling_short_is_said_first_and_is_no_error():
    out = run("plan", *TABLE, "--bankroll", 300).stdout
    assert out.startswith("No ramp meets a risk of 5% with 300 ")
    assert out.index("What would do") < out.index("Win per hour") < out.index("This assumes")
    to_practise = shlex.split(out.splitlines()[-1])
    table = run(*to_practise[1:], "--name", "Joe").stdout
    assert to_practise[:4] == ["blackjack", "play", "--count", "hi-lo"]
    assert all(each in table for each in ("One deck", "Mabel and you", "Bankroll: 300.", "from +"))


@pytest.mark.thorough
def test_python_has_the_commands_defaults_and_its_json():
    plan = plan_bets(Rules.parse("vegas"), rounds=2e5, seed=1, workers=1)
    assert json.loads(json.dumps(plan.as_dict())) == plan.as_dict()
    assert plan.as_dict() == report("plan", "--rounds", "200k", "--seed", 1)
    assert all(f">{way.ramp}<" in plan._repr_html_() for way in (plan.bets, plan.leaving))


@pytest.mark.thorough
def test_the_ways_to_play_stand_side_by_side_and_each_can_be_practised():
    options = [*TABLE, "--bankroll", "1000units", "--goal", 2000, "--walk", 2]
    plan, out = report("plan", *options), run("plan", *options).stdout
    ways = [plan, plan["sitting_out"], plan["leaving"], plan["second_box"]]
    words = " ".join(out.split())
    assert (plan["goal"], plan["walk"]) == ("20000.00", 2)
    assert "Play all Sit out Leave Two hands" in words
    assert " ".join(f"{way['win_per_hour']:+.2f}" for way in ways) in words
    assert f"SCORE is {1e6 / plan['n0']:.1f}. That is" in words
    command = shlex.split(re.search(r"Practise leaving.*\n(.*)", out)[1])
    assert command[-4:] == ["--leave-below", str(plan["leaving"]["leave_below"]), "--walk", "2"]
    assert "by taking a new shoe" in " ".join(run(*command[1:], "--name", "Joe").stdout.split())


@pytest.mark.parametrize(
    ("option", "message"), [(["--table", "classic"], "NOBET"), (["--spread", "2-8"], "like 12")]
)
def test_a_bad_request_is_refused(option, message):
    assert message in run("plan", "--bankroll", 1000, *option, status=2).stderr


def test_without_the_extra_it_says_how_to_install_it(tmp_path):
    (tmp_path / "numba.py").write_text("raise ImportError")
    path = os.pathsep.join([str(tmp_path), *sys.path])
    error = run("plan", "--bankroll", 1000, env={"PYTHONPATH": path}, status=2).stderr
    assert 'pip install ".[sim]"' in error
