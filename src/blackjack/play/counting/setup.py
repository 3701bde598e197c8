"""What a counting session is to be. Every flag and form is read here."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from blackjack.coach.bet_drill import usual_ramp
from blackjack.coach.counter import Counter
from blackjack.engine.errors import BlackjackError, either, quote, whole_number
from blackjack.engine.money import LARGEST_BET, money, plain
from blackjack.engine.rules import Rules
from blackjack.play.computers import read_others
from blackjack.strategy.counting import HI_LO, SYSTEMS, CountSystem
from blackjack.strategy.index_file import parse_indices, read_indices
from blackjack.strategy.indices import Index
from blackjack.strategy.ramp import Ramp
from blackjack.text import index_formats
from blackjack.text.counting_form import AT_ONCE, AT_SHUFFLE, FROM_FILE, LABELS
from blackjack.text.names import checked_label
from blackjack.text.rulebook import short_form
from blackjack.text.typed_numbers import parse_positive_amount

if TYPE_CHECKING:
    from blackjack.simulation.bet_plan import BetPlan

T = TypeVar("T")
Typed = Mapping[str, str]

FORM = {
    "rules": "vegas",
    "others": "2",
    "count": "hi-lo",
    "indices": "no",
    "totals": "yes",
    "corrections": AT_ONCE,
    "ask_every": "10",
}
"""What a form first offers. Flags that are left out mean no company, and no questions."""

_UNITS_IN_A_BANKROLL = 1000
_FASTEST, _SLOWEST = 0.1, 10
_MOST_ROUNDS_UNASKED = 1000


@dataclass(frozen=True)
class Setup:
    name: str
    """Empty until it is kept."""
    counter: Counter
    others: int
    bankroll: Decimal
    pace: float | None
    """Seconds a card, or None for the front end's own pace."""
    shows_totals: bool
    corrects_at_once: bool
    ask_every: int
    """In rounds. 0 is never."""

    @classmethod
    def read(cls, typed: Typed) -> "Setup":
        """An empty field takes its default. `index_file` is a file's text, never its name."""

        def field(name: str, parse: Callable[[str], T], default: T) -> T:
            with _about(name):
                return parse(text) if (text := typed.get(name, "").strip()) else default

        if unknown := sorted(typed.keys() - {*LABELS, "index_file"}):
            raise BlackjackError(f"A set-up has no {quote(unknown[0])}: only {either(LABELS)}.")
        # Side bets are left off the table, as no ramp speaks of them.
        rules = replace(field("rules", Rules.parse, Rules.parse("vegas")), side_bets=())
        if not rules.bet_limits:
            raise BlackjackError("A counting session needs a table with bets, such as vegas.")
        count = field("count", _count, HI_LO)
        ramp = field("ramp", _ramp, None) or usual_ramp(count, rules.packs)
        unit = field("bet", parse_positive_amount, rules.bet_limits[0])
        counter = Counter(rules, count, ramp, unit, _indices(typed))
        usual_bankroll = min(_UNITS_IN_A_BANKROLL * max(unit, rules.bet_limits[0]), LARGEST_BET)
        bankroll = field("bankroll", parse_positive_amount, usual_bankroll)
        _check_bets(counter, bankroll)
        return cls(
            field("name", checked_label, ""),
            counter,
            field("others", read_others, 0),
            bankroll,
            field("pace", _pace, None),
            field("totals", lambda text: _one_of(text, "yes", "no") == "yes", True),
            field("corrections", lambda text: _one_of(text, AT_ONCE, AT_SHUFFLE) == AT_ONCE, True),
            field("ask_every", _rounds, 0),
        )

    def as_typed(self) -> dict[str, str]:
        """What `read` makes this from."""
        counter, indices = self.counter, self.counter.indices
        return {
            "name": self.name,
            "rules": short_form(counter.rules),
            "others": str(self.others),
            "count": counter.count.name,
            "ramp": str(counter.ramp),
            "bet": plain(counter.unit),
            "bankroll": plain(self.bankroll),
            "indices": "yes" if indices is None else FROM_FILE if indices else "no",
            "index_file": index_formats.as_csv(indices, "") if indices else "",
            "pace": f"{self.pace:g}" if self.pace else "",
            "totals": "yes" if self.shows_totals else "no",
            "corrections": AT_ONCE if self.corrects_at_once else AT_SHUFFLE,
            "ask_every": str(self.ask_every),
        }

    def is_same_game(self, other: "Setup") -> bool:
        """The rest may change while a session goes on."""
        return all(
            getattr(self, part) == getattr(other, part)
            for part in ("counter", "others", "bankroll")
        )

    @property
    def usual_name(self) -> str:
        name = self.counter.count.name
        return name if name in SYSTEMS else "own count"


