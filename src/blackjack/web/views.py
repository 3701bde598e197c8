"""What the page is sent. It is all made from `Table`, which holds no secret."""

from collections.abc import Mapping
from typing import cast

from blackjack.coach.advice import Advice
from blackjack.engine.bets import MOST_BOXES
from blackjack.engine.match import WINS_NEEDED
from blackjack.engine.money import money
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.engine.table import Table
from blackjack.play.session import Session, Step
from blackjack.storage.errors import DamagedGameError
from blackjack.strategy.chart import UPCARDS, Cell
from blackjack.text import narration, prompts
from blackjack.text.chart_formats import SECTIONS
from blackjack.text.rulebook import blurb, felt_text, table_name
from blackjack.web import models


def line(said: narration.Line) -> models.Line:
    return models.Line(text=said.text, tone=said.tone)


def problem(error: Exception) -> models.Problem:
    offer = prompts.ASK_DROP_HAND if isinstance(error, DamagedGameError) else ""
    return models.Problem(detail=str(error), offer=offer)


def preset(name: str) -> models.Preset:
    rules = Rules.parse(name)
    return models.Preset(name=name, rules=str(rules), blurb=blurb(rules))


def table(seen: Table) -> models.Table:
    dealer = models.Hand(
        cards=[*(card.code for card in seen.dealer.cards), *[None] * seen.hole_card_down],
        label=seen.dealer.label,
        description=narration.describe_dealer(seen),
    )
    return models.Table(
        dealer=dealer,
        hands=[_hand(seen, index) for index in range(len(seen.hands))],
        active=seen.active,
        bankroll=seen.bankroll,
        bankroll_label=money(seen.bankroll),
        cards_left=seen.cards_left,
        share_dealt=narration.share_dealt(seen),
    )


def _hand(seen: Table, index: int) -> models.PlayerHand:
    hand, for_money = seen.hands[index], seen.rules.bet_limits is not None
    return models.PlayerHand(
        cards=[card.code for card in hand.cards],
        label=hand.label,
        description=narration.describe_hand(seen, index),
        box=hand.box,
        stake=hand.stake if for_money else None,
        stake_label=narration.stake_of(hand) if for_money else "",
        net=hand.net,
        result=narration.result_of(hand, seen),
        tone=narration.tone_of(hand.net),
    )


def revision(session: Session) -> str:
    """It names the profile too, since another tab may change whose cookie this is."""
    return f"{session.profile.id}.{session.profile.revision}"


def state(session: Session) -> models.State:
    profile, rules = session.profile, session.rules
    limits = match = None
    if rules.bet_limits:
        least, most = rules.bet_limits
        label = f"{money(least)} to {money(most)}"
        limits = models.Limits(least=least, most=most, boxes=MOST_BOXES, label=label)
    else:
        match = models.Match(
            wins=profile.match.wins, losses=profile.match.losses, needed=WINS_NEEDED
        )
    idle = prompts.ASK_FRESH_STAKE if session.is_broke else ""
    return models.State(
        name=profile.name,
        greeting=session.greeting,
        revision=revision(session),
        rounds=profile.rounds,
        rules=str(rules),
        casino_rules=profile.casino_table or "",
        table_name=table_name(rules),
        lettering=felt_text(rules),
        limits=limits,
        match=match,
        table=table(session.table),
        question=narration.question(session.table) if session.in_round else idle,
        moves=moves(session.table.actions),
        other_moves=moves(tuple(move for move in Action if move not in session.table.actions)),
        last_bets=list(profile.last_bets),
        is_broke=session.is_broke,
        coach=cast(models.CoachMode, session.coach_mode),
    )


def moves(actions: tuple[Action, ...]) -> list[models.Move]:
    return [models.Move(move=move, key=prompts.MOVE_KEYS[move]) for move in actions]


def update(session: Session, steps: list[Step]) -> models.Update:
    return models.Update(steps=[_step(step) for step in steps], state=state(session))


def _step(step: Step) -> models.Step:
    return models.Step(
        event=type(step.event).__name__ if step.event else None,
        hand=getattr(step.event, "hand", None),
        table=table(step.table),
        line=line(step.line) if step.line else None,
        cheer=step.cheer,
    )


def move_values(values: dict[Action, float]) -> list[models.MoveValue]:
    return [
        models.MoveValue(move=move, value=value, label=f"{value:+.1%}")
        for move, value in sorted(values.items(), key=lambda item: -item[1])
    ]


def advice(given: Advice) -> models.Advice:
    return models.Advice(move=given.move, text=given.text, values=move_values(given.values))


def grids(cells: Mapping[Cell, str]) -> list[models.Grid]:
    return [
        models.Grid(
            title=title, rows={row: [cells.get((row, up), "") for up in UPCARDS] for row in rows}
        )
        for title, rows in SECTIONS.items()
    ]
