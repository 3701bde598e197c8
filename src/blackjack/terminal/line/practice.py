"""Practice in line mode."""

import sys
from functools import partial

from rich.text import Text

from blackjack.coach.drill_plan import DrillPlan, Feedback, Question
from blackjack.engine.cards import Card, card_names
from blackjack.engine.errors import BlackjackError, either
from blackjack.play.practice import DRILL_MENU, DRILL_QUESTIONS, Practice
from blackjack.play.session import Session
from blackjack.storage.errors import StaleError
from blackjack.terminal.console import Lines
from blackjack.terminal.drawing import cards
from blackjack.text import prompts


def choose_and_practise(lines: Lines, session: Session) -> None:
    entries = {str(number): label for number, label in enumerate(DRILL_MENU, 1)}
    for key, label in entries.items():
        lines.say(f"  {key}  {label}")
    unfinished = Practice.find(session.store, session.profile)
    if unfinished and unfinished.question:
        lines.say(f"  g  {prompts.go_on_with(unfinished.standing)}")
    suggested = session.next_step().drill or {}

    def start(text: str) -> Practice | None:
        if text.lower() == "q":
            return None
        if text.lower() == "g" and unfinished and unfinished.question:
            return unfinished
        if text and text not in entries:
            raise BlackjackError(
                f"Please choose {either(entries)}; Enter for your next step, or q."
            )
        fields, to_ask = DRILL_MENU[entries[text]] if text else (suggested, ())
        plan = DrillPlan(rules=session.casino_table).given(**fields)
        for field in to_ask:
            prompt = "{} [{}]".format(*DRILL_QUESTIONS[field])
            plan = lines.ask_until(prompt, partial(plan.with_field, field))
        return Practice.start(session.store, session.profile, plan)

    if practice := lines.ask_until("Which drill? [your next step]", start):
        practise(lines, practice)


def drill(lines: Lines, session: Session, plan: DrillPlan) -> None:
    practise(lines, Practice.start(session.store, session.profile, plan))


def practise(lines: Lines, practice: Practice) -> None:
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
