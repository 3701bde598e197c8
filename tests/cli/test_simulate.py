import os
import subprocess
import sys

import pytest

from blackjack import Rules
from blackjack.simulation import simulate
from tests.program import COMMAND, Terminal, report, run

VEGAS = Rules.parse("vegas")
COUNTER = (
    "simulate --table 15-1000 --count hi-lo --ramp 1:1,2:4,3:8,4:12 --indices --seed 1".split()
)
TRIPS = "simulate --progression flat --trips 2 --rounds 5 --seed 1 --strategy never-bust".split()


@pytest.mark.thorough
def test_a_losing_game_is_called_one():
    out = run(
        "simulate", "--rounds", "1M", "--strategy", "never-bust", "--bankroll", "500units"
    ).stdout
    assert "This is a losing game" in out
    assert "100.00%, with 500 units" in out


def test_a_short_run_claims_nothing_and_bets_beyond_the_limits_are_held():
    done = run("simulate", "--rounds", 900, "--seed", 1, "--count", "hi-lo", "--ramp", "1:1,2:200")
    assert "too few rounds" in done.stdout
    assert "SCORE" not in done.stdout
    assert "ramp 1:1,2:100" in done.stdout
    assert "5 to 500; the table takes 5 to 500" in done.stdout


def test_the_command_and_the_function_agree(tmp_path):
    chart = tmp_path / "chart.csv"
    chart.write_text(run("chart", "--format", "csv").stdout)
    options = ["--count", "KO", "--ramp", "-4:1,0:5", "--plot", tmp_path / "plot.png"]
    result = report("simulate", "--rounds", "1,000,000", "--seed", 7, "--strategy", chart, *options)
    expected = simulate(VEGAS, rounds=10**6, seed=7, count="ko", ramp="-4:1,0:5").as_dict()
    assert result.items() >= (expected | {"strategy": str(chart)}).items()
    assert max(result["by_count"], key=lambda row: row["frequency"])["at"] == -20
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.thorough
def test_ctrl_c_prints_the_result_so_far():
    with Terminal("simulate", "--rounds", "1e10", "--workers", "1") as terminal:
        terminal.wait_for(" 1%")
        terminal.send("\x03")
        assert terminal.exit_status() == 130
        assert "Return per round" in terminal.text
        assert "the result so far" in terminal.text


@pytest.mark.thorough
def test_martingale_mostly_wins_a_little(tmp_path):
    options = ["--trips", 200, "--rounds", 30, "--seed", 1, "--plot", tmp_path / "trips.svg"]
    result = report("simulate", "--progression", "martingale", *options)
    assert result["ahead"] > 0.7
    assert result["worst_trip"] == -200
    assert "Where they end" in (tmp_path / "trips.svg").read_text("utf-8")


def test_without_the_extra_it_says_how_to_install_it(tmp_path):
    (tmp_path / "numba.py").write_text("raise ImportError")
    path = os.pathsep.join([str(tmp_path), *sys.path])
    error = run("simulate", env={"PYTHONPATH": path}, status=2).stderr
    assert len(error.splitlines()) == 1
    assert 'pip install ".[sim]"' in error


@pytest.mark.thorough
def test_a_bankroll_with_a_currency_sign_is_money():
    result = report(*COUNTER, "--rounds", "40M", "--workers", 1, "--bankroll", "$10,000")
    assert result["bankroll"] == pytest.approx(10_000 / 15)
    assert result["risk_of_ruin"] == pytest.approx(0.32, abs=0.06)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("bankroll", "shown"),
    [
        ("1000units", "1,000 units (30,000 at 30 a unit)"),
        ("1000USD", "33.33 units (1,000 at 30 a unit)"),
        ("1,200 €", "40 units (1,200 at 30 a unit)"),
    ],
)
def test_a_trip_shows_its_bankroll_both_ways(bankroll, shown):
    assert shown in run(*TRIPS, "--bet", "£30", "--bankroll", bankroll).stdout


@pytest.mark.thorough
@pytest.mark.parametrize(
    "option", ['--bankroll "$10,000"', "--bankroll $5,000", "--bet $500", '--table "$10-$500"']
)
def test_what_sh_leaves_of_a_dollar_amount_is_explained(option):
    script = f'"$PYTHON" -m blackjack simulate {option}'
    done = subprocess.run(
        ["sh", "-c", f"PYTHON=$0; {script}", COMMAND[0]], capture_output=True, text=True
    )
    assert (done.returncode, "If you typed a $, the shell took it" in done.stderr) == (2, True)


@pytest.mark.thorough
def test_counts_beyond_the_tally_are_noted():
    tags = "-5 5 5 5 5 5 5 0 0 -5"  # it starts at -100
    command = ["simulate", "--rounds", "1e4", "--seed", 1, "--count"]
    assert "Note: Counts beyond -63" in run(*command, tags).stderr
    assert "Note" not in run(*command, "hi-lo").stderr
