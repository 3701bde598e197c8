"""Counting sessions, and plans of bets."""
