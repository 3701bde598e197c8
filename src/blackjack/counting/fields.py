"""A counter's game as the fields of a form: read from what was typed, and written back."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import TypeVar

from blackjack.counting import index_formats
from blackjack.counting.form import FROM_FILE, LABELS
from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.engine.money import plain
from blackjack.engine.rules import Rules
from blackjack.engine.spellings import notes_on
from blackjack.screens.typed_numbers import (
    parse_bankroll,
    parse_count,
    parse_positive_amount,
    parse_whole,
)
from blackjack.strategy.counters_game import USUAL_WALK, CountersGame, pace_with
from blackjack.strategy.counting import CountSystem
from blackjack.strategy.indices import Index
from blackjack.strategy.ramp import Ramp
from blackjack.table.rulebook import short_form

T = TypeVar("T")
Typed = Mapping[str, str]


def read_game(typed: Typed) -> CountersGame:
    """An empty field takes its default. `index_file` is a file's text, never its name."""
    return CountersGame.of(
        field(typed, "rules", Rules.parse),
        field(typed, "count", _count),
        indices=_indices(typed),
        ramp=field(typed, "ramp", _ramp),
        unit=field(typed, "bet", parse_positive_amount),
        bankroll=field(typed, "bankroll", parse_bankroll),
        others=field(typed, "others", parse_whole),
        rounds_per_hour=field(typed, "rounds_per_hour", parse_whole),
        leave_below=field(typed, "leave_below", parse_count),
        walk=field(typed, "walk", parse_whole),
    )


def notes_on_fields(typed: Typed, game: CountersGame) -> list[str]:
    """What was assumed, or left out, in reading them."""
    notes = notes_on(typed["rules"]) if typed.get("rules", "").strip() else []
    if game.indices and (text := typed.get("index_file")):
        from blackjack.strategy.index_file import indices_in

        notes += indices_in(text, game.count)[1]
    return notes


def fields_of(game: CountersGame) -> dict[str, str]:
    """What `read_game` makes this game from."""
    fields = {
        "count": game.count.name,
        "rules": short_form(game.rules),
        "ramp": str(game.ramp),
        "bet": plain(game.unit),
        "bankroll": plain(game.bankroll),
        "others": str(game.others),
        "indices": "yes" if game.indices is None else FROM_FILE if game.indices else "no",
    }
    if game.indices:
        fields["index_file"] = index_formats.as_csv(game.indices, "")
    if game.rounds_per_hour != pace_with(game.others):
        fields["rounds_per_hour"] = str(game.rounds_per_hour)
    if game.leave_below is not None:
        fields["leave_below"] = str(game.leave_below)
    if game.walk != USUAL_WALK:
        fields["walk"] = str(game.walk)
    return fields


def field(typed: Typed, name: str, parse: Callable[[str], T]) -> T | None:
    with _about(name):
        return parse(text) if (text := typed.get(name, "").strip()) else None


def one_of(text: str, *choices: str) -> str:
    word = {"y": "yes", "n": "no"}.get(text.lower(), "-".join(text.lower().split()))
    if word not in choices:
        raise BlackjackError(f"Choose {either(choices)}, not {quote(text)}.")
    return word


def _count(text: str) -> CountSystem:
    if (count := CountSystem.parse(text)).tells_nothing:
        raise BlackjackError("That count gives every card the same tag, so it tells you nothing.")
    return count


@contextmanager
def _about(name: str) -> Iterator[None]:
    try:
        yield
    except BlackjackError as error:
        raise BlackjackError(f"{LABELS.get(name, name.capitalize())}: {error}") from error


def _ramp(text: str) -> Ramp:
    if Ramp.spanning(text):
        raise BlackjackError(
            f"{quote(text)} is a spread. Give the units at each count, like 1:1,2:4,3:8,4:12; "
            "or make a plan, which finds the best ones."
        )
    return Ramp.parse(text)


def _indices(typed: Typed) -> tuple[Index, ...] | None:
    with _about("indices"):
        choice = one_of(typed.get("indices", "").strip() or "no", "yes", "no", FROM_FILE)
        if choice != FROM_FILE:
            return None if choice == "yes" else ()
        if not (text := typed.get("index_file", "")).strip():
            raise BlackjackError("Choose the file that has them.")
        return plays_in(text)


@lru_cache(maxsize=256)  # a server reads a session's fields for every request
def plays_in(text: str) -> tuple[Index, ...]:
    from blackjack.strategy.index_file import parse_indices  # it would slow every start

    return parse_indices(text)
