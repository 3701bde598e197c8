from decimal import Decimal

import pytest

from blackjack import BlackjackError, Rules
from blackjack.casino.usual_table import UsualTable
from blackjack.strategy.bots import Bot
from blackjack.table.session import Setting
from tests.helpers import open_store, seated
from tests.program import play, run

VEGAS = Rules.parse("vegas")
# You have 19, and the bot 11 against a 6. A site player would double.
CARDS = "T 5 6 9 6 T 9 T"


def timid(table):
    return "stand"


def beside(*bots, cards=CARDS):
    session = seated(cards, "vegas")
    session.invite(bots)
    session.sit(VEGAS)
    return session


def test_a_bot_plays_its_own_seat_and_sees_its_own_chips():
    shown = []
    session = beside(Bot("mine:timid", lambda table: shown.append(table) or "stand", lambda _: 2.5))
    session.deal("10")
    session.play("stand")
    hand = session.table.hands[1]
    assert (hand.player, len(hand.cards), hand.stake) == ("timid", 2, Decimal("12.5"))
    assert [table.bankroll for table in shown] == [Decimal("987.5")]


@pytest.mark.parametrize(("units", "stakes"), [(0, [10]), (0.1, [10, 5]), (1e6, [10, 500])])
def test_its_bet_is_held_to_the_limits_and_nothing_sits_out(units, stakes):
    session = beside(Bot("timid", timid, lambda table: units))
    session.deal("10")
    assert [hand.stake for hand in session.table.hands] == stakes


def test_bots_of_one_name_get_a_seat_each():
    session = beside(Bot("a:joe", timid), Bot("b:joe", timid))
    assert [*session.table.bankrolls] == ["You", "joe 2", "joe 3"]
    with pytest.raises(BlackjackError, match="A table seats 7"):
        session.sit(VEGAS, 5)


def test_a_bots_fault_changes_nothing_and_the_game_goes_on_without_it():
    session = beside(Bot("wild", lambda table: "split"))
    session.deal("10")
    before = session.table
    with pytest.raises(BlackjackError, match=r"wild answered 'split', holding 5♠ 6♠ \(11\)"):
        session.play("stand")
    assert session.table == before
    later = UsualTable.enter(open_store(), "Joe")
    later.play("stand")
    assert [hand.doubled for hand in later.table.hands] == [False, True]


def test_a_bot_that_comes_during_a_hand_sits_down_after_it():
    session = seated("T 6 9 T 9", "vegas", rounds=["10"])
    session.invite([Bot.of(timid)])
    session.head_for(Setting(VEGAS))
    session.play("stand")
    session.move_on()
    assert [*session.table.bankrolls] == ["You", "timid"]


def test_the_command_seats_a_bot_from_this_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text("def timid(table): return 'stand'")
    assert "timid stands on 11" in play(CARDS, 10, "s", table="vegas", args=["--bot", "mine:timid"])
    assert "module:name" in run("play", "--bot", "mine", status=2).stderr
    assert "--with" in run("play", "--bot", "mine:timid", "--with", "Bob", status=2).stderr
