import re
import shlex
import subprocess
import sys

import pytest

from blackjack import __version__
from blackjack.screens.names import NAME_RULE
from blackjack.terminal.drawing import art
from tests.helpers import LOSS, TIE, WIN
from tests.program import COMMAND, Terminal, play, run

THANKS = "Thank you for playing!"


def in_order(text, *parts):
    return re.search(".*".join(map(re.escape, parts)), text, re.DOTALL)


def test_the_welcome_then_a_name_until_it_is_one():
    bad = ["", "Jo", "R2D2", "李", "x" * 41, "...", "[red]Joe", "\x1b[2JJoe", "x" * 100_000]
    out = run(typed="\n".join([*bad, "Handsome Joe"]) + "\n").stdout
    assert in_order(out, art.WELCOME, "What is your name?", "Welcome, Handsome Joe!", THANKS)
    assert out.count(NAME_RULE) == len(bad)
    assert "\x1b" not in out


def test_the_menu_shows_the_rules_and_comes_back():
    out = run("--name", "José", "--cards", WIN, typed="0\n\ndeal\n2\n1\n").stdout
    assert out.count("Please choose 1, p, l, c, y, 2 or q.") == 3
    assert in_order(out, "stands on a soft 17", "first to 10", "Your choice", "Dealer shows")
    assert not re.search("sweep|secret|without a loss|Double:|Insurance:", out, re.IGNORECASE)


def test_the_menu_leads_to_a_casino_table_with_its_own_rules_page():
    out = run("--name", "李明", "--seed", 1, typed="p\nt\n99\nvegs\n4\ni\nm\nq\n").stdout
    assert in_order(
        out, "Please choose a table from the list", "Did you mean vegas", "European. Six decks"
    )
    assert in_order(out, "only after you finish", "hard 9-11", "2 hands", "Your choice", THANKS)


def test_the_dealer_comes_first_and_shows_one_card():
    out = play("Ah 9c 7d Ks")
    assert in_order(
        out,
        "Dealer shows 9: 9 of clubs, and a card face down.",
        "│9♣   │ │░░░░░│",
        "You have soft 18: ace of hearts, 7 of diamonds.",
        "│A♥   │ │7♦   │",
    )
    assert not re.search("king|K♠|19", out)


def test_cards_are_all_one_size():
    rows = [line for line in play("Th 9c 2d Ks").splitlines() if line[:1] in tuple("╭│╰")]
    assert [len(row) for row in rows] == [15] * 10


def test_only_a_move_plays():
    bad = ["", "x", "hs", "d", "p", "y", "[bold]no[/]", "\x1b[31m"]
    out = play("2 9 3 9 2 2", *bad, "h", "hit", "STAND ")
    assert out.count("You can hit or stand.") == len(bad) - 1
    assert out.count("Use h to hit or s to stand.") == 1
    assert "'[bold]no[/]' is not a move" in out
    assert "\x1b" not in out
    assert out.count("You draw") == 2
    assert "You stand on 9." in out


def test_a_bust_loses_at_once():
    out = play("T 5 T 6 2", "h")
    assert in_order(out, "Bust, with 22. You lose.", "Score: Joe 0, dealer 1.")
    assert "dealer draws" not in out


def test_the_dealer_draws_card_by_card_and_a_win_is_applauded():
    out = play("T 5 T 6h 2 K", "S")
    assert in_order(
        out,
        "turns over the 6 of hearts",
        "Dealer has 11",
        "Dealer has 13",
        "The dealer busts with 23. You win!",
        art.ROBOT,
        "Score: Joe 1, dealer 0.",
    )


def test_a_tie_scores_for_nobody():
    out = play(TIE, "s")
    assert in_order(out, "It is a tie", "Score: Joe 0, dealer 0.")
    assert art.ROBOT not in out


