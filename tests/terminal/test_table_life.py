"""The full screen's chips, cheers and endings, and keys that come early or twice."""

import pytest

from blackjack.screens.actions import action
from blackjack.table.session import Trial
from blackjack.terminal.full_screen import keys
from blackjack.terminal.full_screen import table as table_screen
from tests.helpers import LOSS, WIN, seated
from tests.program import Terminal, play
from tests.terminal.driver import driven, playing


@pytest.fixture
def slow(monkeypatch):
    """Nothing goes on by itself, so each key lands where the test means it to."""
    for name in ("_CARD_PAUSE", "_DEALER_PAUSE"):
        monkeypatch.setattr(table_screen, name, 600)


@driven
async def test_a_bet_typed_during_the_payout_is_taken_whole(slow):
    seated(WIN * 2, "vegas").deal("10")
    async with playing(animations=True) as game:
        await game.pilot.press("s")
        await game.pilot.press(*"125")
        await game.settle()
        await game.pilot.press("enter")
        await game.sees("You bet 125.")


@pytest.mark.parametrize(
    ("bet", "said"),
    [("10 pairs 5", "You put 5 on Perfect Pairs."), ("2x10", "'2x10' is not an amount")],
)
@driven
async def test_letters_do_not_drop_out_of_a_bet(bet, said):
    async with playing(WIN, "side-bets") as game:
        await game.type(bet)
        await game.sees(said)


def test_enter_does_not_overtake_the_digits_before_it():
    with Terminal("--name", "Joe", "--table", "vegas", "--cards", WIN) as terminal:
        terminal.wait_for("Your bet")
        terminal.send("125\r")
        terminal.wait_for("You bet")
        terminal.wait_for("bet 125")


@driven
async def test_moves_typed_ahead_are_not_kept():
    async with playing("2 9 3 9 2 3 4 K", "classic") as game:
        for key in "hhs":
            game.app.view.press(key)
        await game.settle()
        await game.sees("> 7 <")


@driven
async def test_a_held_key_takes_one_card(monkeypatch):
    monkeypatch.setattr(keys, "TIME_TO_SEE", 600)
    async with playing("2 9 3 9 2 3 4 K", "classic") as game:
        for _ in range(3):
            await game.pilot.press("h")
            await game.settle()
        await game.sees("> 7 <")


@pytest.mark.parametrize("bet", ["max", "all in"])
@driven
async def test_a_bet_may_start_with_a_tools_key(bet):
    async with playing(WIN, "vegas") as game:
        for key in [*bet, "enter"]:
            game.app.view.press(key)
        await game.sees("You bet 500.")


@pytest.mark.parametrize("gap", ["none", "after the hand changes"])
@driven
async def test_a_second_key_does_not_play_the_next_hand(gap, monkeypatch):
    seated("8 6 8 T 9 T 7", "vegas", rounds=["10 split"])
    monkeypatch.setattr(keys, "REPEAT_TIME", 600)
    async with playing() as game:
        if gap == "none":
            game.app.view.press("s")
        else:
            await game.press("s")
        await game.pilot.press("s")
        await game.settle()
        await game.sees("> 18 <")


@pytest.mark.thorough
@driven
async def test_the_arrows_change_the_bet_and_its_chips():
    async with playing(WIN, "vegas") as game:
        await game.sees("╰─────────╯", "▐▀▄▀▄▀▌", "Up/Down")
        await game.press("up", "up", "up", "down", "down", "up")
        assert game.text.count("▐▀▄▀▄▀▌") == 3
        await game.press(*["up"] * 20, "enter")
        await game.sees("● bet 500")


@pytest.mark.parametrize(
    ("cards", "moves", "cheer"),
    [("A 9 K 9", "", "BLACKJACK !"), ("6 6 5 T T T", "d", "B I G   W I N")],
)
@driven
async def test_a_blackjack_and_a_big_win_are_cheered(cards, moves, cheer):
    async with playing(cards, "vegas") as game:
        await game.press("enter", *moves)
        await game.sees(cheer)


def test_a_large_bet_alone_is_not():
    assert "B I G" not in play(WIN, "500", "s", table="vegas")


@driven
async def test_a_large_terminal_gets_large_cards():
    async with playing("7h Kc 9d 9", "classic", size=(120, 40)) as game:
        await game.sees("╭─────────╮", "♥   ♥", "WWW")


@pytest.mark.parametrize(
    ("cards", "ending"),
    [(LOSS + WIN * 10, "You take the match!"), (WIN + LOSS * 10, "dealer takes")],
)
@driven
async def test_the_end_of_a_match_is_still_there_after_a_restart(cards, ending):
    seated(cards + WIN, "classic", rounds=["stand"] * 11)
    async with playing(table="classic") as game:
        await game.sees(ending, "Play again?")
        await game.press("enter")
        await game.sees("Joe 0, dealer 0", "h hit")


@driven
async def test_only_keys_that_work_are_offered():
    async with playing(WIN, "classic") as game:
        assert ("? hint" in game.text, "k count" in game.text) == (True, False)
        await game.press("s")
        assert "? hint" not in game.text


def test_line_mode_takes_help_max_all_in_and_a_bare_enter():
    answers = ["help", "max", "", "help", "s", "20.50", "s", "all in"]
    out = play(LOSS * 3, *answers, table="vegas")
    assert out.count("As you play") == 3
    assert out.count("Use h to hit, s to stand") == 2
    assert ("You bet 500." in out, "You bet 479.50." in out, "not a move" in out) == (
        True,
        True,
        False,
    )
    assert "k count" not in play(WIN, "help")


@driven
async def test_a_reading_is_shown_once_and_then_the_table_comes_back():
    first = action("counting.start", count="hi-lo", ask_every=1)
    async with playing(first=first, trial=Trial(3)) as game:
        await game.press("enter", "s")
        await game.type("99")
        await game.sees("Here are the cards", "Esc back")
        await game.press("escape")
        await game.sees("Your bet (5 to 500):  5 ")


@driven
async def test_side_bets_are_chosen_once_and_go_with_each_bet():
    async with playing(WIN * 2, "side-bets") as game:
        await game.press("b")
        await game.type("900")
        await game.sees("Esc back", "1 to 50")
        await game.type("5")
        await game.press("enter", "s", "enter")
        await game.sees("You put 5 on Perfect Pairs.", "s stand")


def test_line_mode_offers_the_side_bets_again():
    out = play(WIN * 2, "10 PP 5", "s", "", table="side-bets")
    assert "[10, Perfect Pairs 5]:" in out
    assert out.count("You put 5 on Perfect Pairs.") == 2
