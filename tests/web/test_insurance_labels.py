from itertools import groupby

import pytest

from tests.helpers import seated
from tests.program import run
from tests.web.client import Client, application

INSURED, LOST, WON = "insured 5", "insurance -5", "insurance +10"


@pytest.mark.parametrize(
    ("cards", "table", "moves", "in_play", "at_last"),
    [
        ("2 3 A 3 4 7 5", "vegas", "hit stand stand", LOST, LOST),
        ("2 3 A 3 4 K", "vegas", "", WON, WON),
        ("2 3 A 3 4 5 7", "european INS", "hit stand stand", INSURED, LOST),
        ("2 3 A 3 4 5 K", "european INS", "hit stand stand", INSURED, WON),
    ],
)
def test_the_label_changes_once_when_insurance_is_settled(cards, table, moves, in_play, at_last):
    seated(cards, table, rounds=["10 10"])
    client, shown = Client(application(), "Joe"), []
    for turn, move in enumerate(["insure", "decline", *moves.split()]):
        felt = client.do("table.play", answer=move)["felt"]
        coached = client.do("table.coach", answer="review")["felt"]
        shown += [*felt["steps"], felt, *coached["steps"]]
        if turn == 1:
            assert felt["table"]["hands"][0]["insurance_label"] == in_play
    runs = groupby(shown, lambda each: each["table"]["hands"][0]["insurance_label"])
    changes = [(label, next(steps)["event"]) for label, steps in runs]
    assert changes == [(INSURED, "MovePlayed"), (at_last, "InsuranceSettled")]


def test_line_mode_says_that_insurance_was_lost():
    seated("2 A 3 7 5", "vegas", rounds=["10 insure"])
    said = run("--name", "Joe", typed="h\n").stdout
    assert said.count(f"Bet 10, {LOST}.") == 2
    assert "insured" not in said
