"""Choosing a stop of the tour, in line mode."""

from blackjack.casino.usual_table import UsualTable
from blackjack.engine.errors import BlackjackError
from blackjack.lessons import tour_stops as tour
from blackjack.lessons.tour import TourStop, next_stop, tour_map
from blackjack.terminal.console import Lines


def choose_stop(lines: Lines, session: UsualTable) -> TourStop | None:
    stops = tour_map(session)
    numbered = {str(number): stop for number, stop in enumerate(stops, 1)}
    lines.say(f"\n{tour.WELCOME}")
    for number, stop in numbered.items():
        earned = "" if stop.stars is None else f"{stop.stars} of {tour.MOST_STARS} stars"
        lines.say(f"  {number}  {stop.title:<26}{earned}".rstrip())

    def read(text: str) -> TourStop | None:
        if text.lower() in ("m", "q"):
            return None
        if text not in numbered:
            raise BlackjackError(f"Please choose 1 to {len(stops)}, or m for the menu.")
        return TourStop.enter(session, numbered[text].name)

    return lines.ask_until("Which stop?", read, str(next_stop(stops) + 1))
