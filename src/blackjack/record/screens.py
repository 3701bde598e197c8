"""The record as a page, and past rounds a page at a time."""

from datetime import tzinfo
from itertools import chain

from blackjack.counting.summary import summary_parts
from blackjack.engine.errors import BlackjackError
from blackjack.engine.money import money
from blackjack.record import round_words, words
from blackjack.record.overview import Record, record_of
from blackjack.record.past_rounds import PastRound, past_rounds
from blackjack.record.round_pages import PAGE, page_of
from blackjack.screens.actions import YOUR_PLACE, ScreenAction, action, shows
from blackjack.screens.parts import (
    Bars,
    Cards,
    Choices,
    Facts,
    Graph,
    Grid,
    Offer,
    Paragraph,
    Part,
    Section,
    Series,
    Square,
    codes_of,
    move_bars,
    paragraphs,
)
from blackjack.screens.screen import Prompt, Screen
from blackjack.screens.typed_numbers import parse_whole
from blackjack.strategy.chart import UPCARDS
from blackjack.table.chart_formats import SECTIONS, UPCARD_LABELS, row_label
from blackjack.table.commands import drill_command
from blackjack.table.visit import Visit

_LEVELS = [
    Square(mark, shade, meaning)
    for mark, shade, meaning in zip("Xo+", ("poor", "fair", "good"), words.MASTERY, strict=True)
]
_NOT_MET = Square(".", meaning="not met yet")


@shows
def show(visit: Visit) -> Screen:
    record = record_of(visit.store, visit.profile)
    lists = [
        Offer("All rounds", action("record.rounds"), "r"),
        Offer("Mistakes only", action("record.rounds", mistakes="on"), "m"),
    ]
    here, offers = action("record.show"), lists if record.recent else []
    return Screen(title_of(record), here, record_parts(record), offers=offers, back=YOUR_PLACE)


def title_of(record: Record) -> str:
    return f"{record.totals.name}'s record" if record.totals.name else "Your record"


def record_parts(record: Record) -> list[Part]:
    name, scope = record.totals.name, record.totals.scope
    costly = [
        Offer(
            text, ScreenAction("practice.start", drill), str(n), command=drill_command(name, drill)
        )
        for n, (text, drill) in enumerate(record.costly_hands, 1)
    ]
    sections = [
        Section("Personal bests", [*paragraphs(best.text for best in record.bests)]),
        Section("Milestones", [Facts(record.milestones)] if record.recent or record.bests else []),
        Section(f"Your costliest mistakes, in {scope}", [Choices(costly)] if costly else []),
        *(_pictures(record) if record.breakdown.rounds else []),
        Section("How well you know each hand", _mastery(record)),
        *(
            Section(f"Counting: {each.name}", summary_parts(each, name, with_days=True))
            for each in record.counting
        ),
        Section("Recent rounds", [rounds_listed(record.recent)] if record.recent else []),
        Section("Totals", [Facts(record.totals.facts())] if record.recent else []),
    ]
    empty = [] if record.totals.rounds or record.counting else [Paragraph(words.EMPTY)]
    step = Choices([record.next_step.offer(name)])
    return [*empty, *(section for section in sections if section.parts), step]


@shows
def rounds(visit: Visit, before: str = "", mistakes: str = "", trail: str = "") -> Screen:
    """`trail` has the `before` of each newer page, for the way back."""
    last = parse_whole(before) if before else None
    page = page_of(visit.store, visit.profile, last, only_mistakes=bool(mistakes))
    first = action("record.rounds", mistakes=mistakes)
    here, offers = action("record.rounds", mistakes=mistakes, before=before, trail=trail), []
    if page.older:
        way_back = " ".join([*trail.split(), before][-PAGE:]).strip()
        offers.append(Offer("Older", first.given(before=page.older, trail=way_back), "o"))
    if before:
        *further, newer = trail.split() or [""]
        offers.append(Offer("Newer", first.given(before=newer, trail=" ".join(further)), "n"))
    other = action("record.rounds", mistakes="" if mistakes else "on")
    offers.append(Offer("All rounds" if mistakes else "Mistakes only", other, "m"))
    ask = round_words.ask_round(visit.profile.rounds)
    return Screen(
        round_words.page_title(only_mistakes=bool(mistakes), is_empty=not page.rounds),
        here,
        [rounds_listed(page.rounds)],
        prompt=Prompt(ask, action("record.one_round"), "number"),
        offers=offers,
        back=action("record.show"),
    )


