"""Counting sessions from the command line, in line mode and on the full screen."""

import re
import shlex

import pytest
from click.testing import CliRunner

from blackjack.cli import commands
from tests.helpers import WIN
from tests.program import report, run

FLAGS = ["--name", "Joe", "--count", "hi-lo", "--ramp", "1:1,2:4", "--bankroll", "$10,000"]


def invoke(*args, typed=""):
    """In this process, which has the analysis already."""
    return CliRunner().invoke(commands, args, input=typed)


def test_started_by_flags_it_corrects_at_once():
    cards = "5 4 6 Kd 6 5 " + WIN
    out = invoke(*FLAGS, "--cards", cards, typed="5\nk\nd\n50\ns\nq\n").output
    (said,) = re.findall(r"(?m)^Coach:.*", out)
    assert "your ramp says to bet 5. You bet 50. That costs 0.28 in added risk" in said
    before_the_double = out.partition("You double")[0]
    assert "The running count is +3." in before_the_double
    assert "king" not in before_the_double
    assert not re.search(r"What is the|\b(30\d|29\d)\b", out)
    assert "Discards: [" in out
    assert "Betting: 1 of 2 right (50%)." in out
    assert "--drill" not in out  # a trial's session is not kept


def test_it_resumes_after_a_stop_and_has_a_record_of_its_own():
    invoke(*FLAGS, "--session", "Trip", typed="0\n0\n")
    assert "Betting: 0 of 3 right" in run(*FLAGS, typed="0\n").stdout
    assert "Betting: 0 of 3 right" in invoke("--name", "Joe", "--session", "trip").output
    stats = report("stats")
    (session,) = stats["counting"]
    assert (stats["rounds"], stats["bankroll"]) == (0, "1000.00")
    assert (session["name"], session["rounds"], session["has_edge"]) == ("Trip", 3, False)
    assert [day["betting"] for day in session["days"]] == [{"right": 0, "of": 3}]
    assert re.search(r"Counting: Trip.*\d-\d\d +3 +- +0% +-", invoke("stats").output, re.S)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--ramp 1:1,2:4", "--ramp is for a counting session"),
        ("--count hilo --with Bob", "for one person"),
        ("--count hilo --corrections never", "Choose at-once or at-shuffle"),
        ("--name Joe --session Trip", "no counting session called 'Trip'"),
    ],
)
def test_flags_that_make_no_session(flags, cause):
    done = invoke(*flags.split())
    assert (done.exit_code, cause in done.output) == (2, True)


def test_leaving_a_kept_session_gives_a_drill_that_works():
    typed = "500\n" + "n\ns\n" * 2 + "q\n"
    out = run("play", "--name", "Joe", "--count", "hi-lo", typed=typed).stdout
    command = re.search(r'blackjack (practice .*--drill bets --session "hi-lo 1")', out)[1]
    assert "Your bets, by true count" in run(*shlex.split(command)).stdout
