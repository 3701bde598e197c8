"""A room's code: easy to read out, and hard to guess."""

import secrets

# No vowels, so no words; and nothing that looks like something else.
ALPHABET = "BCDFGHJKMNPQRSTVWXYZ23456789"
LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str:
    return "".join(char for char in typed[:100].upper() if char.isascii() and char.isalnum())
