"""The tour and the day's hands. They are played through the usual routes, with `game`."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from blackjack.lessons import tour_stops as tour
from blackjack.lessons.tour import next_stop, tour_map
from blackjack.web import models, views
from blackjack.web.dispatch import DispatchedRoute
from blackjack.web.site import AtTable, Player, up_to_date

router = APIRouter(route_class=DispatchedRoute)


class TourStop(BaseModel):
    game: str
    title: str
    stars: int | None = Field(description="Null until it has been finished.")


class Tour(BaseModel):
    welcome: str
    stops: list[TourStop]
    most_stars: int
    next: int = Field(description="The place in `stops` of the one to suggest.")


@router.get("/tour")
async def tour_stops(session: Player) -> Tour:
    stops = tour_map(session)
    return Tour(
        welcome=tour.WELCOME,
        stops=[
            TourStop(game=f"tour:{name}", title=title, stars=stars) for name, title, stars in stops
        ],
        most_stars=tour.MOST_STARS,
        next=next_stop(stops),
    )


@router.post("/again")
async def again(body: models.Command, sitting: AtTable) -> models.Update:
    """Go back to the start of a finished game, where its notice offers that."""
    up_to_date(sitting, body.revision).again()
    return views.update(sitting, [])
