"""The sentences that a player reads, for every front end."""
