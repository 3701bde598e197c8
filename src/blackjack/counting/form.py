"""What a counting session's set-up asks."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace

from blackjack.engine.seats import BOXES_ON_A_TABLE
from blackjack.screens.parts import FormField
from blackjack.strategy.counters_game import (
    UNITS_IN_A_BANKROLL,
    USUAL_SPREAD,
    USUAL_TABLE,
    USUAL_WALK,
)
from blackjack.strategy.counting import HI_LO, SYSTEMS

TITLE = "Count cards at a table"
ABOUT = "The coach grades each bet and play by your counting system. A session has its own chips."
RAMP = (
    "Write count:units for each step, such as 1:1,2:4,3:8. "
    "0 units sits out, and 2x6 is two hands of 6 units."
)
AT_ONCE, AT_SHUFFLE = "at-once", "at-shuffle"
FROM_FILE = "file"
USUAL_GAP = 10  # rounds, between questions about the count
_YES_OR_NO = (("yes", "yes"), ("no", "no"))


_OTHERS = tuple((str(others), str(others or "none")) for others in range(BOXES_ON_A_TABLE))
_COUNTS = tuple((name, name) for name in SYSTEMS)
_INDICES = (*_YES_OR_NO, (FROM_FILE, "from my file"))
_PACES = ("", "usual"), ("1.5", "very slow"), ("0.8", "slow"), ("0.4", "steady"), ("0.15", "fast")
_TIMES = (AT_ONCE, "at once"), (AT_SHUFFLE, "at the shuffle")
_GAPS = ("0", "never"), ("1", "round"), *((str(n), f"{n} rounds") for n in (3, 5, 10, 20))


def _field(
    name: str, label: str, hint: str, if_empty: str, choices: Iterable[tuple[str, str]] = ()
) -> FormField:
    return FormField(name, label, "", [*choices], if_empty, hint)


_INDEX_FILE = FormField("index_file", "Index file", "", takes="file")
_FIELDS = (
    _field(
        "rules", "Table", "A preset or rules, such as: 2 decks, late surrender, 10-200", USUAL_TABLE
    ),
    _field("others", "Other players", "0 to 6. Their cards count too.", "0", _OTHERS),
    _field(
        "count", "Count", f"{', '.join(SYSTEMS)}; or ten tags, ace to ten.", HI_LO.name, _COUNTS
    ),
    _field("ramp", "Ramp", RAMP, f"1 to {USUAL_SPREAD} units"),
    _field("bet", "Unit", "What one unit of the ramp is, in money.", "minimum bet"),
    _field(
        "bankroll",
        "Bankroll",
        "Money, or such as 500 units. Your usual bankroll is untouched.",
        f"{UNITS_IN_A_BANKROLL:,} units",
    ),
    _field("indices", "Index plays", "yes, no, or file for your own.", "no", _INDICES),
    _field("leave_below", "Leave below", "Take a new shoe below this count, such as -1.", "never"),
    _field("walk", "Walk", "The rounds that it takes to find a new shoe.", f"{USUAL_WALK} rounds"),
    _field("pace", "Dealing pace", "Seconds a card, from 0.1 to 10.", "usual", _PACES),
    _field("totals", "Show hand totals", "yes or no.", "yes", _YES_OR_NO),
    _field("corrections", "The coach speaks", f"{AT_ONCE}, or {AT_SHUFFLE}.", AT_ONCE, _TIMES),
    _field(
        "ask_every", "Ask the count every", "So many rounds. 0 is never.", str(USUAL_GAP), _GAPS
    ),
    _field("name", "Name", "To keep this session under.", "any"),
)
LABELS = {field.name: field.label for field in _FIELDS} | {"rounds_per_hour": "Rounds an hour"}


def fields(
    values: Mapping[str, str], names: Container[str] = LABELS, *, takes_files: bool = True
) -> list[FormField]:
    """A value that is not among a field's choices joins them."""
    filled = []
    for field in (each for each in _FIELDS if each.name in names):
        value, choices = values.get(field.name, ""), field.choices
        if field.name == "indices" and not takes_files:
            choices = [*_YES_OR_NO]
        if choices and value not in dict(choices):
            choices = [*choices, (value, value)]
        filled.append(replace(field, value=value, choices=choices))
        if field.name == "indices" and value == FROM_FILE:
            filled.append(replace(_INDEX_FILE, value=values.get(_INDEX_FILE.name, "")))
    return filled
