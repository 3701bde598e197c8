"""A newcomer's first visit meets no rule code. tests/web has the same walk in a browser."""

import pytest

from blackjack import Rules
from blackjack.app.local import Options
from blackjack.table.session import Trial
from blackjack.terminal.full_screen.app import FullScreen
from tests.program import run
from tests.rule_codes import rule_codes
from tests.terminal.driver import Driver, driven


def test_every_code_of_a_table_would_be_noticed():
    words = str(Rules())
    assert rule_codes(f"Table: {words}.") == words.split()
    assert rule_codes("P8 H16 at 11:15, paying 3 to 2") == ["P8", "H16"]


def test_in_line_mode():
    path = {
        "Welcome, Joe!": ["Joe"],
        "First to ten wins": ["2", "1", "i", "?", "s", "m"],
        "1 of 3 stars": ["l", "t", "", "?", *"sssss", "m"],
        "You bet 10": ["p", "t", "", "10", "?", "h", "s", "m"],
        "Question 2 of 20": ["l", "d", "", "h", "q"],
        "Round 1,": ["y", "r", "r", "1", "", "", "q"],
        "Thank you for playing!": ["q"],
    }
    typed = "".join(f"{answer}\n" for answers in path.values() for answer in answers)
    out = run("--plain", "--seed", "1", typed=typed).stdout
    assert sorted(path, key=out.index) == list(path)
    assert rule_codes(out) == []


def test_the_codes_are_there_for_the_asking():
    out = run("--name", "Joe", "--table", "vegas", typed="i\ncodes\n").stdout
    assert out.index("Type codes") < out.index(str(Rules.parse("vegas")))


class Beginner(Driver):
    async def go(self, keys, landmark):
        for key in keys.split():
            await self.press(key)
            assert rule_codes(self.text) == [], self.text
        await self.sees(landmark)
        assert rule_codes(self.text) == [], self.text


@pytest.mark.thorough
@driven
async def test_on_the_full_screen():
    app = FullScreen(Options(trial=Trial(1), animations=False))
    # Tall enough for the whole record, so that nothing is scrolled out of sight.
    async with app.run_test(size=(80, 80)) as pilot:
        game = Beginner(pilot)
        await game.go("", "What is your name?")
        await game.go("J o e enter", "Welcome, Joe!")
        await game.go("1", "First to ten wins")
        await game.go("i", "The aim")
        await game.press("c")
        await game.sees("NRSA")
        await game.go("escape question_mark", "Coach:")
        await game.go("s m l t", "Short stops")
        await game.go("enter", "Your aim")
        for _ in range(14):
            if "Next stop" not in game.text:
                await game.go("s" if "h hit" in game.text else "enter", "Tour 1 of 9")
        await game.sees("Next stop")
        await game.go("m p t", "Atlantic City")
        await game.go("enter", "Your bet")
        await game.go("enter question_mark", "Coach:")
        await game.go("s m l d", "Hard hands")
        await game.go("enter h", "of 20")
        await game.go("q y r", "Recent rounds")
        await game.go("q q", "Play the classic game")
        await game.press("q")
    farewell = " ".join(part.text for part in app.last_screen().parts)
    assert "You won" in farewell
    assert rule_codes(farewell) == []
