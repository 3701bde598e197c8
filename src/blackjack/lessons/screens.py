"""The tour's map, and the days' hands."""

from datetime import timedelta

from blackjack.lessons import tour_stops
from blackjack.lessons.course import Course
from blackjack.lessons.daily import check_dealt, read_date
from blackjack.lessons.tour import next_stop, tour_map
from blackjack.screens.actions import LEARN, PLAY, ScreenAction, action, changes, shows
from blackjack.screens.parts import Choices, Form, FormField, Offer, Paragraph, Part
from blackjack.screens.screen import Screen
from blackjack.storage.results import DAILY, TOUR
from blackjack.table.showing import AtTable, at_table
from blackjack.table.visit import Visit

_DAYS_LISTED = 6


@shows
def tour(visit: Visit) -> Screen:
    stops, most = tour_map(visit), tour_stops.MOST_STARS
    offers = [
        Offer(
            title,
            action("lessons.begin", game=f"{TOUR}:{name}"),
            str(number),
            standing="" if stars is None else f"{stars} of {most} stars",
            marks=[("", star < (stars or 0)) for star in range(most)],
        )
        for number, (name, title, stars) in enumerate(stops, 1)
    ]
    won = f"You have {sum(stop.stars or 0 for stop in stops)} of {most * len(stops)}."
    about = Paragraph(f"Stars are for good choices, never luck. {won}", is_minor=True)
    parts: list[Part] = [Paragraph(tour_stops.WELCOME), about, Choices(offers, next_stop(stops))]
    return Screen("The tour", action("lessons.tour"), parts, back=LEARN)


@changes
@at_table
def begin(at: AtTable) -> Screen:
    """Go on with a course; or start it again, if it is finished."""
    if isinstance(course := at.session, Course) and course.is_over:
        course.again()
    return at.screen(is_arrival=True)


@shows
def daily(visit: Visit, day: str = "") -> ScreenAction:
    """It leads to the day's own address, so that midnight does not change the game."""
    check_dealt(chosen := read_date(day) if day else visit.today, visit.today)
    return action("table.show", game=f"{DAILY}:{chosen}")


@shows
def days(visit: Visit) -> Screen:
    earlier = [visit.today - timedelta(ago) for ago in range(1, _DAYS_LISTED + 1)]
    offers = [
        Offer(f"{day:%a} {day.day} {day:%b}" if n > 1 else "Yesterday", does, str(n))
        for n, day in enumerate(earlier, 1)
        if (does := action("lessons.daily", day=day))
    ]
    date = FormField("day", "Or choose a date", "", if_empty="today", takes="date")
    return Screen(
        "Earlier days",
        action("lessons.days"),
        [
            Paragraph("Any earlier day's hands are there for practice, with hints and no score."),
            Choices(offers),
            Form([date], [Offer("Play", action("lessons.daily"))]),
        ],
        back=PLAY,
    )
