"""Every kind of part, in both modes, from screens that no feature made."""

import io
from dataclasses import replace
from typing import get_args

import pytest

from blackjack.app.local import LocalApp, Options
from blackjack.screens.actions import LEAVE, ScreenAction, action
from blackjack.screens.parts import (
    Bars,
    CardRun,
    Cards,
    Choices,
    DiscardTray,
    Facts,
    Form,
    FormField,
    Graph,
    Grid,
    Offer,
    Paragraph,
    Part,
    Section,
    Series,
    Square,
    Waiting,
)
from blackjack.screens.screen import Prompt, Screen
from blackjack.terminal.line.conversation import LineMode
from tests.terminal.driver import driven, playing

HERE, GO = ScreenAction("here"), ScreenAction("go")
HIT = Square("H", "hit", "take a card")
COLOUR = FormField("colour", "Colour", "r", [("r", "deep red"), ("g", "pale green")])
FORM = Form([COLOUR, FormField("size", "Size", "3")], [Offer("Send", GO, "enter")])
TURNS = [Cards([("", ["Th"])], "10 of hearts"), Cards([("", ["2c"])], "2 of clubs")]
DRAWN = [
    (Paragraph("[bold]Text[/] stays", lead="Note"), ["Note: [bold]Text[/] stays"]),
    (Facts([("Rounds", "12"), ("Net", "+5")]), ["Rounds  12", "Net     +5"]),
    (Choices([Offer("First", GO, "1", standing="half done")]), ["1  First  half done"]),
    (Choices([Offer("Won", GO, style="quiet", cards=["Th", "As", "", "9c"])]), ["10h As v 9c"]),
    (Grid("Hard", ["", "2", "3"], [("16", [HIT, HIT])], (0, 1), [HIT]), ["H >H", "H take a card"]),
    (Graph("", "round", [Series("You", [(1, 0), (9, 40)])], "%"), ["40% |", "round 1"]),
    (Bars([("Luck", -2.0, "-2"), ("Skill", 1.0, "+1")]), ["Luck", "+1", "|"]),
    (Cards([("Dealer", ["Th"]), ("You", ["As", "9c"])], "Three cards"), ["Dealer", "10", "You"]),
    (CardRun(TURNS, None, "Turn the cards"), ["10", "Turn the cards"]),
    (Waiting("Working", 0.5), ["] Working"]),
    (FORM, ["Colour", "deep red", "Size"]),
    (DiscardTray(1.0, 2, "about a deck"), ["####"]),
    (Section("Heading", [Paragraph("Inside")]), ["Heading", "Inside"]),
]


@pytest.fixture
def showing(monkeypatch):
    """Makes the app show these screens in turn, and gives the actions that it is sent."""

    def show(*screens):
        left, sent = list(screens), []

        def do(_, chosen):
            sent.append(chosen)
            return left.pop(0) if left and chosen != LEAVE else Screen("Bye", HERE, layout="last")

        monkeypatch.setattr(LocalApp, "start", lambda _: left.pop(0))
        monkeypatch.setattr(LocalApp, "do", do)
        return sent

    return show


@pytest.fixture
def converse(monkeypatch, capsys):
    def run(*typed):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{each}\n" for each in typed)))
        LineMode(Options(), ascii=True).run()
        return capsys.readouterr().out

    return run


def page(*parts, **more):
    return Screen("Title", HERE, [*parts], back=ScreenAction("back"), **more)


def holding(part):
    return page(part, layout="stage" if isinstance(part, CardRun) else "page")


def test_every_kind_is_here():
    assert {type(part) for part, _ in DRAWN} == set(get_args(Part))


