"""A file for each drill."""
