"""The analysis against every possible deal of a small shoe, played through the real engine."""

from dataclasses import replace
from decimal import Decimal
from functools import cache
from itertools import permutations

import pytest

from blackjack import Action, BlackjackError, Deck, Game, Rules, events
from blackjack.analysis import (
    action_values,
    basic_strategy,
    dealer_odds,
    expected_return,
    insurance_value,
)
from blackjack.analysis.splits import resplit_weights
from blackjack.engine import payouts
from blackjack.engine.cards import codes, count_by_value, parse_cards
from blackjack.engine.hands import Outcome
from blackjack.strategy.chart import ROWS, UPCARDS, Chart

RANKS = "A23456789T"
VEGAS = Rules.parse("vegas")


class OutOfCardsError(Exception):
    pass


def shoe_of(cards):
    return count_by_value(parse_cards(cards))


def net_of(rules, stack, choose):
    """The round's net, or None if the dealer's peek ends it before the player can move."""

    def within_the_stack(happened):
        if any(isinstance(event, events.Shuffled) for event in happened[:-1]):
            raise OutOfCardsError
        return happened

    game = Game(rules, deck=Deck(parse_cards(stack), _shuffle=list))
    happened, first = within_the_stack(game.deal(bet=10)), True
    while game.table.actions:
        happened = within_the_stack(game.play(choose(game.table, first)))
        first = False
    if events.DealerPeeked(True) in happened:
        return None
    return float(game.table.net) / 10


def play_out(rules, shoe, hand, upcard, choose):
    first, second = hand.split()
    totals = [0.0, 0.0]

    def deal(stack, left, chance):
        try:
            net = net_of(rules, stack, choose)
        except OutOfCardsError:
            if not any(left):
                raise
            for rank, count in enumerate(left):
                if count:
                    rest = [*left[:rank], count - 1, *left[rank + 1 :]]
                    deal(f"{stack} {RANKS[rank]}", rest, chance * count / sum(left))
        else:
            if net is not None:
                totals[0] += chance * net
                totals[1] += chance

    opening = f"{first} {upcard} {second}"
    deal(opening, [a - b for a, b in zip(shoe, shoe_of(opening), strict=True)], 1.0)
    return totals[0] / totals[1]


def brute_force(rules, shoe, hand, upcard):
    """Each first move's value. Later hands play as the same cards would unsplit."""
    unsplit = cache(
        lambda cards: action_values(replace(rules, max_splits=0), cards, upcard, shoe=shoe)
    )

    def value(move, resplit=False):
        def choose(table, first):
            if first:
                return move
            if resplit and "split" in table.actions:
                return "split"
            values = unsplit(codes(table.hands[table.active].cards))
            return max(
                (m for m in ("stand", "hit", "double") if m in table.actions), key=values.get
            )

        return play_out(rules, shoe, hand, upcard, choose)

    moves = action_values(rules, hand, upcard, shoe=shoe)
    return {m: max(value(m), value(m, resplit=True)) if m == "split" else value(m) for m in moves}


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("table", "cards", "hand", "upcard"),
    [
        ("SPL3", "8888 8 TTTTTTTTT 3", "8 8", "T"),
        ("SPL2 LS", "8888 TTTTTTTT 33 A", "8 8", "T"),
        ("SPL3 NDAS", "9999 TTTTTTT 2 66", "9 9", "6"),
        ("ENHC LS", "8888 TTTTTTTT 3 AA", "8 8", "A"),
        ("ENHC LS SPL1 D9", "777 TTTTTT 44 AA", "7 7", "T"),
        ("ENHC RSA", "AAAAA TTTTT 99", "A A", "T"),
        ("HSA", "AAA TTTTTT 44 77", "A A", "7"),
        ("HSA RSA SPL2 S17", "AAAA TTTTTTT 55", "A A", "T"),
        ("HSA RSA ENHC", "AAAAA TTTTTTTT 6", "A A", "A"),
        ("SPL3", "TTTTTT 9999 66 A", "T T", "6"),
        ("OBO LS SPL2", "8888 TTTTTTTT 3 AA", "8 8", "T"),
        ("OBO ES RSA HSA", "AAAAA TTTTTTTT 6", "A A", "A"),
        ("OBO SPL1", "777 TTTTTTTT 55 AA", "7 7", "T"),
        ("OBBO ES10 SPL2", "8888 TTTTTTTT 3 AA", "8 8", "A"),
        ("OBBO ES10 SPL1", "666 TTTTTTTTT 5 AA", "6 6", "T"),
        ("ENHC ES SPL1", "777 TTTTTT 44 AA", "7 7", "A"),
        ("5CC SPL2", "22222 AAA TTTTTTTT", "2 2", "T"),
        ("5CC OBO SPL1 HSA", "AAAAA 222 TTTTTTTT", "A A", "T"),
        ("6CC OBBO SPL1", "222222 AA TTTTTTTT", "2 2", "T"),
        ("7CC ENHC SPL1 ND", "2222222 AA TTTTTTT", "2 2", "T"),
    ],
)
def test_every_move_against_a_play_out(table, cards, hand, upcard):
    rules, shoe = Rules.parse(f"{table} NINS"), shoe_of(cards)
    values = action_values(rules, hand, upcard, shoe=shoe)
    assert values == pytest.approx(brute_force(rules, shoe, hand, upcard), abs=1e-12)


