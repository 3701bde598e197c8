"""Reading a player's past rounds and decisions: one by one, added up, or as streaks."""
