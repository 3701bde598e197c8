"""A counting session: its set-up, and the sitting that grades each bet and play."""
