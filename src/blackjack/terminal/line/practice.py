"""Practice in line mode."""

import sys
from functools import partial

from rich.text import Text

from blackjack.casino.usual_table import UsualTable
from blackjack.engine.cards import Card, card_names
from blackjack.engine.errors import BlackjackError, either
from blackjack.practice import menu as drill_menu
from blackjack.practice import words
from blackjack.practice.drill_run import Practice
from blackjack.practice.menu import COUNTING_KEY, Offer
from blackjack.practice.plan import DrillPlan
from blackjack.practice.question import Feedback, Question, Turn
from blackjack.storage.errors import StaleError
from blackjack.table import prompts
from blackjack.terminal.console import Lines
from blackjack.terminal.drawing import cards, tray
from blackjack.terminal.drawing.blocks import padded


def choose_and_practise(lines: Lines, session: UsualTable) -> None:
    menu = drill_menu.keyed_menu(session)
    _list(lines, menu.first)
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
        if text.lower() == COUNTING_KEY:
            _list(lines, menu.counting)
            offer = lines.ask_until("Which counting drill?", partial(_chosen, menu.counting), "1")
        elif text:
            offer = menu.shortcuts.get(text) or _chosen(menu.first, text)
        else:
            offer = suggested or menu.first["1"]
        if offer is None:
            return None
        fields = offer.fields
        for field in offer.asks:
            question, usual = drill_menu.typed_question(session, field)
            read = partial(drill_menu.with_answer, fields, field)
            fields = lines.ask_until(question, read, usual)
        return Practice.start(session.store, session.profile, session.drill(fields))

    if practice := lines.ask_until(f"Which drill? [{'next step' if suggested else 1}]", start):
        _practise(lines, session, practice)


def _list(lines: Lines, offers: dict[str, Offer]) -> None:
    for key, offer in offers.items():
        lines.say(f"  {key}  {offer.label:<29} {offer.standing}".rstrip())


def _chosen(offers: dict[str, Offer], text: str) -> Offer | None:
    if text not in offers and text.lower() != "q":
        raise BlackjackError(f"Please choose {either(offers)}, or q to go back.")
    return offers.get(text)


def drill(lines: Lines, session: UsualTable, plan: DrillPlan) -> None:
    _practise(lines, session, Practice.start(session.store, session.profile, plan))


def _practise(lines: Lines, session: UsualTable, practice: Practice) -> None:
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
            if question.turns and not _count_down(lines, practice):
                return
            _show(lines, question, practice.plan.pace)
            prompt = prompts.with_keys(question.text, question.moves)
            feedback = lines.ask_until(prompt, partial(_answer, practice))
            if feedback is None:
                return
            _respond(lines, feedback)
    except StaleError:
        lines.refuse(prompts.DRILL_MOVED_ON)
    finally:
        lines.say()
        lines.tell(*practice.summary())


def _answer(practice: Practice, text: str) -> Feedback | None:
    if text == "?" and practice.question and practice.question.tray:
        raise BlackjackError(f"Discard tray: {practice.question.tray.in_words}.")
    return None if text.lower() == "q" else practice.answer(text)


def _count_down(lines: Lines, practice: Practice) -> bool:
    """Whether the player went on to the end."""
    lines.say(practice.before_the_run)
    if lines.ask("Press Enter to start, and for each turn of the cards.").lower() == "q":
        return False
    return all(_turn(lines, turn).lower() != "q" for turn in practice.begin_run())


def _turn(lines: Lines, turn: Turn) -> str:
    width = 4 * max(map(len, turn))
    faces = padded([cards.compact(hand, width=width, ascii=lines.ascii) for hand in turn])
    if turn[1:]:
        lines.say()
    for shown, hand in zip(faces, turn[:-1], strict=False):
        lines.draw(Text.assemble(shown, "  ", card_names(hand)))
    lines.console.print(faces[-1], end="  ")  # the last hand is the prompt: a card takes one line
    return lines.ask(card_names(turn[-1]))


def _show(lines: Lines, question: Question, pace: float) -> None:
    if question.tray:
        lines.draw(
            tray.in_a_line(*question.tray, ascii=lines.ascii).append("  ? gives it in words")
        )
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
