import math
import warnings
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from blackjack import BlackjackError, Deck, Game, Rules, events
from blackjack.engine import long_run
from blackjack.engine.cards import PACK
from tests.rl.policies import DECLINE, DOUBLE, HIT, INSURE, MOVES, SPLIT, STAND
from tests.rl.test_single import writing_in

ID = "blackjack.rl:BlackjackShoe-v0"
BET_1, BET_2, BET_4, BET_8 = range(7, 11)
ONLY_BETS = [0] * 7 + [1] * 4
HI_LO, KO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1), (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)


@pytest.fixture
def stacked(stack):
    def make(cards, **options):
        stack(f"{cards} 9 9 9 9")  # a stack that is used up is shuffled
        env = gymnasium.make(ID, **options)
        env.reset(seed=0)
        return env

    return make


def any_legal(info, random):
    return random.choice(np.flatnonzero(info["action_mask"]).tolist())


@pytest.mark.parametrize(
    "options",
    [{}, {"table": "CSM", "count": None}, {"table": "ENHC LS", "count": "ko", "bets": [3]}],
)
@pytest.mark.parametrize("mode", ["ansi", "rgb_array"])
def test_gymnasiums_checker_passes_it_without_a_warning(mode, options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(ID, render_mode=mode, **options).unwrapped)


def test_a_shoe_begins_with_a_bet():
    env = gymnasium.make(ID, table="vegas", count="hi-lo", bets=(1, 2, 4, 8))
    observation, info = env.reset(seed=1)
    assert observation.tolist() == [0] * 10 + [30, 0, 23]
    assert info["action_mask"].tolist() == env.unwrapped.action_masks().tolist() == ONLY_BETS


def test_the_step_that_ends_a_round_has_all_of_its_net(stacked):
    env = stacked("8 6 8 T 3 K A T")
    observation, reward, *_, info = env.step(BET_4)
    assert (observation.tolist(), reward) == ([16, 6, 0, 2, 1, 1, 1, 1, 0, 0, 30, 3, 23], 0)
    assert info["action_mask"].tolist() == [1] * 4 + [0] * 7
    assert [env.step(action)[1] for action in (SPLIT, DOUBLE)] == [0, 0]
    observation, reward, over, _, info = env.step(STAND)
    assert (reward, over, info["action_mask"].tolist()) == (12, False, ONLY_BETS)
    assert observation.tolist() == [0] * 10 + [29, 0, 23]


@pytest.mark.parametrize(("cards", "net"), [("A 9 K 7", 12), ("9 T 7 A", -8), ("A T K A", 0)])
def test_a_round_that_the_deal_ends_rewards_the_bet(stacked, cards, net):
    _, reward, over, _, info = stacked(cards).step(BET_8)
    assert (reward, over, info["action_mask"].tolist()) == (net, False, ONLY_BETS)


@pytest.mark.parametrize(("action", "net"), [(INSURE, 0), (DECLINE, -2)])
def test_insurance_comes_before_a_natural_under_an_ace(stacked, action, net):
    env = stacked("T A 9 K")
    assert env.step(BET_2)[1] == 0
    assert env.step(action)[1] == net


def test_an_illegal_action_bets_the_least_or_declines_or_stands(stacked):
    env = stacked("T A 9 7", bets=(8, 2, 4))
    steps = [env.step(action) for action in (HIT, 7, 7)]
    assert [(step[1], step[4]["illegal_action"]) for step in steps] == [
        (0, True),
        (0, True),
        (2, True),
    ]


@pytest.mark.parametrize(("count", "down", "shown"), [("hi-lo", 3, 4), ("ko", 3, 5)])
def test_the_hole_card_counts_once_it_is_shown(stacked, count, down, shown):
    env = stacked("2 6 4 5 7", table="1D", count=count)
    assert env.step(BET_1)[0][10] - 30 == down
    assert env.step(STAND)[0][10] - 30 == shown


@pytest.mark.parametrize("seed", range(30))
def test_nothing_shown_depends_on_the_hole_card_or_the_cards_to_come(stack, seed):
    def shown(cards, actions):
        stack(cards)
        env = gymnasium.make(ID, table="1D", render_mode="ansi").unwrapped
        steps = [env.reset(seed=0), *(env.step(action) for action in actions)]
        return repr(steps), env.render(), env._picture().tobytes()

    random = Random(seed)
    cards, actions = random.sample(PACK, len(PACK)), []
    deck = Deck.stacked(cards)
    game = Game(Rules.parse("1D"), deck=deck)
    while len(actions) <= seed % 8 or not game.table.hole_card_down:
        if game.table.actions:
            actions.append(MOVES.index(random.choice(game.table.actions)))
            game.play(MOVES[actions[-1]])
        else:
            hole = len(cards) - len(deck) + 3
            actions.append(BET_2)
            game.deal(bet=10)
    unseen = [hole, *range(len(cards) - len(deck), len(cards))]
    upcard, has_peeked = game.table.dealer.cards[0], "insure" not in game.table.actions
    others = cards.copy()
    while others[hole].value == cards[hole].value or (
        has_peeked and {upcard.value, others[hole].value} == {1, 10}
    ):
        for place, source in zip(unseen, random.sample(unseen, len(unseen)), strict=True):
            others[place] = cards[source]
    assert shown(others, actions) == shown(cards, actions)


