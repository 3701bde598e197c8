"""A player's record, and its exports."""
