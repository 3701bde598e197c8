"""The coach agrees with itself, and with the count panel."""

import re
from decimal import Decimal
from itertools import combinations_with_replacement

import pytest

from blackjack import Action, Rules
from blackjack.casino.usual_table import UsualTable
from blackjack.coach.advice import advise, grade
from blackjack.coach.reasons import DOING
from blackjack.coach.spot import Spot
from blackjack.engine.hands import score
from blackjack.engine.rule_words import PRESETS
from blackjack.storage.store import Store
from blackjack.strategy.chart import CARD_OF_VALUE
from blackjack.table.session import Trial
from tests.app.player import AppPlayer
from tests.helpers import dealt, seated
from tests.program import play, report, run

# Nine low cards go in round one. Round two is 15 against a 9, which the chart hits.
LOW_CARDS_FIRST = "2 2 3 3 4 5 4 5 6 T 9 5 T"


def test_the_panels_move_is_no_mistake():
    out = play(LOW_CARDS_FIRST, "10", "h", "h", "s", "10", "k", "r", table="2D LS")
    advised = out[out.index("it is best to surrender") :]
    assert "Better to" not in advised[: advised.index("This round")]
    assert "Coach: Right for the cards left in this shoe: surrender." in advised


def test_a_player_who_never_looked_is_still_taught_the_chart():
    out = play(LOW_CARDS_FIRST, "10", "h", "h", "s", "10", "r", "?", table="2D LS")
    assert "Coach: Better to hit." in out
    assert "hit hard 1" in out


def test_the_panels_move_is_not_stored_as_a_mistake_even_after_a_restart():
    session = seated(LOW_CARDS_FIRST, "2D LS", rounds=["10 hit hit stand", "10"])
    before = report("stats")["mistakes"]
    assert "it is best to surrender" in session.count().text
    assert "Better to" not in AppPlayer().choose("Surrender").text
    assert report("stats")["mistakes"] == before
    out = " ".join(run("stats", "--round", 2).stdout.split())
    assert "Right for the cards that were left, though the chart says hit." in out


def test_a_move_that_neither_the_chart_nor_the_panel_advises_is_still_a_mistake():
    out = play(LOW_CARDS_FIRST, "10", "h", "h", "s", "10", "k", "s", table="2D LS")
    assert "Coach: Better to hit." in out[out.index("it is best to") :]


@pytest.mark.thorough
@pytest.mark.parametrize("table", ["1D LS 90%", "european 2D", "1D CSM"])
def test_a_player_who_always_follows_the_panel_makes_no_mistakes(table):
    session = UsualTable.enter(Store.unsaved(), "Joe", Trial(seed=1))
    session.sit(Rules.parse(table))
    off_the_chart = 0
    for _ in range(60):
        session.deal("5 5")
        while session.in_round:
            by_chart, values = Spot.at(session.table).chart_move, session.count().values
            move = max(values, key=values.get, default=by_chart)
            off_the_chart += move is not by_chart
            session.play(move)
    with session.store._transaction() as db:
        stored = db.execute("SELECT sum(mistake), total(cost) FROM decisions").fetchone()
    assert off_the_chart
    assert tuple(stored) == (0, 0)


def test_a_move_is_graded_without_analysing_the_shoe(monkeypatch):
    session = seated(LOW_CARDS_FIRST, "2D LS", rounds=["10 hit hit stand", "10"])
    shoes, values = [], Spot.values

    def noting_the_shoe(spot, shoe=None, **options):
        shoes.append(shoe)
        return values(spot, shoe, **options)

    monkeypatch.setattr(Spot, "values", noting_the_shoe)
    session.play("stand")
    assert set(shoes) == {None}


def test_a_move_that_is_best_with_perfect_play_afterwards_is_no_mistake(monkeypatch):
    # Such hands are very rare, so the values are made up.
    def values(spot, *, by_chart=False):
        return {Action.STAND: -0.50, Action.HIT: -0.51 if by_chart else -0.49}

    monkeypatch.setattr(Spot, "values", values)
    verdict = grade(Spot.at(dealt("T 4 2 9", "vegas").table), Action.HIT)
    assert (verdict.loss, verdict.is_mistake) == (pytest.approx(0.01), False)


def test_figures_from_a_fresh_shoe_say_so_and_no_others_do():
    out = play("9 A 9 5", "10", "?", "?", "y", "s", "?", table="2D")
    said = (
        "From a fresh shoe, ignoring earlier cards: "
        "insurance needs over a third of the cards to be tens, and 31.7% are."
    )
    assert out.count(said) == 2  # the hint, and the correction
    seated("T 5 6 T K", "vegas", rounds=["10 hit"])
    assert "The figures are from a fresh shoe." in " ".join(
        run("stats", "--round", 1).stdout.split()
    )


def test_a_hint_against_the_chart_calls_itself_an_exception():
    out = play("A A 7 9", "10", "n", "?", "?", table="2D S17")
    hint, figures = (line for line in out.splitlines() if line.startswith("Coach: Hit."))
    assert "Rule:" not in hint + figures
    assert "an exception to the chart, which says to stand on soft 18" in figures


def every_spot(rules):
    cards = list(CARD_OF_VALUE.values())
    for size in (2, 3):
        for hand in combinations_with_replacement(cards, size):
            if score(hand)[0] < 21:
                yield from (
                    Spot.of(rules, hand, upcard)._replace(stake=Decimal(10)) for upcard in cards
                )


@pytest.mark.thorough
@pytest.mark.parametrize("table", [*PRESETS, "2D S17", "1D LS"])
def test_no_hint_or_correction_gives_a_rule_against_its_own_move(table):
    for spot in every_spot(Rules.parse(table)):
        hint = advise(spot, by_chart=True)
        verdicts = {move: grade(spot, move) for move in spot.legal}
        assert not verdicts[hint.move].is_mistake
        for said in [hint, *(each for each in verdicts.values() if each.is_mistake)]:
            assert not re.search("%|Rule:|chart", said.text), said.text
            assert len(said.text) <= 160, said.text
            text = f"{said.text} {said.figures}"
            advised = re.match(r"(?:Better to )?(\w+)", text)[1].lower()
            rules_given = re.findall(r"Rule: (?:always )?(\w+)", text)
            assert advised == hint.move, text
            assert rules_given == ([advised] if advised == spot.chart_move else []), text
            assert not re.search(
                rf"beats {DOING[hint.move]}|about -|one more card, the hand loses", text, re.I
            )
            assert "%" not in text or "From a fresh shoe" in text
