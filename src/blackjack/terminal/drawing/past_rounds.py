"""Past rounds: in a list, and one by one."""

from collections.abc import Iterator

from rich.console import Group
from rich.text import Text

from blackjack.coach.figures import values_in_words
from blackjack.engine.cards import Card
from blackjack.record import round_words as words
from blackjack.record.past_rounds import PastRound
from blackjack.record.round_pages import RoundsPage
from blackjack.terminal.drawing.cards import compact


def round_line(past: PastRound, *, ascii: bool) -> Text:
    def shown(cards: list[Card]) -> Text:
        return compact(cards, width=60, ascii=ascii)

    if past.is_damaged:
        return Text(f"  {past.number:>5}  {past.description}: {past.result}", "red")
    hands = Text(" / ").join(map(shown, past.hands))
    bet = f"{past.bet}, " if past.bet else ""
    line = Text.assemble(
        f"  {past.number:>5}  ", hands, " v ", shown(past.dealer), f"  {bet}{past.result}"
    )
    if any(move.is_mistake for move in past.moves):
        line.append(", with a mistake", "bold")
    if any(move.is_damaged for move in past.moves):
        line.append(", with a damaged move", "bold")
    return line


def rounds_list(page: RoundsPage, *, ascii: bool) -> Group:
    heading = words.page_title(only_mistakes=page.only_mistakes, is_empty=not page.rounds)
    return Group(Text(heading, "bold"), *(round_line(past, ascii=ascii) for past in page.rounds))


def round_page(past: PastRound, *, ascii: bool, with_codes: bool = False) -> Group:
    if past.is_damaged:
        return Group(round_line(past, ascii=ascii))
    table = f"{past.table} ({past.rules})" if with_codes else past.table
    return Group(
        Text(f"Round {past.number:,}, {past.when}", "bold"),
        Text(f"Table: {table}\n"),
        round_line(past, ascii=ascii),
        Text("\n" + "\n".join(past.payouts)),
        *_moves(past),
    )


def _moves(past: PastRound) -> Iterator[Text]:
    for move in past.moves:
        yield Text(f"\n{move.text}", "bold" if move.is_mistake else "")
        if move.values:
            yield Text(f"  {values_in_words(move.values)}")
    if not past.moves:
        yield Text(f"\n{words.NO_MOVES}")
