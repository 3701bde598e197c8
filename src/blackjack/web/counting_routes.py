"""Counting sessions. They are played through the usual routes, with `game`."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from blackjack.casino.usual_table import UsualTable
from blackjack.counting import form as words
from blackjack.counting import saved
from blackjack.counting.session import CountingSession
from blackjack.counting.setup import FORM
from blackjack.counting.summary import Summary, summaries_of
from blackjack.counting.summary_words import DAY_COLUMNS, NO_FAULTS, NOT_BEGUN
from blackjack.counting.words import in_brief, system
from blackjack.engine.errors import BlackjackError
from blackjack.storage.counting import KIND
from blackjack.web import models, views
from blackjack.web.dispatch import DispatchedRoute, slow
from blackjack.web.site import AtTable, Coached, Player, TheSite, up_to_date

router = APIRouter(route_class=DispatchedRoute)


class CountingField(BaseModel):
    name: str
    label: str
    if_empty: str
    choices: list[tuple[str, str]] = Field(description="Each as it is sent, and in words.")


class SavedCounting(BaseModel):
    game: str
    about: str
    fields: dict[str, str]


class CountingMenu(BaseModel):
    title: str
    about: str
    form: list[CountingField]
    about_ramps: str
    usual: dict[str, str] = Field(description="The fields that a new form begins with.")
    sessions: list[SavedCounting]


class CountingRequest(BaseModel):
    fields: dict[str, str] = Field(
        description="As typed, by the names in the menu's `form`; `index_file` is a file's text. "
        "With a saved session's `name`, those left out stay as they were."
    )
    new: bool = Field(False, description="Begin afresh, even if a saved session is the same.")


class CountingStart(models.State):
    notes: list[models.Line] = Field(description="What was assumed or left out in the fields.")


class CountingName(BaseModel):
    name: models.Words


class CountAnswer(models.Command):
    answer: models.Words


class CountingFault(BaseModel):
    text: str
    drill: dict[str, str] = Field(description="The fields to start its drill with.")


class CountingSummary(BaseModel):
    name: str
    facts: list[tuple[str, str]]
    faults: list[CountingFault] = Field(description="Each kind of error, the costliest first.")
    if_no_faults: str
    verdict: models.Line
    days: list[list[str]] = Field(description="A row of headings, and then the latest days.")
    system: list[str] = Field(description="The game in words. Not in the record.")


@router.get("/counting")
@slow
async def counting_menu(session: Player) -> CountingMenu:
    return _menu(session)


@router.post("/counting")
@slow
async def start(
    body: CountingRequest, session: Player, site: TheSite, request: Request
) -> CountingStart:
    """Begin the session that these fields describe, or go on with it."""
    site.study_count(saved.setup_for(session, body.fields, is_new=body.new).game, request)
    started = saved.start(session, body.fields, is_new=body.new)
    return CountingStart(
        **dict(views.state(started)), notes=[*map(views.line, started.about_setup)]
    )


@router.post("/counting/forget")
@slow
async def forget(body: CountingName, session: Player) -> CountingMenu:
    saved.forget(session, body.name)
    return _menu(session)


@router.post("/counting/answer")
async def answer(body: CountAnswer, sitting: AtTable) -> models.Update:
    """For an `asking` of the kind "count"."""
    return views.update(sitting, up_to_date(sitting, body.revision).answer(body.answer))


@router.post("/counting/shoe")
async def new_shoe(body: models.Command, sitting: AtTable) -> models.Update:
    return views.update(sitting, up_to_date(sitting, body.revision).new_shoe())


@router.get("/counting/summary")
@slow
async def summary(sitting: Coached) -> CountingSummary:
    if not isinstance(sitting, CountingSession):
        raise BlackjackError("Only a counting session has this summary. Name one with `game`.")
    return _summary(
        sitting.summary(), [line.text for line in (*system(sitting.setup.game), *sitting.reference)]
    )


@router.get("/counting/record")
@slow
async def record(session: Player) -> list[CountingSummary]:
    return [_summary(each, []) for each in summaries_of(session.store, session.profile.id)]


def _menu(session: UsualTable) -> CountingMenu:
    return CountingMenu(
        title=words.TITLE,
        about=words.ABOUT,
        form=[
            CountingField(name=name, label=label, if_empty=if_empty, choices=list(choices))
            for name, label, _, if_empty, choices in words.FIELDS
        ],
        about_ramps=words.RAMP,
        usual=FORM,
        sessions=[
            SavedCounting(
                game=f"{KIND}:{setup.name}",
                about=in_brief(setup.game),
                fields=setup.as_typed(),
            )
            for setup in saved.saved_setups(session)
        ],
    )


def _summary(found: Summary, about: list[str]) -> CountingSummary:
    return CountingSummary(
        name=found.name,
        facts=found.facts if found.is_begun else [],
        faults=[CountingFault(text=fault.text, drill=fault.drill) for fault in found.faults],
        if_no_faults=NO_FAULTS if found.is_begun else NOT_BEGUN,
        verdict=views.line(found.verdict),
        days=[list(DAY_COLUMNS), *found.day_rows],
        system=about,
    )
