"""A plan of bets, laid out: the verdict, the bets, the figures and the pictures."""

from blackjack.counting import index_formats
from blackjack.counting import plan_words as words
from blackjack.counting.fields import fields_of
from blackjack.screens.actions import ScreenAction
from blackjack.screens.parts import (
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
    paragraphs,
)
from blackjack.simulation.bet_plan import BetPlan
from blackjack.simulation.sums import RAREST_SHOWN


def plan_parts(plan: BetPlan) -> list[Part]:
    figures = [(label.strip().capitalize(), text) for label, text in words.figures(plan).items()]
    practise = [
        Offer(
            label,
            ScreenAction("counting.start", fields_of(each.game)),
            style="plain" if n else "main",
        )
        for n, (label, each) in enumerate(words.to_practise(plan).items())
    ]
    sections = [
        Section("What would do", [*paragraphs(words.remedies(plan))]),
        Section("The bets", [_bets(plan), Paragraph(words.setting(plan), is_minor=True)]),
        Section("What to expect", [Facts(figures)]),
        Section("To compare tables", [*paragraphs(words.yardsticks(plan))]),
        _side_by_side(plan),
        *(Section(way, [*paragraphs(said)]) for way, said in words.alternatives(plan).items()),
        Section("Practise it", [Choices(practise)] if practise else []),
        _edges(plan),
        _bankrolls(plan),
        _plays(plan),
        Section("This assumes", [*paragraphs(words.assumptions(plan))]),
    ]
    verdict = Paragraph(words.verdict(plan), "good" if plan.bets.meets_risk else "bad")
    return [verdict, *(section for section in sections if section.parts)]


def parts_so_far(plan: BetPlan) -> list[Part]:
    return [Paragraph(words.so_far(plan)), _bets(plan)]


def _bets(plan: BetPlan) -> Grid:
    rows = [(counts, [Square(bet)]) for counts, bet in words.bet_rows(plan.bets)]
    return Grid("", [words.count_name(plan), "Bet"], rows)


def _side_by_side(plan: BetPlan) -> Section:
    table = words.side_by_side(plan)
    rows = [(label, [*map(Square, cells)]) for label, *cells in table[1:]]
    return Section("Ways to play", [Grid("", table[0], rows)] if table else [])


def _edges(plan: BetPlan) -> Section:
    kind, met = words.count_name(plan), [r for r in plan.by_count if r.frequency >= RAREST_SHOWN]
    title = f"Your edge, by {kind.lower()}"
    series = [
        Series("Break even", [(row.at, 0) for row in met], "faint"),
        Series("Your edge", [(row.at, 100 * row.edge) for row in met]),
    ]
    rows = [
        (f"{row.at:+}", [Square(f"{row.edge:+.2%}"), Square(f"{row.standard_error:.2%}")])
        for row in met
    ]
    figures = Section("Show the figures", [Grid("", [kind, "Edge", "Standard error"], rows)], True)
    graph = [Graph(title, kind.lower(), series, "%")] if met[1:] else []
    return Section(title, [*graph, figures])


def _bankrolls(plan: BetPlan) -> Section:
    title, start = "Likely bankrolls, by hours played", float(plan.job.game.bankroll)
    series = [
        Series("Lucky", [(trip.hours, start + trip.high) for trip in plan.over_time], "good"),
        Series("Unlucky", [(trip.hours, start + trip.low) for trip in plan.over_time], "bad"),
        Series("Middle", [(trip.hours, start + trip.median) for trip in plan.over_time]),
    ]
    about = (
        "At any hour, 9 players in 10 are between the outer lines, if the win per hour is right."
    )
    graph = Graph(title, "hour", series, is_from_zero=True)
    return Section(title, [graph, Paragraph(about, is_minor=True)])


def _plays(plan: BetPlan) -> Section:
    rules, count, plays = plan.job.game.rules, plan.job.game.count, plan.job.plan.indices
    about = "This plan has none: it plays basic strategy at every count."
    if plays:
        about = f"{index_formats.source(rules, count)} {index_formats.meaning(rules, count)}"
    return Section("Index plays", [*paragraphs([about, *map(index_formats.sentence, plays)])])