@pytest.fixture(params=[each for each in Outcome if each is not Outcome.NATURAL])
def changed_payout(request, monkeypatch):
    """The engine pays a tenth less for one outcome. What a natural pays is a table's rule."""
    less = payouts.net_per_unit(request.param, VEGAS) - Decimal("0.1")
    monkeypatch.setitem(payouts._PER_UNIT, request.param, less)


@pytest.mark.usefixtures("changed_payout")
@pytest.mark.parametrize("table", ["PEEK", "ENHC"])
def test_every_move_follows_a_payout_changed_in_the_engine(table):
    rules, shoe = Rules.parse(f"{table} LS SPL1 NINS"), shoe_of("888 TTTTTTTT 3 A")
    values = action_values(rules, "8 8", "T", shoe=shoe)
    assert values == pytest.approx(brute_force(rules, shoe, "8 8", "T"), abs=1e-12)


@pytest.mark.usefixtures("changed_payout")
@pytest.mark.parametrize("table", ["PEEK", "ENHC"])
def test_the_whole_game_follows_a_payout_changed_in_the_engine(table):
    rules, cards = Rules.parse(f"{table} LS SPL0 NINS 6:5"), "TTTTT AA 6"
    standing = {(row, upcard): "S" for row in ROWS for upcard in UPCARDS}
    chart = Chart(standing | {("H16", "T"): "Rs", ("H16", "A"): "H"})
    nets = []
    for order in set(permutations(cards.replace(" ", ""))):
        game = Game(rules, deck=Deck(parse_cards(" ".join(order)), _shuffle=list))
        game.deal(bet=10)
        while (now := game.table).actions:
            game.play(chart.move(now.hands[0].cards, now.dealer.cards[0], now.actions))
        nets.append(float(game.table.net) / 10)
    exact = expected_return(rules, shoe=shoe_of(cards), chart=chart)
    assert exact == pytest.approx(sum(nets) / len(nets), abs=1e-12)


def test_insurance_follows_a_payout_changed_in_the_engine(monkeypatch):
    monkeypatch.setattr(payouts, "INSURANCE_PAYS", 3)
    half_are_tens = shoe_of("9 9 A TT 55")
    assert insurance_value(VEGAS, "9 9", shoe=half_are_tens) == (1.5 - 0.5) / 2


def test_a_shoe_is_called_too_small_exactly_when_a_split_can_empty_it():
    rules = Rules.parse("NINS")

    def always_split(table, first):
        return "split" if "split" in table.actions else "stand"

    enough, too_few = shoe_of("9999 TTTTTT"), shoe_of("9999 TTTTT")
    assert action_values(rules, "9 9", "T", shoe=enough)["split"] == pytest.approx(
        brute_force(rules, enough, "9 9", "T")["split"]
    )
    with pytest.raises(OutOfCardsError):
        play_out(rules, too_few, "9 9", "T", always_split)
    with pytest.raises(BlackjackError, match="too small"):
        action_values(rules, "9 9", "T", shoe=too_few)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: dealer_odds(VEGAS, "2", shoe=shoe_of("2 2 3 4")), "too small"),
        (lambda: dealer_odds(VEGAS, "5", shoe=shoe_of("TTTT")), "too few 5s"),
        (lambda: action_values(VEGAS, "T 6", "5", shoe=shoe_of("T 6 5 T")), "too small"),
        (lambda: action_values(VEGAS, "2 3", "2", shoe=shoe_of("2 3 2 2 2 3 3")), "too small"),
        (lambda: action_values(VEGAS, "A A", "A", shoe=shoe_of("AA" + "T" * 30)), "too few aces"),
        (lambda: action_values(VEGAS, "T T", "A", shoe=shoe_of("A" + "T" * 30)), "must have a"),
        (lambda: action_values(VEGAS, "T T 5", "A"), "bust"),
        (lambda: action_values(VEGAS, "T", "A"), "at least two"),
        (lambda: action_values(VEGAS, "T 6", "A K"), "not one card"),
        (lambda: action_values(VEGAS, "T 6", "9", splits=4), "0 to 3"),
        (lambda: action_values(VEGAS, "A 2 3", "9", splits=1), "one card only"),
        (lambda: action_values(Rules.parse("5CC"), "2 2 2 2 3 3", "9"), "5 cards at most"),
        (lambda: action_values("vegas", "T 6", "9"), "not a Rules"),
        (lambda: action_values(VEGAS, "T 6", "9", chart="basic"), "must be a Chart"),
        (lambda: expected_return(VEGAS, shoe=[0] * 10), "too small"),
        (lambda: expected_return(VEGAS, shoe=[1] * 7 + [0] * 3), "too small"),
        (lambda: expected_return(VEGAS, shoe=[4] * 9), "ten whole counts"),
        (lambda: expected_return(VEGAS, shoe=[4] * 9 + [-1]), "ten whole counts"),
        (lambda: expected_return(VEGAS, shoe=[4.5] * 10), "ten whole counts"),
        (lambda: insurance_value(VEGAS, "T T", shoe=shoe_of("TTA")), "too small"),
        (lambda: basic_strategy(VEGAS)["H22", "T"], "H4 to H21"),
    ],
)
def test_what_cannot_be_answered_is_refused(ask, message):
    with pytest.raises(BlackjackError, match=message):
        ask()


