"""The environment beside Gymnasium's own, both hitting below 17, in CPU time."""

import statistics
import time
from collections.abc import Callable
from functools import partial

import gymnasium

from benchmarks.timing import show

OURS = "blackjack.rl:BlackjackCoach-v0"
TURNS, EPISODES, STEPS = 15, 1000, 100


def one_at_a_time(env: gymnasium.Env) -> int:
    for _ in range(EPISODES):
        observation, over = env.reset()[0], False
        while not over:
            observation, _, over, *_ = env.step(int(observation[0] < 17))
    return EPISODES


def all_at_once(envs: gymnasium.vector.VectorEnv) -> int:
    observations, episodes = envs.reset()[0], 0
    for _ in range(STEPS):
        observations, _, ended, *_ = envs.step((observations[:, 0] < 17).astype(int))
        episodes += int(ended.sum())
    return episodes


def pace(play: Callable[[], int]) -> float:
    start = time.process_time()
    return play() / (time.process_time() - start)


def main() -> None:
    baseline = partial(one_at_a_time, gymnasium.make("Blackjack-v1"))
    for table in ("vegas", "vegas CSM"):
        rivals = {"one table": (partial(one_at_a_time, gymnasium.make(OURS, table=table)), "1")}
        for tables in (1024, 4096):
            envs = gymnasium.make_vec(OURS, tables, table=table)
            rivals[f"{tables:,} tables"] = partial(all_at_once, envs), "50"
        for name, (play, aim) in rivals.items():
            turns = [(pace(play), pace(baseline)) for _ in range(TURNS)]
            ours, theirs = map(statistics.median, zip(*turns, strict=True))
            show(
                f"episodes a second at {table}, {name}, to Blackjack-v1",
                f"{ours / theirs:.2f} times ({ours:,.0f} to {theirs:,.0f}); "
                f"{turns[0][0] / theirs:.2f} in the first turn",
                aim,
            )
