"""What a player can do at any table."""

from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from blackjack.coach.analyses import study_of, table_work
from blackjack.coach.spot import Spot
from blackjack.engine.bets import parse_bets
from blackjack.engine.errors import BlackjackError
from blackjack.engine.hands import Hand
from blackjack.engine.side_stakes import part_bet
from blackjack.screens.actions import LEAVE, changes, shows
from blackjack.screens.felt import Step
from blackjack.screens.lines import Line
from blackjack.screens.parts import Offer, Paragraph, Part, move_bars
from blackjack.screens.screen import Screen
from blackjack.strategy.chart import column_of, upcard_name
from blackjack.table import prompts
from blackjack.table.chart_formats import chart_grids
from blackjack.table.rulebook import in_brief, in_codes, rules_page
from blackjack.table.showing import AtTable, Outcome, at_table


@shows
@at_table
def show(at: AtTable) -> Screen:
    return at.screen(is_arrival=True)


@changes
@at_table
def deal(at: AtTable, answer: str = "") -> Outcome:
    at.wait_for_the_coach()
    return at.session.deal(answer)


@changes
@at_table
def deal_or_leave(at: AtTable, answer: str) -> Outcome:
    if answer.lower() in ("y", "yes"):
        at.wait_for_the_coach()
        return at.session.deal()
    if answer.lower() in ("n", "no"):
        return LEAVE
    raise BlackjackError(prompts.YES_OR_NO)


@shows
@at_table
def check_bet(at: AtTable, answer: str = "") -> Screen:
    """A bet that the table would not take still shows as chips, if it is made of amounts."""
    screen = at.screen()
    placed: tuple[Decimal, ...] = ()
    side: dict[str, Decimal] = {}
    with suppress(BlackjackError):
        main, side = part_bet(answer)
        placed = parse_bets(main)
    try:
        placed = (answer.strip() and at.session.read_bet(answer)) or parse_bets(answer)
    except BlackjackError as error:
        at.visit.tell(Line(str(error), "bad"))
    assert screen.felt
    return replace(screen, felt=replace(screen.felt, placed=placed, side_bets=side))


@changes
@at_table
def play(at: AtTable, answer: str = "") -> Outcome:
    if not answer.strip():
        raise BlackjackError(prompts.which_keys(at.session.asking.moves))
    at.wait_for_the_coach()
    return at.session.play(prompts.read_move(answer))


@changes
@at_table
def take_chips(at: AtTable) -> Outcome:
    return at.session.take_fresh_stake()


@shows
@at_table
def hint(at: AtTable) -> Outcome:
    at.wait_for_the_coach()
    advice, at.has_hinted = at.session.hint(), True
    return at.said(Line(advice.text, "coach"))


@shows
@at_table
def figures(at: AtTable) -> Outcome:
    """A hint's; or between rounds the last correction's, which name a hand that may be gone."""
    at.wait_for_the_coach()
    if not at.session.in_round and (verdict := at.session.last_correction):
        spot = verdict.spot
        hand = f"{Hand(spot.cards).label} against {upcard_name(column_of(spot.upcard))}"
        text, values = f"Coach, on {hand}: {verdict.figures}", verdict.values
    else:
        advice = at.session.hint()
        text, values = f"Coach: {advice.move.capitalize()}. {advice.figures}", advice.values
    bars = move_bars(values) if values else None
    return [Step(None, at.session.table, Line(text, "coach"), figures=bars)]


@changes
@at_table
def coach(at: AtTable, answer: str = "") -> Outcome:
    return at.session.switch_coach(answer or None)


@changes
@at_table
def switch_count(at: AtTable) -> None:
    at.wait_for_the_coach()
    at.shows_count = not at.shows_count


@changes
@at_table
def switch_animations(at: AtTable) -> Outcome:
    return at.session.switch_animations()


@shows
@at_table
def rules(at: AtTable, codes: str = "") -> Screen:
    table = at.session.rules
    parts: list[Part] = [Paragraph(in_brief(table))]
    parts += [Paragraph(text, lead=heading) for heading, text in rules_page(table)]
    parts += [Paragraph(in_codes(table))] if codes else []
    screen = at.aside("The rules", at.place("table.rules", codes=codes), parts)
    screen.offers = [] if codes else [Offer("Codes", screen.address.given(codes="on"), "c")]
    return screen


@shows
@at_table
def chart(at: AtTable) -> Screen:
    session = at.session
    session.check_hints()
    at.visit.host.wait_for(table_work(session.rules))
    cell = Spot.at(session.table).cell if session.in_round else None
    grids = chart_grids(study_of(session.rules).chart, cell)
    return at.aside("Basic strategy", at.place("table.chart"), [Paragraph(prompts.CHART), *grids])
