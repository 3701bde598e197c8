import pytest
from playwright.sync_api import expect

from blackjack import Action
from blackjack.coach.drill_plan import DrillPlan
from blackjack.engine.cards import parse_cards
from tests.helpers import WIN, answer_to, seated
from tests.web.client import Client, application
from tests.web.site import PHONE


def start(game, label):
    game.click("Practice")
    game.page.select_option("[name=length]", "5")
    game.click(label)
    if label == "Running count":
        game.page.select_option("[name=pace]", label="Very fast")
    if label in ("Running count", "Index plays"):
        game.page.click("dialog .primary")
    game.sees("Question 1 of 5")
    game.settle()


def answer_rightly(game):
    upcard, *cards = parse_cards(game.cards(".stage"))
    moves = game.page.locator(".move").evaluate_all("all => all.map(b => b.classList[1])")
    text = game.page.inner_text("#asked")
    game.click(answer_to(DrillPlan(), text, cards, upcard, [*map(Action, moves)], ()).capitalize())


@pytest.mark.parametrize("label", ["Basic strategy", "Index plays"])
def test_a_drill_of_hands(visit, axe, label):
    game = visit()
    start(game, label)
    for number in range(1, 6):
        game.sees(f"Question {number} of 5")
        game.settle()
        answer_rightly(game)
        game.sees("Last hand,", "that was right")
        if number in (1, 5):
            axe(game.page)
            game.page.reload()
    game.sees("5 of 5 right", "Next step", "Bankroll 1,000")
    game.settle()
    game.click("Again")
    game.sees("Question 1 of 5")


def wrong_move(cards):
    """For a hard hand, and by a wide margin."""
    total = sum(card.value for card in cards)
    return "Hit" if total > 16 else "Double" if total > 11 else "Stand"


def test_start_heeds_the_choices_and_a_missed_hand_stays_until_the_player_goes_on(visit, axe):
    game = visit(**PHONE)
    game.click("Practice")
    game.sees("Next step: hard hands", "Stand on 13 to 16 against a weak card")
    game.settle()
    assert game.fits_sideways()
    game.page.select_option("[name=rules]", "atlantic-city")
    game.page.select_option("[name=length]", "5")
    game.click("Start")
    expect(game.page.locator(".drill > .muted")).to_have_text("Table: Atlantic City.")
    for number in range(1, 6):
        game.sees(f"Question {number} of 5")
        game.settle()
        held = game.cards(".stage")
        game.click(wrong_move(parse_cards(held)[1:]))
        game.sees("Better to", f"Question {number} of 5")
        assert game.cards(".stage") == held
        game.click("Go on")
    game.sees("0 of 5 right", "0 of 6 ideas learned. Left: stand on 13 to 16")
    axe(game.page)
    game.click("Next")
    game.sees("Question 1 of 5", "Atlantic City")


def test_the_running_count_is_replayed_after_a_wrong_answer(visit):
    game = visit(**PHONE)
    start(game, "Running count")
    game.press("Enter")
    game.sees("what is the running count?")
    assert game.cards(".stage") == ""
    game.page.keyboard.type("99\n")
    game.sees("count after each")
    count = answer_to(DrillPlan(), "", (), None, (), parse_cards(game.cards(".replay")))
    assert float(game.page.locator(".replay figcaption").last.inner_text()) == float(count)
    assert game.fits_sideways()


def test_the_true_count(visit):
    game = visit()
    start(game, "True count")
    game.page.keyboard.type(
        answer_to(DrillPlan(), game.page.inner_text("#asked"), (), None, (), ()) + "\n"
    )
    game.sees("Your last answer was right", "Question 2 of 5")


def test_the_count_panel_is_hidden_until_asked_for(visit):
    seated("T 9 2 K 5", "vegas", rounds=["10"])
    game = visit()
    expect(game.page.locator(".count")).to_be_empty()
    game.press("k")
    game.sees("running count is 0", "it is best to hit")
    game.press("h")
    game.sees("running count is +1")


def test_the_record_opens_a_round_and_leads_to_a_drill(visit, axe):
    seated("T 5 6 T K " + WIN * 40, "vegas", rounds=["100 hit"] + ["10 stand"] * 40)
    seated("T 5 6 T K ", "vegas", name="Ann", rounds=["10 hit"])
    for name in ("Joe", "Ann"):
        game = visit(name, **PHONE)
        game.click("See your record")
        game.sees("Hard 16 against a 5: wrong 1 of 1")
        expect(game.page.locator("polyline")).to_have_count(3 if name == "Joe" else 2)
    game.page.click("summary")
    expect(game.page.get_by_text("A mistake that cost 2.89")).to_be_visible()
    assert game.fits_sideways()
    axe(game.page)
    game.click("Drill it")
    game.sees("You have 16 against a 5", "Question 1 of 10")


def test_a_newcomer_gets_help(visit, axe):
    game = visit()
    expect(game.page.get_by_role("button", name="Play the classic")).to_contain_text("next step")
    game.click("See your record")
    game.sees("No rounds yet")
    game.page.go_back()
    game.click("Practice")
    game.sees("Index plays")
    axe(game.page)


def test_a_question_is_answered_once_and_by_its_own_visitor():
    app = application(public=True)
    ann, joe = Client(app, "Ann"), Client(app, "Joe")
    ann.post("/practice", json={"drill": "true-count"})
    answer = {"number": 1, "answer": "0"}
    replies = [each.post("/practice/answer", json=answer).status_code for each in (joe, ann, ann)]
    assert replies == [409, 200, 409]
