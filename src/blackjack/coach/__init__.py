"""Advice, its reasons, and grading. NumPy is loaded on first use, not on import."""

from blackjack.coach.advice import Advice
from blackjack.coach.table_advice import advise

__all__ = ["Advice", "advise"]