@pytest.mark.parametrize(
    ("rounds", "ending", "sweep"),
    [
        (WIN * 5 + TIE + WIN * 5, "Joe 10, dealer 0. A clean sweep!", True),
        (LOSS + WIN * 10, "Joe 10, dealer 1. You take the match!", False),
        (WIN + LOSS * 10, "Joe 1, dealer 10. The dealer takes the match.", False),
    ],
)
def test_first_to_ten_and_then_a_new_match(rounds, ending, sweep):
    out = play(rounds + TIE, *["s", "y"] * 5, *["s", " YES"] * 6, "s")
    assert in_order(out, ending, "Joe 0, dealer 0.")
    assert (art.SWEEP in out) == sweep


@pytest.mark.parametrize(("answer", "rounds"), [("", 2), ("y", 2), ("No", 1), ("yeah", 1)])
def test_only_yes_or_enter_plays_again(answer, rounds):
    out = play(WIN * 2, "s", answer, "s")
    assert out.count("Dealer shows") == rounds
    assert THANKS in out


def test_rounds_ends_the_game():
    out = play(WIN * 2, "s", "y", "s", args=["--rounds", 1])
    assert (out.count("Dealer shows"), "Play again" in out) == (1, False)


def test_ascii_is_asked_for_or_forced_by_the_encoding():
    asked = play("Ah 9c 7d Ks", "?", "s", args=["--ascii"])
    forced = run(
        "--name", "José", "--cards", "Ah 9c 7d", typed="1\n", env={"PYTHONIOENCODING": "ascii"}
    )
    for out in (asked, forced.stdout):
        assert out.isascii()
        assert "|Ah   | |7d   |" in out


def test_bytes_that_are_not_text_are_only_a_bad_answer():
    assert NAME_RULE in run(typed=b"\xff\xfe\x00\n").stdout


def test_bad_bets_are_refused_with_the_reason():
    reasons = {
        "0": "more than zero",
        "-5": "more than zero",
        "nan": "not an amount",
        "7.25": "steps of 0.50",
        "4": "limits: 5 to 2,000",
        "2,001": "limits: 5 to 2,000",
        "600 600": "your bankroll is 1,000",
        "5 5 5 5": "1 to 3 hands",
    }
    out = play(WIN, *reasons, "$10", "s", "q", table="5-2000")
    assert in_order(out, *reasons.values(), "You bet 10.", "Bankroll: 1,010.", THANKS)


def test_enter_repeats_the_opening_bet_not_the_doubled_one():
    out = play("6 6 5 T 9 K " + WIN, "7,50", "d", "", "s", table="vegas")
    assert in_order(
        out, "You double your bet to 15.", "[7.50]", "You bet 7.50.", "Bankroll: 1,022.50."
    )


def test_a_casino_round_with_every_move():
    answers = ["10 25", "h", "y", "n", "p", "d", "p", "s", "r"]
    out = play("8 T A 8 6 7 3 K 9", *answers, table="LS")
    assert in_order(
        out,
        "Hand 2 has 16: 10 of spades, 6 of spades. Bet 25.",
        "Hand 1: Take insurance for 5? (y/n)",
        "Insurance comes first.",
        "Insurance loses 5.",
        "Hit, stand, double, split or surrender? (h/s/d/p/r)",
        "Hand 2 has 17. Hit, stand or double? (h/s/d)",
        "Only two cards of equal value can be split.",
        "Hand 3: You give up the hand, and lose 12.50.",
        "Hand 1: 21 beats 18. You win 20!",
        "Hand 2: The dealer's 18 beats your 17. You lose 10.",
        "This round: -7.50. Bankroll: 992.50.",
        "The dealer shuffles.",
    )


@pytest.mark.parametrize(
    ("table", "question"), [("3:2", "Take even money: a sure 1 to 1"), ("6:5", "insurance for 5?")]
)
def test_insuring_a_natural_is_even_money_only_at_three_to_two(table, question):
    assert question in play("A A K 9", "10", table=table)


def test_a_broke_player_is_offered_a_fresh_stake():
    out = play(LOSS + WIN, "1,000", "s", "y", "10", "s", table="5-2000")
    assert in_order(out, "Bankroll: 0.", "new chips", "Bankroll: 1,000.", "Bankroll: 1,010.")


