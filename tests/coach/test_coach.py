import re
import subprocess
import sys
from collections import Counter
from decimal import Decimal
from random import Random

import pytest

from blackjack import Action, Card, Rules
from blackjack.analysis import action_values, dealer_odds
from blackjack.coach.advice import advise, grade
from blackjack.coach.rules_of_thumb import rule_of_thumb
from blackjack.coach.spot import Spot
from blackjack.engine.cards import PACK, count_by_value, parse_cards
from blackjack.engine.hands import score
from tests.helpers import WIN, dealt, seated
from tests.program import play, report, run


def spot(cards, upcard, table="vegas"):
    return Spot.of(Rules.parse(table), parse_cards(cards), Card.parse(upcard))


def test_a_hint_is_a_move_a_reason_and_a_price_and_the_figures_come_apart():
    advice = advise(Spot.at(dealt("T 5 6 T", "vegas").table))
    assert advice.text == (
        "Stand. The dealer often busts with a 5, so do not risk busting first. "
        "That beats hitting by about 2.89 on your 10."
    )
    assert advice.figures == (
        "From a fresh shoe, ignoring earlier cards: the dealer busts 42% of the time with a 5, "
        "and 61% of cards bust you. The average result, as a share of the bet, is: "
        "stand -16.1%, hit -45.0%, double -89.9%. Rule: stand on hard 13 to 16 against 2 to 6."
    )


def test_a_split_is_priced_against_one_hand():
    assert advise(Spot.at(dealt("8 5 8 T", "vegas").table)).text == (
        "Split. Two hands starting with an 8 do better than one 16: about 4.65 more on your 10."
    )


@pytest.mark.parametrize(
    ("cards", "upcard", "table", "move", "why"),
    [
        ("6 5", "T", "european", "double", "hit. The dealer may still get blackjack"),
        ("6 5", "A", "S17", "double", "hit. 11 needs a card, but is not strong enough to double"),
        ("3 2", "T", "ENHC", "double", "hit. 5 needs a card, but is not strong enough"),
        ("A 7", "9", "vegas", "stand", "hit. Soft 18 is too low against a 9, and cannot bust"),
        ("2 3 4", "5", "vegas", "stand", "hit. No card can bust 9"),
        ("T 2", "2", "vegas", "stand", "hit. 12 wins only if the dealer busts"),
        ("T 5", "8", "vegas", "stand", "hit. With an 8 the dealer usually beats 15"),
        ("T 7", "9", "vegas", "hit", "stand. 17 is not strong against a 9, but most cards"),
        ("T 9", "7", "vegas", "hit", "stand. 19 is good enough against a 7"),
        ("T T", "6", "vegas", "split", "stand. Two hands starting with a ten do worse than one 20"),
        ("T 6", "T", "LS", "hit", "surrender. 16 loses so often against a ten"),
        ("T 6", "7", "LS", "surrender", "hit. Surrender loses half your bet, and 16 does better"),
    ],
)
def test_a_correction_answers_the_move_that_was_made(cards, upcard, table, move, why):
    assert grade(spot(cards, upcard, table), Action(move)).text.startswith(f"Better to {why}")


def test_even_money_is_mentioned_only_with_a_blackjack():
    texts = [advise(Spot.at(dealt(cards, "6D").table)).text for cards in ("A A K 5", "9 A 9 5")]
    assert ["even money" in text for text in texts] == [True, False]


@pytest.mark.thorough
def test_asking_between_rounds_brings_the_figures_of_the_last_correction():
    corrected = play("T 5 6 T K", "10", "h", "?", table="vegas")
    assert "Coach, on 16 against a 5: From a fresh shoe" in corrected
    assert "while a hand is in play" in play("T 5 6 T K", "10", "s", "?", table="vegas")


