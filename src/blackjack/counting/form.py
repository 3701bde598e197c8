"""What a counting session's set-up asks, in every form."""

from typing import NamedTuple

from blackjack.engine.seats import BOXES_ON_A_TABLE
from blackjack.strategy.counters_game import UNITS_IN_A_BANKROLL, USUAL_SPREAD, USUAL_TABLE
from blackjack.strategy.counting import HI_LO, SYSTEMS

TITLE = "Count cards at a table"
ABOUT = "The coach grades each bet and play by your counting system. A session has its own chips."
NEW = "Set up a new session"
RAMP = (
    "Write count:units for each step, such as 1:1,2:4,3:8. "
    "0 units sits out, and 2x6 is two hands of 6 units."
)
AT_ONCE, AT_SHUFFLE = "at-once", "at-shuffle"
FROM_FILE = "file"
USUAL_GAP = 10  # rounds, between questions about the count
_YES_OR_NO = (("yes", "yes"), ("no", "no"))


class Field(NamedTuple):
    name: str
    label: str
    hint: str
    """For someone who types the answer."""
    if_empty: str
    choices: tuple[tuple[str, str], ...] = ()
    """For a form that can list them: each as it is typed, and in words."""


_OTHERS = tuple((str(others), str(others or "none")) for others in range(BOXES_ON_A_TABLE))
_COUNTS = tuple((name, name) for name in SYSTEMS)
_INDICES = (*_YES_OR_NO, (FROM_FILE, "from my file"))
_PACES = ("", "usual"), ("1.5", "very slow"), ("0.8", "slow"), ("0.4", "steady"), ("0.15", "fast")
_TIMES = (AT_ONCE, "at once"), (AT_SHUFFLE, "at the shuffle")
_GAPS = ("0", "never"), ("1", "round"), *((str(n), f"{n} rounds") for n in (3, 5, 10, 20))

FIELDS = (
    Field(
        "rules", "Table", "A preset or rules, such as: 2 decks, late surrender, 10-200", USUAL_TABLE
    ),
    Field("others", "Other players", "0 to 6. Their cards count too.", "0", _OTHERS),
    Field("count", "Count", f"{', '.join(SYSTEMS)}; or ten tags, ace to ten.", HI_LO.name, _COUNTS),
    Field("ramp", "Ramp", RAMP, f"1 to {USUAL_SPREAD} units"),
    Field("bet", "Unit", "What one unit of the ramp is, in money.", "minimum bet"),
    Field(
        "bankroll",
        "Bankroll",
        "Money, or such as 500 units. Your usual bankroll is untouched.",
        f"{UNITS_IN_A_BANKROLL:,} units",
    ),
    Field("indices", "Index plays", "yes, no, or the name of a file of your own.", "no", _INDICES),
    Field("pace", "Dealing pace", "Seconds a card, from 0.1 to 10.", "usual", _PACES),
    Field("totals", "Show hand totals", "yes or no.", "yes", _YES_OR_NO),
    Field("corrections", "The coach speaks", f"{AT_ONCE}, or {AT_SHUFFLE}.", AT_ONCE, _TIMES),
    Field("ask_every", "Ask the count every", "So many rounds. 0 is never.", str(USUAL_GAP), _GAPS),
    Field("name", "Name", "To keep this session under.", "any"),
)
LABELS = {field.name: field.label for field in FIELDS} | {"rounds_per_hour": "Rounds an hour"}


def ask_to_forget(name: str) -> str:
    return f"Forget {name}, with its chips and its record?"
