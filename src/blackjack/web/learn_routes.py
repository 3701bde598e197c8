"""The routes of practice and the record."""

from collections.abc import Iterable
from typing import Annotated

from fastapi import APIRouter, Query, Request

from blackjack.coach.analyses import needs_edges_for_plays
from blackjack.engine.cards import Card, card_names
from blackjack.engine.money import money
from blackjack.practice import menu as drill_menu
from blackjack.practice.drill_run import Practice
from blackjack.practice.learning import next_in_practice
from blackjack.practice.plan import DrillPlan
from blackjack.practice.question import Feedback
from blackjack.practice.words import AGAIN, COUNTING, NEXT, STRATEGY
from blackjack.record.overview import record_of
from blackjack.record.past_rounds import PastRound
from blackjack.record.round_pages import page_of
from blackjack.record.round_words import page_title
from blackjack.record.words import EMPTY
from blackjack.record.words import MASTERY
from blackjack.record.words import MASTERY_AXES
from blackjack.table.chart_formats import row_label
from blackjack.storage.errors import StaleError
from blackjack.strategy.chart import ROWS, UPCARDS
from blackjack.web import learn_models as models
from blackjack.web import views
from blackjack.web.dispatch import DispatchedRoute, slow
from blackjack.web.models import NextStep
from blackjack.web.site import Player, Site, TheSite

router = APIRouter(route_class=DispatchedRoute)


@router.get("/practice")
@slow
async def practice_room(
    session: Player, drill: Annotated[int | None, Query(ge=0, le=10**15)] = None
) -> models.PracticeRoom:
    """The drills on offer, and one in progress: the latest, unless `drill` gives its id."""
    practice = Practice.find(session.store, session.profile, drill)
    offers, settings = drill_menu.offers(session), drill_menu.settings(session)
    asked = [field for offer in offers for field in offer.asks]
    return models.PracticeRoom(
        offers=[_offer(offer) for offer in offers],
        questions={field: drill_menu.typed_question(session, field) for field in asked},
        settings={
            field: models.DrillSetting(question=question, usual=usual, choices=[*choices.items()])
            for field, (question, usual, choices) in settings.items()
        },
        next_step=NextStep(**next_in_practice(session.store, session.profile)._asdict()),
        drill=_drill(practice) if practice else None,
    )


@router.post("/practice")
@slow
async def start(
    body: models.DrillRequest, session: Player, site: TheSite, request: Request
) -> models.Drill:
    plan = session.drill(body.model_dump())
    _prepare(plan, site, request)
    return _drill(Practice.start(session.store, session.profile, plan))


@router.post("/practice/sequel")
@slow
async def sequel(
    body: models.Sequel, session: Player, site: TheSite, request: Request
) -> models.Drill:
    """Start what a finished drill offers, at its table and with its length."""
    practice = Practice.find(session.store, session.profile, body.drill)
    if not (plan := practice and practice.sequels().get(AGAIN if body.again else NEXT)):
        raise StaleError
    _prepare(plan, site, request)
    return _drill(Practice.start(session.store, session.profile, plan))


@router.post("/practice/answer")
@slow
async def answer(
    body: models.Answer, session: Player, site: TheSite, request: Request
) -> models.Drill:
    if practice := Practice.find(session.store, session.profile, body.drill):
        _prepare(practice.plan, site, request)
    if practice is None or body.number != practice.state.answered + 1:
        raise StaleError
    if practice.state.began_at is not None and body.run != practice.state.runs:
        raise StaleError  # those cards and that clock belong to another window
    practice.answer(body.answer)
    return _drill(practice)


@router.post("/practice/run")
@slow
async def begin_run(body: models.RunRequest, session: Player) -> models.Run:
    """Start a countdown's clock. Each call deals new cards, and starts it again."""
    practice = Practice.find(session.store, session.profile, body.drill)
    if practice is None or body.number != practice.state.answered + 1:
        raise StaleError
    turns = practice.begin_run()
    return models.Run(
        run=practice.state.runs,
        turns=[[_codes(hand) for hand in turn] for turn in turns],
        names=["; ".join(map(card_names, turn)) for turn in turns],
    )


