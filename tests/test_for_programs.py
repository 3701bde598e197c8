"""What the library gives a program besides the game: advice, JSON, pictures and examples."""

import json
import re
import runpy
import sys
from xml.etree import ElementTree

import pytest

from blackjack import BlackjackError, Card, Deck, Game, Hand, Rules, events
from blackjack.analysis import action_values, basic_strategy
from blackjack.coach import advise
from blackjack.simulation import simulate
from tests.helpers import ROOT, dealt, seated

EXAMPLES = ROOT / "examples"


def parsed(html):
    return ElementTree.fromstring(f"<all>{html}</all>")


def words_in(html):
    return " ".join(parsed(html).itertext())


def test_the_librarys_advice_is_the_games_hint():
    table = dealt("8 6 8 T", "vegas").table
    advice = advise(table)
    assert advice.move == "split"
    assert f"Coach: {advice.text}" == seated("8 6 8 T", "vegas", rounds=["10"]).hint().text
    chart = basic_strategy(table.rules)
    assert advice.values == pytest.approx(action_values(table.rules, "8 8", "6", chart=chart))
    assert advise(dealt("8 A 8 T", "vegas").table).move == "decline"


def test_advice_needs_a_table_with_a_move_to_make():
    with pytest.raises(BlackjackError, match="no move to make"):
        advise(dealt("A 6 K T").table)
    with pytest.raises(BlackjackError, match=r"game\.table"):
        advise(dealt("8 6 8 T"))


def test_a_table_and_every_event_are_ready_for_json():
    game = Game(Rules.parse("PP"), deck=Deck.stacked("8h A 8d 5c 3 9 T"), players={"Ann": 100})
    happened = game.deal(bet=10, side={"PP": 5})
    table = game.table.as_dict()
    assert json.loads(json.dumps(table)) == table
    assert "5c" not in json.dumps(table)
    assert Rules.parse(table["rules"]) == game.rules
    assert (table["actions"], table["net"]) == (["insure", "decline"], None)
    assert table["bankrolls"] == {"Ann": f"{game.table.bankroll:.2f}"}
    hand = table["hands"][0]
    assert (hand["cards"], hand["total"], hand["stake"]) == (["8h", "8d"], 16, "10.00")

    happened += game.play("insure") + game.play("hit") + game.play("stand")
    data = [event.as_dict() for event in happened]
    assert json.loads(json.dumps(data)) == data
    assert {each["type"] for each in data} == {*events.__all__} - {"Event"}
    assert {
        "type": "MovePlayed",
        "hand": 0,
        "action": "insure",
        "stake": "5.00",
        "free": "0.00",
    } in data


def test_cards_and_hands_draw_themselves():
    assert parsed(Card.parse("Th")._repr_svg_())[0].get("aria-label") == "10 of hearts"
    assert re.fullmatch(r"A ♠. 7 ♦. soft 18", words_in(Hand("A 7d")._repr_html_()))


def test_a_tables_picture_hides_the_hole_card_and_escapes_names():
    name = "<script>&"
    game = Game(Rules.parse("vegas"), deck=Deck.stacked("8 6 8 Qd"), players={name: 100})
    assert "No cards are dealt yet" in game.table._repr_html_()
    game.deal(bet=10)
    picture = game.table._repr_html_()
    assert f"{name}: 16, stake 10" in words_in(picture)
    labels = re.findall('aria-label="(.*?)"', picture)
    assert labels == ["6 of spades", "face-down card", "8 of spades", "8 of spades"]


def test_a_charts_picture_has_every_cell():
    chart = basic_strategy(Rules.parse("5CC"))
    rows = [[cell.text for cell in row] for row in parsed(chart._repr_html_()).iter("tr")]
    drawn = {
        (row[0], upcard): code
        for row in rows
        for upcard, code in zip(rows[0][1:], row[1:], strict=True)
        if row[0]
    }
    assert drawn == dict(chart)


def test_a_results_picture_has_its_figures_and_escapes_its_name():
    result = simulate(Rules(), strategy=lambda table: "stand", rounds=300, count="hi-lo", seed=1)
    words = words_in(result._repr_html_())
    assert "<lambda>" in words
    assert f"{result.mean:+.5f} units" in words
    assert "+0 100.00%" in words


def example(name, *args):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "argv", [name, *args])
        return runpy.run_path(str(EXAMPLES / name), run_name="__main__" if args else "example")


def test_the_counting_bot_is_measured_beside_basic_strategy(capsys):
    example("counting_bot.py", "3000")
    basic, counter = re.findall(r"average bet of (\S+)", capsys.readouterr().out)
    assert float(basic) == 1 < 2 < float(counter)


def test_the_tabular_learner_gets_better(capsys):
    example("tabular_learner.py", "200")
    first, second, last = map(float, re.findall(r"steps: (\S+)%", capsys.readouterr().out))
    assert first < second < last
    assert last > -4


def test_the_betting_learner_raises_its_bet_with_the_count(capsys):
    example("betting_learner.py", "3000")
    bets = [int(bet) for bet in re.findall(r"bets (\d+)", capsys.readouterr().out)]
    assert bets == sorted(bets)
    assert (bets[0], bets[-1]) == (1, 8)


def test_the_chat_bot_keeps_its_game_as_text():
    reply = example("chat_bot.py")["reply"]
    game = Game(Rules.parse("vegas"), deck=Deck.stacked("T 5 6 9 6 T 9 T"), players={})
    saved = json.dumps({"game": game.save(), "bets": {}})
    for player, message, answer in [
        ("Ann", "join", "Ann sits down"),
        ("Bob", "join", "Bob sits down"),
        ("Bob", "bet 200", "your bankroll is 100"),
        ("Bob", "bet 5", "Bob bets 5"),
        ("Ann", "bet 10", "Ann bets 10"),
        ("Bob", "deal", "Ann: hit / stand / double?"),
        ("Bob", "hit", "It is Ann's turn"),
        ("Ann", "stand", "Bob: hit / stand / double?"),
        ("Bob", "hint", "Double."),
        ("Bob", "double", "Bankrolls: Ann 110, Bob 110"),
    ]:
        saved, said = reply(saved, player, message)
        assert answer in said
    assert "Ann sits down" in reply(None, "Ann", "join")[1]
