"""Advice, its reasons, grading and drills. NumPy is loaded on first use, not on import."""
