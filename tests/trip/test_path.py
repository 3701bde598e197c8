import re
from datetime import date, timedelta

import pytest

from blackjack import BlackjackError, Rules
from blackjack.analysis import basic_strategy
from blackjack.lessons import days
from blackjack.record.milestones import milestones_of
from blackjack.rooms.standings import standings_of
from blackjack.screens.parts import Facts, Graph, Paragraph
from blackjack.storage import profiles, results
from blackjack.strategy.chart import CODES, HARD_ROWS, PAIR_ROWS, SOFT_ROWS, UPCARDS
from blackjack.table.rulebook import CASINO_PRESETS
from blackjack.trip import card
from tests.app.player import AppPlayer, flattened
from tests.app.test_features import drill_of, right_answer
from tests.helpers import LOSS, WIN, execute, seated
from tests.program import report, run
from tests.rooms.evening import BOB, FIRST_WINS, Evening

ORDINARY = [name for name in CASINO_PRESETS if not Rules.parse(name).is_variant]
TODAY = date(2026, 3, 1)


def test_one_path_leads_from_a_table_to_its_card():
    player = AppPlayer().choose("l", "c", "Six to five").submit(bet="$15", hours="6h", pocket="300")
    assert ("600 rounds" in player.text, "an hour more" in player.text) == (True, True)
    assert player.parts(Graph)[0].series[2].points[-1][0] == 6
    with pytest.raises(BlackjackError, match="5 to 500"):
        player.submit(bet="2")
    assert "You know 0 of the 60" in player.choose("n").text
    for _ in range(4):
        player.choose("d")
        while drill_of(player).question:
            player.answer(right_answer(drill_of(player)))
        player.choose("Am I ready?")
    assert "You are ready" in player.text
    assert "Insurance: never" in player.choose("c").text


def test_a_hand_is_answered_in_two_choices():
    player = AppPlayer().choose("l", "w")
    for hand, upcard, said in [
        ("16", "10", "Hit."),
        ("Soft 18", "6", "If you cannot double, stand."),
        ("8, 8", "A", "Split."),
    ]:
        for label in (hand, upcard):
            player.do(next(each.action for each in player.offers if each.label == label))
        assert said in player.text
        player.choose("a")


@pytest.mark.parametrize(
    ("hand", "upcard", "best"),
    [
        ("16", "10", "hit"),
        ("hard 12", "4", "stand"),
        ("soft 18", "9", "hit"),
        ("S18", "7", "stand"),
        ("4", "5", "hit"),
        ("11", "6", "double"),
        ("21", "6", "stand"),
        ("88", "9", "split"),
    ],
)
def test_a_total_is_enough(hand, upcard, best):
    assert report("advise", *hand.split(), "--vs", upcard)["best"] == best


@pytest.mark.parametrize(("count", "move"), [(0, "stand"), (-0.5, "hit"), (3, "stand")])
def test_a_true_count_adds_the_index_play(count, move):
    counted = report("advise", 16, "--vs", 10, "--true-count", count)["at_count"]
    assert (counted["move"], counted["index_plays"][0]["index"]) == (move, 0)


def listed(text, order):
    """What "2-6, 8" stands for."""
    names = [each.replace("ace", "A") for each in re.findall(r"[\w\N{EN DASH}]+", text)]
    ends = [[order.index(end) for end in name.split("\N{EN DASH}")] for name in names]
    return [each for span in ends for each in order[span[0] : span[-1] + 1]]


