"""The terminal: line mode and the full screen."""
