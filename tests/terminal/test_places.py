"""Home, and what its places lead to, in both modes and on the smallest screen."""

import pytest

from blackjack.screens.actions import action
from tests.helpers import WIN, seated
from tests.program import play, run
from tests.terminal.driver import driven, playing

SIZES = [(80, 24), (40, 12)]
HOME = ["b  Back to your table", "1  Play the classic game", "h  Today's hands"]
HOME += ["p  Play", "l  Learn", "c  Count", "y  You"]


def typing(*lines):
    return run("--name", "Joe", typed="".join(f"{line}\n" for line in lines)).stdout


@pytest.mark.parametrize("size", SIZES)
@driven
async def test_the_fullest_home_needs_no_scrolling(size):
    seated(WIN, "vegas", rounds=["10 stand"])
    async with playing(size=size) as game:
        await game.sees("Welcome back, Joe!", *HOME, "2 rules", "q quit")
        assert ("For card counters" in game.text) == (size == (80, 24))
        await game.press("up", "up")
        await game.sees("> c  Count", "For card counters")


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_home_fits_in_line_mode(monkeypatch, width, height):
    monkeypatch.setenv("COLUMNS", str(width))
    seated(WIN, "vegas", rounds=["10 stand"])
    out = typing()
    home = out[out.index("Welcome back") : out.index("(2 rules, q quit):")]
    assert all(entry in home for entry in HOME)
    assert sum(len(row) // (width + 1) + 1 for row in home.splitlines()) <= height


@pytest.mark.parametrize(
    ("typed", "held"),
    [("16", "hard 16"), ("Soft 18", "soft 18"), ("s13", "soft 13"), ("8 8", "a pair of 8s")],
)
def test_line_mode_takes_a_keypads_label(typed, held):
    out = typing("l", "w", "1", typed, "10")
    assert "  5   6   7   8   9   10  11  12  13  14  15  16  17  18  19  20\n" in out
    assert out.count("That is not one of these.") == 1
    assert f"{held.capitalize()} against a ten" in out


@pytest.mark.parametrize("size", SIZES)
@driven
async def test_a_keypad_takes_typing_arrows_and_clicks(size):
    async with playing(size=size) as game:
        await game.press("l", "w")
        await game.sees(">5   6   7", "Soft 13  Soft 14")
        await game.type("21")
        await game.sees("That is not one of these.")
        await game.type("soft 18")  # its t is also the key for another table
        await game.sees("You hold soft 18", "show?")
        await game.press("right", "right", "left", "enter")
        await game.sees("Soft 18 against a 3")
        await game.press("a")
        await game.click("12")
        await game.type("a")
        await game.sees("Hard 12 against an ace")
        await game.press("a")
        await game.type("8,8")
        await game.sees("a pair of 8s")


@driven
async def test_up_and_down_go_by_a_keypads_rows():
    async with playing() as game:
        await game.press("l", "w", "right", "right", "down")
        await game.sees(">Soft 14")
        await game.press("up")
        await game.sees(">7 ")


def test_the_trip_in_line_mode():
    out = typing("l", "c", "vegas", "2", "1", "", "n", "c")
    order = ["400 rounds", "n: Next", "100 rounds", "Learn the chart", "Stand against 4"]
    assert sorted(order, key=out.index) == order


@pytest.mark.parametrize("size", SIZES)
@driven
async def test_the_trip_on_the_full_screen(size):
    async with playing(size=size) as game:
        await game.press("l", "c", "enter", "down")
        await game.type("1")
        await game.sees("Hours", "100 rounds", "On average")
        await game.press("n", "c")
        await game.sees("Your wallet card", "Stand against 4")
        await game.press("end")
        await game.sees("Split against 2")
        await game.press("q", "q", "q")
        await game.sees("Which table will you play at?")


def test_the_tours_first_stop_guides_each_move_in_line_mode():
    before_each_move = typing("l", "t", "", "s", "h").split("Hit or stand?")[:-1]
    advised = [said.splitlines()[-1].split(", so ")[1].split(":")[0] for said in before_each_move]
    assert advised == ["stand", "hit", "stand"]


@pytest.mark.parametrize("size", SIZES)
@driven
async def test_the_tours_first_stop_guides_each_move_on_the_full_screen(size):
    async with playing(first=action("lessons.tour"), size=size) as game:
        await game.press("enter", "enter")
        await game.sees("take your 20 over 21")
        await game.press("s", "enter")
        await game.sees("take your 8 over 21", without="your 20")
        await game.press("h")
        await game.sees("take your 18 over 21", without="your 8")


def test_the_chart_has_its_key_in_line_mode():
    assert "S stand" in play("T 9 6 9", "10", "t", table="vegas")


@driven
async def test_the_chart_has_its_key_on_the_full_screen():
    async with playing("T 9 6 9", "vegas") as game:
        await game.press("enter", "t")
        await game.sees("S stand", "H hit")


def test_a_hint_in_line_mode_says_how_to_get_its_figures():
    _, hint, figures, *_ = play("T 9 6 9", "?", "?").split("Hit or stand?")
    assert "Type ? again for figures." in hint
    assert "%" in figures
    assert "Type ?" not in figures
