"""Things that hold for any rules and any moves."""

import copy
from collections import Counter
from decimal import Decimal
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack import Action, BlackjackError, Deck, Game, Rules, events
from blackjack.engine.cards import PACK
from blackjack.engine.shoe import contents
from tests.helpers import any_rules

seeds = st.integers(0, 2**32)


def commands(game, random, rounds, boxes=None):
    """Play at random, splitting whenever possible, and give the events of each command."""
    for _ in range(rounds):
        bets = None
        if game.rules.bet_limits:
            count = boxes or random.randint(1, 3)
            bets = [Decimal(random.randint(10, 41)) / 2 for _ in range(count)]
            if sum(bets) > game.table.bankroll:
                return
        yield game.deal(bet=bets)
        while actions := game.table.actions:
            yield game.play("split" if "split" in actions else random.choice(actions))


def seeded(rules, seed, bankroll=100_000):
    deck = Deck.shuffled(packs=rules.packs, seed=seed)
    return Game(rules, deck=deck, bankroll=bankroll), deck


def check_every_card(rules, seed, boxes=None):
    game, deck = seeded(rules, seed)
    burnt, emptied = 1, 0
    for happened in commands(game, Random(seed), 25, boxes):
        for event in happened:
            if isinstance(event, events.Shuffled):
                burnt = 1 if event.source == "shoe" else burnt + 1
                emptied += event.source == "discards"
        to_come, discards = contents(deck)
        held = []
        if game.table.actions:
            held = [card for hand in game.table.hands for card in hand.cards]
            held += game._round.dealer.hand.cards
        found = Counter(to_come + discards + held)
        assert found <= Counter(PACK * rules.packs)
        assert found.total() + burnt == 52 * rules.packs
        assert game.table.cards_left == len(to_come)
    return emptied


@given(any_rules(), seeds)
def test_no_card_is_lost_or_duplicated(rules, seed):
    check_every_card(rules, seed)


def test_no_card_is_lost_when_one_deck_empties_under_three_split_boxes():
    rules = Rules.parse("1D 95% RSA HSA")
    assert sum(check_every_card(rules, seed, boxes=3) for seed in range(30)) > 100


@given(any_rules(), seeds, st.sampled_from([30, 75, 1000]))
def test_money_adds_up(rules, seed, bankroll):
    game, _ = seeded(rules, seed, bankroll)
    settled = ended = 0
    for happened in commands(game, Random(seed), 25):
        for event in happened:
            if isinstance(event, events.HandSettled | events.InsuranceSettled):
                settled += event.net
            elif isinstance(event, events.RoundEnded):
                ended += event.net
        table = game.table
        assert table.bankroll >= 0
        assert table.bankroll % Decimal("0.01") == 0
        if not table.actions:
            assert settled == ended
            assert table.bankroll == bankroll + (ended if rules.bet_limits else 0)
            assert all(hand.outcome for hand in table.hands)


@settings(max_examples=50)
@given(any_rules(), seeds)
def test_a_refused_command_changes_nothing(rules, seed):
    game, twin = seeded(rules, seed, 90)[0], seeded(rules, seed, 90)[0]
    plays = zip(commands(game, Random(seed), 8), commands(twin, Random(seed), 8), strict=True)
    for happened, undisturbed in plays:
        assert happened == undisturbed
        for move in [*sorted(set(Action) - set(game.table.actions)), "fold"]:
            with pytest.raises(BlackjackError):
                game.play(move)
        with pytest.raises(BlackjackError):
            game.deal(bet=[10, Decimal("0.25")])
        assert game.table == twin.table


@settings(max_examples=200)
@given(any_rules(peek=True), seeds, st.sampled_from(PACK))
def test_swapping_the_hole_card_changes_nothing_visible(rules, seed, other):
    random = Random(seed)
    cards = random.choices(PACK, k=60)
    swapped = [*cards[:3], other, *cards[4:]]
    games = [Game(rules, deck=Deck.stacked(stack)) for stack in (cards, swapped)]
    plays = [commands(game, copy.copy(random), 1, boxes=1) for game in games]
    for one, two in zip(*plays, strict=False):
        told = [e for e in one + two if e == events.DealerPeeked(True)]
        if told or not games[0].table.hole_card_down:
            reveal = [isinstance(e, events.HoleCardRevealed | events.DealerPeeked) for e in one]
            assert one[: reveal.index(True)] == two[: reveal.index(True)]
            break
        assert one == two
        assert games[0].table == games[1].table
        assert games[0].render() == games[1].render()
