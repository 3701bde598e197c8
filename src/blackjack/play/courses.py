"""Finding one of a player's courses or counting sessions by its name."""

from datetime import date

from blackjack.engine.errors import BlackjackError, quote
from blackjack.play.counting.saved import session_named
from blackjack.play.daily import Daily, read_date
from blackjack.play.session import Session
from blackjack.play.sitting import Sitting
from blackjack.play.tour import TourStop
from blackjack.storage import counting, results


def course_named(host: Session, name: str, today: date) -> Sitting:
    match name.partition(":"):
        case results.TOUR, _, stop:
            return TourStop(host, stop)
        case results.DAILY, _, day:
            return Daily(host, read_date(day) if day else today, today)
        case counting.KIND, _, session:
            return session_named(host, session)
    raise BlackjackError(f"{quote(name)} is not a game.")
