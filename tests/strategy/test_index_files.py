import pytest

from blackjack import BlackjackError, Card, Rules
from blackjack.analysis import basic_strategy
from blackjack.engine.cards import parse_cards
from blackjack.engine.moves import Turn, legal_moves
from blackjack.strategy import Chart, ChartNote
from blackjack.strategy.counting import CountSystem
from blackjack.strategy.index_file import parse_indices, read_indices
from blackjack.strategy.indices import index_move
from blackjack.strategy.published_indices import published_beside

HEADER = "hand,upcard,index,at_or_above,below\n"
PLAYS = (
    ("INS", "A", "insure", "decline", 3),
    ("H13", "2", "stand", "hit", -1),
    ("PT", "5", "split", "stand", 5),
    ("S19", "6", "double", "stand", 1),
)
WAYS = [
    HEADER + "insurance,A,3,insure,decline\n13,2,-1,S,H\nT,T,5,+5,split,stand\nA,8,6,1,Ds,",
    "My 4 plays\n\nPlay;Dealer;Hand;TC;Note\nyes;;Insurance;+3\nStand;2;hard 13;−1;rare\n"
    "Split;5;10,10;5,0\nDouble;6;A8;1+",
    "| Hand | Upcard | Index | Action |\n|--|--|--|--|\n| any | Ace | 3 | insure |\n"
    "| 13 | 2 | <-1 | hit |\n| **TT** | 5 | >4 | P |\n| soft 19 | 6 | ≥1 | D |",
    "hand  upcard  index  move\nINS  A  3  insure\n13  2  -1  stand\nTT 5 5 split\nA8 6 1 double",
    "Insurance at +3\n13 vs 2: hit at -2 or less  # rare\nSplit 10,10 v 5 at TC 5+\n"
    "- A8 against a 6: +1 double",
]


@pytest.mark.parametrize("text", WAYS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_ways_that_people_write_indices(text, encoding):
    assert parse_indices(text.replace("\n", "\r\n").encode(encoding)) == PLAYS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# nothing", "no plays"),
        ("%PDF-1", "a PDF"),
        (HEADER + "16,T,0,stand\n61,T,0,stand", "Line 3.*'61' is not a hand"),
        (HEADER + "16,12,0,stand", "Line 2.*not an upcard"),
        (HEADER + "insurance,A,1.4,insure", "Line 2.*whole number"),
        (HEADER + "16,T,,stand", "Line 2.*not an index"),
        (HEADER + "16,T,61,stand", "Line 2.*-60 to"),
        (HEADER + "16,T", "Line 2.*does not give"),
        (HEADER + "16,T,0,fold", "Line 2.*'fold' is not hit"),
        (HEADER + "16,T,0,split", "Line 2.*Only a pair"),
        ("hand,upcard,index,play\n13,2,-1,hit", "Line 2.*hit below -1"),
        (HEADER + "16,T,0,hit,hit", "Line 2.*both sides"),
        (HEADER + "16,T,0,stand\n\n16,10,1,stand", "Line 4.*Line 2 has another"),
        ("hand,upcard,index,tc,move", "Line 1.*Two columns"),
        ("16 v 10: stand at 0\n9 v 2: hit below 1", "Line 2.*other counts"),
        ("16 v 10: stand at 0\n61 v 10: stand at 4", "Line 2.*does not give"),
        ("16 v 10: stand at 0 unless it is 3 cards", "Line 1.*Write a play like"),
        ('{"indices": [\n{]}', "Line 2.*not JSON"),
    ],
)
def test_what_is_unclear_is_refused_with_its_line(text, message):
    with pytest.raises(BlackjackError, match=message):
        parse_indices(text.encode())


def test_a_file_for_another_count_gets_a_note(tmp_path):
    (path := tmp_path / "mine.csv").write_text("# Count: ko\n16 v 10: stand at -7")
    with pytest.warns(ChartNote, match="count ko, not zen"):
        read_indices(path, CountSystem.parse("zen"))


def move(chart, indices, cards, upcard, count):
    hand = parse_cards(cards)
    legal = legal_moves(Turn(hand, 0), Rules.parse("LS"))
    return index_move(chart, indices, hand, Card.parse(upcard), legal, count)


@pytest.mark.parametrize(
    ("plays", "cards", "upcard", "count", "expected"),
    [
        ("16 v 9: surrender at 0", "8 8", "9", 5, "split"),
        ("16 v 9: surrender at 0", "T 6", "9", -1, "hit"),
        ("8,8 v 10: surrender at 2", "8 8", "T", 2, "surrender"),
        ("17 v A: surrender below 1", "T 7", "A", 1, "stand"),
        ("6,6 v 2: split at -2", "6 6", "2", -3, "hit"),
        ("6,6 v 2: split at 9\n12 v 2: stand at 3", "6 6", "2", 3, "stand"),
        ("14 v 10: stand at 9\n7,7 v 10: stand at 1, else hit", "7 7", "T", 1, "stand"),
        ("A7 v 2: double at 1", "A 3 4", "2", 5, "stand"),
    ],
)
def test_how_several_indices_meet_in_one_hand(plays, cards, upcard, count, expected):
    chart = basic_strategy(Rules.parse("LS"))
    assert move(chart, parse_indices(plays.encode()), cards, upcard, count) == expected


def test_the_published_set_stops_no_split_of_a_players_own_chart():
    rules = Rules.parse("LS")
    eager = Chart({**basic_strategy(rules), ("PT", "5"): "P", ("P7", "T"): "P"})
    indices = published_beside(eager, rules)
    assert move(eager, indices, "T T", "5", 0) == "split"
    assert [move(eager, indices, "7 7", "T", n) for n in (2, 3)] == ["split", "surrender"]
