"""The routes of the game itself. They block, and dispatch.py says where they run."""

import re
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from blackjack.app.menu import MENU
from blackjack.casino.farewell import farewell
from blackjack.coach.analyses import study_of
from blackjack.coach.spot import Spot
from blackjack.engine.errors import BlackjackError
from blackjack.engine.rule_words import PRESETS
from blackjack.engine.rules import Rules
from blackjack.engine.spellings import notes_on
from blackjack.table.chart_formats import row_label
from blackjack.screens.lines import Line
from blackjack.storage import profiles
from blackjack.storage.errors import UnreadableGameError
from blackjack.strategy.chart import ROWS, UPCARDS, without_size
from blackjack.table import chart_formats, prompts
from blackjack.table.computers import MOST_OTHERS
from blackjack.table.rulebook import CASINO_PRESETS, rules_page
from blackjack.table.session import NoSuchPlayerError, Setting
from blackjack.screens.felt import Step
from blackjack.web import models, views
from blackjack.web.dispatch import DispatchedRoute, slow
from blackjack.web.site import AtTable, Coached, Player, TheSite, up_to_date

router = APIRouter(route_class=DispatchedRoute)

Revision = Annotated[str | None, Query(max_length=400, description="The state's, if it matters.")]
OtherRules = Annotated[str | None, Query(max_length=400, description="If not the table's own.")]


# Routes are tried in order, so the busiest come first.
@router.post("/deal")
async def deal(body: models.Betting, session: Coached) -> models.Update:
    return views.update(session, up_to_date(session, body.revision).deal(body.bet))


@router.post("/move")
async def move(body: models.Moving, session: Coached) -> models.Update:
    return views.update(session, up_to_date(session, body.revision).play(body.move))


@router.get("/lobby")
async def lobby(site: TheSite, request: Request, response: Response) -> models.Lobby:
    """The tables on offer, and the player's state if the cookie names a player."""
    session = trouble = None
    usual_name = "" if site.public else next(iter(profiles.names(site.store, 1)), "")
    try:
        session = site.session(request, response)
    except NoSuchPlayerError:
        pass
    except UnreadableGameError as error:
        trouble, usual_name = views.problem(error), error.name or usual_name
    return models.Lobby(
        state=views.state(session) if session else None,
        next_step=models.NextStep(**session.next_step()._asdict()) if session else None,
        usual_name=usual_name,
        saving=site.store.is_saved,
        trouble=trouble,
        classic=views.preset("classic", PRESETS["classic"]),
        tables=[views.preset(name, PRESETS[name]) for name in CASINO_PRESETS],
        own_tables=views.own_tables(session) if session else [],
        players=[
            models.KnownPlayer(id=id_, name=name) for id_, name in site.players(request).items()
        ],
        public=site.public,
        menu=[models.MenuEntry(**each._asdict()) for each in MENU if each.choice != "party"],
        most_others=MOST_OTHERS,
    )


@router.post("/player")
async def enter(
    body: models.Naming, site: TheSite, request: Request, response: Response
) -> models.State:
    """Give a name, and get the cookie that the other routes need."""
    return views.state(site.enter(body, request, response))


@router.get("/health")
async def health(site: TheSite) -> dict[str, str]:
    """For a load balancer: 200 while the saved games can be reached, and else 503."""
    site.store.check()
    return {"status": "ok"}


@router.get("/state")
async def state(session: AtTable) -> models.State:
    return views.state(session)


@router.post("/table")
async def sit(
    body: models.Sitting, session: Player, site: TheSite, request: Request
) -> models.Update:
    rules = Rules.parse(body.rules)
    site.begin_study(rules, request)
    up_to_date(session, body.revision)
    if body.after_hand:
        session.head_for(Setting(rules, body.others))
    else:
        session.sit(rules, body.others)
    notes = [Step(None, session.table, Line(note)) for note in notes_on(body.rules)]
    return views.update(session, notes)


@router.post("/next-table")
async def next_table(body: models.MovingOn, session: Player) -> models.Update:
    up_to_date(session, body.revision)
    if body.go:
        session.move_on()
    else:
        session.head_for(session.setting)
    return views.update(session, [])


@router.get("/bet")
async def read_bet(
    session: AtTable, text: Annotated[str, Query(max_length=400)] = ""
) -> models.Bet:
    """What a typed bet comes to, and whether the table would take it. Nothing is dealt."""
    return views.bet(text, lambda: session.read_bet(text))


@router.post("/fresh-stake")
async def fresh_stake(body: models.Command, session: AtTable) -> models.Update:
    return views.update(session, up_to_date(session, body.revision).take_fresh_stake())


@router.post("/coach")
async def coach(body: models.Coaching, session: Player) -> models.Update:
    return views.update(session, up_to_date(session, body.revision).switch_coach(body.mode))


@router.get("/hint")
@slow
async def hint(session: Coached, revision: Revision = None) -> models.Advice:
    return views.advice(up_to_date(session, revision).hint())


@router.get("/count")
@slow
async def count(session: Coached, revision: Revision = None) -> models.Count:
    running, true, values, text, _ = up_to_date(session, revision).count()
    return models.Count(running=running, true=true, text=text, values=views.move_values(values))


@router.get("/rules")
async def rules(session: AtTable) -> list[models.Section]:
    return [models.Section(heading=title, text=text) for title, text in rules_page(session.rules)]


@router.get("/chart")
async def chart(
    session: AtTable, site: TheSite, request: Request, rules: OtherRules = None
) -> models.Chart:
    if "chart" not in session.tools:
        raise BlackjackError(prompts.NO_CHART if "peek" in session.tools else prompts.NO_HINTS)
    table = session.rules if rules is None else Rules.parse(rules)
    site.study(table, request)
    strategy = study_of(table).chart
    cell = Spot.at(session.table).cell if session.in_round and table == session.rules else None
    return models.Chart(
        rules=str(table),
        upcards=list(UPCARDS),
        grids=views.grids(strategy, chart_formats.SECTIONS | chart_formats.exceptions(strategy)),
        legend=chart_formats.legend(strategy),
        current=cell if cell in strategy else None,
        labels={row: row_label(without_size(row)) for row in ROWS + strategy.sized_rows}
        | {"T": "10"},
    )


@router.get("/recap")
@slow
async def visit_recap(
    session: Player,
    after: Annotated[int, Query(ge=0, le=10**12)] = 0,
    rounds: Annotated[str, Query(pattern=r"^([0-9]{1,12}-[0-9]{1,12},?)*$", max_length=2000)] = "",
) -> list[models.Line]:
    """Luck and skill over some `rounds`, such as "3-7,9-9"; or else over all after `after`."""
    played = [
        (int(first), int(last)) for first, last in re.findall(r"(\d{1,12})-(\d{1,12})", rounds)
    ]
    lines = farewell(
        session.store, session.profile, played or [(after + 1, session.profile.rounds + 1)]
    )
    return [views.line(line) for line in lines]
