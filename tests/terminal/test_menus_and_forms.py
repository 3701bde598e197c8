"""Forms that keep up with fast fingers."""

from textual import events

from blackjack import Rules
from tests.terminal.driver import driven, playing


async def burst(game, *keys):
    """All at once, as a slow connection delivers them."""
    for key in keys:
        game.app.post_message(events.Key(key, key if len(key) == 1 else None))
    for _ in keys:
        await game.settle()


@driven
async def test_what_is_typed_goes_to_the_field_just_reached():
    async with playing() as game:
        await game.press("c", "s")
        await game.sees("Other players")
        await burst(game, "down", "down", "4", "tab", "k", "o", "enter")
        await game.sees("Your bet", "Counting: ko")
        assert len(game.app.in_view.felt.table.bankrolls) == 5


@driven
async def test_quick_arrows_change_the_rule_just_reached():
    async with playing() as game:
        await game.press("p", "t", "f")
        await game.sees("Make your own table")
        await burst(game, "down", "right", "down", "left")
        await game.sees("< 6 >", "< 6 to 5 >", "< stands >")
        await burst(game, "enter")
        await game.sees("Your bet")
        assert game.app.in_view.felt.table.rules == Rules.parse("vegas 6:5 S17")


@driven
async def test_side_bets_leave_the_rule_form_with_the_bets_and_come_back():
    async with playing() as game:
        await game.press("p", "t", "f")
        await game.sees("Make your own table")
        await burst(game, *["down"] * 13, "left", "left")
        await game.sees("< none: first to ten >")
        await game.sees(without="Side bet")
        await burst(game, "right")
        await game.sees("Side bet")
        await burst(game, "down", "right")
        await game.sees("< 1 to 100 >", "< pays 25, 12, 6 >")


@driven
async def test_unusual_rules_are_not_cut_from_the_top_of_the_table():
    async with playing(table="OBO ES 5CC") as game:
        await game.sees("Six decks. Early surrender. No hidden card. Five cards win.")
