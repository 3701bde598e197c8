"""Strategy charts and counting systems."""

from importlib import import_module
from typing import TYPE_CHECKING

from blackjack.strategy.chart import Chart

if TYPE_CHECKING:
    from blackjack.strategy.chart_file import ChartNote, read_chart

__all__ = ["Chart", "ChartNote", "read_chart"]


def __getattr__(name: str) -> object:
    # The readers of chart files are slow to import, and a game never needs them.
    if name in __all__:
        return getattr(import_module("blackjack.strategy.chart_file"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
