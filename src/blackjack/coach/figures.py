"""The figures behind a move, for a player who asks for them."""

from blackjack.coach.spot import Shoe, Spot
from blackjack.engine.hands import score
from blackjack.engine.moves import DOUBLE, HIT, SPLIT, STAND, Action, is_free
from blackjack.engine.shoe import full_shoe
from blackjack.strategy.chart import column_of, upcard_name


def percent(share: float) -> str:
    """Whole percentages, except where rounding would claim "never" or "always"."""
    near_an_end = 1e-9 < share < 0.01 or 0.99 < share < 1 - 1e-9
    return f"{share:.2%}" if near_an_end else f"{share:.0%}"


def values_in_words(values: dict[Action, float]) -> str:
    return ", ".join(f"{move} {value:+.1%}" for move, value in values.items())


def each_move(values: dict[Action, float]) -> str:
    best_first = dict(sorted(values.items(), key=lambda item: -item[1]))
    return f"The average result, as a share of the bet, is: {values_in_words(best_first)}."


def figures(spot: Spot, move: Action, values: dict[Action, float], shoe: Shoe | None = None) -> str:
    """They say when they leave out the cards already played, which the count panel heeds."""
    odds = _odds(spot, move, values, shoe)
    if shoe in (None, full_shoe(spot.rules)):
        odds = f"From a fresh shoe, ignoring earlier cards: {odds[0].lower()}{odds[1:]}"
    return f"{odds} {each_move(values)}"


def _odds(spot: Spot, move: Action, values: dict[Action, float], shoe: Shoe | None) -> str:
    if spot.is_insurance:
        unseen = spot.unseen(shoe)
        tens = unseen[-1] / sum(unseen)
        return f"Insurance needs over a third of the cards to be tens, and {tens:.1%} are."
    if spot.is_rescue:
        return f"Kept, the doubled hand {_fares(values[STAND])} on average; given up, it loses one."
    if move is DOUBLE and (spot.is_free or is_free(DOUBLE, spot.cards, spot.rules)):
        return f"Doubled, the hand {_fares(values[DOUBLE])} on average."
    if move in (HIT, STAND):
        return _hit_or_stand(spot, move, shoe)
    if move is DOUBLE and _may_be_spared(spot, shoe):
        unless = ", unless you bust" if spot.natural_takes_second_bet(DOUBLE, bust=True) else ""
        return (
            f"Doubled, the hand {_fares(values[DOUBLE])} on average. "
            f"A dealer's blackjack would not take the second bet{unless}."
        )
    if move is DOUBLE:
        return (
            f"With just one more card, the hand {_fares(values[DOUBLE] / 2)} on average, "
            "and doubling plays it for twice the stake."
        )
    others = max(value for other, value in values.items() if other is not move)
    places = 1 if abs(values[move] - others) >= 0.001 else 3
    rest, own = _fares(others, places), _fares(values[move], places)
    if move is SPLIT:
        return f"As one hand it {rest} at best; as two it {own} in all."
    return f"Played on, the hand {rest} at best; given up, it {own}."


def _may_be_spared(spot: Spot, shoe: Shoe | None) -> bool:
    return not spot.natural_takes_second_bet(DOUBLE) and spot.dealer_odds(shoe)["blackjack"] > 0


def _fares(value: float, places: int = 1) -> str:
    return f"{'wins' if value >= 0 else 'loses'} {abs(value):.{places}%} of a bet"


def _hit_or_stand(spot: Spot, move: Action, shoe: Shoe | None) -> str:
    total, soft = score(spot.cards)
    upcard, odds = upcard_name(column_of(spot.upcard)), spot.dealer_odds(shoe)

    def share(least: int, most: int) -> str:
        return percent(spot.chance_of_total(least, most, shoe))

    wins = percent(odds["bust"] + sum(odds[str(beaten)] for beaten in range(17, total)))
    busting = f"{share(22, 31)} of cards bust you"
    if move is STAND and total < 17 and not soft:
        busts = "goes over 22" if spot.rules.push_22 else "busts"
        return f"The dealer {busts} {wins} of the time with {upcard}, and {busting}."
    if move is STAND:
        risk = f"{share(total + 1, 21)} of cards raise it" if soft else busting
        return f"Your {total} wins {wins} of the time against {upcard}, and {risk}."
    standing = f"Standing on {total} wins {wins} of the time against {upcard}"
    if spot.short_of_a_charlie == 1:
        return f"{standing}, and {share(0, 21)} of cards make a Charlie."
    if soft or total <= 11:
        return f"{standing}, and no card can bust you."
    goal = max(17, total + 1)
    return f"{standing}, and {share(goal, 21)} of cards make it {goal} to 21."
