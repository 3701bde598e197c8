"""What a counting session is to be: a counter's game, and how it is dealt and coached."""

from dataclasses import dataclass
from pathlib import Path

from blackjack.counting.fields import Typed, field, fields_of, one_of, read_game
from blackjack.counting.form import AT_ONCE, AT_SHUFFLE, FROM_FILE, LABELS, USUAL_GAP
from blackjack.engine.errors import BlackjackError, either, quote, whole_number
from blackjack.engine.money import money
from blackjack.engine.rules import Rules, check_ordinary
from blackjack.screens.names import checked_label
from blackjack.screens.typed_numbers import parse_whole, read_pace
from blackjack.strategy.counters_game import CountersGame
from blackjack.strategy.counting import SYSTEMS

_MOST_ROUNDS_UNASKED = 1000


@dataclass(frozen=True)
class Setup:
    """All but the game may change while a session goes on."""

    name: str
    """Empty until it is kept."""
    game: CountersGame
    pace: float | None
    """Seconds a card, or None for the front end's own pace."""
    shows_totals: bool
    corrects_at_once: bool
    ask_every: int
    """In rounds. 0 is never."""

    @classmethod
    def read(cls, typed: Typed) -> "Setup":
        if unknown := sorted(typed.keys() - {*LABELS, "index_file"}):
            raise BlackjackError(f"A set-up has no {quote(unknown[0])}: only {either(LABELS)}.")
        if rules := field(typed, "rules", Rules.parse):  # first, or the count would be blamed
            check_ordinary(rules, "A counting session is")
        if not (game := read_game(typed)).rules.has_bets:
            raise BlackjackError("A counting session needs a table with bets, such as vegas.")
        if game.bankroll < game.smallest_bet:
            raise BlackjackError(
                f"A bankroll of {money(game.bankroll)} cannot cover the smallest bet, "
                f"{money(game.smallest_bet)}."
            )
        gap = field(typed, "ask_every", _rounds)
        return cls(
            field(typed, "name", checked_label) or "",
            game,
            field(typed, "pace", read_pace),
            field(typed, "totals", lambda text: one_of(text, "yes", "no")) != "no",
            field(typed, "corrections", lambda text: one_of(text, AT_ONCE, AT_SHUFFLE))
            != AT_SHUFFLE,
            USUAL_GAP if gap is None else gap,
        )

    def as_typed(self) -> dict[str, str]:
        """What `read` makes this from."""
        return fields_of(self.game) | {
            "name": self.name,
            "pace": f"{self.pace:g}" if self.pace else "",
            "totals": "yes" if self.shows_totals else "no",
            "corrections": AT_ONCE if self.corrects_at_once else AT_SHUFFLE,
            "ask_every": str(self.ask_every),
        }

    @property
    def usual_name(self) -> str:
        name = self.game.count.name
        return name if name in SYSTEMS else "own count"


def with_index_file(typed: Typed, path: str | Path) -> dict[str, str]:
    """For the terminal alone: a server must open no file that a visitor names."""
    from blackjack.strategy.index_file import index_text

    return {**typed, "indices": FROM_FILE, "index_file": index_text(path)}


def _rounds(text: str) -> int:
    return whole_number(parse_whole(text), "The number of rounds", 0, _MOST_ROUNDS_UNASKED)


# What a form first offers. The bets are left empty, so that they follow the table and the count.
FORM = Setup.read({}).as_typed() | dict.fromkeys(["ramp", "bet", "bankroll"], "")