def test_a_table_beyond_the_bankroll_leads_back_to_the_menu():
    assert in_order(play(WIN, "1", table="5000-9000"), "minimum bet is 5,000", "Dealer shows")


@pytest.mark.thorough
def test_the_demo_plays_by_itself_and_follows_its_seed(home):
    first, second = (run("demo", "--seed", 4, "--table", "LS", "--rounds", 30).stdout for _ in "12")
    assert first == second
    assert (first.count("This round:"), "The guess is" in first) == (30, True)
    assert run("demo").stdout.count("Score:") == 1
    assert not home.exists()


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["--table", "S17 H17"], "same rule"),
        (["--name", "1"], "three letters"),
        (["--cards", "Z"], "not a card"),
        (["--rounds", "0"], "--rounds"),
        (["deal"], "No such command"),
    ],
)
def test_bad_usage_exits_with_2(args, message):
    done = run(*args, status=2)
    assert (done.stdout, message in done.stderr) == ("", True)


def test_version():
    assert run("--version").stdout == f"blackjack {__version__}\n"


def test_a_closed_pipe_ends_it_quietly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "demo", "--rounds", "100000"], **pipes) as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.stderr.read(), child.wait(60)) == (b"", 0)


def test_on_a_terminal_it_scrolls_in_colour():
    with Terminal("--plain", "--cards", "Th 9c Ts 9d", size=(80, 80)) as terminal:
        terminal.send("J\rJoe\r1\r\rs\r")
        terminal.wait_for("Play again?")
        assert terminal.cell("A name has").fg == terminal.cell("10♥").fg == "red"
        assert terminal.cell("20 beats 18").fg == "green"
        assert (terminal.cell("10♠").fg, terminal.cell("10♠").bg) == ("black", "brightwhite")
        terminal.send("n\r")
        assert terminal.exit_status() == 0
        assert not re.search(r"\x1b\[(2J|H|\?1049h)", terminal.raw)


@pytest.mark.parametrize(
    ("args", "env"), [(["--plain"], {"NO_COLOR": "1"}), ([], {"TERM": "dumb"})]
)
def test_no_colour(args, env):
    with Terminal(*args, "--name", "Joe", "--cards", "Th 9c Ts 9d", env=env) as terminal:
        terminal.send("x\r1\r")
        terminal.wait_for("Hit or stand?")
        assert set(re.findall(r"\x1b\[([\d;?]*.)", terminal.raw)) <= {"0m", "1m"}


@pytest.mark.thorough
@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 0)])
@pytest.mark.parametrize(
    ("typed", "prompt"),
    [
        ("", "What is your name?"),
        ("Joe\r", "Your choice"),
        ("Joe\rp\rt\r", "Which table?"),
        ("Joe\rp\rt\r1\r", "Your bet"),
        ("Joe\r1\r", "Hit or stand?"),
        ("Joe\r1\rs\r", "Play again?"),
    ],
)
def test_ctrl_c_and_the_end_of_input_at_any_prompt(typed, prompt, key, status):
    with Terminal("--plain", "--no-animations", "--cards", WIN) as terminal:
        terminal.send(typed)
        terminal.wait_for(prompt)
        terminal.send(key)
        assert terminal.exit_status() == status
        assert THANKS in terminal.text


def test_a_bare_locale_still_takes_any_name_and_suit():
    bare = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}
    assert "Welcome, Jos?!" in run(typed="José\n", env=bare).stdout
    assert "Hit." in run("advise", "K♠", "6♥", "--vs", "9", env=bare).stdout


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("redirection", [">&-", ">/dev/full"])
def test_nowhere_to_write_is_an_error_in_one_line(redirection):
    done = subprocess.run(
        f"{shlex.join(COMMAND)} demo {redirection}", shell=True, capture_output=True
    )
    assert (done.returncode, done.stderr[:6], done.stderr.count(b"\n")) == (1, b"Error:", 1)


def test_q_leaves_a_casino_hand():
    assert "You stand" not in play(WIN, "10", "q", "s", table="vegas")
