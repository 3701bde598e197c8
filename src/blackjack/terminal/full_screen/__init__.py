"""The game on the full screen."""