@pytest.mark.parametrize(
    ("cards", "upcard", "table", "rule"),
    [
        ("8 8", "T", "vegas", "always split a pair of 8s"),
        ("8 8", "7", "ENHC", "split a pair of 8s against 2 to 9"),
        ("6 5", "5", "vegas", "always double hard 11"),
        ("6 5", "5", "S17", "double hard 11 against 2 to 10"),
        ("2 3 6", "5", "vegas", "always hit hard 11 or less, if you cannot double"),
        ("T 9", "5", "vegas", "always stand on hard 17 or more"),
        ("T 2", "3", "classic", "hit hard 12 against 2, 3 or 7 to ace"),
        ("T 6", "T", "LS", "surrender hard 16 against 9 to ace"),
    ],
)
def test_the_rule_is_true_at_that_table(cards, upcard, table, rule):
    assert rule_of_thumb(spot(cards, upcard, table)) == f"Rule: {rule}."


def claims_in_advice(table, upcard, hand):
    """Each kind of claim that the advice for this hand makes, and whether it is true."""
    here = Spot.of(Rules.parse(table), hand, upcard)
    advice = advise(here, by_chart=True)
    assert advice.move in here.legal
    assert here.values() == pytest.approx(action_values(here.rules, hand, upcard), abs=1e-12)
    assert grade(here, advice.move).cost == grade(here, here.chart_move).cost == 0
    lead = "Rule:" if advice.move is here.chart_move else "exception to the chart, which says to"
    assert re.search(rf"{lead} [^.]+\.$", advice.figures)
    unseen = list(PACK * here.rules.packs)
    for card in (upcard, *hand):
        unseen.remove(card)
    busting = sum(score([*hand, card])[0] > 21 for card in unseen) / len(unseen)
    odds = dealer_odds(here.rules, upcard, shoe=count_by_value([*unseen, upcard]))
    dealer_busting = odds["bust"] / (1 - odds["blackjack"] * here.rules.peek)
    if claim := re.search(r"(\d+)% of cards bust you", advice.figures):
        yield "your chance", int(claim[1]) == round(100 * busting)
    if re.search("no card can bust|cannot bust", str(advice), re.IGNORECASE):
        yield "no chance", busting == 0
    if "most cards would bust" in advice.text:
        yield "most cards", busting > 0.5
    if claim := re.search(r"dealer busts (\d+)%", advice.figures):
        yield "the dealer's chance", int(claim[1]) == round(100 * dealer_busting)


def test_advice_is_legal_never_a_mistake_and_true():
    random, made = Random(0), Counter()
    for table in ["vegas", "classic", "european LS"] * 70:
        upcard, *hand = random.sample(PACK, random.randint(3, 5))
        for kind, is_true in claims_in_advice(table, upcard, hand) if score(hand)[0] < 21 else ():
            assert is_true, (kind, table, upcard, hand)
            made[kind] += 1
    # Were a sentence reworded, its claim would go unchecked.
    assert made.keys() == {"your chance", "no chance", "most cards", "the dealer's chance"}


def test_beating_the_chart_with_these_cards_is_no_mistake():
    here = spot("4 5 7", "T")
    assert (here.chart_move, advise(here).move) == ("hit", "stand")
    assert "exception to the chart" in advise(here).figures
    assert [grade(here, move)[-2:] for move in here.legal] == [(0, False), (0, False)]


def test_a_near_tie_is_forgiven_but_counted():
    verdict = grade(spot("A 2", "5", "8D S17"), Action.DOUBLE)
    other = grade(spot("A 2", "5", "8D S17"), Action.HIT)
    assert 0 < verdict.loss + other.loss < 0.002
    assert not verdict.is_mistake
    assert not other.is_mistake


def test_only_affordable_moves_are_advised():
    here = Spot.at(dealt("6 6 5 T", bankroll=15).table)
    assert (advise(here).move, set(advise(here).values)) == ("hit", {"hit", "stand"})
    assert grade(here, Action.HIT).cost == 0


def test_insurance_has_its_price():
    verdict = grade(Spot.at(dealt("9 A 9 5", "6D").table), Action.INSURE)
    assert verdict.cost == pytest.approx(5 * (3 * 96 / 309 - 1))
    assert "31.1% are" in verdict.figures


def test_the_coach_cannot_see_the_hole_card():
    assert (
        len(
            {
                repr(seated(f"T 9 6 {hole}", "1D", name=f"Joe {hole}", rounds=["10"]).hint())
                for hole in "AK"
            }
        )
        == 1
    )