def test_a_tiny_shoe_that_suffices_is_answered():
    assert dealer_odds(VEGAS, "A", shoe=shoe_of("A 7"))["18"] == 1
    assert expected_return(VEGAS, shoe=shoe_of("T" * 20)) == pytest.approx(0)


def test_insurance():
    assert insurance_value(Rules.parse("1D"), "9 9") == pytest.approx((3 * 16 / 49 - 1) / 2)
    assert insurance_value(VEGAS, "9 9", shoe=shoe_of("9 9 A T T 5")) == pytest.approx(0.5)


def test_twenty_one_stands_by_itself():
    assert action_values(VEGAS, "A K", "9") == {"stand": 1.5}
    assert action_values(VEGAS, "A K", "9", splits=1)["stand"] < 1


@pytest.mark.parametrize(
    ("table", "upcard"),
    [("SPL1", "6"), ("SPL1 NDAS ENHC", "6"), ("SPL1 HSA", "6"), ("SPL1 OBO 5CC", "T")],
)
@pytest.mark.parametrize("rank", "A38")
def test_the_hands_after_a_split_average_to_the_split(table, upcard, rank):
    rules, shoe = Rules.parse(table), [24] * 9 + [96]
    left = [a - b for a, b in zip(shoe, shoe_of(f"{rank} {rank} {upcard}"), strict=True)]
    chart, mean = basic_strategy(rules), 0
    for second, count in zip(RANKS, left, strict=True):
        hand = parse_cards(f"{rank} {second}")
        values = action_values(rules, hand, upcard, splits=1, chart=chart)
        mean += values[chart.move(hand, parse_cards(upcard)[0], values)] * count / sum(left)
    split = action_values(rules, f"{rank} {rank}", upcard, chart=chart)["split"]
    assert 2 * mean == pytest.approx(split, abs=1e-12)


def test_the_resplit_weights():
    assert [list(weights) for weights in resplit_weights(4)] == [
        [0, 0, 14, -14, 4],
        [2, 4, -6, 2, 0],
    ]


@pytest.mark.parametrize(
    ("table", "cards", "upcard", "legal", "move"),
    [
        ("vegas", "A 7", "4", "hit stand", "stand"),
        ("vegas", "A 6", "4", "hit stand", "hit"),
        ("vegas", "8 8", "5", "hit stand double", "stand"),
        ("vegas", "2 2", "5", "hit stand double", "hit"),
        ("vegas", "A A", "9", "hit stand", "hit"),
        ("LS", "8 8", "A", "hit stand split surrender", "surrender"),
        ("LS", "8 8", "A", "hit stand split", "split"),
        ("LS", "8 8", "T", "hit stand surrender", "surrender"),
        ("LS", "T 3 4", "A", "hit stand", "stand"),
        ("ENHC", "8 8", "T", "hit stand double split", "hit"),
    ],
)
def test_the_chart_falls_back(table, cards, upcard, legal, move):
    chart = basic_strategy(Rules.parse(table))
    legal = tuple(map(Action, legal.split()))
    assert chart.move(parse_cards(cards), parse_cards(upcard)[0], legal) == move


def test_a_chart_has_only_its_tables_moves():
    assert set(basic_strategy(Rules()).values()) == {"H", "S"}
    assert basic_strategy(Rules.parse("LS"))["H16", "T"] == "Rh"
