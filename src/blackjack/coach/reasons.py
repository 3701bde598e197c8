"""Why a move is right, in figures that are true of that hand at that table."""

from blackjack.coach.spot import Shoe, Spot
from blackjack.engine.hands import score
from blackjack.engine.money import money
from blackjack.engine.moves import DOUBLE, HIT, SPLIT, STAND, Action
from blackjack.engine.shoe import full_shoe
from blackjack.strategy.chart import CARD_OF_VALUE, column_of, upcard_name

DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrendering",
    Action.INSURE: "insuring",
    Action.DECLINE: "declining",
}


def percent(share: float) -> str:
    """Whole percentages, except where rounding would claim "never" or "always"."""
    near_an_end = 1e-9 < share < 0.01 or 0.99 < share < 1 - 1e-9
    return f"{share:.2%}" if near_an_end else f"{share:.0%}"


def values_in_words(values: dict[Action, float]) -> str:
    return ", ".join(f"{move} {value:+.1%}" for move, value in values.items())


def price(spot: Spot, move: Action, loss: float) -> str:
    doing = DOING[move].capitalize()
    if spot.stake is None:
        return f"{doing} costs {percent(loss)} of a bet."
    amount = loss * float(spot.stake)
    cost = money(amount) if amount > 0.005 else "under 0.01"
    return f"{doing} costs {cost} of your {money(spot.stake)}."


def dealer_odds_now(spot: Spot, shoe: Shoe | None) -> dict[str, float]:
    """The dealer's odds as they stand when the player moves, which is after any peek."""
    from blackjack.analysis import dealer_odds

    odds = dealer_odds(spot.rules, spot.upcard, shoe=spot.without_hand(shoe))
    if not spot.rules.peek:
        return odds
    no_natural = 1 - odds["blackjack"]
    return {end: chance / no_natural for end, chance in odds.items()} | {"blackjack": 0.0}


def reason(spot: Spot, move: Action, values: dict[Action, float], shoe: Shoe | None) -> str:
    """It says when its figures leave out the cards already played, which the count panel heeds."""
    why = _reason(spot, move, values, shoe)
    if shoe in (None, full_shoe(spot.rules)):
        return f"From a fresh shoe: {why[0].lower()}{why[1:]}"
    return why


def _reason(spot: Spot, move: Action, values: dict[Action, float], shoe: Shoe | None) -> str:
    unseen = list(spot.without_hand(shoe))
    unseen[spot.upcard.value - 1] -= 1
    if spot.is_insurance:
        tens = unseen[-1] / sum(unseen)
        return f"Insurance needs over a third of the cards to be tens, and {tens:.1%} are."
    if move in (HIT, STAND):
        return _hit_or_stand(spot, move, unseen, dealer_odds_now(spot, shoe))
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


def _fares(value: float, places: int = 1) -> str:
    return f"{'wins' if value >= 0 else 'loses'} {abs(value):.{places}%} of a bet"


def _hit_or_stand(spot: Spot, move: Action, unseen: list[int], odds: dict[str, float]) -> str:
    total, soft = score(spot.cards)
    upcard = upcard_name(column_of(spot.upcard))
    totals = [score([*spot.cards, card])[0] for card in CARD_OF_VALUE.values()]

    def share(least: int, most: int) -> str:
        wanted = [count for count, to in zip(unseen, totals, strict=True) if least <= to <= most]
        return percent(sum(wanted) / sum(unseen))

    wins = percent(odds["bust"] + sum(odds[str(beaten)] for beaten in range(17, total)))
    busting = f"{share(22, 31)} of cards bust you"
    if move is STAND and total < 17 and not soft:
        return f"The dealer busts {wins} of the time with {upcard}, and {busting}."
    if move is STAND:
        risk = f"{share(total + 1, 21)} of cards raise it" if soft else busting
        return f"Your {total} wins {wins} of the time against {upcard}, and {risk}."
    standing = f"Standing on {total} wins {wins} of the time against {upcard}"
    if max(totals) <= 21:
        return f"{standing}, and no card can bust you."
    goal = max(17, total + 1)
    return f"{standing}, and {share(goal, 21)} of cards make it {goal} to 21."
