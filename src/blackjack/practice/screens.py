"""Choosing a drill, and going through it."""

from dataclasses import replace
from typing import Literal

from blackjack.coach.analyses import table_work
from blackjack.engine.cards import card_names
from blackjack.engine.errors import BlackjackError, quote
from blackjack.practice import menu, words
from blackjack.practice.choice import plan_for
from blackjack.practice.drill_run import Practice
from blackjack.practice.drills import DRILLS
from blackjack.practice.hand_choice import DEAREST
from blackjack.practice.plan import DrillPlan
from blackjack.practice.question import Question, Turn
from blackjack.screens.actions import COUNT, LEARN, MENU, ScreenAction, action, changes, shows
from blackjack.screens.lines import Line
from blackjack.screens.parts import (
    CardRun,
    Cards,
    Choices,
    DiscardTray,
    Form,
    Offer,
    Paragraph,
    Part,
    Section,
    codes_of,
    counted_cards,
    move_bars,
    paragraphs,
)
from blackjack.screens.screen import Prompt, Screen
from blackjack.screens.typed_numbers import parse_whole
from blackjack.storage.errors import StaleError
from blackjack.table.prompts import MOVE_KEYS
from blackjack.table.rulebook import short_form
from blackjack.table.visit import Visit

_ABOUT = "Learn one idea at a time. The hands that you miss come back. No chips are at stake."
_MOVED_ON = Line("This drill has gone on in another window, so that answer did not count.", "bad")
_LARGEST_ID = 10**15


@shows
def show(visit: Visit, rules: str = "", length: str = "") -> Screen:
    common = {"rules": rules, "length": length}
    first = []
    if (unfinished := Practice.find(visit.store, visit.profile)) and unfinished.question:
        label = f"Go on with your drill ({unfinished.standing.lower()})"
        first.append(Offer(label, action("practice.drill", id=unfinished.id), "g"))
    suggested = menu.suggested(visit, common)
    listed = [*first, *filter(None, [suggested]), *menu.offers(visit, common, counting=False)]
    choose = Offer("Table and length", action("practice.settings", **common), "t", "quiet")
    parts: list[Part] = [Paragraph(_ABOUT, is_minor=True), Choices(listed, len(first))]
    return Screen("Drills", action("practice.show", **common), parts, offers=[choose], back=LEARN)


@shows
def counting(visit: Visit, rules: str = "", length: str = "") -> Screen:
    common = {"rules": rules, "length": length}
    here, offers = action("practice.counting", **common), menu.offers(visit, common, counting=True)
    return Screen(words.COUNTING, here, [Choices(offers, 0)], back=COUNT)


@shows
def settings(visit: Visit, rules: str = "", length: str = "") -> Screen:
    common = {"rules": rules, "length": length}
    fields = [replace(menu.setting(visit, name), value=value) for name, value in common.items()]
    form = Form(fields, [Offer("Done", action("practice.show"), "enter", "main")], is_brief=True)
    here, back = action("practice.settings", **common), action("practice.show", **common)
    return Screen("Table and length", here, [form], back=back)


@shows
def ask_first(visit: Visit, topic: str, **fields: str) -> Screen:
    topics = {each.label: each for kind in DRILLS.values() for each in kind.topics}
    if not (chosen := topics.get(topic)):
        raise BlackjackError(f"There is no drill called {quote(topic)}.")
    start_it = Offer("Start", ScreenAction("practice.start", fields), "enter", "main")
    form = Form([menu.setting(visit, name) for name in chosen.asks], [start_it], is_brief=True)
    here = action("practice.ask_first", topic=topic, **fields)
    is_counting = any(k.is_for_counters and chosen in k.topics for k in DRILLS.values())
    back = action("practice.counting" if is_counting else "practice.show")
    return Screen(topic, here, [Paragraph(chosen.about), form], back=back)


@changes
def start(visit: Visit, **fields: str) -> Screen:
    return _begin(visit, plan_for(visit, fields))


@changes
def sequel(visit: Visit, id: str, which: str) -> Screen:
    if not (plan := _find(visit, id).sequels().get(which)):
        raise BlackjackError("That is no longer on offer.")
    return _begin(visit, plan)


@shows
def drill(visit: Visit, id: str) -> Screen:
    return _screen(_find(visit, id))


@changes
def count_down(visit: Visit, id: str, revision: str) -> Screen:
    """Start the clock, on new cards."""
    if str((practice := _find(visit, id)).state.revision) != revision:
        return _moved_on(visit, id)
    turns = [_turn(turn) for turn in practice.begin_run()]
    return _screen(practice, CardRun(turns, None, "Turn the cards"))


