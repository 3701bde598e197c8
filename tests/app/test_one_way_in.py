"""What holds for every screen, whichever feature made it."""

import re
import subprocess
import sys
from random import Random

import pytest

from blackjack import BlackjackError, app
from blackjack.app.menu import PLACES
from blackjack.screens.actions import MENU, ScreenAction, action
from blackjack.screens.parts import Form
from tests.app.player import AppPlayer
from tests.helpers import WIN, seated

HEAVY = "fastapi starlette uvicorn pydantic textual rich numpy numba".split()


def in_a_new_program(script):
    return subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout


def test_it_loads_nothing_heavy_up_to_the_first_deal_and_starts_no_thread():
    said = in_a_new_program(f"""
import sys, threading
from blackjack.app.local import LocalApp, Options
from blackjack.screens.actions import action
game = LocalApp(Options("Joe"))
game.start()
for name in ("practice.show", "casino.tables", "lessons.tour", "record.show"):
    game.do(action(name))
print([name for name in {HEAVY} if name in sys.modules])
game.do(action("practice.start", drill="indices"))
print("numpy" in sys.modules, threading.active_count())
""")
    assert said.split("\n")[:2] == ["[]", "True 1"]


def test_whatever_is_chosen_a_screen_comes_that_can_be_shown_again():
    random, player, met = Random(1), AppPlayer(), set()
    for step in range(600):
        if not step % 60:  # the shuffles are not seeded, so chance alone might miss a feature
            player.do(MENU).choose(*["1", "pt", "ld", "yr", "lt", "ph", "pf", "cs"][step // 60 % 8])
            met.add(player.screen.address.name.partition(".")[0])
        screen = player.screen
        keys = [offer.key for offer in player.offers if offer.key]
        assert len(keys) == len(set(keys)), screen.address
        assert screen.back or screen.layout == "front", screen.address
        if "rules" not in screen.address.fields and screen.address.name != "counting.set_up":
            assert not re.search(r"\b(N?DAS|[SH]17|SPL\d|N?RSA)\b", player.text) or "codes" in (
                screen.address.fields
            )
        fields = player.fields if player.parts(Form) else {}
        submits = [offer for form in player.parts(Form) for offer in form.submit]
        choices = [
            offer.action.given(**fields) if offer in submits else offer.action
            for offer in player.offers
            if offer.is_enabled and offer.key != "q" and offer.action.name != "counting.submit"
        ]
        if screen.prompt and screen.prompt.action:
            choices.append(screen.prompt.action.given(answer=random.choice(["10", "Bob", "?"])))
        chosen = random.choice([*choices, screen.back or MENU])
        try:
            player.do(chosen)
        except BlackjackError:
            assert "answer" in chosen.fields or chosen.name == "casino.keep", chosen
        if player.screen.layout == "last":
            player.do(MENU)
        met.add(chosen.name.partition(".")[0])
        address = ScreenAction.at(player.screen.address.address)
        assert app.show(player.app.visit, address).address == player.screen.address or (
            player.screen.layout == "stage" or address.name == "counting.look_back"
        )
    assert met >= {"casino", "counting", "lessons", "practice", "record", "table"}


def test_home_has_one_obvious_thing_and_four_places():
    player = AppPlayer()
    assert [(offer.key, offer.style) for offer in player.offers] == [
        ("1", "main"),
        *((key, "place") for key in "plcy"),
        ("2", "quiet"),
        ("q", "quiet"),
    ]
    assert player.choose("1").screen.felt.table.hands
    for keys in ("p", "l", "ld", "y", "yr"):
        assert not re.search(r"(?i)\bcount(ing|ers?)?\b", player.do(MENU).choose(*keys).text)


@pytest.mark.parametrize(("place", "entry"), [(p, each) for p in PLACES for each in PLACES[p]])
def test_a_place_offers_what_the_host_can_do(place, entry):
    player = AppPlayer().choose(place[0].lower())
    assert entry.key in entry.label.lower()
    offered = [offer for offer in player.offers if offer == entry.offer]
    assert len(offered) == (entry.needs in ("", "keyboard"))
    assert all(player.do(offer.action).screen.layout != "front" for offer in offered)


@pytest.mark.parametrize(
    "address",
    [
        "casino.sit?rules=vegas",
        "table.deal?answer=500",
        "counting.forget?name=x",
        "practice.start",
        "casino.usual_table",
        "menu.Rules",
        "os.system",
        "record.show?colour=red",
        "table.show?game=nothing",
    ],
)
def test_a_link_can_change_nothing_and_reach_nothing_else(address):
    player = AppPlayer()
    with pytest.raises(BlackjackError):
        app.show(player.app.visit, ScreenAction.at(address))
    assert not player.app.visit.game().has_played


def test_an_action_answers_the_screen_that_offered_it():
    seated(WIN * 2, "vegas")
    player = AppPlayer().do(action("table.show"))
    bet = player.screen.prompt.action.given(answer="50")
    player.do(bet).choose("s").do(bet)
    assert "another window" in player.screen.news[0].text
    assert (player.screen.prompt.takes, player.screen.felt.table.bankroll) == ("bet", 1050)


def test_a_name_is_asked_for_and_an_unfinished_hand_comes_first():
    seated(WIN, "vegas").deal("10")
    player = AppPlayer(name=None)
    assert player.screen.prompt.usual == "Joe"
    with pytest.raises(BlackjackError, match="name"):
        player.answer(" ")
    assert "You left a hand unfinished" in player.answer("joe").text
    assert player.choose("m").offer("f").label == "Finish your hand"
    assert "You won 1 and lost 0" in player.choose("f", "s", "q").text