@router.get("/record")
@slow
async def record(session: Player) -> models.Record:
    found = record_of(session.store, session.profile)
    levels = {cell: str(mastery.level) for cell, mastery in found.mastery.items()}
    return models.Record(
        rounds=found.totals.rounds,
        if_empty=EMPTY,
        next_step=NextStep(**found.next_step._asdict()),
        bankroll_title=found.bankroll_title,
        bankroll=[models.Point(**point._asdict()) for point in found.bankroll],
        parts=[
            models.Part(name=name, amount=amount, label=money(amount, signed=True))
            for name, amount in found.bars.items()
        ],
        luck=found.luck_in_words,
        accuracy=found.accuracy,
        upcards=list(UPCARDS),
        mastery=views.grids(levels) if levels else [],
        levels=list(MASTERY),
        leaks=[NextStep(**hand._asdict()) for hand in found.costly_hands],
        recent=[_past_round(past) for past in found.recent],
        facts=found.totals.facts(),
        scope=found.totals.scope,
        bests=[best.text for best in found.bests],
        mastery_axes=MASTERY_AXES,
        labels={row: row_label(row) for row in ROWS} | {"T": "10"},
    )


@router.get("/record/rounds")
@slow
async def rounds(
    session: Player,
    before: Annotated[int | None, Query(ge=1, le=10**15)] = None,
    mistakes: bool = False,
) -> models.RoundsPage:
    """Ten past rounds, the latest first: those before a round, or only those with a mistake."""
    page = page_of(session.store, session.profile, before, only_mistakes=mistakes)
    return models.RoundsPage(
        title=page_title(only_mistakes=mistakes, is_empty=not page.rounds),
        rounds=[_past_round(past) for past in page.rounds],
        older=page.older,
    )


def _prepare(plan: DrillPlan, site: Site, request: Request) -> None:
    for rules in filter(None, (plan.rules, plan.against)):
        site.study(rules, request)
    if plan.drill == "indices" and needs_edges_for_plays(plan.game):
        site.study_count(plan.game, request)


def _offer(offer: drill_menu.Offer) -> models.DrillOffer:
    return models.DrillOffer(
        label=offer.label,
        fields=offer.fields,
        asks=list(offer.asks),
        about=offer.about,
        standing=offer.standing,
        ideas=[models.Idea(name=name, is_learned=learned) for name, learned in offer.ideas],
        group=COUNTING if offer.is_counting else STRATEGY,
    )


def _codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def _drill(practice: Practice) -> models.Drill:
    question = None
    if asked := practice.question:
        question = models.Question(
            number=practice.state.answered + 1,
            text=asked.text,
            cards=_codes(asked.cards),
            upcard=asked.upcard.code if asked.upcard else None,
            moves=views.moves(asked.moves),
            flashed=_codes(asked.flashed),
            flashed_names=[card.name for card in asked.flashed],
            pace=practice.plan.pace,
            before_the_run=practice.before_the_run if asked.turns else None,
            tray=asked.tray,
        )
    return models.Drill(
        id=practice.id,
        introduction=practice.introduction,
        standing=practice.standing,
        question=question,
        feedback=_feedback(practice.state.feedback) if practice.state.feedback else None,
        summary=[] if question else [views.line(line) for line in practice.summary()],
        next_step=None if question else NextStep(**practice.next_step()._asdict()),
    )


def _feedback(given: Feedback) -> models.Feedback:
    return models.Feedback(
        right=given.right,
        text=given.text,
        recap=given.recap,
        values=views.move_values(given.values or {}),
        replay=[(card.code, count) for card, count in given.replay],
    )


def _past_round(past: PastRound) -> models.PastRound:
    return models.PastRound(
        number=past.number,
        at=past.at,
        rules=past.rules,
        dealer=_codes(past.dealer),
        hands=[_codes(cards) for cards in past.hands],
        description=past.description,
        result=past.result,
        table=past.table,
        bet=past.bet,
        payouts=list(past.payouts),
        moves=[
            models.PastMove(text=text, values=views.move_values(values), is_mistake=is_mistake)
            for text, values, is_mistake, _ in past.moves
        ],
    )
