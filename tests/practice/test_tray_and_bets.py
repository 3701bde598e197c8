"""The discard tray and its drill, and the drill of bets."""

from random import Random
from types import SimpleNamespace

import pytest

from blackjack.counting.tray import Tray, tray_of
from blackjack.engine.errors import BlackjackError
from blackjack.practice.drills.bets import BetDrill
from blackjack.practice.drills.decks_left import TrayDrill
from blackjack.practice.plan import DrillPlan
from blackjack.practice.question import Question
from blackjack.strategy.counters_game import CountersGame, usual_ramp
from blackjack.strategy.counting import SYSTEMS, CountSystem
from blackjack.strategy.ramp import Ramp
from blackjack.terminal.drawing import tray
from tests.program import run


def test_a_tray_tells_only_the_nearest_eighth_of_a_deck():
    levels = [tray_of(cards, 6).discarded for cards in (126, 127, 133, 134)]
    assert levels == [2.375, 2.5, 2.5, 2.625]
    assert tray_of(130, 6).in_words == "about two and a half decks"
    assert tray_of(40, 1).in_words == "about three quarters of a deck"
    assert tray.in_a_line(1.625, 3, ascii=True).plain == "[####|##:.|....]"


@pytest.mark.parametrize("ascii", [False, True])
@pytest.mark.parametrize("decks", range(1, 9))
def test_each_eighth_looks_different_and_no_number_is_shown(decks, ascii):
    levels = [eighths / 8 for eighths in range(8 * decks + 1)]
    lines = {tray.in_a_line(level, decks, ascii=ascii).plain for level in levels}
    blocks = {tuple(map(str, tray.upright(level, decks, ascii=ascii))) for level in levels}
    assert len(lines) == len(blocks) == len(levels)
    assert all(len(block) <= 9 and set(map(len, block)) == {7} for block in blocks)
    drawn = "".join([*lines, *map("".join, blocks)])
    assert not any(map(str.isdigit, drawn))
    assert drawn.isascii() == ascii


@pytest.mark.parametrize(
    ("shown", "right", "wrong"),
    [
        (Tray(2.5, 6), ["3", "4", "3,5", "3 1/2", "3½"], ["2.5", "4.1", "2.9"]),
        (Tray(0.75, 2), ["1", "1.5"], ["0.75", "1.6"]),
        (Tray(0.375, 1), [".5", "3/4"], ["1", "0.4"]),
    ],
)
def test_the_decks_left_are_right_within_the_tolerance_and_the_truth_is_told(shown, right, wrong):
    drill, question = TrayDrill(DrillPlan("decks-left"), Random(1)), Question("", tray=shown)
    for answer in right + wrong:
        feedback = drill.judge(question, answer)
        assert feedback.right == (answer in right), answer
        assert f"{shown.decks - shown.discarded:g}" in feedback.recap
    for answer, reason in {"7": "too many", "-1": "not a number", "1/0": "not a number"}.items():
        with pytest.raises(BlackjackError, match=reason):
            drill.judge(question, answer)


def test_line_mode_gives_the_tray_in_words_only_when_asked():
    args = "practice", "--name", "Joe", "--drill", "decks-left", "--ascii", "--seed", 1
    assert "Discard tray" not in run(*args, typed="q\n").stdout
    assert "Discard tray: about" in run(*args, typed="?\nq\n").stdout


@pytest.mark.parametrize(
    ("count", "ramp"),
    [
        ("hi-lo", "1:1,2:4,3:8,4:12"),
        ("zen", "2:1,3:4,5:8,7:12"),
        ("ko", "-4:1,-3:4,1:8,4:12"),
    ],
)
def test_the_usual_ramp_is_fitted_to_the_count(count, ramp):
    assert str(usual_ramp(CountSystem.parse(count), 6)) == ramp


@pytest.mark.parametrize("decks", [1, 2, 8])
@pytest.mark.parametrize("count", SYSTEMS)
def test_the_usual_ramp_always_rises(count, decks):
    ramp = usual_ramp(CountSystem.parse(count), decks)
    assert Ramp.parse(str(ramp)) == ramp


def test_bets_are_asked_on_every_step_and_judged_by_units_and_hands():
    drill = BetDrill(DrillPlan().given(drill="bets", count="ko", ramp="-9:0,-4:1,4:2x6"), Random(1))
    asked = {each.figures[0]: each for each in (drill.ask(None, None) for _ in range(200))}
    assert sorted(asked) == list(range(-7, 8))
    assert asked[4].text.startswith("The running count is +4.")
    tried = ["0", "1", "2x1", "6", "12", "2x6", "6 6", "3x6"]
    for count, right in {-5: ["0"], -4: ["1"], 3: ["1"], 4: ["2x6", "6 6"]}.items():
        assert [answer for answer in tried if drill.judge(asked[count], answer).right] == right
    assert drill.judge(asked[4], "6").text == (
        "No: at +4, bet 2 hands of 6 units. Your bets, by running count: "
        "sit out below -4; 1 unit from -4; 2 hands of 6 units from +4."
    )


def test_line_modes_menu_has_the_counting_drills_under_count():
    out = run("--name", "Joe", typed="c\nd\n9\n5\n\n1:1,2:3\nq\n").stdout
    order = ["c  Count", "2  Countdown", "Please choose", "3 units from +2", "Question 1"]
    assert sorted(order, key=out.index) == order


def test_the_bet_drill_asks_about_leaving():
    game = CountersGame.of(leave_below=-1)
    drill = BetDrill(SimpleNamespace(game=game, count=game.count, bet=None), Random(1))
    asked = {int(each.figures[0]): each for each in (drill.ask(None, None) for _ in range(99))}
    assert drill.judge(asked[-2], "0").text == "Right: at -2, leave."
    assert not drill.judge(asked[-1], "0").right
