"""Short ways to set up a hand, shared by the tests."""

import csv
from decimal import Decimal
from pathlib import Path

from hypothesis import strategies as st

from blackjack import Deck, Game, Rules
from blackjack.engine.rules import WORDS

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"


def reference(name):
    with (DATA / f"{name}.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def dealt(cards, table="S17", *, bet=10, bankroll=100, moves=""):
    rules = Rules.parse(table)
    game = Game(rules, deck=Deck.stacked(cards, seed=0), bankroll=bankroll)
    game.deal(bet=bet if rules.bet_limits else None)
    for move in moves.split():
        game.play(move)
    return game


@st.composite
def any_rules(draw, **fixed):
    settings = {name: draw(st.sampled_from(list(words.values()))) for name, words in WORDS.items()}
    settings["penetration"] = draw(st.none() | st.decimals(10, 95, places=1) | st.just(95))
    settings["bet_limits"] = draw(st.sampled_from([(5, 500), (Decimal("0.5"), 2000), None]))
    return Rules(**settings | fixed)
