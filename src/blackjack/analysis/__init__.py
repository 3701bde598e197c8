"""Exact odds and values, for any table and any shoe. docs/coach.md gives the method."""

from blackjack.analysis.index_list import IndexPlay, IndexPlays, index_plays
from blackjack.analysis.odds import (
    action_values,
    basic_strategy,
    dealer_odds,
    expected_return,
    insurance_value,
)

__all__ = [
    "IndexPlay",
    "IndexPlays",
    "action_values",
    "basic_strategy",
    "dealer_odds",
    "expected_return",
    "index_plays",
    "insurance_value",
]
