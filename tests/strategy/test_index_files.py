import csv
import json
from itertools import permutations

import pytest

from blackjack import BlackjackError, Card, Rules
from blackjack.analysis import basic_strategy
from blackjack.counting import index_formats
from blackjack.engine.cards import parse_cards
from blackjack.engine.moves import Action, Turn, legal_moves
from blackjack.strategy import Chart, ChartNote
from blackjack.strategy.counting import HI_LO, CountSystem
from blackjack.strategy.index_file import indices_in, read_indices
from blackjack.strategy.indices import Index, index_move
from blackjack.strategy.published_indices import published_beside
from tests.helpers import DATA, plays_in_file

SAMPLES = DATA / "index_files"
EXPECTED = list(csv.DictReader((SAMPLES / "expected.csv").read_text("utf-8").splitlines()))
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
    "| # | Play | Index | Basic | Deviation |\n| 1 | Insurance | +3 | No insurance | Take |\n"
    "| 2 | 13 vs 2 | -1 | Stand | Hit |\n| 3 | 10,10 vs 5 | +5 or higher | Stand | Split |\n"
    "| 4 | A,8 vs 6 | TC ≥ 1 | Stand | Double |",
    "Zug;Grenze;Geber;Blatt\ninsure;3;A;insurance\nS;-1;2;13\nP;5;5;TT\nD;1;6;A8",
    "hand,upcard,sign,tc,move,type\nins,A,>=,3,take,insurance\n13,2,<,-1,hit,hard\n"
    "# two more, both rare, follow\n10,5,>,4,split,pair\n19,6,>=,1,double,soft",
    "Player hand  Dealer card  Index  Move\nINS A 3 insure\n13 2 -1 S\nTT 5 5 P\nA8 6 1 D",
    "Take insurance at a true count of +3 or higher.\n13v2 - stand (TC -1)\nPairs\n10 v 5: P 5\n"
    "Soft totals\n19 v 6: 1+",
    "Hard,2,3,4,5,6,7,8,9,10,A\nInsurance 3+\n13,H<-1,,,,,,,,,\nT,T,,,,5+,,,,,,\n"
    "Soft,2,3,4,5,6,7,8,9,10,A\n19,,,,,Ds 1+,,,,,",
]


@pytest.mark.parametrize("text", WAYS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_ways_that_people_write_indices(text, encoding):
    assert plays_in_file(text.replace("\n", "\r\n").encode(encoding)) == PLAYS


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda row: row["file"])
def test_a_list_as_people_write_it(expected):
    with pytest.warns(ChartNote) as notes:
        plays = read_indices(SAMPLES / expected["file"], HI_LO)
    named = (expected[key] for key in ("row", "upcard", "at_or_above", "below"))
    assert (*named, int(expected["index"])) in plays
    assert len(plays) == int(expected["plays"])
    assert str(notes[0].message) == f"Read {expected['plays']} index plays."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("title", ["", "# Stratégie\n", "• Größe “für” März\n"])
def test_a_short_file_in_each_encoding(title, encoding):
    assert plays_in_file(f"{title}13 v 2: stand at –1".encode(encoding)) == (PLAYS[1],)


@pytest.mark.parametrize("index", [-60, -1, 0, 1, 10, 60])
def test_any_play_that_we_write_is_read_back_alone(index):
    moves = [Action(name) for name in ("hit", "stand", "double", "split", "surrender")]
    plays = [Index("PT", "T", *pair, index) for pair in permutations(moves, 2)]
    plays += [Index("H16/4", "4", *pair, index) for pair in permutations(moves[:2])]
    answers = permutations((Action("insure"), Action("decline")))
    for play in plays + [Index("INS", "A", *pair, index) for pair in answers]:
        saved = index_formats.as_csv([play], "Count: -1,1,1,1,1,1,0,0,0,-1")
        data = json.dumps({"indices": [play.as_dict() | {"worth": 0.1}]})
        for text in (saved, data, index_formats.as_list({play: 0.001})):
            assert plays_in_file(text.encode()) == (play,)
            assert indices_in(text, HI_LO)[1] == ["Read 1 index play."]


