"""Counting sessions from the command line, in line mode and on the full screen."""

import re

import pytest
from click.testing import CliRunner

from blackjack.cli import commands
from tests.counting.counters import LOW_CARDS
from tests.helpers import WIN
from tests.program import report, run
from tests.terminal.driver import driven, playing

FLAGS = ["--name", "Joe", "--count", "hi-lo", "--ramp", "1:1,2:4", "--bankroll", "$10,000"]


def invoke(*args, typed=""):
    """In this process, which has the analysis already."""
    return CliRunner().invoke(commands, args, input=typed)


def test_started_by_flags_it_corrects_at_once():
    cards = "5 4 6 Kd 6 5 " + WIN
    out = invoke(*FLAGS, "--cards", cards, typed="5\nk\nd\n50\ns\nq\n").output
    (said,) = re.findall(r"(?m)^Coach:.*", out)
    assert "your ramp says to bet 5. You bet 50. That costs 0.28 with its risk" in said
    before_the_double = out.partition("You double")[0]
    assert "The running count is +3." in before_the_double
    assert "king" not in before_the_double
    assert not re.search(r"What is the|\b(30\d|29\d)\b", out)
    assert "Discards: [" in out
    assert "Betting: 1 of 2 right (50%)." in out
    assert '--drill bets --session "hi-lo 1"' in out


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


@pytest.mark.thorough
def test_line_mode_has_a_form_and_leads_to_a_drill(tmp_path):
    (path := tmp_path / "mine.txt").write_text("16 v 9: stand at -5")
    typed = f"9\n2\n0\n7\n{path}x\n\n7\n{path}\n\n5\nh\nm\n1\nq\n"
    out = invoke("--name", "Joe", "--cards", "T 9 6 9 K", typed=typed).output
    assert "mine.txtx" in out.partition("Counting: hi-lo 1")[0]
    assert "the play is to stand. You chose to hit." in out
    assert re.search(r"1  Drill: index plays.*The true count is", out, re.S)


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


@pytest.mark.thorough
@driven
async def test_the_full_screen_from_its_form_to_a_drill():
    async with playing(LOW_CARDS + WIN) as game:
        await game.press("9", "down", "0", "down", "down", "1", "enter")
        await game.sees("Ramp: '1' is not count:units")
        await game.press("backspace", *["down"] * 5, "n", "down", "down", "1", "enter")
        await game.sees("Counting: hi-lo 1", "Bankroll 15,000", "└────┘")
        await game.type("25")
        await game.sees("Coach: At a true count of 0, your ramp says to bet 5.", "> to play <")
        assert not re.search(r"Cards|\b(30\d|11)\b|4.\s+│\s*│4", game.text)
        await game.press("d")
        await game.sees("What is the running count?")
        await game.type("6")
        await game.sees("No, the running count is +7.", "5♠ +1     4♠ +2")
        await game.press("escape")
        await game.type("5")
        await game.sees("You bet 5.")
        assert "count" not in game.text.partition("\n")[2]
        await game.press("k")
        await game.sees("The running count is +5.")
        await game.press("m")
        await game.sees("0 of 1 right (0%), and 1 peek", "2  Drill: keeping the running count")
        await game.press("1")
        await game.sees("units")


@driven
async def test_a_small_screen_has_the_whole_tray_on_a_line():
    async with playing(WIN, size=(50, 14), counting={"rules": "8D"}, ascii=True) as game:
        await game.sees("Counting: hi-lo 1", f"[{'|'.join(['....'] * 8)}]")