@changes
def answer(visit: Visit, id: str, revision: str, answer: str = "") -> Screen:
    practice = _find(visit, id)
    _wait_for(visit, practice.plan)
    if not (asked := practice.question) or str(practice.state.revision) != revision:
        return _moved_on(visit, id)
    if answer == "?" and asked.tray:
        raise BlackjackError(f"Discard tray: {asked.tray.in_words}.")
    try:
        feedback = practice.answer(answer)
    except StaleError:
        return _moved_on(visit, id)
    if feedback.right:
        return _screen(practice)
    parts: list[Part] = [counted_cards(feedback.replay)] if feedback.replay else _posed(asked)
    parts.append(Paragraph(feedback.text, "bad"))
    parts += [Section("The figures", [move_bars(feedback.values)], True)] if feedback.values else []
    here = action("practice.drill", id=id)
    return Screen(
        f"Question {practice.state.answered} of {practice.length}",
        here,
        parts,
        offers=[Offer("Go on", here, "enter", "main")],
        back=action("practice.end", id=id),
        layout="stage",
        is_a_pause=True,
    )


@shows
def end(visit: Visit, id: str) -> ScreenAction:
    visit.tell(*_find(visit, id).summary())
    return MENU


def _begin(visit: Visit, plan: DrillPlan) -> Screen:
    _wait_for(visit, plan)
    return _screen(Practice.start(visit.store, visit.profile, plan))


def _wait_for(visit: Visit, plan: DrillPlan) -> None:
    for rules in filter(None, (plan.rules, plan.against)):
        visit.host.wait_for(table_work(rules))
    for work in plan.kind.analyses(plan):
        visit.host.wait_for(work)


def _find(visit: Visit, id: str) -> Practice:
    number = min(parse_whole(id), _LARGEST_ID)
    if not (practice := Practice.find(visit.store, visit.profile, number)):
        raise BlackjackError("That drill is gone. Start another.")
    return practice


def _moved_on(visit: Visit, id: str) -> Screen:
    visit.tell(_MOVED_ON)
    return _screen(_find(visit, id))


def _screen(practice: Practice, run: CardRun | None = None) -> Screen:
    here, state, question = (
        action("practice.drill", id=practice.id),
        practice.state,
        practice.question,
    )
    parts: list[Part] = [] if state.answered else [Paragraph(practice.introduction, is_minor=True)]
    if (feedback := state.feedback) and not run:
        parts.append(
            Paragraph(feedback.recap, "good" if feedback.right else "plain", is_minor=True)
        )
    if not question:
        return _summary(practice, parts)
    back = action("practice.end", id=practice.id)
    screen = Screen(practice.standing, here, parts, back=back, layout="stage")
    seen = {"id": practice.id, "revision": state.revision}
    if question.turns and not run:
        parts.append(Paragraph(practice.before_the_run))
        screen.offers = [Offer("Start", action("practice.count_down", **seen), "enter", "main")]
        return screen
    if question.flashed:
        turns = [_turn(((card,),)) for card in question.flashed]
        run = CardRun(turns, practice.plan.pace, f"Show the {len(turns)} cards")
    parts += [run] if run else _posed(question)
    say = action("practice.answer", **seen)
    takes: Literal["key", "number"] = "key" if question.moves else "number"
    screen.prompt = Prompt(question.text, say, takes, about=f"{practice.id} {state.revision}")
    screen.offers = [
        Offer(move.capitalize(), say.given(answer=move), MOVE_KEYS[move], "move")
        for move in question.moves
    ]
    return screen


def _summary(practice: Practice, parts: list[Part]) -> Screen:
    step = practice.next_step()
    again, onward = (
        action("practice.sequel", id=practice.id, which=which)
        for which in (words.AGAIN, words.NEXT)
    )
    offers = [
        Offer("Again", again, "a"),
        Offer("Next", onward if step.drill else step.action, "n", "main"),
        Offer("Done", MENU, "enter"),
    ]
    here, said = action("practice.drill", id=practice.id), paragraphs(practice.summary())
    if practice.plan.only == DEAREST:
        way_on = action("trip.learn", rules=short_form(practice.plan.rules))
        offers = [Offer("Am I ready?", way_on, "enter", "main")]
    return Screen(
        "The drill is over", here, [*parts, *said], offers=offers, back=MENU, layout="stage"
    )


def _posed(question: Question) -> list[Part]:
    if tray := question.tray:
        return [DiscardTray(*tray, tray.in_words)]
    if not question.upcard:
        return []
    hands = [("Dealer", [question.upcard.code]), ("You", codes_of(question.cards))]
    return [Cards(hands, f"Dealer: {question.upcard.name}. You: {card_names(question.cards)}.")]


def _turn(turn: Turn) -> Cards:
    return Cards([("", codes_of(hand)) for hand in turn], "; ".join(map(card_names, turn)))
