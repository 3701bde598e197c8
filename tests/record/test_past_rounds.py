"""Every past round can be reached, in each front end."""

import re

import pytest

from blackjack.record.past_rounds import past_rounds
from blackjack.record.round_pages import page_of
from tests.helpers import BUST, WIN, execute, seated
from tests.program import run

CODES = re.compile(r"\b(\dD|[HSP]\d\d?|P[TA]|N?DAS|DA2|SPL\d|INS|PEEK)\b|deviation|[Nn]atural")


def every_other_round_a_mistake():
    hitting_19 = "T 5 9 T K "  # which no count makes right
    return seated((hitting_19 + WIN) * 12, "vegas", rounds=["10 hit", "20 stand"] * 12)


def numbers_in(text):
    return [int(each) for each in re.findall(r"^ +(\d+): .* against .*bet", text, re.M)]


def test_a_page_of_mistakes_takes_no_more_work_in_a_long_record():
    session = seated(BUST + WIN, "vegas", rounds=["10 hit", "10 stand"])

    def work(rounds):
        steps = []
        with session.store._transaction() as db:
            db.set_progress_handler(lambda: steps.append(1), 10)
        page = page_of(session.store, session.profile._replace(rounds=rounds), only_mistakes=True)
        assert [past.number for past in page.rounds] == [1]
        return len(steps)

    short = work(2)
    execute(
        "WITH RECURSIVE n (i) AS (SELECT 3 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)"
        " INSERT INTO decisions SELECT profile, i, number, for_money, row, upcard, mistake, cost,"
        " stake, cards, move, chart_move, move_values FROM decisions, n WHERE round = 2"
    )
    assert work(5000) < 2 * short


@pytest.mark.parametrize(
    ("cards", "script", "payouts"),
    [
        (
            "T A 9 K",
            "10 insure",
            ["Your hand, with 10 on it: lost 10.", "Insurance, with 5 on it: won 10."],
        ),
        (
            "T A 9 8",
            "10 insure stand",
            ["Your hand, with 10 on it: tied.", "Insurance, with 5 on it: lost 5."],
        ),
        (
            "8 9 8 T 3 9 T",
            "10 split double stand",
            ["Hand 1, with 20 on it: won 20.", "Hand 2, with 10 on it: lost 10."],
        ),
        ("T T 6 9", "10 surrender", ["Your hand, with 10 on it: surrendered, and lost 5."]),
    ],
)
def test_a_round_has_its_bet_and_what_each_hand_and_insurance_won(cards, script, payouts):
    session = seated(cards, "LS", rounds=[script])
    (past,) = past_rounds(session.store, session.profile, 1, 1)
    assert (past.bet, list(past.payouts)) == ("bet 10", payouts)
    assert "\n".join(payouts) in run("stats", "--round", 1).stdout


def test_stats_lists_older_rounds_and_mistakes():
    every_other_round_a_mistake()
    first = run("stats", "--mistakes").stdout
    assert numbers_in(first) == list(range(23, 3, -2))
    assert numbers_in(run("stats", *first.split("For older ones: ")[1].split()).stdout) == [3, 1]
    assert numbers_in(run("stats", "--before", 4).stdout) == [3, 2, 1]
    assert "no other report" in run("stats", "--mistakes", "--csv", status=2).stderr


def test_line_mode_pages_opens_and_drills_without_a_code():
    every_other_round_a_mistake()
    out = run("--name", "Joe", typed="y\nr\nm\no\n99\n1\nq\n1\nh\nq\n").stdout
    out = out[out.index("Joe's record") :]
    assert numbers_in(out)[10:22] == [*range(23, 0, -2)]
    order = ["no such round", "Your hand, with 10 on it: lost 10.", "You have 19 against a 5"]
    assert sorted(order, key=out.index) == order
    assert CODES.findall(out + run("stats").stdout) == []
    assert "6D H17" in run("stats", "--round", 1).stdout
