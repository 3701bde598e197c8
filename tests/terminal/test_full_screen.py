import signal
import termios

import pytest

from blackjack.storage.files import data_path
from blackjack.terminal.full_screen import keys
from blackjack.terminal.full_screen import table as table_screen
from tests.helpers import ELEVEN_CARDS, LOSS, TIE, TWELVE_HANDS, WIN, seated
from tests.program import Terminal, report
from tests.terminal.driver import driven, playing

SIZES = [(80, 24), (60, 20)]


@driven
async def test_a_whole_match_from_the_name_to_the_sweep():
    async with playing(WIN * 9 + TIE + WIN + LOSS, name=None) as game:
        await game.type("J2")
        await game.sees("at least three letters")
        await game.type("Joe")
        await game.press("x")
        await game.sees("Welcome, Joe!", "Please choose 1, p, l, c, y, 2 or q.")
        await game.press("2")
        await game.sees("The aim:", "One deck")
        await game.press("escape", "1")
        await game.sees("Dealer 9", "░░░░░", "> 20 <", "h hit", "s stand")
        await game.press("s")
        await game.sees("clap!", "Joe 1, dealer 0", "Play again?")
        await game.press(*["enter", "s"] * 10)
        await game.sees("C L E A N  S W E E P", "Joe 10, dealer 0")
        await game.press("y", "S")
        await game.sees("Joe 0, dealer 1")
        assert "clap!" not in game.text


@pytest.mark.thorough
@pytest.mark.parametrize("size", SIZES)
@driven
async def test_a_split_round(size):
    async with playing("8h 6d 8s Tc 3h Kd Tc 2c", "vegas", size=size) as game:
        await game.type("10")
        await game.sees(
            "p split", "Bankroll 990", "Six decks. Blackjack pays 3 to 2. Bets 5 to 500.", "308"
        )
        await game.press("p", "d")
        await game.sees("bet 20", "bet 10", "Bankroll 970", "K♦")
        assert "p split" not in game.text
        await game.press("s")
        await game.sees("win +20", "tie", "Bankroll 1,020", "Your bet (5 to 500):  10 ")


@driven
async def test_a_round_takes_three_keys_and_enter_never_plays_a_move():
    async with playing("T 9 2 9 8", "vegas") as game:
        await game.press("enter", "enter", "enter", "x")
        await game.sees("> 12 <", "You can hit, stand or double", "Use h to hit")
        await game.press("h", "s")
        await game.sees("win +5")


@driven
async def test_the_mouse_plays_too():
    async with playing("T A 9 7") as game:
        await game.click("p  Play")
        await game.click("Table with bets")
        await game.click("Atlantic City")
        await game.sees("Atlantic City", "Your bet (5")
        await game.click("Enter deal")
        await game.sees("Take insurance for 2.50?")
        await game.click("n decline")
        await game.click("s stand")
        await game.sees("win +5")


@pytest.mark.thorough
@driven
async def test_ones_own_rules_bad_bets_and_a_fresh_stake():
    async with playing(LOSS) as game:
        await game.press("p", "t", "tab")
        await game.type("[b]")
        await game.sees("'[b]' is not a rule word")
        await game.press("ctrl+u")
        await game.type("2D 5-999.5")
        await game.type("1.25")
        await game.sees("Two decks", "steps of 0.50")
        await game.type("999")
        await game.press("s", "enter")
        await game.sees("new chips", "Bankroll 1 ")
        await game.press("y")
        await game.sees("Bankroll 1,001")
        await game.press("m")
        await game.sees("Play the classic game")


@pytest.mark.thorough
@pytest.mark.parametrize("size", SIZES)
@driven
async def test_twelve_hands_stay_readable(size):
    async with playing(TWELVE_HANDS, "vegas", size=size) as game:
        await game.type("5 5 5")
        await game.press(*"pppssss" * 2, *"pppsss")
        await game.sees("Dealer  7♦ ??", "> Hand 12", "h hit", "q quit")
        assert game.text.count("8♠ 10♥") == game.text.count("(18) bet 5") == 12
        await game.press("s")
        assert game.text.count("(18) win +5") == 12


@pytest.mark.thorough
@pytest.mark.parametrize("size", SIZES)
@driven
async def test_eleven_cards_stay_readable_through_a_resize(size):
    async with playing(ELEVEN_CARDS, "classic", size=size) as game:
        await game.press(*"h" * 9)
        for width, height in (size, (120, 40), (20, 5), (60, 20), (80, 24)):
            await game.pilot.resize_terminal(width, height)
            await game.settle()
            if width >= 60:
                await game.sees("h hit", *ELEVEN_CARDS.split()[4:])
                assert ("╭" in game.text) == (width >= 80)


