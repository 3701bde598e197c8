"""The menu, for every front end."""

from typing import Literal, NamedTuple

Choice = Literal[
    "classic", "rules", "casino", "practice", "record", "tour", "daily", "party", "counting"
]


class Entry(NamedTuple):
    key: str
    choice: Choice
    label: str


FOR_PLAYERS = (
    Entry("1", "classic", "Play the classic game"),
    Entry("2", "rules", "Read the rules"),
    Entry("3", "casino", "Sit at a casino table"),
    Entry("4", "practice", "Practice drills"),
    Entry("5", "record", "See your record"),
    Entry("6", "tour", "Take the tour"),
    Entry("7", "daily", "Play today's hands"),
    Entry("8", "party", "Play with friends at this keyboard"),
)
COUNTERS_HEADING = "For card counters"
FOR_COUNTERS = (Entry("9", "counting", "Count cards"),)
MENU = FOR_PLAYERS + FOR_COUNTERS


def choice_for(key: str) -> Choice | None:
    return next((entry.choice for entry in MENU if entry.key == key), None)
