from collections import Counter
from decimal import Decimal
from itertools import permutations
from random import Random

import pytest

from blackjack import BlackjackError, Card, Dealer, Deck, Game, Hand, Player, Rules
from blackjack.engine.bets import parse_bets
from blackjack.engine.cards import PACK, codes, parse_cards
from blackjack.engine.deck import Shuffler
from blackjack.engine.money import money


@pytest.mark.parametrize("text", ["10♥", "Th", "th", "10H", " tH ", "10♥️", "10♡"])
def test_a_card_can_be_written_many_ways(text):
    card = Card.parse(text)
    assert card == Card("T", "h")
    assert (str(card), card.name, card.value, card.is_red) == ("10♥", "10 of hearts", 10, True)


def test_every_card_reads_back():
    for card in PACK:
        assert Card.parse(str(card)) == eval(repr(card)) == card
    assert Card.parse("A").name == "ace of spades"
    assert not Card.parse("Kc").is_red


@pytest.mark.parametrize("text", ["", "1", "11", "Zh", "2x", "A K", "h", "♥", None, 7])
def test_what_is_not_one_card_is_refused(text):
    with pytest.raises(BlackjackError, match="Write a rank"):
        Card.parse(text)


@pytest.mark.parametrize(("rank", "suit"), [("A2", "s"), ("", "s"), ("A", "x"), (1, [])])
def test_a_card_needs_a_real_rank_and_suit(rank, suit):
    with pytest.raises(BlackjackError, match="one rank"):
        Card(rank, suit)


@pytest.mark.parametrize("text", ["A7", "a,7", "A 7", "A♠ 7♠", "as7s"])
def test_a_hand_can_be_written_many_ways(text):
    assert codes(parse_cards(text)) == "As 7s"


@pytest.mark.parametrize(
    ("cards", "label"),
    [
        ("A", "11"),
        ("A A", "soft 12"),
        ("A 7", "soft 18"),
        ("A 9", "soft 20"),
        ("A 7 4", "12"),
        ("A K", "blackjack"),
        ("A 5 5", "21"),
        ("K Q 2", "bust 22"),
    ],
)
def test_totals(cards, label):
    hand = Hand(tuple(parse_cards(cards)))
    assert hand.label == label
    assert hand.is_bust == label.startswith("bust")


def test_a_hand_reads_cards_written_as_text():
    assert Hand("A 7") == Hand(tuple(parse_cards("A 7")))
    assert Hand("A 7").total == 18


@pytest.mark.parametrize("cards", ["A X", ("A", "7"), 18])
def test_a_hand_of_other_things_has_no_total(cards):
    with pytest.raises(BlackjackError):
        str(Hand(cards).total)


@pytest.mark.parametrize("holder", [Player, Dealer])
def test_a_player_is_dealt_two_cards_and_hits_for_more(holder):
    player, deck = holder(), Deck.stacked("A K 5 6")
    player.deal(deck.draw())
    player.deal(deck.draw())
    assert (player.has_blackjack, player.hand.is_soft) == (True, True)
    with pytest.raises(BlackjackError, match="Use hit"):
        player.deal(Card.parse("2"))
    with pytest.raises(BlackjackError, match="not a Card"):
        player.hit("2h")
    player.hit(deck.draw())
    assert (player.has_blackjack, player.is_bust, player.hand.total) == (False, False, 16)
    player.hit(deck.draw())
    assert player.is_bust


def test_a_shuffled_deck_holds_its_packs_and_then_is_empty():
    deck = Deck.shuffled(packs=2)
    assert Counter(deck.draw() for _ in range(len(deck))) == Counter(PACK * 2)
    with pytest.raises(BlackjackError, match="empty"):
        deck.draw()


def test_a_seed_fixes_the_order_and_no_seed_does_not():
    def top(seed):
        deck = Deck.shuffled(seed=seed)
        return [deck.draw() for _ in range(52)]

    assert top(0) == top(0) != top(1)
    assert top(None) != top(None)


def test_a_stacked_deck_goes_on_from_a_fresh_pack():
    deck = Deck.stacked("A A A A A")
    assert [deck.draw().rank for _ in range(5)] == ["A"] * 5
    assert {deck.draw() for _ in range(52)} == set(PACK)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Deck.shuffled(packs=0),
        lambda: Deck.shuffled(packs=9),
        lambda: Deck.shuffled(packs=True),
        lambda: Deck.shuffled(packs=2.0),
        lambda: Deck.shuffled(packs=10**5000),
        lambda: Deck.shuffled(seed=[]),
        lambda: Deck.stacked(5),
        lambda: Game("vegas"),
        lambda: Game(deck="A K"),
        lambda: Game(Rules.parse("6D"), deck=Deck.shuffled()),
    ],
)
def test_a_bad_deck_or_game_is_refused(make):
    with pytest.raises(BlackjackError):
        make()


def chi_square(counts, cells):
    expected = counts.total() / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_the_shuffle_is_uniform():
    shuffle, four = Shuffler(1), PACK[:4]
    orders = Counter(tuple(shuffle(four)) for _ in range(24_000))
    assert chi_square(orders, list(permutations(four))) < 49.7  # 99.9% with 23 degrees of freedom
    places = Counter(pair for _ in range(2_600) for pair in enumerate(shuffle(PACK)))
    cells = [(place, card) for place in range(52) for card in PACK]
    assert abs(chi_square(places, cells) - 52 * 51) < 250  # 3.4 standard deviations


@pytest.mark.parametrize(
    ("text", "bets"),
    [
        ("10", ["10"]),
        ("$10", ["10"]),
        ("$ 10", ["10"]),
        ("1,000", ["1000"]),
        ("1,000.50", ["1000.5"]),
        ("7.50", ["7.5"]),
        ("7,50", ["7.5"]),
        ("10 25", ["10", "25"]),
        ("10, 25", ["10", "25"]),
    ],
)
def test_bets_are_read_as_people_type_them(text, bets):
    assert parse_bets(text) == tuple(map(Decimal, bets))


@pytest.mark.parametrize("text", ["", "nan", "inf", "1e2", "1.000", "1_0", "²", ",", "9" * 99])
def test_what_is_not_an_amount_is_refused(text):
    with pytest.raises(BlackjackError):
        parse_bets(text)


def test_money_is_written_for_people():
    assert [money(Decimal(x)) for x in ("1000", "7.5", "-0.001")] == ["1,000", "7.50", "0"]
    assert [money(x, signed=True) for x in (15, 0, -2.8)] == ["+15", "0", "-2.80"]


def test_values():
    assert [Card(rank, "s").value for rank in "A29TK"] == [1, 2, 9, 10, 10]


def test_without_a_seed_the_order_comes_from_the_operating_system(monkeypatch):
    monkeypatch.setattr("os.urandom", Random(5).randbytes)
    assert Shuffler()(PACK) == Shuffler(5)(PACK)


def test_a_seed_fixes_the_shoe_after_a_stack():
    one, other = (Deck.stacked(["A", Card.parse("2")], seed=1) for _ in "12")
    assert [one.draw() for _ in range(54)] == [other.draw() for _ in range(54)]
    with pytest.raises(BlackjackError, match="empty"):
        one.draw()