@pytest.mark.parametrize(
    "table",
    [pytest.param(t, marks=[pytest.mark.thorough] * (t != "vegas")) for t in ORDINARY],
)
def test_the_card_read_as_a_person_would_is_the_chart(table):
    chart = basic_strategy(rules := Rules.parse(table))
    parts = [*flattened(card.sides(chart, rules))]
    hard, soft, pairs = (part.rows for part in parts if isinstance(part, Facts))
    upcards, read = [up.replace("T", "10") for up in UPCARDS], {}
    for kind, rows in (("H", hard), ("S", soft)):
        for hands, plan in rows:
            for total in listed(hands, [*map(str, range(22))]):
                for move, where in re.findall(
                    r"(double|stand|hit)(?: against ([^;]*))?", plan.lower()
                ):
                    for up in listed(where, upcards) or upcards:
                        read.setdefault((kind + total, UPCARDS[upcards.index(up)]), move)
    cells = [(row, up) for row in HARD_ROWS[:-1] + SOFT_ROWS[1:-1] for up in UPCARDS]
    assert read == {c: next(m for m in CODES[chart[c]] if m != "surrender") for c in cells}
    for hands, plan in pairs:
        against = {"Always": upcards, "Never": []}.get(plan)
        against = (
            listed(plan.removeprefix("Split against"), upcards) if against is None else against
        )
        for name in hands.split(", "):
            row = PAIR_ROWS[upcards.index(name[:-1].replace("ace", "A"))]
            splits = ["split" in CODES[chart[row, up]] for up in UPCARDS]
            assert splits == [up in against for up in upcards]
    leads = [part.lead for part in parts if isinstance(part, Paragraph)]
    assert ("Surrender first" in leads) == rules.surrender


def test_the_card_is_a_page_of_a_credit_cards_size():
    page = run("chart", "--format", "card").stdout
    assert (page.count("<section>"), "85.6mm" in page, "Dh" in page) == (2, True, False)


@pytest.mark.parametrize(
    ("played", "said"),
    [
        ([], "Waiting for you"),
        ([1, 2, 3], "Waiting for you. 3 days in a row"),
        ([0, 1, 3], "7 of 10 right. 2 days in a row"),
        ([2, 3], "Waiting for you"),
        ([-1, 0, 1], "7 of 10 right. 3 days in a row"),
    ],
)
def test_the_run_of_days(played, said):
    joe = seated(WIN, "vegas")
    for ago in played:
        results.keep_best(joe.store, joe.profile.id, results.DAILY, str(TODAY - timedelta(ago)), 7)
    assert days.standing(joe.store, joe.profile, TODAY) == said


@pytest.mark.usefixtures("either_database")
def test_a_share_of_the_days_players_is_told_only_when_there_are_enough():
    joe = seated(WIN, "vegas")
    results.keep_best(joe.store, joe.profile.id, results.DAILY, str(TODAY), 7)
    for score in range(10):
        assert days.among_others(joe.store, joe.profile, TODAY) == []
        profiles.enter(joe.store, f"guest {score}", "Guest")
        guest = profiles.find(joe.store, f"guest {score}")
        results.keep_best(joe.store, guest.id, results.DAILY, str(TODAY), score)
    (said,) = days.among_others(joe.store, joe.profile, TODAY)
    assert said == "You beat 70% of that day's other players here, and were level with 10%."


def test_milestones_come_from_the_record():
    joe = seated(
        WIN * 26 + LOSS + WIN, "vegas", rounds=["10 stand"] * 26 + ["100 stand", "5 stand"]
    )
    execute("UPDATE rounds SET at = '2020-01-01T00:00:00Z' WHERE number <= 26")
    execute("DELETE FROM summaries")
    reached = dict(milestones_of(joe.store, joe.profile))
    assert reached["25 right moves in a row"] == "done"
    assert reached["100 right moves in a row"].endswith(" of 100")
    assert reached["Most won in one sitting"] == "260"


def test_a_room_keeps_a_tally_across_rematches():
    evening = Evening(FIRST_WINS, rounds=1)
    evening.round("10", "10")
    assert "Games won" not in standings_of(evening.room.game).remark
    for _ in range(2):
        evening.room.rematch(BOB)
        evening.room.bet(1, "0")
        evening.room.bet(BOB, "10")
        while evening.table.player:
            evening.move(BOB, evening.table.actions[1])
    assert standings_of(evening.reopened().game).remark.endswith("of 3 here: Bob 2, Ann 1.")
