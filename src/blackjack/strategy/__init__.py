"""Strategy charts and counting systems."""

from blackjack.strategy.chart import Chart

__all__ = ["Chart"]
