"""Starting the game in whichever mode suits the terminal."""

import os
import sys
import threading
import time

from blackjack.app.local import Options
from blackjack.screens.actions import MENU
from blackjack.screens.screen import Screen
from blackjack.storage.stopping import close_on_any_stop
from blackjack.storage.store import close_all
from blackjack.table.narration import describe_dealer, describe_hand, result_of
from blackjack.terminal.console import Lines
from blackjack.terminal.farewell import say_goodbye

_SMALLEST = (40, 12)  # columns and rows; anything less gets line mode
_HUNG_UP = 129


def has_full_screen() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)
    if not all(stream and stream.isatty() for stream in streams):
        return False
    size = os.get_terminal_size(sys.stdout.fileno())
    too_small = 0 < size.columns < _SMALLEST[0] or 0 < size.lines < _SMALLEST[1]
    return not too_small and os.environ.get("TERM", "").lower() not in ("dumb", "unknown")


def launch(options: Options, *, plain: bool, ascii: bool) -> None:
    close_on_any_stop()
    if plain or not has_full_screen():
        from blackjack.terminal.line.conversation import LineMode

        LineMode(options, ascii=ascii).run()
        return
    from blackjack.terminal.full_screen.app import FullScreen

    lines = Lines(ascii=ascii)
    app = FullScreen(options, ascii=lines.ascii)
    threading.Thread(target=_end_with_the_terminal, daemon=True).start()
    app.run()
    if app.failure:
        raise app.failure
    if app.in_view:
        _leave_the_result(lines, app.in_view, options)
    say_goodbye(lines, app.last_screen())
    if app.return_code:
        sys.exit(app.return_code)


def _leave_the_result(lines: Lines, screen: Screen, options: Options) -> None:
    """The full screen vanishes, and with it what a command with a set end was run for."""
    if options.most_rounds and (felt := screen.felt) and felt.table.net is not None:
        table = felt.table
        lines.say(describe_dealer(table))
        for index, hand in enumerate(table.hands):
            lines.say(f"{describe_hand(table, index, felt.you)} Result: {result_of(hand, table)}.")
    elif not options.has_menu and screen.back == MENU:
        lines.show(screen.parts)


def _end_with_the_terminal() -> None:
    """Textual's writer dies with the terminal, and its next frames then wait for it for ever."""
    while os.isatty(1):
        time.sleep(0.25)
    close_all()
    os._exit(_HUNG_UP)
