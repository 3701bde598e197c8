"""Why one move beats another, in words for a beginner. Each claim is checked for that very hand."""

from blackjack.coach.analyses import study_of
from blackjack.coach.spot import Shoe, Spot
from blackjack.coach.variant_reasons import variant_reason
from blackjack.engine.hands import Hand, score
from blackjack.engine.money import money
from blackjack.engine.moves import DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, Action
from blackjack.strategy.chart import column_of, hit_or_stand, total_row, upcard_name

DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrendering",
    Action.INSURE: "insuring",
    Action.DECLINE: "declining",
}
_OFTEN, _MOSTLY = 1 / 3, 1 / 2


def rival_of(move: Action, values: dict[Action, float]) -> Action:
    """The move to compare with. Surrender is often second best, but nobody was tempted by it."""
    others = [other for other in values if other is not move]
    return max(others, key=lambda other: (other is not SURRENDER, values[other]))


def reason(
    spot: Spot, move: Action, rival: Action, values: dict[Action, float], shoe: Shoe | None = None
) -> str:
    """Why `move` is better than `rival`, and by how much if there is a bet."""
    why = _Comparison(spot, move, rival, values, shoe).why()
    why = why[0].upper() + why[1:]
    if spot.stake is None:
        return f"{why}."
    gain = (values[move] - values[rival]) * float(spot.stake)
    if gain <= 0.005:
        return f"{why}. It is a close call."
    if move is SPLIT:  # its reason has named the rival already
        return f"{why}: about {money(gain)} more on your {money(spot.stake)}."
    return f"{why}. That beats {DOING[rival]} by about {money(gain)} on your {money(spot.stake)}."


