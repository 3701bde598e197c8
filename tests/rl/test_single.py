import warnings
from itertools import groupby

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from numpy.lib.stride_tricks import sliding_window_view

from blackjack import BlackjackError, Rules
from blackjack.rl import picture
from tests.rl.policies import DOUBLE, HIT, ID, INSURE, MOVES, SPLIT, STAND, SURRENDER


@pytest.fixture
def stacked(stack):
    def make(cards, table="vegas", **options):
        stack(cards)
        env = gymnasium.make(ID, table=table, **options)
        return env, *env.reset(seed=0)

    return make


def offered(info):
    return [move for move, legal in zip(MOVES, info["action_mask"], strict=True) if legal]


@pytest.mark.parametrize("options", [{}, {"table": "classic"}, {"table": "ENHC LS", "count": "ko"}])
@pytest.mark.parametrize("mode", ["ansi", "rgb_array"])
def test_gymnasiums_checker_passes_it_without_a_warning(mode, options):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(ID, render_mode=mode, **options).unwrapped)


def test_a_split_and_a_double_are_one_episode(stacked):
    env, observation, info = stacked("8 6 8 T 3 K A T 9")
    assert observation.tolist() == [16, 6, 0, 2, 1, 1, 1, 1, 0, 0]
    assert offered(info) == ["stand", "hit", "double", "split"]
    assert env.step(SPLIT)[0].tolist() == [11, 6, 0, 2, 0, 1, 1, 0, 0, 0]
    observation, reward, over, *_ = env.step(DOUBLE)
    assert (observation[:3].tolist(), reward, over) == ([19, 6, 1], 0, False)
    assert env.step(STAND)[1:4] == (3, True, False)


def test_a_bust_shows_its_total(stacked):
    env, *_ = stacked("T 7 6 T 9")
    observation, reward, over, *_ = env.step(HIT)
    assert (observation[:4].tolist(), reward, over) == ([25, 7, 0, 3], -1, True)


@pytest.mark.parametrize(("cards", "net"), [("A 9 K 7", 1.5), ("9 T 7 A", -1)])
def test_a_round_with_no_decision_offers_only_stand(stacked, cards, net):
    env, _, info = stacked(cards)
    assert offered(info) == ["stand"]
    _, reward, over, _, info = env.step(STAND)
    assert (reward, over, info["illegal_action"]) == (net, True, False)


def test_an_illegal_action_declines_or_stands(stacked):
    env, observation, info = stacked("T A 9 7")
    assert (observation[9], offered(info)) == (1, ["insure", "decline"])
    assert env.unwrapped.action_masks().tolist() == [False] * 5 + [True] * 2
    _, _, over, _, info = env.step(HIT)
    assert (over, info["illegal_action"]) == (False, True)
    _, reward, over, _, info = env.step(SURRENDER)
    assert (reward, over, info["illegal_action"]) == (1, True, True)


def test_insurance_is_in_the_reward(stacked):
    env, *_ = stacked("T A 9 K")
    assert env.step(INSURE)[1:3] == (0, True)


def test_a_charlie_ends_the_hand(stacked):
    env, *_ = stacked("2 T 2 T 2 3 3", "5CC")
    assert [env.step(HIT)[0][3] for _ in range(2)] == [3, 4]
    assert env.step(HIT)[1:3] == (1, True)


def test_the_count_and_the_picture_leave_out_the_hole_card(stacked):
    env, observation, _ = stacked("2 3 4 5 T", "1D", count="hi-lo", render_mode="ansi")
    assert observation[10] - 30 == 3
    assert env.render() == "Dealer: 3♠ ?? (3)\nPlayer: 2♠ 4♠ (6)"


def writing_in(frame):
    """Each line of letters in a picture, read back with its own font."""
    pixels, found = frame[::4, ::4], {}
    for ink in (picture.WHITE, picture.BLACK, picture.RED, picture.GOLD):
        windows = sliding_window_view((pixels == ink).all(axis=2), (7, 5))
        for letter, glyph in picture._GLYPHS.items():
            # A bare stroke or dot also matches the edge of a card, and only a net has one.
            if letter not in "-." or ink == picture.GOLD:
                for top, left in np.argwhere((windows == glyph).all(axis=(2, 3))).tolist():
                    found[top, left] = letter
    lines = groupby(sorted(found), key=lambda place: place[0])
    return ["".join(found[place] for place in line) for _, line in lines]


def test_the_pixels_show_each_hand_whose_turn_it_is_and_the_net(stacked):
    env, *_ = stacked("8h 6d 8c Ks 3d Qh Ac Js", render_mode="rgb_array")
    first = env.render()
    assert writing_in(first) == ["6", "6", "♦", "88", ">16", "♥♣"]
    for action in (SPLIT, DOUBLE, STAND):
        env.step(action)
    dealer, doubled = ["6KJ", "26", "♦♠♠"], ["83Q", "21+3", "♥♦♥"]
    assert writing_in(env.render()) == [*dealer, *doubled, "8A", "19", "♣♣"]
    assert env.render().shape == first.shape == (480, 768, 3)


def test_the_shoe_lasts_from_round_to_round_and_a_seed_repeats_it():
    env = gymnasium.make(ID, table=Rules.parse("1D 75%"), count="1 1 1 1 1 1 1 1 1 1")

    def cards_seen(seed):
        env.reset(seed=seed)
        counts = []
        for _ in range(12):
            while not (step := env.step(STAND))[2]:
                pass
            counts.append(int(step[0][10]) - 30)
            env.reset()
        return counts

    counts = cards_seen(1)
    assert counts == cards_seen(1) != cards_seen(2)
    assert np.diff(counts[:4]).min() >= 4
    assert 0 in counts  # the shuffle


def test_side_bets_are_left_out_with_a_word():
    with pytest.warns(UserWarning, match="Side bets are left out: PP"):
        gymnasium.make(ID, table="vegas PP").reset(seed=1)


@pytest.mark.parametrize("action", [7, -1, 1.0, "hit", None])
def test_what_is_no_action_is_refused(stacked, action):
    env, *_ = stacked("T 7 6 T")
    with pytest.raises(BlackjackError, match=r"An action is 0 \(stand\)"):
        env.step(action)


def test_a_step_after_the_end_is_refused(stacked):
    env, *_ = stacked("T 7 6 T")
    env.step(STAND)
    with pytest.raises(BlackjackError, match="reset"):
        env.step(STAND)
