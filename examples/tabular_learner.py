"""Q-learning in a table, scored exactly as it learns.

python examples/tabular_learner.py [STEPS]
"""

import sys

import gymnasium
import numpy as np

from blackjack.rl import costliest_mistakes, exact_return

TABLE, TABLES, EXPLORING = "vegas", 4096, 0.3

envs = gymnasium.make_vec("blackjack.rl:BlackjackCoach-v0", TABLES, table=TABLE)
values = np.zeros((*envs.single_observation_space.nvec, envs.single_action_space.n))
visits = np.zeros_like(values)
random = np.random.default_rng(1)


def worth(observation, mask):
    """Of each action, at one table or at all of them."""
    return np.where(mask, values[tuple(observation.T)], -np.inf)


def policy(observation, mask):
    return worth(observation, mask).argmax(axis=-1)


steps = int(sys.argv[1]) if sys.argv[1:] else 5000
seen, info = envs.reset(seed=1)
ended = np.zeros(TABLES, bool)
for step in range(1, steps + 1):
    mask, playing = info["action_mask"], ~ended  # the step after a round's end only deals
    guesses = (random.random(mask.shape) * mask).argmax(axis=1)
    actions = np.where(random.random(TABLES) < EXPLORING, guesses, policy(seen, mask))
    cells = (*seen[playing].T, actions[playing])

    seen, rewards, ended, _, info = envs.step(actions)
    targets = rewards + np.where(ended, 0, worth(seen, info["action_mask"]).max(axis=1))
    np.add.at(visits, cells, 1)
    np.add.at(values, cells, (targets[playing] - values[cells]) / visits[cells])

    if step in (steps // 100, steps // 10, steps):
        print(f"After {step * TABLES:,} steps: {exact_return(policy, table=TABLE):+.3%}")

for mistake in costliest_mistakes(policy, table=TABLE, top=3):
    total, upcard, soft = mistake.observation[:3]
    print(
        f"{'Soft' if soft else 'Hard'} {total} against {'ace' if upcard == 1 else upcard}: "
        f"{mistake.best}, not {mistake.move}, would gain {mistake.cost:.3%}"
    )
