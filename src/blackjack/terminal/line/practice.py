"""Practice in line mode."""

import sys
from functools import partial

from rich.text import Text

from blackjack.coach.drill_plan import DrillPlan, Feedback, Question
from blackjack.engine.cards import Card, card_names
from blackjack.engine.errors import BlackjackError, either
from blackjack.play import drill_menu
from blackjack.play.practice import Practice
from blackjack.play.session import Session
from blackjack.storage.errors import StaleError
from blackjack.terminal.console import Lines
from blackjack.terminal.drawing import cards
from blackjack.text import practice as words
from blackjack.text import prompts


def choose_and_practise(lines: Lines, session: Session) -> None:
    offers = {str(key): offer for key, offer in enumerate(drill_menu.offers(session), 1)}
    for key, offer in offers.items():
        lines.say(f"  {key}  {offer.label:<29} {offer.standing}".rstrip())
    unfinished = Practice.find(session.store, session.profile)
    if unfinished and unfinished.question:
        lines.say(f"  g  {prompts.go_on_with(unfinished.standing)}")
    if suggested := drill_menu.suggested(session):
        lines.say("\n  ".join([suggested.label, *words.ticked(suggested.ideas)]), "cyan")

    def start(text: str) -> Practice | None:
        if text.lower() == "q":
            return None
        if text.lower() == "g" and unfinished and unfinished.question:
            return unfinished
        if (offer := offers.get(text) if text else suggested or offers["1"]) is None:
            raise BlackjackError(f"Please choose {either(offers)}, or q to go back.")
        plan = DrillPlan(rules=session.casino_table).given(**offer.fields)
        for field in offer.asks:
            question, usual = drill_menu.typed_question(session, field)
            plan = lines.ask_until(question, partial(plan.with_field, field), usual)
        return Practice.start(session.store, session.profile, plan)

    if practice := lines.ask_until(f"Which drill? [{'next step' if suggested else 1}]", start):
        _practise(lines, session, practice)


def drill(lines: Lines, session: Session, plan: DrillPlan) -> None:
    _practise(lines, session, Practice.start(session.store, session.profile, plan))


def _practise(lines: Lines, session: Session, practice: Practice) -> None:
    _run(lines, practice)
    while practice.question is None and (plan := _sequel(lines, practice)):
        practice = Practice.start(session.store, session.profile, plan)
        _run(lines, practice)


def _sequel(lines: Lines, practice: Practice) -> DrillPlan | None:
    sequels = practice.sequels()
    keys = ", ".join(f"{name[0]} {name}" for name in sequels)
    key = lines.ask(f"{keys}; Enter ends practice:").lower()
    return next((plan for name, plan in sequels.items() if key in (name, name[0])), None)


def _run(lines: Lines, practice: Practice) -> None:
    lines.say(f"{practice.introduction}\nq ends the drill.")
    try:
        while question := practice.question:
            lines.say(f"\n{practice.standing}")
            _show(lines, question, practice.plan.pace)
            prompt = prompts.with_keys(question.text, question.moves)
            feedback = lines.ask_until(
                prompt, lambda text: None if text.lower() == "q" else practice.answer(text)
            )
            if feedback is None:
                return
            _respond(lines, feedback)
    except StaleError:
        lines.refuse(prompts.DRILL_MOVED_ON)
    finally:
        lines.say()
        lines.tell(*practice.summary())


def _show(lines: Lines, question: Question, pace: float) -> None:
    if question.upcard:
        lines.say(f"Dealer: {question.upcard.name}. You: {card_names(question.cards)}.")
        dealer, hand = (
            cards.fan(held, ascii=lines.ascii) for held in ([question.upcard], question.cards)
        )
        lines.draw(
            Text("\n").join(Text(" " * 6).join(row) for row in zip(dealer, hand, strict=True))
        )
    if question.flashed and not sys.stdout.isatty():
        lines.say(card_names(question.flashed))
    elif question.flashed:
        lines.ask("Press Enter to start.")
        for number, card in enumerate(question.flashed, 1):
            lines.flash(Text.assemble(f"{number:>2}  ", _face(lines, card), f"  {card.name}"), pace)


def _face(lines: Lines, card: Card) -> Text:
    return cards.compact([card], width=3, ascii=lines.ascii)


def _respond(lines: Lines, feedback: Feedback) -> None:
    lines.say(feedback.text, "green" if feedback.right else "red")
    for card, count in feedback.replay:
        lines.draw(Text.assemble(f"  {count:>5}  ", _face(lines, card), f"  {card.name}"))
