"""What the page is sent. It is all made from `Table`, which holds no secret."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from decimal import Decimal
from typing import Any, cast

from blackjack.casino.usual_table import UsualTable
from blackjack.coach.advice import Advice
from blackjack.engine.bets import MOST_BOXES, parse_bets
from blackjack.engine.errors import BlackjackError
from blackjack.engine.match import WINS_NEEDED, Match
from blackjack.engine.money import money
from blackjack.engine.moves import Action
from blackjack.engine.rule_words import PRESETS
from blackjack.engine.rules import Rules
from blackjack.engine.side_bets import SideBet
from blackjack.engine.side_stakes import part_bet
from blackjack.engine.table import Table, place_among_own
from blackjack.screens.lines import Line, tone_of
from blackjack.storage import tables
from blackjack.storage.errors import DamagedGameError
from blackjack.strategy.chart import UPCARDS, Cell
from blackjack.table import insurance, narration, prompts, scores, side_bets
from blackjack.table.asking import Asking
from blackjack.table.chart_formats import SECTIONS
from blackjack.table.narration import YOU
from blackjack.table.rulebook import blurb, felt_text, table_name, table_title
from blackjack.table.session import TableSession
from blackjack.screens.felt import Notice
from blackjack.screens.felt import Reading
from blackjack.screens.felt import Step
from blackjack.web import models
from blackjack.web.cookies import player_id

_Made = dict[object, Any]
_MOVES = {move: models.Move(move=move, key=prompts.MOVE_KEYS[move]) for move in Action}


def line(said: Line) -> models.Line:
    return models.Line(text=said.text, tone=said.tone)


def problem(error: Exception) -> models.Problem:
    offer = prompts.ASK_DROP_HAND if isinstance(error, DamagedGameError) else ""
    return models.Problem(detail=str(error), offer=offer)


def preset(name: str, words: str) -> models.Preset:
    rules = Rules.parse(words)
    title = table_title(rules) if not name or PRESETS.get(name) == words else name
    return models.Preset(name=name, rules=str(rules), blurb=blurb(rules), title=title)


def own_tables(session: UsualTable) -> list[models.Preset]:
    readable = []
    for name, words in tables.kept(session.store, session.profile.id).items():
        with suppress(BlackjackError):  # damaged, or in a later release's words
            readable.append(preset(name, words))
    return readable


def table(seen: Table, you: str, insurance_settled: bool, made: _Made) -> models.Table:
    """Most hands look the same from one step to the next, so those already `made` are reused."""
    if (dealer := (seen.dealer.cards, seen.hole_card_down)) not in made:
        made[dealer] = models.Hand(
            cards=[*(card.code for card in seen.dealer.cards), *[None] * seen.hole_card_down],
            label=seen.dealer.label,
            description=narration.describe_dealer(seen),
        )
    hands = []
    for index, hand in enumerate(seen.hands):
        key = (hand, place_among_own(seen, index))
        if hand.insurance or key not in made:  # how insurance reads depends on the whole table
            made[key] = _hand(seen, index, you, insurance_settled)
        hands.append(made[key])
    return models.Table(
        dealer=made[dealer],
        hands=hands,
        active=seen.active,
        bankroll=seen.bankroll,
        bankroll_label=money(seen.bankroll),
        cards_left=seen.cards_left,
        share_dealt=narration.share_dealt(seen),
    )


def _hand(seen: Table, index: int, you: str, insurance_settled: bool) -> models.PlayerHand:
    hand, for_money = seen.hands[index], seen.rules.has_bets
    amount = money(hand.stake) if for_money else ""
    is_insured = for_money and hand.insurance
    return models.PlayerHand(
        cards=[card.code for card in hand.cards],
        label=hand.label,
        description=narration.describe_hand(seen, index, you, insurance_settled),
        box=hand.box,
        stake=hand.stake if for_money else None,
        stake_label=narration.stake_of(hand, seen, insurance_settled) if for_money else amount,
        amount_label=amount,
        insurance_label=insurance.label(hand, seen, insurance_settled) if is_insured else "",
        side_label=side_bets.label(hand),
        net=hand.net,
        result=narration.result_of(hand, seen),
        tone=tone_of(hand.net),
        player=_shown(hand.player, you),
    )


def place(
    seen: Table, asking: Asking, match: Match, you: str, insurance_settled: bool
) -> dict[str, Any]:
    """The fields of `models.Place` that follow from the table."""
    rules, limits, score = seen.rules, None, None
    if rules.bet_limits:
        least, most = rules.bet_limits
        label = f"{money(least)} to {money(most)}"
        limits = models.Limits(
            least=least,
            most=most,
            boxes=MOST_BOXES,
            label=label,
            side_bets=[_side_bet(each, rules) for each in rules.side_bets],
        )
    else:
        others = [wins for name, wins in match.wins.items() if name != you]
        losses = max(others, default=match.dealer)
        score = models.Match(wins=match.wins.get(you, 0), losses=losses, needed=WINS_NEEDED)
    return {
        "rules": str(rules),
        "lettering": felt_text(rules),
        "limits": limits,
        "match": score,
        "table": table(seen, you, insurance_settled, {}),
        "moves": moves(asking.moves),
        "other_moves": moves(tuple(move for move in Action if move not in asking.moves)),
        "asking": models.Asking(
            kind=asking.kind,
            text=asking.text,
            usual_bet=asking.usual_bet,
            usual_side={word: money(stake) for word, stake in asking.usual_side.items()},
            about=asking.about,
        ),
        "seats": [
            models.Seat(name=_shown(name, you), standing=standing)
            for name, standing in scores.standings(seen, match).items()
        ],
    }


def _side_bet(offer: SideBet, rules: Rules) -> models.SideBet:
    return models.SideBet(
        word=offer.word,
        name=offer.name,
        about=side_bets.about(offer),
        pays=offer.pay_table,
        price=side_bets.price(offer, rules),
        limits=side_bets.limits(rules),
    )


def state(sitting: TableSession) -> models.State:
    profile, asking, notice = sitting.profile, sitting.asking, sitting.notice
    return models.State(
        **place(sitting.table, asking, sitting.match, YOU, sitting.insurance_settled),
        player=player_id(sitting.key),
        name=profile.name,
        revision=sitting.revision,
        rounds=profile.rounds,
        title=sitting.title,
        subtitle=sitting.subtitle,
        tools=sorted(sitting.tools),
        notice=_notice(notice) if notice else None,
        game=sitting.name,
        greeting=prompts.greeting(profile.name, again=sitting.has_played),
        briefing=[line(each) for each in sitting.briefing],
        casino_rules=profile.casino_table or "",
        table_name=table_name(sitting.rules),
        question=asking.text if asking.kind in ("move", "chips") else "",
        last_bets=list(sitting.last_bets),
        is_broke=asking.kind == "chips",
        coach=cast(models.CoachMode, sitting.coach_mode),
        next_coach=cast(models.CoachMode, sitting.next_coach_mode),
        decks=sitting.rules.packs,
        pace=sitting.pace,
    )


def _notice(notice: Notice) -> models.Notice:
    return models.Notice(
        title=notice.title,
        lines=[line(each) for each in notice.lines],
        celebration=notice.celebration or "",
        share=notice.share,
        again=notice.again,
        onward=notice.onward,
        onward_game=notice.onward_name,
    )


def _shown(seat: str | None, you: str) -> str:
    return "" if seat == you else seat or ""


def bet(text: str, read: Callable[[], tuple[Decimal, ...] | None]) -> models.Bet:
    """A bet that the table would not take still shows as chips, if it is made of amounts."""
    amounts: tuple[Decimal, ...] = ()
    with suppress(BlackjackError):
        amounts = parse_bets(part_bet(text)[0])
    try:
        return models.Bet(amounts=list((text.strip() and read()) or parse_bets(text)), problem="")
    except BlackjackError as error:
        return models.Bet(amounts=list(amounts), problem=str(error))


def moves(actions: tuple[Action, ...]) -> list[models.Move]:
    return [_MOVES[move] for move in actions]


def update(sitting: TableSession, happened: list[Step]) -> models.Update:
    return models.Update(steps=steps(happened, YOU), state=state(sitting))


def steps(happened: list[Step], you: str) -> list[models.Step]:
    made: _Made = {}
    shown, settled = [], False
    for step in happened:
        settled = insurance.is_settled_after(step.event, step.table, settled)
        shown.append(_step(step, you, settled, made))
    return shown


def _step(step: Step, you: str, insurance_settled: bool, made: _Made) -> models.Step:
    return models.Step(
        event=type(step.event).__name__ if step.event else None,
        hand=getattr(step.event, "hand", None),
        table=table(step.table, you, insurance_settled, made),
        line=line(step.line) if step.line else None,
        cheer=step.celebration if step.celebration in ("robot", "sweep") else None,
        celebration=step.celebration or "",
        brisk=step.brisk,
        reading=_reading(step.reading) if step.reading else None,
    )


def _reading(reading: Reading) -> models.Reading:
    cards = [(card.code, count) for card, count in reading.cards]
    return models.Reading(title=reading.title, lines=[*map(line, reading.lines)], cards=cards)


def move_values(values: dict[Action, float]) -> list[models.MoveValue]:
    return [
        models.MoveValue(move=move, value=value, label=f"{value:+.1%}")
        for move, value in sorted(values.items(), key=lambda item: -item[1])
    ]


def advice(given: Advice) -> models.Advice:
    return models.Advice(
        move=given.move, text=given.text, values=move_values(given.values), figures=given.figures
    )


def grids(
    cells: Mapping[Cell, str], sections: Mapping[str, tuple[str, ...]] = SECTIONS
) -> list[models.Grid]:
    return [
        models.Grid(
            title=title, rows={row: [cells.get((row, up), "") for up in UPCARDS] for row in rows}
        )
        for title, rows in sections.items()
    ]
