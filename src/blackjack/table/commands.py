"""A command for a player to copy."""

import re
from collections.abc import Mapping

from blackjack.engine.rules import Rules
from blackjack.table.rulebook import short_form


def written(command: str, fields: Mapping[str, str]) -> str:
    """From fields as a form has them. "yes" and "no" are a flag that is there, or is not."""
    words = ["blackjack", command]
    for field, text in fields.items():
        if field == "rules":
            words += ["--table", short_form(Rules.parse(text))]
        elif field == "indices":
            words += ["--indices"] if text == "yes" else []
        else:
            words += [f"--{field.replace('_', '-')}", text]
    return " ".join(map(_quoted, words))


def _quoted(word: str) -> str:
    """In double quotes, since cmd.exe knows no others. No name or rule holds a " or a $."""
    return word if re.fullmatch(r"[\w.-]+", word) else f'"{word}"'


def drill_command(name: str, drill: Mapping[str, str]) -> str:
    return written("practice", {"name": name, **drill})
