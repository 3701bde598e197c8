"""The rules of play. No I/O, no clock, no global state."""
