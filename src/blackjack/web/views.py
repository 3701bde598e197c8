"""What the page is sent. It is all made from `Table`, which holds no secret."""

from collections.abc import Mapping
from contextlib import suppress
from typing import cast

from blackjack.coach.advice import Advice
from blackjack.engine.bets import MOST_BOXES
from blackjack.engine.errors import BlackjackError
from blackjack.engine.match import WINS_NEEDED
from blackjack.engine.money import money
from blackjack.engine.moves import Action
from blackjack.engine.rules import Rules
from blackjack.engine.table import Table
from blackjack.play.session import YOU, Session
from blackjack.play.steps import Step
from blackjack.storage import tables
from blackjack.storage.errors import DamagedGameError
from blackjack.strategy.chart import UPCARDS, Cell
from blackjack.text import insurance, narration, prompts, scores
from blackjack.text.chart_formats import SECTIONS
from blackjack.text.lines import Line, tone_of
from blackjack.text.rulebook import blurb, felt_text, table_name
from blackjack.web import models
from blackjack.web.cookies import player_id


def line(said: Line) -> models.Line:
    return models.Line(text=said.text, tone=said.tone)


def problem(error: Exception) -> models.Problem:
    offer = prompts.ASK_DROP_HAND if isinstance(error, DamagedGameError) else ""
    return models.Problem(detail=str(error), offer=offer)


def preset(name: str, words: str) -> models.Preset:
    rules = Rules.parse(words)
    return models.Preset(name=name, rules=str(rules), blurb=blurb(rules))


def own_tables(session: Session) -> list[models.Preset]:
    readable = []
    for name, words in tables.kept(session.store, session.profile.id).items():
        with suppress(BlackjackError):  # damaged, or in a later release's words
            readable.append(preset(name, words))
    return readable


def table(seen: Table, insurance_settled: bool) -> models.Table:
    dealer = models.Hand(
        cards=[*(card.code for card in seen.dealer.cards), *[None] * seen.hole_card_down],
        label=seen.dealer.label,
        description=narration.describe_dealer(seen),
    )
    return models.Table(
        dealer=dealer,
        hands=[_hand(seen, index, insurance_settled) for index in range(len(seen.hands))],
        active=seen.active,
        bankroll=seen.bankroll,
        bankroll_label=money(seen.bankroll),
        cards_left=seen.cards_left,
        share_dealt=narration.share_dealt(seen),
    )


def _hand(seen: Table, index: int, insurance_settled: bool) -> models.PlayerHand:
    hand, for_money = seen.hands[index], seen.rules.has_bets
    return models.PlayerHand(
        cards=[card.code for card in hand.cards],
        label=hand.label,
        description=narration.describe_hand(seen, index, YOU, insurance_settled),
        box=hand.box,
        stake=hand.stake if for_money else None,
        stake_label=narration.stake_of(hand, seen, insurance_settled) if for_money else "",
        amount_label=money(hand.stake) if for_money else "",
        insurance_label=insurance.label(hand, seen, insurance_settled) if for_money else "",
        net=hand.net,
        result=narration.result_of(hand, seen),
        tone=tone_of(hand.net),
        player=_shown(hand.player),
    )


def state(session: Session) -> models.State:
    profile, rules, seen, asking = session.profile, session.rules, session.table, session.asking
    limits = match = None
    if rules.bet_limits:
        least, most = rules.bet_limits
        label = f"{money(least)} to {money(most)}"
        limits = models.Limits(least=least, most=most, boxes=MOST_BOXES, label=label)
    else:
        wins = dict(session.match.wins)
        own = wins.pop(YOU)
        match = models.Match(
            wins=own, losses=max([session.match.dealer, *wins.values()]), needed=WINS_NEEDED
        )
    return models.State(
        player=player_id(session.key),
        name=profile.name,
        greeting=session.greeting,
        revision=session.revision,
        rounds=profile.rounds,
        rules=str(rules),
        casino_rules=profile.casino_table or "",
        table_name=table_name(rules),
        lettering=felt_text(rules),
        limits=limits,
        match=match,
        table=table(seen, session.insurance_settled),
        question=asking.text if asking.kind in ("move", "chips") else "",
        moves=moves(asking.moves),
        other_moves=moves(tuple(move for move in Action if move not in asking.moves)),
        last_bets=list(session.last_bets),
        is_broke=asking.kind == "chips",
        coach=cast(models.CoachMode, session.coach_mode),
        next_coach=cast(models.CoachMode, session.next_coach_mode),
        asking=models.Asking(
            kind=asking.kind, text=asking.text, usual_bet=asking.usual_bet, about=asking.about
        ),
        seats=[
            models.Seat(name=_shown(name), standing=standing)
            for name, standing in scores.standings(seen, session.match).items()
        ],
    )


def _shown(seat: str | None) -> str:
    return "" if seat == YOU else seat or ""


def moves(actions: tuple[Action, ...]) -> list[models.Move]:
    return [models.Move(move=move, key=prompts.MOVE_KEYS[move]) for move in actions]


def update(session: Session, steps: list[Step]) -> models.Update:
    shown, settled = [], False
    for step in steps:
        settled = insurance.is_settled_after(step.event, step.table, settled)
        shown.append(_step(step, settled))
    return models.Update(steps=shown, state=state(session))


def _step(step: Step, insurance_settled: bool) -> models.Step:
    return models.Step(
        event=type(step.event).__name__ if step.event else None,
        hand=getattr(step.event, "hand", None),
        table=table(step.table, insurance_settled),
        line=line(step.line) if step.line else None,
        cheer=step.cheer if step.cheer in ("robot", "sweep") else None,
        celebration=step.cheer or "",
        brisk=step.brisk,
    )


def move_values(values: dict[Action, float]) -> list[models.MoveValue]:
    return [
        models.MoveValue(move=move, value=value, label=f"{value:+.1%}")
        for move, value in sorted(values.items(), key=lambda item: -item[1])
    ]


def advice(given: Advice) -> models.Advice:
    return models.Advice(
        move=given.move, text=given.text, values=move_values(given.values), figures=given.figures
    )


def grids(cells: Mapping[Cell, str]) -> list[models.Grid]:
    return [
        models.Grid(
            title=title, rows={row: [cells.get((row, up), "") for up in UPCARDS] for row in rows}
        )
        for title, rows in SECTIONS.items()
    ]
