"""Saying which extra to install."""

from importlib import import_module

from blackjack.engine.errors import BlackjackError


def require(module: str, extra: str) -> None:
    try:
        import_module(module)
    except ImportError:
        raise BlackjackError(
            f"This needs the {extra} extra. In Blackjack's folder, run: "
            f'pip install ".[{extra}]" (or with pipx: pipx install --force ".[{extra}]")'
        ) from None
