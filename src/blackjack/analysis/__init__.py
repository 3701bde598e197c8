"""Exact odds and values, for any table and any shoe. docs/coach.md gives the method."""

from blackjack.analysis.odds import (
    action_values,
    basic_strategy,
    dealer_odds,
    expected_return,
    insurance_value,
)

__all__ = ["action_values", "basic_strategy", "dealer_odds", "expected_return", "insurance_value"]
