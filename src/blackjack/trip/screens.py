"""The way to a casino, a step at a time; and one hand, looked up."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from blackjack.casino.own_tables import offer_of, tables_on_offer
from blackjack.coach.advice import advise
from blackjack.coach.analyses import study_of, table_work
from blackjack.coach.spot import Spot
from blackjack.coach.totals import Total
from blackjack.engine.cards import Card, parse_cards
from blackjack.engine.errors import BlackjackError, quote
from blackjack.engine.money import money
from blackjack.engine.moves import DOUBLE, SURRENDER
from blackjack.engine.rules import Rules
from blackjack.engine.spellings import notes_on
from blackjack.practice.readiness import readiness
from blackjack.screens.actions import LEARN, ScreenAction, action, shows
from blackjack.screens.parts import (
    Cards,
    Choices,
    Form,
    FormField,
    Offer,
    Paragraph,
    Part,
    codes_of,
    paragraphs,
)
from blackjack.screens.screen import Prompt, Screen
from blackjack.screens.typed_numbers import parse_hours, parse_positive_amount
from blackjack.strategy.chart import (
    PAIR_ROWS,
    UPCARDS,
    column_of,
    row_name,
    upcard_name,
)
from blackjack.table.chart_formats import UPCARD_LABELS
from blackjack.table.rulebook import CASINO_PRESETS, blurb, short_form
from blackjack.table.visit import Visit
from blackjack.trip import card, outlook

T = TypeVar("T")

_USUAL_BETS_IN_POCKET = 30
_HANDS = {
    "Your total": {f"H{n}": str(n) for n in range(5, 21)},
    "With an ace that counts 11": {f"S{n}": f"Soft {n}" for n in range(13, 21)},
    "A pair": {row: f"{up}, {up}" for row, up in zip(PAIR_ROWS, UPCARD_LABELS, strict=True)},
}


@shows
def tables(visit: Visit, then: str = "cost") -> Screen:
    if then not in ("cost", "hands"):
        raise BlackjackError(f"There is no {quote(then)} to go to.")
    offered, onward = tables_on_offer(visit, CASINO_PRESETS), action(f"trip.{then}")
    offers = [
        Offer(title, onward.given(rules=short_form(rules)), str(n), about=blurb(rules).capitalize())
        for n, (title, rules) in enumerate(offered, 1)
        if rules.has_bets
    ]
    ask = "Or write its rules, such as: 8 decks, pays 6:5, 15 minimum"
    return Screen(
        "Which table will you play at?",
        action("trip.tables", then=then),
        [Choices(offers, 0)],
        prompt=Prompt(ask, action("trip.typed_table", then=then), "text"),
        back=LEARN,
    )


@shows
def typed_table(visit: Visit, then: str, answer: str) -> ScreenAction:
    rules = Rules.parse(answer)
    visit.tell(*notes_on(answer))
    return action("trip.hands" if then == "hands" else "trip.cost", rules=short_form(rules))


@shows
def cost(visit: Visit, rules: str, bet: str = "", hours: str = "", pocket: str = "") -> Screen:
    table = _analysed(visit, rules)
    stake = _field("Your bet", parse_positive_amount, bet) if bet else outlook.usual_bet(table)
    if (limits := table.bet_limits) and not limits[0] <= stake <= limits[1]:
        raise BlackjackError(f"This table takes bets of {money(limits[0])} to {money(limits[1])}.")
    evening = outlook.Evening(
        table,
        stake,
        _field("Hours", parse_hours, hours) if hours else outlook.USUAL_HOURS,
        _field("Money", parse_positive_amount, pocket) if pocket else _USUAL_BETS_IN_POCKET * stake,
    )
    visit.host.wait_for(evening.work)
    fields = [
        FormField("bet", "Your bet", money(stake)),
        FormField("hours", "Hours", f"{evening.hours:g}"),
        FormField("pocket", "Money in your pocket", money(evening.bankroll or 0)),
    ]
    here = action("trip.cost", rules=rules)
    return Screen(
        f"An evening: {_title(visit, table)}",
        here.given(**{each.name: each.value for each in fields}),
        [
            *paragraphs(outlook.warnings(table, stake)),
            Form(fields, [Offer("Work it out", here, "enter")]),
            *evening.parts(),
        ],
        offers=[Offer("Next: learn its chart", action("trip.learn", rules=rules), "n", "main")],
        back=action("trip.tables"),
    )


@shows
def learn(visit: Visit, rules: str) -> Screen:
    table = _analysed(visit, rules)
    ready = readiness(visit.store, visit.profile, table)
    drill = action("practice.start", rules=rules, only="dearest")
    wallet, look_up, sit = (
        action(name, rules=rules) for name in ("trip.wallet_card", "trip.hands", "casino.sit")
    )
    offers = [
        Offer("Drill the dearest mistakes", drill, "d", about="Until you are ready."),
        Offer("Take the card", wallet, "c", about="This table's chart, for your wallet."),
        Offer("Look up a hand", look_up, "l", about="The best move, at once."),
        Offer("Play this table", sit, "p", about="For play money."),
    ]
    offers[ready.is_ready] = replace(offers[ready.is_ready], style="main")
    return Screen(
        f"Learn the chart: {_title(visit, table)}",
        action("trip.learn", rules=rules),
        [
            Paragraph(ready.text, "good" if ready.is_ready else "plain"),
            Choices(offers, ready.is_ready),
        ],
        back=action("trip.cost", rules=rules),
    )


@shows
def wallet_card(visit: Visit, rules: str) -> Screen:
    table = _analysed(visit, rules)
    parts: list[Part] = [*card.sides(study_of(table).chart, table)]
    if "keyboard" in visit.host.abilities:
        command = f'blackjack chart --table "{short_form(table)}" --format card > card.html'
        parts.append(Paragraph(f"To print it: {command}", is_minor=True))
    here, back = (action(f"trip.{name}", rules=rules) for name in ("wallet_card", "learn"))
    return Screen("Your wallet card", here, parts, back=back)


@shows
def hands(visit: Visit, rules: str = "") -> Screen:
    table = Rules.parse(rules) if rules else visit.profile.casino_rules
    visit.host.begin(table_work(table))
    parts: list[Part] = []
    for title, rows in _HANDS.items():
        onward = action("trip.upcards", rules=rules)
        keys = [Offer(label, onward.given(row=row)) for row, label in rows.items()]
        parts += [Paragraph(title, is_minor=True), Choices(keys, is_keypad=True)]
    change = Offer(f"Table: {_title(visit, table)}", action("trip.tables", then="hands"), "t")
    here = action("trip.hands", rules=rules)
    return Screen("What do you hold?", here, parts, offers=[change], back=LEARN)


@shows
def upcards(visit: Visit, row: str, rules: str = "") -> Screen:
    onward = action("trip.answer", row=_checked(row), rules=rules)
    keys = [
        Offer(label, onward.given(upcard=upcard))
        for upcard, label in zip(UPCARDS, UPCARD_LABELS, strict=True)
    ]
    return Screen(
        f"You hold {row_name(row)}. What does the dealer show?",
        action("trip.upcards", row=row, rules=rules),
        [Choices(keys, is_keypad=True), Paragraph("A jack, queen or king is 10.", is_minor=True)],
        back=action("trip.hands", rules=rules),
    )


@shows
def answer(visit: Visit, row: str, upcard: str, rules: str = "") -> Screen:
    table, shown = _analysed(visit, rules or str(visit.profile.casino_rules)), Card.parse(upcard)
    if total := Total.read(_checked(row)):
        spot = total.spot(table, shown)
    else:
        spot = Spot.of(table, parse_cards(row[1] * 2), shown)
    advice = advise(spot)
    shown, *cards = (_as_dealt(each, table) for each in (shown, *spot.cards))
    hands = [("Dealer", [shown.code]), ("You", codes_of(cards))]
    title = f"{row_name(row).capitalize()} against {upcard_name(column_of(shown))}"
    held = " and the ".join(each.name for each in cards)
    example = Cards(hands, f"Such as the {held}, against the {shown.name}.", is_small=True)
    parts: list[Part] = [Paragraph(advice.text, "coach"), example]
    if advice.move in (DOUBLE, SURRENDER):
        plain = study_of(table).chart.move(spot.cards, shown, {*spot.legal} - {advice.move})
        parts.append(Paragraph(f"If you cannot {advice.move}, {plain}."))
    parts.append(Paragraph(f"Table: {_title(visit, table)}.", is_minor=True))
    again = action("trip.hands", rules=rules)
    here = action("trip.answer", row=row, upcard=upcard, rules=rules)
    return Screen(
        title, here, parts, offers=[Offer("Another hand", again, "a", "main")], back=LEARN
    )


def _as_dealt(example: Card, rules: Rules) -> Card:
    return Card("K", example.suit) if rules.no_tens and example.value == 10 else example


def _analysed(visit: Visit, rules: str) -> Rules:
    table = Rules.parse(rules)
    for each in outlook.tables_compared(table):
        visit.host.wait_for(table_work(each))
    return table


def _title(visit: Visit, rules: Rules) -> str:
    return offer_of(rules, tables_on_offer(visit, CASINO_PRESETS)).title


def _checked(row: str) -> str:
    if not any(row in rows for rows in _HANDS.values()):
        raise BlackjackError(f"{quote(row)} is not a hand.")
    return row


def _field(label: str, read: Callable[[str], T], text: str) -> T:
    try:
        return read(text)
    except BlackjackError as error:
        raise BlackjackError(f"{label}: {error}") from error
