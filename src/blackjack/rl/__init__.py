"""The Gymnasium environments, and the exact score of a policy. See docs/bots.md."""

from blackjack.simulation.extras import require

require("gymnasium", "rl")

import gymnasium

from blackjack.rl.exact import exact_return
from blackjack.rl.mistakes import Mistake, costliest_mistakes

__all__ = ["Mistake", "costliest_mistakes", "exact_return"]

gymnasium.register(
    "BlackjackCoach-v0",
    entry_point="blackjack.rl.single:BlackjackEnv",
    vector_entry_point="blackjack.rl.vector:make_vector_env",
)
gymnasium.register("BlackjackShoe-v0", entry_point="blackjack.rl.betting:BlackjackShoeEnv")
