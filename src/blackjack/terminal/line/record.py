"""The record in line mode."""

from blackjack.casino.usual_table import UsualTable
from blackjack.record.overview import record_of
from blackjack.record.past_rounds import past_rounds
from blackjack.record.round_pages import Pager
from blackjack.record.round_words import no_such_round
from blackjack.terminal.console import Lines
from blackjack.terminal.drawing.past_rounds import round_page, rounds_list
from blackjack.terminal.drawing.record import record_page
from blackjack.terminal.line.practice import drill


def show_record(lines: Lines, session: UsualTable) -> None:
    record = record_of(session.store, session.profile)
    lines.show(record_page(record, lines.console.width, ascii=lines.ascii))
    if not record.recent:
        return
    drills = record.drills_by_key()
    keys = ["r all rounds", "m mistakes only"]
    keys += ["a mistake's number drills it"] if record.costly_hands else []
    keys += ["n next step"] if "n" in drills else []
    while (key := lines.ask(f"\n{', '.join(keys)}; Enter goes back:").lower()) not in ("", "q"):
        if key in drills:
            drill(lines, session, session.drill(drills[key]))
            return
        if key in ("r", "m"):
            _browse(lines, session, only_mistakes=key == "m")
        else:
            lines.refuse("Please choose one of these.")


def _browse(lines: Lines, session: UsualTable, *, only_mistakes: bool) -> None:
    pager = Pager(session.store, session.profile, only_mistakes=only_mistakes)
    lines.show(rounds_list(pager.page, ascii=lines.ascii))
    while True:
        turns = {"o": ("older", pager.older)} if pager.page.older else {}
        turns |= {"n": ("newer", pager.newer)} if pager.has_newer else {}
        turns["m"] = (
            "all rounds" if pager.page.only_mistakes else "mistakes only",
            pager.switch_filter,
        )
        keys = ", ".join(f"{key} {label}" for key, (label, _) in turns.items())
        key = lines.ask(f"A round's number opens it; {keys}; Enter goes back:").lower()
        if key in ("", "q"):
            return
        if key in turns:
            turns[key][1]()
            lines.show(rounds_list(pager.page, ascii=lines.ascii))
        else:
            _open(lines, session, key)


def _open(lines: Lines, session: UsualTable, typed: str) -> None:
    number = int(typed) if typed.isdecimal() else 0
    if found := past_rounds(session.store, session.profile, number, number):
        lines.show(round_page(found[0], ascii=lines.ascii))
    else:
        lines.refuse(no_such_round(session.profile.rounds))
