"""The record in line mode."""

from blackjack.play.session import Session
from blackjack.terminal.console import Lines


def show_record(lines: Lines, session: Session) -> None:
    from blackjack.stats.record import record_of
    from blackjack.terminal.drawing.record import record_page

    record = record_of(session.store, session.profile)
    lines.show(record_page(record, lines.console.width, ascii=lines.ascii))