def count_of(shown, tags, packs):
    running = sum(tags[card.value - 1] for card in shown)
    if tags is KO:
        return running - 4 * (packs - 1)
    return math.floor(running * 52 / max(52 * packs - len(shown), 1))


@pytest.mark.parametrize(
    ("table", "count", "tags"),
    [
        ("vegas", "hi-lo", HI_LO),
        ("2D 6:5 LS RSA 7.5-60", "ko", KO),
        ("1D OBO ES 5CC", "hi-lo", HI_LO),
        ("1D 95%", "hi-lo", HI_LO),  # which often runs out in a round
    ],
)
def test_it_plays_each_shoe_as_the_engine_does_for_money(monkeypatch, table, count, tags):
    def shoe(*_):
        return Deck.shuffled(packs=rules.packs, seed=seed)

    monkeypatch.setattr(long_run, "DrawnAtRandom", shoe)
    rules, random = Rules.parse(table), Random(1)
    env, unit = gymnasium.make(ID, table=rules, count=count), rules.bet_limits[0]
    for seed in range(30 // rules.packs):
        game, shown, over = Game(rules, deck=shoe(), bankroll=10**6), [], False
        _, info = env.reset(seed=seed)
        while not over:
            action = any_legal(info, random)
            observation, reward, over, truncated, info = env.step(action)
            is_bet = action >= BET_1
            happened = (
                game.deal(bet=unit * 2 ** (action - 7)) if is_bet else game.play(MOVES[action])
            )
            shuffles = [each.source for each in happened if isinstance(each, events.Shuffled)]
            shown += [each.card for each in happened if hasattr(each, "card")]
            seen = game.table
            if shuffles:
                held = [card for hand in (*seen.hands, seen.dealer) for card in hand.cards]
                shown = [] if "shoe" in shuffles else held
            assert (reward, over) == (float((seen.net or 0) / unit), "shoe" in shuffles)
            legal = [move in seen.actions for move in MOVES] + [not seen.actions] * 4
            assert info["action_mask"].tolist() == legal
            assert observation[10] - 30 == np.clip(count_of(shown, tags, rules.packs), -30, 30)
            assert observation[12] == seen.cards_left // 13
            assert observation in env.observation_space
            assert (truncated, info["illegal_action"]) == (False, False)


def test_a_seed_repeats_its_shoes_and_each_reset_brings_a_new_one():
    env = gymnasium.make(ID, table="1D")

    def totals(seed):
        observation, _ = env.reset(seed=seed)
        assert observation[10:].tolist() == [30, 0, 3]
        return [env.step(BET_1)[0].tolist() for _ in range(6)]

    first, second = totals(1), totals(None)
    assert [totals(1), totals(None)] == [first, second]
    assert first != second != totals(2)


def test_with_a_continuous_shuffler_a_shoe_is_one_round():
    env, random = gymnasium.make(ID, table="CSM"), Random(1)
    for seed in range(20):
        observation, info = env.reset(seed=seed)
        assert observation[10] == 30
        while not (step := env.step(any_legal(info, random)))[2]:
            info = step[4]
            assert not info["action_mask"][BET_1]
    with pytest.raises(BlackjackError, match="reset"):
        env.step(BET_1)


def test_the_text_shows_the_bet_and_the_pixels_show_the_net_in_units(stacked):
    env = stacked("Th 9d Kc 8s", render_mode="ansi")
    assert env.render() == "No cards are dealt yet."
    env.step(BET_4)
    assert env.render() == "Dealer: 9♦ ?? (9)\nPlayer: 10♥ K♣ (20)\nBet: 4"
    env = stacked("Qh 9d Kc 8s", render_mode="rgb_array")
    assert writing_in(env.render()) == []
    env.step(BET_4)
    env.step(STAND)
    assert "20+4" in writing_in(env.render())


@pytest.mark.parametrize("bets", [[1, 100], range(1, 3), np.array([1, 5]), (np.int32(2), 4)])
def test_bets_may_reach_the_tables_limit(bets):
    assert gymnasium.make(ID, table="5-500", bets=bets).action_space.n == 9


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"bets": (1, 101)}, "At limits of 5 to 500, a bet in units of 5 .* 1 to 100, not '101'"),
        ({"table": "10-75"}, "1 to 7, not '8'"),
        ({"bets": (0, 1)}, "not '0'"),
        ({"bets": (1, 1.5)}, "whole number"),
        ({"bets": ()}, "bets is a list"),
        ({"bets": 4}, "bets is a list"),
        ({"bets": "1-8"}, "bets is a list"),
        ({"table": "classic"}, "takes no bets. Add its limits"),
        ({"table": "spanish"}, "ordinary blackjack"),
        ({"count": "lo-hi"}, "is not a count"),
    ],
)
def test_what_the_table_cannot_take_is_refused(options, message):
    with pytest.raises(BlackjackError, match=message):
        gymnasium.make(ID, **options)


@pytest.mark.parametrize("action", [11, -1, 7.0])
def test_what_is_no_action_is_refused(stacked, action):
    with pytest.raises(
        BlackjackError, match=r"6 \(decline\), 7 \(bet 1\), .* or 10 \(bet 8\), not"
    ):
        stacked("T 7 6 T").step(action)
