"""The tour and the day's hands."""
