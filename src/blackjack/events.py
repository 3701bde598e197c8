"""The events that `Game.deal` and `Game.play` return."""

from blackjack.engine.events import *  # noqa: F403
from blackjack.engine.events import __all__ as __all__
