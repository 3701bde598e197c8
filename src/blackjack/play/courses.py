"""Finding one of a player's courses by its name."""

from datetime import date

from blackjack.engine.errors import BlackjackError, quote
from blackjack.play.course import Course
from blackjack.play.daily import Daily, read_date
from blackjack.play.session import Session
from blackjack.play.tour import TourStop
from blackjack.storage import results


def course_named(host: Session, name: str, today: date) -> Course:
    match name.partition(":"):
        case results.TOUR, _, stop:
            return TourStop(host, stop)
        case results.DAILY, _, day:
            return Daily(host, read_date(day) if day else today, today)
    raise BlackjackError(f"{quote(name)} is not a game.")
