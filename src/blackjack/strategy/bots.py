"""A bot: a function, or an object with `move` and perhaps `bet`, that sees only a `Table`."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from importlib import import_module
from numbers import Real
from pathlib import Path
from typing import Any, Protocol

from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.engine.moves import Action
from blackjack.engine.table import Table

LARGEST_BET_IN_UNITS = 10**9

_ACTIONS = {action.value: action for action in Action}


class HasMove(Protocol):
    def move(self, table: Table, /) -> str: ...


BotLike = Callable[[Table], str] | HasMove | type[HasMove]


@dataclass(frozen=True, eq=False)
class Bot:
    """Someone's code, whose answers are checked."""

    name: str
    choose_move: Callable[[Table], object]
    choose_bet: Callable[[Table], object] | None = None

    @classmethod
    def of(cls, given: Any, name: str | None = None) -> "Bot":
        """From a function, an object with `move`, or such an object's class."""
        name = name or getattr(given, "__name__", type(given).__name__)
        if not is_bot(given):
            raise BlackjackError(
                f"{name} is not a bot: a function of the table, or an object with move(table)."
            )
        if isinstance(given, type):
            try:
                given = given()
            except Exception as error:
                raise BlackjackError(f"Making the bot {name} raised {_told(error)}.") from error
        move, bet = getattr(given, "move", given), getattr(given, "bet", None)
        if not callable(move) or not (bet is None or callable(bet)):
            raise BlackjackError(f"The bot {name}'s move and bet must be methods, given the table.")
        return cls(name, move, bet)

    @classmethod
    def load(cls, text: str) -> "Bot":
        """Import `module:name`. That runs code, so it is only for the person at the keyboard."""
        if not names_a_bot(text):
            raise BlackjackError(f"A bot is named as module:name, not {quote(text)}.")
        module, _, name = text.partition(":")
        module = module.removesuffix(".py")
        # `python -m` looks in the current folder, and an installed command does not.
        if (here := str(Path.cwd())) not in sys.path:
            sys.path.insert(0, here)
        try:
            found = import_module(module)
        except (Exception, SystemExit) as error:
            raise BlackjackError(f"Importing {module} raised {_told(error)}.") from error
        for part in name.split("."):
            if not hasattr(found, part):
                raise BlackjackError(f"The module {module} has no {name}.")
            found = getattr(found, part)
        return cls.of(found, text)

    def move(self, table: Table) -> Action:
        try:
            answer = self.choose_move(table)
        except (Exception, SystemExit) as error:
            raise self._fault(f"raised {_told(error)}", _hand_in_play(table)) from error
        move = _ACTIONS.get(answer.strip().lower()) if isinstance(answer, str) else None
        if move is None or move not in table.actions:
            raise self._fault(f"answered {quote(answer)}", _hand_in_play(table))
        return move

    def bet(self, table: Table) -> float:
        """In units, where 0 sits the round out. A bot with no `bet` bets 1."""
        if self.choose_bet is None:
            return 1.0
        try:
            units = self.choose_bet(table)
        except (Exception, SystemExit) as error:
            raise self._fault(f"raised {_told(error)}", _last_hands(table)) from error
        if not _is_bet(units):
            raise self._fault(
                f"answered {quote(units)}",
                f"{_last_hands(table)}. A bet is 0 to {LARGEST_BET_IN_UNITS:,} units",
            )
        return float(units)  # type: ignore[arg-type]

    def _fault(self, what: str, when: str) -> BlackjackError:
        return BlackjackError(f"The bot {self.name} {what}, {when}.")


def is_bot(given: object) -> bool:
    return hasattr(given, "move") or (callable(given) and not isinstance(given, type))


def names_a_bot(text: str) -> bool:
    module, _, name = text.partition(":")
    return all(part.isidentifier() for part in f"{module}.{name}".split("."))


def _is_bet(units: Any) -> bool:
    if isinstance(units, Decimal):
        return units.is_finite() and 0 <= units <= LARGEST_BET_IN_UNITS
    is_number = isinstance(units, Real) and not isinstance(units, bool)
    return is_number and bool(0 <= units <= LARGEST_BET_IN_UNITS)


def _hand_in_play(table: Table) -> str:
    assert table.active is not None
    hand, upcard = table.hands[table.active], table.dealer.cards[0]
    return f"holding {hand} against {upcard}, where it could {either(table.actions)}"


def _last_hands(table: Table) -> str:
    if not table.hands:
        return "asked for its first bet"
    hands = either(map(str, table.hands), "and")
    return f"asked for its bet after {hands} against {table.dealer}"


def _told(error: BaseException) -> str:
    """The error, and the bot's line that it came from, since a command shows no traceback."""
    from traceback import extract_tb

    text = type(error).__name__ + (f": {error}".rstrip(".") if str(error) else "")
    frames = [each for each in extract_tb(error.__traceback__) if "importlib" not in each.filename]
    if len(frames) < 2:  # the first is ours
        return text
    own = [each for each in frames if each.filename == frames[1].filename][-1]
    return f"{text} (line {own.lineno}, in {own.name})"
