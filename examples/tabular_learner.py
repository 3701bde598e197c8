"""Monte Carlo learning in a table, scored exactly as it learns.

In each round it tries one action at random, plays its best otherwise, and notes the reward.

python examples/tabular_learner.py [STEPS]
"""

import sys

import gymnasium
import numpy as np

from blackjack.rl import costliest_mistakes, exact_return

TABLE, TABLES, CHANCE_TO_TRY = "vegas", 4096, 0.7

envs = gymnasium.make_vec("blackjack.rl:BlackjackCoach-v0", TABLES, table=TABLE)
totals = np.zeros((*envs.single_observation_space.nvec, envs.single_action_space.n))
tries = np.ones_like(totals)
random = np.random.default_rng(1)


def policy(observation, mask):
    """The legal action with the best mean reward, at one table or at all of them."""
    row = tuple(observation.T)
    return np.where(mask, totals[row] / tries[row], -np.inf).argmax(axis=-1)


steps = int(sys.argv[1]) if sys.argv[1:] else 5000
seen, info = envs.reset(seed=1)
has_tried, tried = np.zeros(TABLES, bool), np.zeros((TABLES, totals.ndim), int)
for step in range(1, steps + 1):
    mask = info["action_mask"]
    trying = ~has_tried & (mask.sum(axis=1) > 1) & (random.random(TABLES) < CHANCE_TO_TRY)
    guesses = (random.random(mask.shape) * mask).argmax(axis=1)
    actions = np.where(trying, guesses, policy(seen, mask))
    tried[trying], has_tried[trying] = np.column_stack([seen, actions])[trying], True

    seen, rewards, ended, _, info = envs.step(actions)
    learning = ended & has_tried
    np.add.at(totals, tuple(tried[learning].T), rewards[learning])
    np.add.at(tries, tuple(tried[learning].T), 1)
    has_tried[ended] = False

    if step in (steps // 100, steps // 10, steps):
        print(f"After {step * TABLES:,} steps: {exact_return(policy, table=TABLE):+.3%}")

for mistake in costliest_mistakes(policy, table=TABLE, top=3):
    total, upcard, soft = mistake.observation[:3]
    print(
        f"{'Soft' if soft else 'Hard'} {total} against {'ace' if upcard == 1 else upcard}: "
        f"{mistake.best}, not {mistake.move}, would gain {mistake.cost:.3%}"
    )