@pytest.mark.parametrize(
    ("text", "play", "note"),
    [
        (
            "Mine\n16 v 9: S 5\nStand on 15 if it is 4",
            "H16 9 stand hit 5",
            "Lines 1 and 3: left out",
        ),
        ("16 v 9: S 5\n11 v A: always double", "H16 9 stand hit 5", "Line 2: left out"),
        (
            HEADER + "16,9,5,S,H\n11,A,n/a,always double",
            "H16 9 stand hit 5",
            "Line 3: a move with no",
        ),
        ("16 v 9: stand at 5 (4 if H17)", "H16 9 stand hit 5", "Line 1: a remark in brackets"),
        ("hand,upcard,index,play\n13,2,-1,hit", "H13 2 stand hit -1", "Line 2: read as hit below"),
        ("13 v 2: hit at -1, else stand", "H13 2 hit stand -1", "Line 1: read as hit at the index"),
        ("11 v A: hit at 1", "H11 A double hit 1", "Line 1: read as hit below"),
        ("A8 v 6: stand at 0, instead of D", "S19 6 double stand 0", "Line 1: read as stand below"),
        ("15 v 10: hit below 0", "H15 T stand hit 0", "Line 1: the other move is taken to be"),
        ("16 v 9: S 5\n12 v 2-3: stand", "H16 9 stand hit 5", "Line 2: left out"),
        ("15 v 10: 4", "H15 T stand hit 4", "Line 1: no move is named"),
        ("## Fab 4\n15 v 10: 0", "H15 T surrender hit 0", "Line 2: no move is named"),
    ],
)
def test_whatever_is_left_out_or_supposed_gets_a_note(text, play, note):
    (found,), (count, told) = indices_in(text, HI_LO)
    assert (" ".join(map(str, found)), count) == (play, "Read 1 index play.")
    assert told.startswith(note)


def test_a_heading_for_pairs_ends_at_the_next_heading():
    plays = plays_in_file(b"Splits\n10 v 5: split at 5\nDoubles\n10 v 10: double at 4")
    assert [play.row for play in plays] == ["PT", "H10"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# nothing", "no plays"),
        ("%PDF-1", "a PDF"),
        (HEADER + "16,T,0,stand\n61,T,0,stand", "Line 3.*'61' is not a hand"),
        (HEADER + "16,12,0,stand", "Line 2.*not an upcard"),
        (HEADER + "insurance,A,1.4,insure", "Line 2.*whole number"),
        (HEADER + "16,T,,stand", "Line 2.*no index"),
        (HEADER + "16,T,61,stand", "Line 2.*-60 to"),
        (HEADER + "15,T,4,stand\n16,T", "Line 3.*no index"),
        (HEADER + "16,T,0,fold", "Line 2.*'fold.* is not hit"),
        (HEADER + "16,T,0,split", "Line 2.*Only a pair"),
        (HEADER + "16,T,<0,stand,hit", "Line 2.*both sides"),
        ("13 v 2: stand at - 1", "Line 1.*Write a play like"),
        ("16,10,0,stand", "Line 1.*under titles"),
        ("A7 v A: 1+", "Line 1.*Name the move"),
        (
            "one,two things,more,last\n16,9,5,stand",
            "Line 1: columns 2 and 3 could each be the upcard",
        ),
        (HEADER + "16,T,0,hit,hit", "Line 2.*both sides"),
        (HEADER + "16,T,0,stand\n\n16,10,1,stand", "Line 4.*Line 2 has another"),
        ("hand,upcard,S17 index,H17 index,move\n10,A,4,3,D", "Line 1.*could each be the index"),
        ("16 v 10: stand at 0\nA7 v 2: hit below 1", "Line 2.*other counts"),
        ("16 v 10: stand at 0\n61 v 10: stand at 4", "Line 2.*'61' is not a hand"),
        ("16 v 10: stand at 0 unless it is 3 cards", "Line 1.*Write a play like"),
        ('{"indices": [\n{]}', "Line 2.*not valid JSON"),
    ],
)
def test_what_is_unclear_is_refused_with_its_line(text, message):
    with pytest.raises(BlackjackError, match=message):
        plays_in_file(text.encode())


def test_a_file_for_another_count_gets_a_note(tmp_path):
    (path := tmp_path / "mine.csv").write_text("# Count: ko\n16 v 10: stand at -7")
    with pytest.warns(ChartNote) as notes:
        read_indices(path, CountSystem.parse("zen"))
    assert str(notes[-1].message) == "The index file is for the count ko, not zen."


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
    assert move(chart, plays_in_file(plays.encode()), cards, upcard, count) == expected


def test_the_published_set_stops_no_split_of_a_players_own_chart():
    rules = Rules.parse("LS")
    eager = Chart({**basic_strategy(rules), ("PT", "5"): "P", ("P7", "T"): "P"})
    indices = published_beside(eager, rules)
    assert move(eager, indices, "T T", "5", 0) == "split"
    assert [move(eager, indices, "7 7", "T", n) for n in (2, 3)] == ["split", "surrender"]
