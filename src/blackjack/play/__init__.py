"""A game in progress with its seats, one player's view of it, and practice."""
