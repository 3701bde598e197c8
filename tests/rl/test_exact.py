from itertools import cycle

import gymnasium
import numpy as np
import pytest

from blackjack import BlackjackError, Rules
from blackjack.analysis import basic_strategy, expected_return
from blackjack.rl import costliest_mistakes, exact_return
from tests.rl.policies import DECLINE, HIT, ID, INSURE, SPLIT, STAND, arbitrary, basic

IN_TURN = cycle([STAND, HIT])


@pytest.mark.thorough
@pytest.mark.parametrize(
    "table", ["vegas", "classic", "european", "1D RSA HSA LS", "OBO ES 5CC 7:5", "OBBO ES10 7CC"]
)
def test_basic_strategy_scores_what_the_analysis_says(table):
    rules = Rules.parse(table)
    expected = expected_return(rules, chart=basic_strategy(rules))
    assert exact_return(basic(table), table=table) == pytest.approx(expected, abs=1e-12)


def rewards_of(policy, table, tables, rounds):
    """The same number from each table, as the first to finish would be the short ones."""
    env, rewards = gymnasium.make_vec(ID, tables, table=table), []
    observations, played = env.reset(seed=1)[0], np.zeros(tables, int)
    while played.min() < rounds:
        observations, reward, ended, *_ = env.step(policy(observations))
        rewards.append(reward[ended & (played < rounds)])
        played += ended
    return np.concatenate(rewards)


@pytest.mark.thorough
@pytest.mark.parametrize("table", ["1D CSM RSA HSA LS", "2D CSM OBO ES 5CC 2:1", "CSM OBBO ES10"])
def test_the_mean_reward_of_any_policy_is_its_exact_return(table):
    policy = arbitrary(seed=len(table))
    rewards = rewards_of(policy, table, 10_000, 60)
    error = rewards.std() / len(rewards) ** 0.5
    assert rewards.mean() == pytest.approx(exact_return(policy, table), abs=3.5 * error)


def test_the_single_environment_pays_it_too():
    env, policy, rewards = gymnasium.make(ID, table="vegas CSM"), arbitrary(seed=1), []
    env.reset(seed=1)
    while len(rewards) < 10_000:
        observation, over = env.reset()[0], False
        while not over:
            observation, reward, over, *_ = env.step(policy(observation))
        rewards.append(reward)
    assert np.mean(rewards) == pytest.approx(exact_return(policy), abs=3.5 * np.std(rewards) / 100)


def test_insurance_costs_its_known_edge():
    policy = basic("vegas")
    insured = exact_return(lambda seen, mask: INSURE if mask[INSURE] else policy(seen, mask))
    an_ace, a_ten_beneath = 1 / 13, 96 / 311
    assert insured - exact_return(policy) == pytest.approx(an_ace * (1.5 * a_ten_beneath - 0.5))


@pytest.mark.parametrize(
    ("observation", "wrong", "best"),
    [
        ((20, 6, 0, 2, 1, 1, 1, 1, 0, 0), SPLIT, "stand"),
        ((11, 6, 0, 2, 0, 1, 1, 0, 0, 0), HIT, "double"),
        ((12, 10, 0, 3, 0, 1, 0, 0, 0, 0), STAND, "hit"),
        ((20, 1, 0, 2, 1, 0, 0, 0, 0, 1), INSURE, "decline"),
    ],
)
def test_a_planted_mistake_is_the_costliest_and_costs_what_it_takes(observation, wrong, best):
    right = basic("vegas SPL1")

    def policy(seen, mask):
        return wrong if tuple(seen) == observation else right(seen, mask)

    worst, next_worst = costliest_mistakes(policy, "vegas SPL1", top=2)
    assert (worst.observation, worst.best) == (observation, best)
    lost = exact_return(right, "vegas SPL1") - exact_return(policy, "vegas SPL1")
    assert worst.cost == pytest.approx(lost, rel=0.02)
    assert 0 < next_worst.cost < worst.cost < worst.frequency


@pytest.mark.parametrize("table", ["vegas", "OBO ES10 6CC"])
def test_the_mistakes_add_up_to_the_gap_from_best_play(table):
    def mimic(seen, mask):
        return DECLINE if mask[DECLINE] else int(seen[0] < 17)

    gap = expected_return(Rules.parse(table)) - exact_return(mimic, table)
    costs = [mistake.cost for mistake in costliest_mistakes(mimic, table, top=10_000)]
    assert sum(costs) == pytest.approx(gap, rel=0.002)


@pytest.mark.parametrize(
    ("policy", "message"),
    [
        (lambda seen, mask: next(IN_TURN), "always answers alike"),
        (lambda seen, mask: seen[10], r"failed on \[.*IndexError"),
        (lambda seen, mask: "hit", "An action is 0"),
        ("basic", "A policy is a function"),
    ],
)
def test_a_policy_with_no_exact_score_is_refused(policy, message):
    with pytest.raises(BlackjackError, match=message):
        exact_return(policy, "classic")