@shows
def one_round(visit: Visit, answer: str = "") -> Screen:
    number = int(answer) if answer.isdecimal() and len(answer) < 20 else 0
    if not (found := past_rounds(visit.store, visit.profile, number, number)):
        raise BlackjackError(round_words.no_such_round(visit.profile.rounds))
    here, back = (
        action("record.one_round", answer=number),
        action("record.rounds", before=number + 1),
    )
    title = round_title(found[0], visit.zone)
    return Screen(title, here, round_parts(found[0]), back=back, layout="aside")


def round_title(past: PastRound, zone: tzinfo | None = None) -> str:
    title = f"Round {past.number:,}"
    return f"{title}, {round_words.when(past.at, zone)}" if past.at else title


def round_parts(past: PastRound, *, with_codes: bool = False) -> list[Part]:
    if past.is_damaged:
        return [Paragraph(f"{past.description}: {past.result}", "bad")]
    hands = [("Dealer", codes_of(past.dealer)), *(("You", codes_of(each)) for each in past.hands)]
    parts: list[Part] = [
        Paragraph(f"Table: {past.table} ({past.rules})" if with_codes else f"Table: {past.table}"),
        Cards(hands, past.description, is_small=True),
        *paragraphs(past.payouts),
    ]
    for move in past.moves:
        parts.append(Paragraph(move.text, "bad" if move.is_mistake else "plain"))
        parts += [move_bars(move.values)] if move.values else []
    return parts if past.moves else [*parts, Paragraph(round_words.NO_MOVES)]


def rounds_listed(rounds: list[PastRound]) -> Choices:
    def offer(past: PastRound) -> Offer:
        flaws = [
            "with a mistake" if any(move.is_mistake for move in past.moves) else "",
            "with a damaged move" if any(move.is_damaged for move in past.moves) else "",
        ]
        said = past.description if past.is_damaged else round_words.totals(past.hands, past.dealer)
        return Offer(
            f"{past.number:,}: {said}",
            action("record.one_round", answer=past.number),
            style="quiet",
            standing=", ".join(filter(None, [past.bet, past.result, *flaws])),
            cards=[*codes_of(chain(*past.hands)), "", *codes_of(past.dealer)] if past.hands else [],
        )

    return Choices([*map(offer, rounds)])


def _pictures(record: Record) -> list[Section]:
    title, points = record.bankroll_title, record.bankroll
    start = points[0].actual
    bankroll = [
        Series("Expected", [(point.played, point.expected - start) for point in points], "faint"),
        Series("You", [(point.played, point.actual - start) for point in points]),
    ]
    bars = [(name, float(each), money(each, signed=True)) for name, each in record.bars.items()]
    meaning = Paragraph(words.NET_PARTS_MEANING, is_minor=True)
    right = "Decisions without a mistake, at every table"
    shares = Series("Right", [(last, 100 * share) for last, share in record.accuracy])
    return [
        Section(title, [Graph(title, "round", bankroll)]),
        Section(
            f"Skill and luck, in {record.totals.scope}",
            [Bars(bars), meaning, Paragraph(record.luck_in_words)],
        ),
        Section(right, [Graph(right, "round", [shares], "%")] if record.accuracy[1:] else []),
    ]


def _mastery(record: Record) -> list[Part]:
    """Only the rows that the player has met."""

    def square(row: str, upcard: str) -> Square:
        mastery = record.mastery.get((row, upcard))
        return _LEVELS[mastery.level] if mastery else _NOT_MET

    met = {row for row, _ in record.mastery}
    grids = [
        Grid(title, ["Dealer", *UPCARD_LABELS], rows, legend=[*_LEVELS, _NOT_MET])
        for title, names in SECTIONS.items()
        if (rows := [(row_label(n), [square(n, up) for up in UPCARDS]) for n in names if n in met])
    ]
    return [Paragraph(words.MASTERY_AXES, is_minor=True), *grids] if grids else []
