"""Counting sessions, for a program. They are played through the usual routes, with `game`."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from blackjack.coach.analyses import count_work, table_work
from blackjack.counting import form, saved
from blackjack.counting.session import CountingSession
from blackjack.counting.setup import FORM
from blackjack.counting.summary import Summary, summaries_of
from blackjack.counting.summary_words import DAY_COLUMNS, ONLY_IN_A_SESSION
from blackjack.counting.words import in_brief
from blackjack.engine.errors import BlackjackError
from blackjack.screens.parts import FormField
from blackjack.storage.counting import KIND
from blackjack.table.felt_view import LineView
from blackjack.table.session import GameOwner, TableSession
from blackjack.web import models, views
from blackjack.web.caller import TheCaller, quick, slow
from blackjack.web.models import GameName, ShortText
from blackjack.web.play_routes import coached, game_of, up_to_date
from blackjack.web.record_routes import Leak

router = APIRouter(prefix="/counting")


class SavedCounting(BaseModel):
    game: str
    about: str
    fields: dict[str, str]


class CountingMenu(BaseModel):
    form: list[FormField]
    sessions: list[SavedCounting]


class CountingRequest(BaseModel):
    fields: models.TypedFields = Field(
        description="As typed, by the names in the menu's `form`; `index_file` is a file's text. "
        "With a saved session's `name`, those left out stay as they were."
    )
    new: bool = Field(False, description="Begin afresh, even if a saved session is the same.")


class CountingStart(models.State):
    notes: list[LineView] = Field(description="What was assumed or left out in the fields.")


class CountingName(BaseModel):
    name: ShortText


class CountAnswer(models.Command):
    answer: ShortText


class CountingSummary(BaseModel):
    name: str
    facts: list[tuple[str, str]]
    faults: list[Leak] = Field(description="Each kind of error, the costliest first.")
    verdict: LineView
    days: list[list[str]] = Field(description="A row of headings, and then the latest days.")


@router.get("")
@slow
def counting_menu(caller: TheCaller) -> CountingMenu:
    return _menu(caller.usual_table())


@router.post("")
@slow
def start(body: CountingRequest, caller: TheCaller) -> CountingStart:
    """Begin the session that these fields describe, or go on with it."""
    player = caller.usual_table()
    game = saved.setup_for(player, body.fields, is_new=body.new).game
    caller.wait_for(table_work(game.rules))
    caller.wait_for(count_work(game))
    session = saved.start(player, body.fields, is_new=body.new)
    notes = [LineView(*line) for line in session.about_setup]
    return CountingStart(**dict(views.state(session)), notes=notes)


@router.post("/forget")
@slow
def forget(body: CountingName, caller: TheCaller) -> CountingMenu:
    saved.forget(player := caller.usual_table(), body.name)
    return _menu(player)


@router.post("/answer")
@quick
def answer(body: CountAnswer, caller: TheCaller, game: GameName = "") -> models.Update:
    """For an `asking` of the kind "count"."""
    session = up_to_date(_counting(game_of(caller, game)), body.revision)
    return views.update(session, session.answer(body.answer))


@router.post("/new-shoe")
@quick
def new_shoe(body: models.Command, caller: TheCaller, game: GameName = "") -> models.Update:
    session = up_to_date(_counting(game_of(caller, game)), body.revision)
    return views.update(session, session.new_shoe())


@router.get("/summary")
@slow
def summary(caller: TheCaller, game: GameName = "") -> CountingSummary:
    return _summary(_counting(coached(caller, game)).summary())


@router.get("/record")
@slow
def summaries(caller: TheCaller) -> list[CountingSummary]:
    return [*map(_summary, summaries_of(caller.site.store, caller.visitor().profile.id))]


def _counting(session: TableSession) -> CountingSession:
    if not isinstance(session, CountingSession):
        raise BlackjackError(f"{ONLY_IN_A_SESSION} Name one with `game`.")
    return session


def _menu(player: GameOwner) -> CountingMenu:
    sessions = [
        SavedCounting(game=f"{KIND}:{each.name}", about=in_brief(each.game), fields=each.as_typed())
        for each in saved.saved_setups(player)
    ]
    return CountingMenu(form=form.fields(FORM), sessions=sessions)


def _summary(found: Summary) -> CountingSummary:
    return CountingSummary(
        name=found.name,
        facts=found.facts if found.is_begun else [],
        faults=[Leak(text=fault.text, drill=fault.drill) for fault in found.faults],
        verdict=LineView(*found.verdict),
        days=[list(DAY_COLUMNS), *found.day_rows],
    )
