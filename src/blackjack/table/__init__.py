"""A game in progress, and one screen's place at it."""