@pytest.mark.parametrize("columns", ["80", "24"])
def test_line_mode_draws_each(showing, converse, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", columns)
    for part, texts in DRAWN:
        showing(holding(part))
        out = converse()
        assert [text for text in texts if text not in out] == [], out
        assert out.isascii()


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
@driven
async def test_the_full_screen_draws_each(showing, size):
    showing(page())
    async with playing(size=size, ascii=True) as game:
        for part, texts in DRAWN:
            await game.app.present(holding(part))
            await game.sees(*texts)
            assert game.text.isascii()


@driven
async def test_the_end_of_a_long_page_can_be_reached_at_any_size(showing):
    parts = [part for part, _ in DRAWN if not isinstance(part, CardRun | Form)]
    sent = showing(page(*parts, Choices([Offer("The last", ScreenAction("last"))])))
    async with playing(size=(40, 12)) as game:
        for size in ((8, 3), (120, 40), (40, 12)):
            await game.pilot.resize_terminal(*size)
            await game.settle()
        assert "The last" not in game.text
        await game.press("end", "down")
        await game.sees("The last")
        await game.press("enter")
    assert sent == [ScreenAction("last")]


def test_a_line_names_an_offer_by_its_key_or_its_words(showing, converse):
    offers = [Offer("Red wine", action("red"), "1"), Offer("White wine", action("white"))]
    sent = showing(*[page(Choices(offers, 0))] * 6)
    out = converse("1", "2", "WHITE", "", "wine", "m")
    assert [each.name for each in sent[:5]] == ["red", "white", "white", "red", "back"]
    assert "Please choose 1, 2 or q to go back." in out


def test_a_brief_form_is_asked_field_by_field(showing, converse):
    sent = showing(page(replace(FORM, is_brief=True)))
    assert "Size: [3]" in converse("green", "")
    assert sent == [GO.given(colour="g", size="3")]


def test_any_other_form_is_a_numbered_list(showing, converse, tmp_path):
    (path := tmp_path / "plays.csv").write_text("H16,T,0")
    plays = FormField("plays", "Plays", "", takes="file", group="More")
    sent = showing(page(replace(FORM, fields=[*FORM.fields, plays])))
    out = converse("9", "2", "7", "3", "3", tmp_path / "none.csv", "", "3", path, "")
    assert "Please choose 1 to 3" in out
    assert "none.csv" in out
    assert sent == [GO.given(colour="r", size="7", plays="H16,T,0")]


def test_after_an_aside_the_same_thing_is_asked(showing, converse):
    asked = page(prompt=Prompt("How many?", GO, "number"), offers=[Offer("Look", HERE, "l")])
    sent = showing(asked, page(Paragraph("By the way"), layout="aside"))
    assert converse("l", "4").count("How many?") == 2
    assert sent == [HERE, GO.given(answer=4)]


@driven
async def test_a_form_that_comes_back_keeps_what_is_being_typed(showing):
    form = replace(FORM, on_change=HERE)
    changed = replace(form, fields=[replace(COLOUR, value="g"), *form.fields[1:]])
    sent = showing(page(form), page(replace(changed, on_change=None), Paragraph("Changed")))
    async with playing() as game:
        for key in ("right", "down", "4", "2"):
            game.app.view.press(key)
        await game.sees("Changed", "pale green")
        await game.press("left", "0", "enter")
    assert sent[0].fields["changed"] == "colour"
    assert sent[-1] == GO.given(colour="g", size="402")


@pytest.mark.parametrize(("pace", "keys"), [(None, ["space"] * 2), (0.01, ["enter"])])
@driven
async def test_the_question_waits_for_a_run_of_cards(showing, pace, keys):
    prompt = Prompt("The count?", GO, "number")
    sent = showing(page(CardRun(TURNS, pace, "Go"), prompt=prompt, layout="stage"))
    async with playing() as game:
        await game.press("7")
        assert "The count?" not in game.text
        await game.press(*keys)
        await game.sees("The count?")
        await game.type("-1")
    assert sent == [GO.given(answer="-1")]


@driven
async def test_a_waiting_screen_goes_on_unasked(showing):
    showing(page(Waiting("Working", 0), then=HERE), page(Paragraph("Finished")))
    async with playing() as game:
        await game.sees("Finished")