def with_index_file(typed: Typed, path: str | Path) -> dict[str, str]:
    """For the terminal alone: a server must open no file that a visitor names."""
    indices = read_indices(path, _count(typed.get("count", "").strip() or HI_LO.name))
    return {**typed, "indices": FROM_FILE, "index_file": index_formats.as_csv(indices, "")}


def from_terminal_form(typed: Typed) -> dict[str, str]:
    """There, the field for index plays takes a file's name too."""
    text = typed.get("indices", "").strip()
    if text.lower() in ("", "y", "yes", "n", "no", FROM_FILE):
        return dict(typed)
    return with_index_file(typed, text)


def for_plan(plan: "BetPlan") -> dict[str, str]:
    """The fields that practise a plan's bets."""
    play = plan.job.plan
    assert play.count
    return {
        "count": play.count.name,
        "rules": str(play.rules),
        "ramp": str(plan.bets.ramp),
        "bet": plain(plan.bets.unit),
        "bankroll": plain(plan.bankroll),
        "others": str(play.others),
        "indices": "yes" if play.indices else "no",
    }


@contextmanager
def _about(field: str) -> Iterator[None]:
    try:
        yield
    except BlackjackError as error:
        raise BlackjackError(f"{LABELS[field]}: {error}") from error


def _check_bets(counter: Counter, bankroll: Decimal) -> None:
    assert counter.rules.bet_limits
    least, smallest = counter.rules.bet_limits[0], counter.smallest_bet
    if smallest < least:
        raise BlackjackError(
            f"With a unit of {money(counter.unit)}, the ramp's smallest bet is {money(smallest)}, "
            f"and the table's minimum is {money(least)}."
        )
    if bankroll < smallest:
        raise BlackjackError(
            f"A bankroll of {money(bankroll)} cannot cover the smallest bet, {money(smallest)}."
        )


def _count(text: str) -> CountSystem:
    if len(set((count := CountSystem.parse(text)).tags)) == 1:
        raise BlackjackError("That count gives every card the same tag, so it tells you nothing.")
    return count


def _ramp(text: str) -> Ramp:
    if Ramp.spanning(text):
        raise BlackjackError(
            f"{quote(text)} is a spread. Give the units at each count, like 1:1,2:4,3:8,4:12; "
            "or make a plan, which finds the best ones."
        )
    return Ramp.parse(text)


def _indices(typed: Typed) -> tuple[Index, ...] | None:
    with _about("indices"):
        choice = _one_of(typed.get("indices", "").strip() or "no", "yes", "no", FROM_FILE)
        if choice != FROM_FILE:
            return None if choice == "yes" else ()
        if not (text := typed.get("index_file", "")).strip():
            raise BlackjackError("Choose the file that has them.")
        return parse_indices(text.encode(errors="replace"))


def _one_of(text: str, *choices: str) -> str:
    word = {"y": "yes", "n": "no"}.get(text.lower(), "-".join(text.lower().split()))
    if word not in choices:
        raise BlackjackError(f"Choose {either(choices)}, not {quote(text)}.")
    return word


def _pace(text: str) -> float:
    with suppress(ValueError):
        if _FASTEST <= (pace := float(text.replace(",", "."))) <= _SLOWEST:
            return pace
    raise BlackjackError(f"It is {_FASTEST} to {_SLOWEST} seconds a card, not {quote(text)}.")


def _rounds(text: str) -> int:
    number = int(text) if text.isdecimal() and len(text) < 9 else text
    return whole_number(number, "The number of rounds", 0, _MOST_ROUNDS_UNASKED)
