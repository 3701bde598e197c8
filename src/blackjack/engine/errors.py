"""The one kind of refusal, and help with wording it."""

from collections.abc import Iterable

_LONGEST_QUOTE = 40


class BlackjackError(ValueError):
    """A refusal. The message says what would have been right."""


def quote(value: object) -> str:
    """Someone's input, made short and harmless enough to repeat in a message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"  # Python refuses to write out the very largest
    text = str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return repr(text)


def either(choices: Iterable[str], joiner: str = "or") -> str:
    """Choices as a phrase: "hit, stand or double"."""
    *others, last = choices
    return f"{', '.join(others)} {joiner} {last}" if others else last


def so_many(number: float, noun: str) -> str:
    """Such as "1 round" or "1,200 rounds"."""
    return f"{number:,.12g} {noun}{'' if number == 1 else 's'}"


def whole_number(value: object, what: str, least: int, most: int) -> int:
    """Check that `value` is an int from `least` to `most`."""
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise BlackjackError(
            f"{what} must be a whole number from {least:,} to {most:,}, not {quote(value)}."
        )
    return value


def short_text(value: object, what: str, longest: int = 400) -> str:
    if len(text := str(value)) > longest:
        raise BlackjackError(f"{what} has {longest:,} characters at most.")
    return text
