"""Advice, its reasons, grading and drills. NumPy is loaded on first use, not on import."""

from blackjack.coach.table_advice import Advice, advise

__all__ = ["Advice", "advise"]
