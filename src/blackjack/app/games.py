"""Finding one of a player's courses or counting sessions by its name."""

from datetime import date

from blackjack.casino.usual_table import UsualTable
from blackjack.counting.saved import session_named
from blackjack.engine.errors import BlackjackError, quote
from blackjack.lessons.daily import Daily, read_date
from blackjack.lessons.tour import TourStop
from blackjack.storage import counting, results
from blackjack.table.session import TableSession


def course_named(host: UsualTable, name: str, today: date) -> TableSession:
    match name.partition(":"):
        case results.TOUR, _, stop:
            return TourStop(host, stop)
        case results.DAILY, _, day:
            return Daily(host, read_date(day) if day else today, today)
        case counting.KIND, _, session:
            return session_named(host, session)
    raise BlackjackError(f"{quote(name)} is not a game.")
