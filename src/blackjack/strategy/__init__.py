"""Strategy charts and counting systems."""

from blackjack.strategy.chart import Chart
from blackjack.strategy.chart_file import ChartNote, read_chart

__all__ = ["Chart", "ChartNote", "read_chart"]
