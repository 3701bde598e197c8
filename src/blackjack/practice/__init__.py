"""Drills, and what to practise next."""
