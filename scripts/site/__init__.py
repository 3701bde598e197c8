"""Builds the pocket edition: `python -m scripts.site [FOLDER]`."""
