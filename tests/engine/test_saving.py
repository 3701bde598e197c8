import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import BlackjackError, Deck, Game, Rules
from blackjack.engine.cards import PACK
from tests.engine.crowds import crowd, crowded_commands, seeds, some_bets, some_move
from tests.helpers import DATA, any_rules, dealt


def next_command(table, random):
    if table.actions:
        move = some_move(table, random)
        return lambda game: game.play(move)
    if not table.bankrolls:
        return lambda game: game.deal(bet=[5, 5, 5] if table.rules.has_bets else None)
    if random.random() < 0.3 and len(table.bankrolls) > 1:
        return lambda game: game.leave(next(iter(table.bankrolls)))
    if bets := some_bets(table, random) if random.random() < 0.8 else None:
        return lambda game: game.deal(bet=bets)
    name = f"Guest {random.random()}"
    return lambda game: game.join(name, 70) if len(table.bankrolls) < 7 else None


def alone(rules, seed):
    return Game(rules, deck=Deck.shuffled(packs=rules.packs, seed=seed), bankroll=5000)


def stacked(rules, seed):
    return Game(rules, deck=Deck.stacked(Random(seed).choices(PACK, k=25), seed=seed))


@settings(max_examples=60)
@given(any_rules(), seeds, st.sampled_from([alone, crowd, stacked]))
def test_a_save_and_load_before_every_command_changes_nothing(rules, seed, start):
    game, reloaded, random = start(rules, seed), start(rules, seed), Random(seed)
    for _ in range(50):
        reloaded = Game.load(reloaded.save())
        assert repr(reloaded.table) == repr(game.table)
        assert reloaded.render(show_dealers_hand=True) == game.render(show_dealers_hand=True)
        command = next_command(game.table, random)
        assert command(reloaded) == command(game)


def test_a_round_that_needs_a_spare_pack_is_saved_too():
    deck = Deck.shuffled(seed=1)
    for _ in range(40):
        deck.draw()
    game = Game(Rules.parse("1D 95%"), deck=deck, players=dict.fromkeys("ABCDEFG", 99))
    assert "spare pack" in repr(game.deal(bet=dict.fromkeys("ABCDEFG", 5)))
    loaded = Game.load(game.save())
    while game.table.actions:
        move = game.table.actions[0]
        assert loaded.play(move) == game.play(move)


def test_an_unseeded_game_keeps_its_shoe_but_not_its_later_shuffles():
    text = Game().save()
    rounds = []
    for game in (Game.load(text), Game.load(text)):
        rounds.append([])
        for _ in range(9):
            rounds[-1].append(game.deal())
            while game.table.actions:
                game.play("stand")
    assert (rounds[0][0] == rounds[1][0], rounds[0] == rounds[1]) == (True, False)


def test_the_first_format_keeps_loading():
    game = Game.load((DATA / "saved-game-1.json").read_text("utf-8"))
    assert (game.table.player, game.table.bankrolls) == ("Bob", {"Ann": 80, "Bob": 245})
    game.play("stand")
    assert [str(hand) for hand in game.table.hands] == ["8♥ 10♣ (18)", "8♦ 9♣ (17)", "10♠ 9♠ (19)"]
    assert game.table.bankrolls == {"Ann": 110, "Bob": 255}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer"),
        ({"rules": f"{Rules.parse('vegas')} ZZ=3-1"}, "newer"),
        ({"format": "1"}, "damaged"),
        ({"rules": "vegas"}, "damaged"),
        ({"moves": ["stand", "stand"]}, "damaged"),
        ({"stacked": False, "shoe": "As " * 7}, "too many"),
        ({"shoe": "Ts"}, "shuffle is missing"),
        ({"shuffles": ["As"]}, "damaged"),
        ({"seats": [[None, "NaN"]]}, "damaged"),
        ({"seats": [[None, "5"]]}, "damaged"),
        ({"seats": [["Ann", "100"], ["Bob", "250"], ["Ann", "100"]]}, "already at the table"),
        ({"seats": [[None, "100"], ["Ann", "100"]]}, "damaged"),
        ({"seen": [0]}, "damaged"),
        ({"random_state": "A" * 3332 + "AA=="}, "damaged"),
        ({"discards": "As " * 70_000}, "200,000 characters"),
    ],
)
def test_text_that_is_not_a_sound_save_is_refused(change, cause):
    with pytest.raises(BlackjackError, match=cause):
        Game.load(json.dumps(json.loads(dealt("T 9 T 9 2").save()) | change))


@pytest.mark.parametrize(
    "text", ["", "null", "[]", "{}", pytest.param("[" * 99_999, id="deep"), None, 7, b"\xff"]
)
def test_so_is_anything_else(text):
    with pytest.raises(BlackjackError):
        Game.load(text)


anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["", "Ann", "5", "As"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=6,
)


@settings(max_examples=400)
@given(seeds, st.data())
def test_a_save_with_any_one_part_replaced_is_refused_or_plays_on(seed, data):
    game = crowd(Rules.parse("1D"), seed % 5)
    next(crowded_commands(game, Random(seed), 3), None)
    saved = json.loads(game.save())
    saved[data.draw(st.sampled_from(sorted(saved)))] = data.draw(anything)
    with suppress(BlackjackError):
        game = Game.load(json.dumps(saved))
        while game.table.actions:
            game.play(game.table.actions[-1])
        assert Game.load(game.save()).table == game.table


def test_winnings_past_the_largest_opening_bankroll_are_loaded():
    game = dealt("T 9 T 9", bankroll=10**15, moves="stand")
    assert Game.load(game.save()).table.bankroll == 10**15 + 10