def test_an_impossible_hand_falls_back_on_the_chart():
    out = play("A A A 9 A A 2", "h", "h", "?", "s")
    assert "goes by the chart" in out


@pytest.mark.parametrize(
    ("table", "args", "hints", "reviews"),
    [
        ("classic", [], True, False),
        ("vegas", [], True, True),
        ("vegas", ["--coach", "hint"], True, False),
        ("vegas", ["--coach", "off"], False, False),
        ("classic", ["--coach", "review"], True, True),
    ],
)
def test_the_modes(table, args, hints, reviews):
    out = play("T 5 6 T K", *["10"] * (table == "vegas"), "?", "h", table=table, args=args)
    assert ("Coach: Stand." in out, "Coach: Better to stand." in out) == (hints, reviews)
    assert "Bust, with 26" in out
    assert "One play to work on: stand on 16 against a 5." in out


def test_the_coach_is_switched_at_the_table():
    out = play("T 5 6 T K", "coach loud", "coach off", "?", "c", "c", "h")
    order = ["off, hint or review", "Switch it on", "speaks after a mistake", "Better to stand"]
    assert sorted(order, key=out.index) == order


def test_the_recap_and_stats_add_up():
    rules = Rules.parse("vegas")
    session = seated(WIN + "T 5 6 T K T A 9 7 " + WIN, "classic", rounds=["stand"])
    session.sit(rules)
    for bet, *moves in (("100", "hit"), ("10", "insure", "stand")):
        session.deal(bet)
        for move in moves:
            session.play(move)
    values = action_values(rules, "T 6", "5")
    mistakes = 100 * (values["hit"] - values["stand"]) + 5 * (3 * 95 / 309 - 1)
    said = report("stats")
    stats = {name: Decimal(said[name]) for name in ("net", "expected", "mistakes", "luck")}
    assert (stats["net"], stats["expected"]) == (-95, Decimal("-0.68"))
    assert float(stats["mistakes"]) == pytest.approx(mistakes, abs=0.005)
    assert stats["expected"] + stats["mistakes"] + stats["luck"] == stats["net"]
    assert [line.text for line in session.farewell()] == [
        "You won 2 and lost 1. Your chips are down 95.",
        "One play to work on: stand on 16 against a 5. It is worth about 28.91 on that bet.",
    ]
    out = run("--name", "Joe", "--table", "vegas", typed="10\ns\n").stdout
    assert "You won 1 and lost 0. Your chips are up 10." in out


@pytest.mark.parametrize(
    ("cards", "table", "moves", "said"),
    [
        (
            "A 9 9 T 5 K",
            "classic",
            "hit hit",
            "You won 0 and lost 1. One play to work on: stand on soft 20.",
        ),
        (
            "T T T T",
            "vegas",
            "10 stand",
            "You won 0, lost 0 and tied 1. Your chips came out even. You",
        ),
        ("8 7 8 T", "vegas", "10 stand", "work on: split a pair of 8s against a 7."),
        ("T A T 7", "vegas", "10 insure stand", "work on: say no to insurance"),
    ],
)
def test_the_farewell_is_plain(cards, table, moves, said):
    assert said in " ".join(line.text for line in seated(cards, table, rounds=[moves]).farewell())


def test_nothing_heavy_is_loaded_before_the_first_prompt():
    command = [sys.executable, "-X", "importtime", "-m", "blackjack"]
    imports = subprocess.run(command, input="", capture_output=True, text=True).stderr
    assert "blackjack.coach.advice" in imports
    assert not re.search("numpy|textual|fastapi|numba", imports)


def test_a_reason_never_argues_against_its_own_move():
    here = spot("7 8", "A", "single-deck LS")
    assert grade(here, Action.STAND).text.startswith("Better to hit, or else to surrender.")
    assert grade(here, Action.SURRENDER).text.startswith("Right: surrender. With these very cards")
    figures = re.findall(r"[\d.]+%", advise(spot("9 6", "T", "LS")).figures)
    assert figures[0] != figures[1]