class _Comparison:
    def __init__(
        self,
        spot: Spot,
        move: Action,
        rival: Action,
        values: dict[Action, float],
        shoe: Shoe | None,
    ) -> None:
        self._spot, self._move, self._rival, self._shoe = spot, move, rival, shoe
        self._values, self._lead = values, values[move] - values[rival]
        self._total, self._soft = score(spot.cards)
        self._hand = Hand(spot.cards).label
        self._upcard = upcard_name(column_of(spot.upcard))

    def why(self) -> str:
        move, rival, hand, upcard = self._move, self._rival, self._hand, self._upcard
        if self._spot.is_insurance:
            return self._insurance()
        if self._spot.rules.is_variant and (special := variant_reason(self._spot, move, rival)):
            return special
        if move is SURRENDER and self._an_early_surrender_decides():
            return "the dealer may still get blackjack, and giving up now saves half your bet"
        if move is SURRENDER:
            return f"{hand} loses so often against {upcard} that it is better to keep half your bet"
        if move is SPLIT:
            other = "giving up" if rival is SURRENDER else f"one {hand}"
            return f"{self._two_hands()} do better than {other}"
        if move is DOUBLE:
            is_ahead = self._is_ahead() and not self._spot.rules.rescue
            fares = "wins more often than it loses" if is_ahead else "does best"
            return f"with one more card, {hand} {fares} against {upcard}, so bet more"
        if rival is SURRENDER:
            return f"surrender loses half your bet, and {hand} does better against {upcard}"
        if rival in (DOUBLE, SPLIT) and self._a_late_natural_decides():
            return "the dealer may still get blackjack, and would take a second bet too"
        if rival is SPLIT:
            return f"{self._two_hands()} do worse than one {hand} against {upcard}"
        return self._hit() if move is HIT else self._stand()

    def _insurance(self) -> str:
        if self._move is INSURE:
            return "so many tens are left that insurance wins in the long run"
        if self._total == 21:
            return "in the long run, your blackjack wins more without insurance or even money"
        return "insurance is a bet that the dealer has blackjack, and it loses too often"

    def _hit(self) -> str:
        hand, upcard = self._hand, self._upcard
        if self._rival is DOUBLE:
            return f"{hand} needs a card, but is not strong enough to double against {upcard}"
        if self._spot.short_of_a_charlie == 1:
            return self._one_short_of_a_charlie()
        if self._spot.short_of_a_charlie == 2 and self._total_usually_stands():
            return (
                f"{hand} is two cards short of a {self._charlie()}, and that chance is worth a card"
            )
        if self._soft:
            return f"{hand} is too low against {upcard}, and cannot bust: the ace can count as 1"
        if self._total <= 11:
            return f"no card can bust {hand}, so taking one can only help"
        if self._total == 12:
            return "12 wins only if the dealer busts, and only a card worth ten busts you"
        if self._total < 17 and self._dealer_busts() < _MOSTLY:
            return f"with {upcard} the dealer usually beats {hand}, so a card is worth the risk"
        return f"{hand} is so weak against {upcard} that a card is worth the risk"

    def _one_short_of_a_charlie(self) -> str:
        wins = "beats all but blackjack" if self._late_natural() else "wins"
        card = "any card" if self._soft or self._total <= 11 else "any card that does not bust you"
        return f"{card} makes a {self._charlie()}, which {wins}"

    def _stand(self) -> str:
        hand, upcard = self._hand, self._upcard
        if self._spot.short_of_a_charlie == 1 and self._total > 11 and not self._soft:
            return f"one more card could make a {self._charlie()}, but {hand} busts too often"
        if self._soft and self._is_ahead():
            return f"{hand} already wins more often than it loses against {upcard}"
        if self._soft or self._total <= 11:
            return f"against {upcard}, another card does {hand} more harm than good"
        if self._total < 17 and self._dealer_busts() > _OFTEN:
            return f"the dealer often busts with {upcard}, so do not risk busting first"
        mostly = self._spot.chance_of_total(22, 31, self._shoe) > _MOSTLY
        risk = "most cards would bust it" if mostly else "another card could bust it"
        if self._is_ahead():
            return f"{hand} is good enough against {upcard}, and {risk}"
        return f"{hand} is not strong against {upcard}, but {risk}"

    def _two_hands(self) -> str:
        return f"two hands starting with {upcard_name(column_of(self._spot.cards[0]))}"

    def _a_late_natural_decides(self) -> bool:
        """Whether the rival would be the better move, if a natural spared its second stake."""
        takes_it = self._spot.natural_takes_second_bet(self._rival)
        return takes_it and self._lead < self._late_natural()

    def _is_ahead(self) -> bool:
        """Whether the hand wins more often than it loses. A stake that comes back is no win."""
        spot, spared = self._spot, 0
        if self._move is DOUBLE and not spot.natural_takes_second_bet(DOUBLE):
            spared += 1
        if spot.splits and not spot.natural_takes_second_bet(SPLIT):
            spared += 1
        return self._values[self._move] > (spared and spared * self._late_natural())

    def _an_early_surrender_decides(self) -> bool:
        """Whether the rival would be the better move, if a natural took the half that is saved."""
        is_early = self._spot.rules.early_surrender != "never"
        return is_early and self._lead < self._late_natural() / 2

    def _charlie(self) -> str:
        return f"{self._spot.rules.charlie}-card Charlie"

    def _total_usually_stands(self) -> bool:
        spot = self._spot
        code = study_of(spot.rules).chart[total_row(spot.cards), column_of(spot.upcard)]
        return hit_or_stand(code) == "S"

    def _dealer_busts(self) -> float:
        """Below 17, standing wins only then. But a split hand may also be spared its stake."""
        if self._spot.splits or self._spot.rules.push_22:
            return self._spot.dealer_odds(self._shoe)["bust"]
        return (1 + self._values[STAND]) / 2

    def _late_natural(self) -> float:
        """The chance that the dealer has one after all."""
        spot = self._spot
        is_possible = not spot.rules.peek and spot.upcard.value in (1, 10)
        return spot.dealer_odds(self._shoe)["blackjack"] if is_possible else 0.0
