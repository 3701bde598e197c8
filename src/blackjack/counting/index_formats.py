"""Index plays as a list, a chart to carry, or a file to edit."""

from collections.abc import Iterable, Mapping
from functools import partial
from textwrap import fill

from blackjack.engine.moves import DOUBLE, HIT, SPLIT, STAND, SURRENDER
from blackjack.engine.rules import Rules
from blackjack.strategy.chart import ROWS, UPCARDS, Chart, cell_name
from blackjack.strategy.counting import CountSystem
from blackjack.strategy.indices import INSURANCE_ROW, QUESTIONS, Index
from blackjack.strategy.published_indices import are_published
from blackjack.table.chart_formats import about_exceptions

NONE_FOUND = "At this table, no play changes with that count often enough to be worth learning."
_LETTERS = {HIT: "H", STAND: "S", DOUBLE: "D", SPLIT: "P", SURRENDER: "R"}
_WIDTH = 79


def heading(rules: Rules, count: CountSystem) -> str:
    return f"Table: {rules}\nCount: {count.name}\n{fill(meaning(rules, count), _WIDTH)}"


def meaning(rules: Rules, count: CountSystem) -> str:
    kind = "true counts, rounded down"
    if count.imbalance:
        kind = f"running counts, from {count.start(rules.packs):g} after a shuffle"
    return f"Indices are {kind}. They include the cards on the table."


def source(rules: Rules, count: CountSystem) -> str:
    if are_published(rules, count):
        return "These are the Illustrious 18 and Fab 4 (Don Schlesinger) that this table allows."
    return (
        "These are worked out from exact values on typical shoes. "
        "A close one may be out by one, which costs almost nothing."
    )


def notes(rules: Rules, count: CountSystem, break_even: float | None) -> str:
    paragraphs = [
        f"{source(rules, count)} In brackets is an estimate of what a play adds to basic strategy, "
        "in units per 100 rounds, for bets of 1 to 8 units."
    ]
    if break_even is not None:
        paragraphs.append(f"At a true count of {break_even:+.1f}, insurance breaks even.")
    if rules.penetration is None:
        paragraphs.append(
            "This table shuffles every round, so counting gains almost nothing. "
            "The figures are for dealing 75% of the cards."
        )
    return "\n".join(fill(each, _WIDTH, break_on_hyphens=False) for each in paragraphs)


def as_list(worths: Mapping[Index, float]) -> str:
    return "\n".join(
        f"{place:>3}. {sentence(index)} ({100 * worth:.4f})"
        for place, (index, worth) in enumerate(worths.items(), 1)
    )


def as_csv(indices: Iterable[Index], title: str) -> str:
    rows = [",".join(map(str, index.as_dict().values())) for index in indices]
    comments = [f"# {line}" for line in title.splitlines()]
    return "\n".join([*comments, "hand,upcard,index,at_or_above,below", *rows])


def as_chart(indices: Iterable[Index], chart: Chart) -> str:
    """The rows that have an index. A cell with several takes a line for each."""
    ordered = sorted(indices, key=lambda index: QUESTIONS.index(index.question))
    line = partial(_chart_line, 6 if chart.sized_rows else 4)
    lines = [line("", UPCARDS)]
    for row in ROWS + chart.sized_rows:
        cells = [[_mark(index) for index in ordered if index[:2] == (row, up)] for up in UPCARDS]
        if depth := max(map(len, cells)):
            lines.append(line(row, [chart[row, upcard] for upcard in UPCARDS]))
            lines += [line("", ["".join(c[n : n + 1]) for c in cells]) for n in range(depth)]
    insurance = [sentence(index) + "." for index in ordered if index.row == INSURANCE_ROW]
    key = (
        "A row gives basic strategy, with its indices beneath. S>=2 is: stand at 2 or more, and "
        "not below. R<1 is: surrender below 1, and not otherwise. H hit, S stand, D double, "
        "P split, R surrender. A small letter is the move when the first is not made. "
        f"Decide surrender first. {about_exceptions(chart)}"
    )
    return "\n".join([*lines, "", *insurance, fill(key, _WIDTH)])


def _chart_line(width: int, label: str, cells: Iterable[str]) -> str:
    return f"{label:<{width}}{''.join(f'{cell:^7}' for cell in cells)}".rstrip()


def _mark(index: Index) -> str:
    side = ">=" if index.at_or_above is index.question else "<"
    return f"{_LETTERS[index.question]}{side}{index.turns_at}"


def sentence(index: Index) -> str:
    hand = "insurance" if index.row == INSURANCE_ROW else cell_name(index[:2])
    count = f"{index.turns_at:+}" if index.turns_at else "0"
    return f"{hand.capitalize()}: {index.at_or_above} at {count} or more, else {index.below}"
