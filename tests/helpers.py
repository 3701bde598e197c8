"""Short ways to set up a hand, shared by the tests."""

import csv
import math
import os
import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from hypothesis import strategies as st

from blackjack import Deck, Game, Rules
from blackjack.analysis import basic_strategy
from blackjack.analysis.index_search import usual_indices
from blackjack.casino.usual_table import UsualTable
from blackjack.engine.cards import parse_cards
from blackjack.engine.rule_words import VARIANT_WORDS, WORDS
from blackjack.practice.learning import next_step
from blackjack.storage import profiles
from blackjack.storage.files import data_path
from blackjack.storage.store import Store
from blackjack.strategy.counters_game import usual_ramp
from blackjack.strategy.files.text import text_of
from blackjack.strategy.index_file import parse_indices
from blackjack.strategy.indices import index_move
from blackjack.table.session import Trial

ROOT = Path(__file__).parent.parent
# cmd.exe keeps single quotes as part of the argument, and sh takes $1 for a variable.
NOT_PORTABLE = re.compile(r"(?<![\w`])'[^']+'(?!\w)|\$\d")
DATA = ROOT / "tests" / "data"

# Rounds for a player who stands.
WIN, LOSS, TIE = "T 9 T 9 ", "9 T 9 T ", "T T 9 9 "
BUST = "T 5 6 T K "  # for a player who hits, which is a mistake
TWELVE_HANDS = "8 8 8 7d 8 8 8 T " + "8 8 Th Th Th Th " * 3
ELEVEN_CARDS = "2♠ 9♦ 2♥ 9♣ 2♦ 2♣ 4♥ A♠ A♥ A♦ A♣ 3♥ A♠"


def reference(name):
    with (DATA / f"{name}.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def execute(script, file_name="blackjack.db"):
    """Change the database behind the program's back."""
    data_path().parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(data_path(file_name))) as db:
        db.executescript(script)


def open_store(**options):
    """The database that this test has been given."""
    return Store(os.environ.get("BLACKJACK_DATABASE_URL") or data_path(), **options)


def dealt(cards, table="S17", *, bet=10, bankroll=100, moves="", side=None):
    rules = Rules.parse(table)
    game = Game(rules, deck=Deck.stacked(cards, seed=0), bankroll=bankroll)
    game.deal(bet=bet if rules.bet_limits else None, side=side)
    for move in moves.split():
        game.play(move)
    return game


def seated(cards, table, *, name="Joe", rounds=(), others=0):
    """A saved profile with stacked cards, after some rounds such as "10 hit stand"."""
    session = UsualTable.enter(open_store(), name, Trial(0, parse_cards(cards)))
    session.sit(Rules.parse("vegas 1-2"))  # staying at the classic table would save nothing
    profiles.save_progress(session.store, session.profile._replace(casino_table=None))
    session.catch_up()
    session.sit(Rules.parse(table), others)
    for script in rounds:
        words = script.split()
        session.deal(" ".join(word for word in words if word[0].isdigit()))
        for move in filter(str.isalpha, words):
            session.play(move)
    return session


def played_for_both(then=""):
    """40 rounds for points, with 24 mistakes and a net of -8; then 3 faultless wins of 10."""
    cards = BUST * 24 + WIN * 19 + then
    session = seated(cards, "classic", rounds=["hit"] * 24 + ["stand"] * 16)
    session.sit(Rules.parse("vegas"))
    for _ in range(3):
        session.deal("10")
        session.play("stand")
    return session


@st.composite
def any_rules(draw, **fixed):
    settings = {}
    for words in (words for rule, words in WORDS.items() if rule not in VARIANT_WORDS):
        settings |= draw(st.sampled_from(list(words.values())))
    settings["penetration"] = draw(st.none() | st.decimals(10, 95, places=1) | st.just(95))
    settings["bet_limits"] = draw(st.sampled_from([(5, 500), (Decimal("0.5"), 2000), None]))
    settings["side_bets"] = draw(
        st.lists(st.sampled_from(["PP", "21+3=9-9-9-9-9", "LL"]), unique=True)
    )
    settings |= fixed
    if settings["peek"]:
        settings |= {"natural_takes": "all", "early_surrender": "never"}
    return Rules(**settings | ({} if settings["bet_limits"] else {"side_bets": ()}))


@st.composite
def any_variant(draw):
    chosen = draw(st.sets(st.sampled_from([*VARIANT_WORDS]), min_size=1))
    chosen -= {"rescue"} if chosen & {"free_doubles", "free_splits"} else set()
    fixed = {"charlie": None} if "bonuses" in chosen else {}
    ordinary = draw(any_rules(peek=True, bet_limits=(5, 500), **fixed))
    return replace(ordinary, **dict.fromkeys(chosen, True))


def by_the_chart(table):
    return basic_strategy(table.rules).move_at(table)


def right_answer(practice):
    """Worked out from what the question shows, not from the drill's own key."""
    plan, question = practice.plan, practice.question
    if question.turns:
        shown = [card for turn in question.turns for hand in turn for card in hand]
        return f"{plan.count.start(plan.decks or 1) + sum(map(plan.count.tag, shown)):g}"
    if question.tray:
        return f"{question.tray.decks - question.tray.discarded:g}"
    if plan.drill == "bets":
        ramp = plan.ramp or usual_ramp(plan.count, plan.rules.packs)
        return ramp.bet_at(int(re.search(r"count is (\S+)\.", question.text)[1]))
    return answer_to(plan, *question[:5])


def answered(practice, player=right_answer):
    """The feedback on one answer, with a countdown's clock started first."""
    if practice.question.turns:
        practice.begin_run()
    return practice.answer(player(practice))


def answer_to(plan, text, cards, upcard, moves, flashed):
    if flashed:
        return f"{sum(map(plan.count.tag, flashed)):g}"
    if not moves:
        running, decks = re.search(r"is (\S+), with (\S+) deck", text).groups()
        return str(math.floor(float(running) / float(decks)))
    chart = basic_strategy(plan.rules)
    if count := re.search(r"count is (\S+)\.", text):
        return index_move(
            chart, usual_indices(plan.rules, plan.count), cards, upcard, moves, int(count[1])
        )
    return chart.move(cards, upcard, moves)


def plays_in_file(data):
    return parse_indices(text_of(data))


def step_for(session):
    return next_step(session.store, session.profile)
