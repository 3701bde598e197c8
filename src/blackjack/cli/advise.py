import click

from blackjack.cli.params import CARD, CARDS, Parsed, json_option, table_option, write_json
from blackjack.coach.advice import advise
from blackjack.coach.at_count import at_count
from blackjack.coach.spot import Spot
from blackjack.coach.totals import Total
from blackjack.engine.cards import Card, count_by_value, parse_cards
from blackjack.engine.hands import Hand
from blackjack.engine.rules import Rules
from blackjack.engine.shoe import full_shoe
from blackjack.strategy.chart import column_of, upcard_name


def _hand(ctx: click.Context, param: click.Parameter, words: tuple[str, ...]) -> object:
    """Read as one text, since a card may be several words: ace of clubs."""
    read = Parsed("hand", lambda text: Total.read(text) or parse_cards(text))
    return read.convert(" ".join(words), param, ctx)


@click.command("advise")
@click.argument("hand", nargs=-1, required=True, callback=_hand)
@click.option("--vs", "upcard", type=CARD, required=True, help="The dealer's upcard.")
@click.option("--seen", type=CARDS, default="", help="Other cards that have left the shoe.")
@click.option("--splits", default=0, help="How many splits of its first card made this hand.")
@click.option(
    "--true-count", type=click.FloatRange(-60, 60), help="Hi-Lo's. It adds the index play."
)
@table_option()
@json_option
def command(
    hand: list[Card] | Total,
    upcard: Card,
    seen: list[Card],
    splits: int,
    true_count: float | None,
    rules: Rules,
    as_json: bool,
) -> None:
    """Show the best move for a hand, such as: advise A 7 --vs 9.

    A total will do in place of the cards: advise 16 --vs 10.
    """
    from blackjack.analysis.odds import check_cards, insurance_value

    if isinstance(hand, Total):
        if splits:
            raise click.UsageError("After a split, give the cards and not just their total.")
        spot = hand.spot(rules, upcard)
        hand = [*spot.cards]
    else:
        spot = Spot.of(rules, hand, upcard, splits)
    check_cards(rules, hand, upcard, splits=splits, seen=seen)
    shoe = tuple(a - b for a, b in zip(full_shoe(rules), count_by_value(seen), strict=True))
    advice = advise(spot, shoe)
    odds = spot.dealer_odds(shoe) if advice.values else {}
    insurable = advice.values and rules.insurance and upcard.value == 1 and len(hand) == 2
    insurance = insurance_value(rules, hand, shoe=shoe) if insurable and not splits else None
    values = dict(sorted(advice.values.items(), key=lambda item: -item[1]))
    counted = None if true_count is None else at_count(spot, true_count)
    if as_json:
        write_json(
            {
                "rules": str(rules),
                "hand": [card.rank for card in hand],
                "upcard": upcard.rank,
                "best": advice.move,
                "chart_move": spot.chart_move,
                "reason": f"{advice.text} {advice.figures}".rstrip(),
                "values": values,
                "dealer_odds": odds,
                "insurance": insurance,
            }
            | ({"at_count": counted.as_dict()} if counted else {})
        )
        return
    label, against = Hand(tuple(hand), bool(splits)).label, upcard_name(column_of(upcard))
    click.echo(f"Table: {rules}")
    click.echo(f"{' '.join(card.index for card in hand)} ({label}) against {against}\n")
    click.secho(advice.text, bold=True)
    if advice.figures:
        click.echo(advice.figures)
    if counted:
        click.secho(f"\n{counted.text}", bold=True)
    if values:
        click.echo("\nEach move's average result, per unit bet:")
        for move, value in values.items():
            click.echo(f"  {move:<10} {value:+.4f}")
        peeked = rules.peek and upcard.value in (1, 10)
        click.echo(f"\nHow the dealer finishes{', given no blackjack' if peeked else ''}:")
        click.echo("".join(f"  {end}: {chance:.1%}" for end, chance in odds.items() if chance))
    if insurance is not None:
        verdict = "take" if insurance > 0 else "decline"
        click.echo(f"\nInsurance, before the peek: {insurance:+.4f}, so {verdict} it.")
