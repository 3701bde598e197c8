"""The record is carried on from kept summaries, and must equal a plain pass over the rows."""

import sqlite3
import time
from collections import Counter
from contextlib import closing
from decimal import Decimal
from itertools import groupby
from random import Random

import pytest

from blackjack import Rules
from blackjack.casino.farewell import farewell
from blackjack.record.bests import bests_of
from blackjack.record.overview import record_of
from blackjack.storage import profiles
from blackjack.storage.files import data_path
from blackjack.storage.sql import insert
from tests.helpers import WIN, execute, seated

HANDS = '[{"box":0,"cards":"Ts 6s","stake":100,"insurance":0,"outcome":"win","net":100}]'


class History:
    """Seeded rows, written straight to the database."""

    def __init__(self, seed=1):
        self.session, self.random = seated(WIN, "vegas"), Random(seed)
        self.store, self.rounds, self.decisions, self.clock = self.session.store, [], [], 1.8e9

    def grow_to(self, length):
        random, bankroll = self.random, self.rounds[-1]["bankroll"] if self.rounds else 100_000
        with self.store._transaction(writing=True) as db:
            for number in range(len(self.rounds) + 1, length + 1):
                self.clock += 7200 if random.random() < 0.01 else 20
                money, net = int(number % 300 > 70), random.choice([-200, -100, 0, 100, 150])
                bankroll += net * money
                made = [self._decision(number, n, money) for n in range(1, random.randint(1, 4))]
                row = {
                    "number": number,
                    "at": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(self.clock)),
                    "for_money": money,
                    "net": net,
                    "bankroll": bankroll,
                    "naturals": int(net == 150),
                    "expected": -1 / 128,
                    "mistakes": sum(each["cost"] for each in made),
                }
                words = {"rules": str(Rules()), "dealer": "9s 9s", "hands": HANDS, "moves": ""}
                insert(db, "rounds", profile=1, bet=100, **row, **words)
                for each in made:
                    words = {"cards": "Ts 6s", "move": "hit", "chart_move": "stand"}
                    insert(db, "decisions", profile=1, stake=100, move_values="{}", **each, **words)
                self.rounds.append(row)
                self.decisions += made
        return self.session.profile._replace(rounds=length, bankroll=Decimal(bankroll) / 100)

    def _decision(self, number, place, money):
        wrong = self.random.random() < 0.08
        return {
            "round": number,
            "number": place,
            "for_money": money,
            "row": self.random.choice(["H12", "H16", "S18"]),
            "upcard": self.random.choice("2T"),
            "mistake": int(wrong),
            "cost": -self.random.randint(1, 64) / 64 if wrong else 0.0,
        }

    def check(self, profile):
        record, rounds = record_of(self.store, profile), self.rounds[: profile.rounds]
        decisions = [each for each in self.decisions if each["round"] <= profile.rounds]
        totals, money = record.totals, [each for each in rounds if each["for_money"]]
        signs = [1 if each["net"] > 0 else -1 for each in rounds if each["net"]]
        runs = [sum(run) for _, run in groupby(signs)]
        assert (totals.wins, totals.losses) == (signs.count(1), signs.count(-1))
        assert totals.naturals == sum(each["naturals"] for each in rounds)
        assert (totals.longest_winning_streak, -totals.longest_losing_streak, totals.streak) == (
            max(runs),
            min(runs),
            runs[-1],
        )
        assert (100 * totals.net, totals.in_play) == (sum(each["net"] for each in money), 0)
        for figure in ("expected", "mistakes"):
            assert 100 * getattr(totals, figure) == round(100 * sum(each[figure] for each in money))
        for point in record.bankroll[1:]:
            assert round(100 * point.actual) == rounds[point.round - 1]["bankroll"]
        tries = Counter((each["row"], each["upcard"]) for each in decisions)
        right = Counter((each["row"], each["upcard"]) for each in decisions if not each["mistake"])
        assert record.mastery == {cell: (tries[cell], right[cell]) for cell in tries}
        bests = {best.kind: best.text for best in bests_of(self.store, profile)}
        longest = max(
            len([*run]) for wrong, run in groupby(d["mistake"] for d in decisions) if not wrong
        )
        assert f" {longest} right" in bests["run"]
        made, correct = max(self._sessions(rounds, decisions), key=lambda s: (s[1] / s[0], s[0]))
        assert f"{correct} of {made}" in bests["session"]
        some = [each["net"] for each in rounds[76:-3]]
        said = farewell(self.store, profile, [(77, profile.rounds - 3)])[0].text.replace(",", "")
        assert f"won {sum(net > 0 for net in some)} " in said

    def _sessions(self, rounds, decisions):
        session_of, made, right = {0: 0}, Counter(), Counter()
        times = [time.mktime(time.strptime(each["at"], "%Y-%m-%dT%H:%M:%SZ")) for each in rounds]
        for number, (before, now) in enumerate(zip(times[:1] + times, times, strict=False), 1):
            session_of[number] = session_of[number - 1] + (now - before > 1800)
        for each in decisions:
            made[session_of[each["round"]]] += 1
            right[session_of[each["round"]]] += not each["mistake"]
        return [(made[session], right[session]) for session in made if made[session] >= 20]


def test_the_figures_are_those_of_the_rows_at_every_length(either_database):
    history = History()
    for length in (200, 499, 500, 501, 1000, 1003, 2499, 4600):
        profile = history.grow_to(length)
        history.check(profile)
        history.check(profile)
    history.check(
        profile._replace(rounds=1700, bankroll=Decimal(history.rounds[1699]["bankroll"]) / 100)
    )


def test_a_longer_record_takes_no_more_work():
    history, steps = History(), []
    with history.store._transaction() as db:
        db.set_progress_handler(lambda: steps.append(1), 100)

    def work(length):
        record_of(history.store, profile := history.grow_to(length))
        steps.clear()
        record_of(history.store, profile)
        return len(steps)

    short = work(600)
    assert work(6600) < 1.5 * short


@pytest.mark.parametrize(
    "change", ["figures = 'x'", "figures = replace(figures, '1', '2')", "up_to = 7"]
)
def test_a_damaged_summary_is_made_again(change):
    history = History()
    history.check(profile := history.grow_to(1100))
    execute(f"UPDATE summaries SET {change}")
    history.check(profile)


def test_a_new_history_after_a_reset_has_figures_of_its_own():
    history = History()
    history.check(profile := history.grow_to(600))
    profiles.reset(history.store, profile)
    later = History(seed=2)
    later.check(later.grow_to(700))


def test_a_locked_database_still_shows_the_record():
    history = History()
    profile = history.grow_to(600)
    with closing(sqlite3.connect(data_path())) as other:
        other.execute("BEGIN IMMEDIATE")
        history.check(profile)