@driven
async def test_keys_during_an_animation_skip_it_and_play_nothing(monkeypatch):
    monkeypatch.setattr(table_screen, "_CARD_PAUSE", 600)
    monkeypatch.setattr(keys, "TIME_TO_SEE", 600)
    monkeypatch.setattr(keys, "REPEAT_TIME", 600)
    async with playing("T 9 2 9 8", "vegas", animations=True) as game:
        await game.pilot.press("enter")
        await game.sees("bet 5")
        assert "10♠" not in game.text
        for key in "hhs":
            await game.pilot.press(key)
            await game.settle()
        await game.sees("> 12 <", "h hit")
        assert len(game.app.in_view.felt.table.hands[0].cards) == 2


@driven
async def test_the_animation_setting_is_remembered():
    async with playing(table="vegas", animations=None) as game:
        await game.press("a")
        await game.sees("Animation is off.")
    async with playing(table="vegas", animations=None) as game:
        assert not game.app.in_view.felt.is_animated


@driven
async def test_an_unfinished_hand_comes_first_and_another_window_is_noticed():
    other = seated("T 9 2 9 8 " + WIN, "vegas")
    other.deal("10")
    async with playing(table="classic", name=None) as game:
        await game.press("enter")
        await game.sees("unfinished", "> 12 <")
        other.catch_up()
        other.play("hit")
        await game.press("h")
        await game.sees("another window", "> 20 <")
        await game.press("s", "enter")
        await game.sees("First to ten", "Joe 0, dealer 0")


@driven
async def test_a_damaged_database_is_set_aside_when_asked(home):
    home.mkdir()
    data_path().write_text("junk" * 999)
    async with playing() as game:
        await game.sees("damaged", "Set the file aside")
        await game.press("y")
        await game.sees("Welcome, Joe!")
    assert (home / "blackjack.db.damaged-1").read_text() == "junk" * 999


@driven
async def test_ascii():
    async with playing("Th 9c 2d 9", "vegas", ascii=True) as game:
        await game.press("enter")
        await game.sees("|10h  |")
        assert game.text.isascii()
        await game.press("i")
        assert game.text.isascii()


@pytest.mark.thorough
@pytest.mark.parametrize("way_out", ["q", "\x03", "\x04", signal.SIGTERM, signal.SIGHUP])
def test_a_terminal_gets_the_full_screen_and_is_restored(way_out):
    seated(WIN, "vegas").deal("10")
    with Terminal("--name", "Joe") as terminal:
        terminal.wait_for("s stand")
        assert not termios.tcgetattr(terminal.child.child_fd)[3] & termios.ICANON
        terminal.send(way_out) if isinstance(way_out, str) else terminal.child.kill(way_out)
        terminal.wait_for("Thank you for playing!")
        assert termios.tcgetattr(terminal.child.child_fd)[3] & termios.ICANON
        assert terminal.exit_status() == 0
        for set_up, undone in (("?1049h", "?1049l"), ("?25l", "?25h"), ("?1000h", "?1000l")):
            assert terminal.raw.rindex(set_up) < terminal.raw.rindex(undone)
    assert report("stats")["in_play"] == "10.00"


@pytest.mark.thorough
def test_rounds_ends_the_full_screen_and_leaves_the_result():
    with Terminal(
        "--name", "Joe", "--table", "classic", "--cards", "A 9 K 9", "--rounds", "1"
    ) as t:
        assert t.exit_status() == 0
        assert "Result: win." in t.text


def test_a_tiny_terminal_gets_line_mode():
    with Terminal("--name", "Joe", "--table", "classic", "--cards", WIN, size=(8, 24)) as terminal:
        terminal.wait_for("Hit or stand?")
        assert "?1049h" not in terminal.raw


@driven
async def test_a_typed_bet_survives_commands_and_stray_letters():
    async with playing(WIN, "vegas") as game:
        await game.press(*"100", "k", "c", "n", "y", "s")
        await game.sees("Bet an amount")
        await game.press("enter")
        await game.sees("bet 100")


@pytest.mark.thorough
@driven
async def test_a_hint_with_no_room_opens_as_a_page():
    async with playing(TWELVE_HANDS, "vegas", size=(60, 20)) as game:
        await game.type("5 5 5")
        await game.press(*"pppssss" * 2, *"ppp", "question_mark")
        await game.sees("Coach: Stand.", "your 5.", "Esc back")
        await game.press("escape", *"hsss")
        await game.sees("This round: +50")


@driven
async def test_a_drills_questions_can_be_backed_out_of():
    async with playing() as game:
        await game.press("l", "d", "6")
        await game.sees("Which other table?")
        await game.press("escape", "escape", "escape")
        await game.sees("Play the classic game")
