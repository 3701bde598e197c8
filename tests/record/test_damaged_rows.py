"""A damaged value spoils its own row, wherever the history is read."""

import io
from random import Random

import pytest

from blackjack import Rules
from blackjack.casino.farewell import farewell
from blackjack.practice.drills.strategy import schedule_of
from blackjack.record.csv_export import write_rounds
from blackjack.record.overview import record_of
from blackjack.record.screens import record_parts, round_parts
from blackjack.storage import answers
from tests.helpers import BUST, WIN, execute, seated
from tests.program import report, run

DAMAGE = ("'x'", "''", "'[1]'", "'{\"hit\": NaN}'", "x'ff'", "9e999", "-9e999")
COLUMNS = {
    "rounds": "at for_money bet net bankroll naturals match_result expected mistakes rules dealer"
    " hands moves",
    "decisions": "for_money row upcard mistake cost stake cards move chart_move move_values",
    "practice": "at after_round drill row upcard code correct",
}
FIRST = {"rounds": "number = 1", "decisions": "round = 1", "practice": "id = 1"}
MISSED, KNOWN = ("H12", "4", "S"), ("H13", "2", "S")


def two_mistakes_and_a_win():
    return seated(BUST * 2 + WIN, "vegas", rounds=["10 hit", "20 hit", "10 stand"])


def said_on_leaving(session, played):
    return [line.text for line in farewell(session.store, session.profile, played)]


@pytest.mark.parametrize("table", COLUMNS)
def test_every_reader_still_has_the_other_rows(table):
    session = two_mistakes_and_a_win()
    store, profile = session.store, session.profile
    answers.add(store, profile.id, "strategy", KNOWN, True)
    answers.add(store, profile.id, "strategy", MISSED, False)
    execute(f"CREATE TABLE sound AS SELECT * FROM {table}")
    for column in COLUMNS[table].split():
        for value in DAMAGE:
            execute(
                f"DELETE FROM {table}; INSERT INTO {table} SELECT * FROM sound;"
                f"UPDATE {table} SET {column} = {value} WHERE {FIRST[table]}"
            )
            record = record_of(store, profile)
            assert round_parts(record.recent[-1])
            shown = repr(record_parts(record))
            assert "lost 20, with a mistake" in shown, (column, value)
            assert record.mastery[MISSED[:2]] == (1, 0)
            assert "against a 5. It is worth about 5.78" in said_on_leaving(session, [(1, 3)])[-1]
            assert write_rounds(store, profile, io.StringIO()) in ([], [1])
            stakes = dict.fromkeys([KNOWN, MISSED, ("H16", "5", "S")], (1.0, 1.0))
            schedule = schedule_of(store, profile, Rules.parse("vegas"))
            assert schedule.choose(stakes, Random(0)) == ("H16", "5", "S")


@pytest.mark.thorough
@pytest.mark.parametrize("change", ["net = 'x'", "expected = 9e999", "for_money = 2"])
def test_a_round_with_a_damaged_figure_is_left_out_of_the_totals(change):
    two_mistakes_and_a_win().store.close()
    execute(f"UPDATE rounds SET {change} WHERE number = 1")
    totals = report("stats")
    assert [totals[key] for key in ("rounds", "wins", "losses", "pushes")] == [3, 1, 1, 0]
    assert (float(totals["net"]), float(totals["in_play"])) == (-10, 0)
    assert (totals["rounds_for_money"], totals["rounds_for_points"]) == (2, 0)
    assert "1 round damaged" in run("stats", "--json").stderr
    assert "3 (1 round damaged, and left out of the figures)" in run("stats").stdout


def test_a_record_whose_only_round_is_damaged_says_so():
    seated(WIN, "vegas", rounds=["10 stand"]).store.close()
    execute("UPDATE rounds SET net = 'x'")
    out = run("stats").stdout
    assert ("This round cannot be read" in out, "No rounds yet" in out) == (True, False)


@pytest.mark.parametrize("change", ["cards = 'x'", "mistake = 'x'"])
def test_a_damaged_mistake_is_not_called_no_mistake(change):
    session = two_mistakes_and_a_win()
    execute(f"UPDATE decisions SET {change} WHERE round = 1")
    assert said_on_leaving(session, [(1, 1)]) == ["You won 0 and lost 1. Your chips are down 10."]


def test_a_rule_word_from_a_later_release_leaves_the_round_and_its_drill():
    two_mistakes_and_a_win().store.close()
    execute("UPDATE rounds SET rules = rules || ' ZZ=3-1'")
    out = run("stats").stdout
    assert "damaged" not in out
    assert 'blackjack practice --name Joe --only "hard 16 against a 5"\n' in out
    assert "ZZ=3-1" in run("stats", "--round", 1).stdout
