import os
import shlex
import sys

import pytest

from tests.program import report, run

TABLE = ["--table", "1D S17 80% 10-500", "--seed", 1, "--rounds", "1M", "--others", 1]


@pytest.mark.thorough
def test_simulate_finds_the_plans_own_figures(tmp_path):
    options = [*TABLE, "--count", "hi-lo", "--bankroll", "$10,000", "--hours", 8]
    plan = report("plan", *options, "--risk", "5%", "--plot", tmp_path / "plan.png")
    played = report("simulate", *options, "--ramp", plan["ramp"], "--bet", plan["bet"])
    unit = float(plan["bet"])
    assert plan["meets_risk"]
    assert plan["risk_of_ruin"] == pytest.approx(played["risk_of_ruin"])
    assert plan["win_per_hour"] == pytest.approx(played["per_hour"] * unit)
    assert plan["sd_per_hour"] == pytest.approx(played["sd_per_hour"] * unit)
    assert plan["trip"]["low"] == pytest.approx(played["trip"]["low"] * unit)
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
