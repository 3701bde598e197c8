"""Choosing a counting session, and looking back on one, in line mode."""

from blackjack.casino.usual_table import UsualTable
from blackjack.counting import form as words
from blackjack.counting import saved
from blackjack.counting.session import CountingSession
from blackjack.counting.setup import FORM, Setup, from_terminal_form
from blackjack.counting.words import in_brief
from blackjack.engine.errors import BlackjackError, either
from blackjack.terminal.console import Lines
from blackjack.terminal.line.practice import drill


def choose_session(lines: Lines, host: UsualTable) -> CountingSession | None:
    lines.say(f"\n{words.ABOUT}")
    setups = {str(number): each for number, each in enumerate(saved.saved_setups(host), 1)}
    if not setups:
        return _fill_in(lines, host, FORM)
    for number, setup in setups.items():
        lines.say(f"  {number}  {setup.name}: {in_brief(setup.game)}")
    lines.say(f"  n  {words.NEW}\n  c and a number changes one, and f and a number forgets it.")

    def read(text: str) -> tuple[str, Setup | None]:
        if (text := text.lower()) in ("n", "m", "q"):
            return text, None
        if setup := setups.get(text.lstrip("cf ")):
            return text[0], setup
        raise BlackjackError(f"Please choose {either([*setups, 'n'])}, or m for the menu.")

    match lines.ask_until("Which session?", read, "1"):
        case "n", _:
            return _fill_in(lines, host, FORM)
        case "c", Setup() as setup:
            return _fill_in(lines, host, setup.as_typed())
        case "f", Setup(name=name):
            if lines.agrees(words.ask_to_forget(name)):
                saved.forget(host, name)
        case _, Setup(name=name):
            return saved.start(host, {"name": name})
    return None


def look_back(lines: Lines, host: UsualTable, session: CountingSession) -> None:
    if not (summary := session.summary()).is_begun:
        return
    lines.say(f"\n{session.title}.", "bold")
    lines.tell(*summary.lines)
    faults = {str(number): fault for number, fault in enumerate(summary.faults, 1)}
    for number, fault in faults.items():
        lines.say(f"  {number}  {fault.invitation}")
    if faults and (chosen := faults.get(lines.ask("Which drill? Enter goes to the menu:"))):
        drill(lines, host, host.drill(chosen.drill))


def _fill_in(lines: Lines, host: UsualTable, first: dict[str, str]) -> CountingSession | None:
    typed, fields = dict(first), {str(n): field for n, field in enumerate(words.FIELDS, 1)}
    while True:
        for number, field in fields.items():
            lines.say(f"  {number:>2}  {field.label:<21}{typed.get(field.name) or field.if_empty}")
        key = lines.ask("A number changes one; Enter starts; m goes back:").lower()
        if key in ("m", "q"):
            return None
        if key in fields:
            lines.say(fields[key].hint)
            typed[fields[key].name] = lines.ask(f"{fields[key].label}:")
        elif key:
            lines.refuse(f"Please choose 1 to {len(fields)}, or press Enter.")
        else:
            try:
                return saved.start(
                    host, from_terminal_form(typed), is_new=saved.is_renamed(first, typed)
                )
            except BlackjackError as error:
                lines.refuse(error)
