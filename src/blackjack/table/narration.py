"""The sentences that tell a round. `you` is the seat that they speak to; others go by name."""

from decimal import Decimal
from typing import NamedTuple

from blackjack.engine import events as ev
from blackjack.engine.bonuses import bonus_for
from blackjack.engine.cards import card_names
from blackjack.engine.errors import either
from blackjack.engine.hands import Hand, Outcome, PlayerHand
from blackjack.engine.money import money
from blackjack.engine.moves import Action, is_charlie, is_free
from blackjack.engine.payouts import INSURANCE_SHARE
from blackjack.engine.shoe import shoe_size
from blackjack.engine.side_bets import KINDS
from blackjack.engine.table import Table, hands_of, place_among_own
from blackjack.screens.lines import Line, Tone, tone_of
from blackjack.table import insurance, side_bets
from blackjack.table.rulebook import charlie_name
from blackjack.table.scores import chips

YOU = "You"  # the seat of a profile in a game of its own, since a visitor may change their name
_SHUFFLES = {
    "shoe": "The dealer shuffles.",
    "discards": "The cards have run out, so the dealer shuffles the used ones.",
    "spare pack": "The cards have run out, so a spare deck finishes the round.",
}


class _Holder(NamedTuple):
    """Whoever holds a hand, as the subject of a sentence."""

    name: str | None
    """None for the reader."""
    place: int
    """Which of their hands it is, if they have several."""

    @classmethod
    def of(cls, table: Table, index: int, you: str | None) -> "_Holder":
        player = table.hands[index].player
        return cls(None if player == you else player, place_among_own(table, index))

    def do(self, verb: str) -> str:
        return f"{self.name} {verb}s" if self.name else f"You {verb}"

    @property
    def which(self) -> str:
        return f"Hand {self.place}: " if self.place else ""

    @property
    def has(self) -> str:
        if self.place:
            return f"{self.name}'s hand {self.place} has" if self.name else f"Hand {self.place} has"
        return f"{self.name} has" if self.name else "You have"


def narrate(event: ev.Event, table: Table, you: str | None) -> Line | None:
    """What to say of `event`, given the table after it. The opening cards speak for themselves."""
    match event:
        case ev.RoundStarted() if table.rules.has_bets:
            return Line(_bets(table, you))
        case ev.DealerDrew(card) if len(table.dealer.cards) > 1:
            return Line(f"The dealer draws the {card.name}.")
        case ev.HoleCardRevealed(card):
            return Line(f"The dealer turns over the {card.name}.")
        case ev.DealerPeeked(natural):
            return Line(f"The dealer peeks, and has {'blackjack' if natural else 'no blackjack'}.")
        case ev.RoundEnded() if table.rules.has_bets and you and hands_of(table, you):
            net, bankroll = money(table.net or 0, signed=True), money(table.bankroll)
            purse = "Bankroll" if you == YOU else "Chips"
            return Line(f"This round: {net}. {purse}: {bankroll}.", tone_of(table.net))
        case ev.RoundEnded() if table.rules.has_bets:
            return Line(chips(table))
        case ev.Shuffled(source) if table.rules.penetration or table.rules.has_bets:
            return Line(_SHUFFLES[source])
        case (
            ev.CardDealt()
            | ev.MovePlayed()
            | ev.InsuranceSettled()
            | ev.HandSettled()
            | ev.SideBetPlaced()
            | ev.SideBetSettled()
        ):
            holder = _Holder.of(table, event.hand, you)
            if text := _about_a_hand(event, table, holder):
                matters = not (you and holder.name)
                tone: Tone = tone_of(getattr(event, "net", None)) if matters else "plain"
                return Line(holder.which + text, tone)
    return None


def describe_dealer(table: Table) -> str:
    if table.hole_card_down:
        return f"Dealer shows {_holding(table.dealer)}, and a card face down."
    if _pushes_with_22(table):
        return f"Dealer has 22: {card_names(table.dealer.cards)}."
    return f"Dealer has {_holding(table.dealer)}."


def dealer_label(table: Table) -> str:
    return "22" if _pushes_with_22(table) else table.dealer.label


def _pushes_with_22(table: Table) -> bool:
    return table.rules.push_22 and table.dealer.total == 22


def describe_hand(
    table: Table, index: int, you: str | None, insurance_settled: bool = False
) -> str:
    hand = table.hands[index]
    stake = f" Bet {stake_of(hand, table, insurance_settled)}." if table.rules.has_bets else ""
    return f"{_Holder.of(table, index, you).has} {_holding(hand)}.{stake}"


def stake_of(hand: PlayerHand, table: Table, insurance_settled: bool = False) -> str:
    """`insurance_settled` is for a table between moves, which cannot show that itself."""
    insured = insurance.label(hand, table, insurance_settled or insurance.is_settled(table))
    return ", ".join(
        filter(
            None,
            [
                money(hand.stake) if hand.stake else "",
                free_label(hand),
                insured,
                side_bets.label(hand),
            ],
        )
    )


def free_label(hand: PlayerHand) -> str:
    return f"{money(hand.free)} free" if hand.free else ""


def result_of(hand: PlayerHand, table: Table) -> str:
    """A settled hand in a word or two, such as "win +10"."""
    if hand.outcome is None or hand.net is None:
        return ""
    word = {Outcome.NATURAL: "win", Outcome.BUST: "loss", Outcome.PUSH: "tie"}.get(
        hand.outcome, str(hand.outcome)
    )
    return f"{word} {money(hand.net, signed=True)}" if table.rules.has_bets and hand.net else word


def question(table: Table, you: str | None) -> str:
    """What the player is being asked, while a hand is in play."""
    assert table.active is not None
    hand, holder = table.hands[table.active], _Holder.of(table, table.active, you)
    holding = f"{holder.has} {hand.label or card_names(hand.cards)}. " if any(holder) else ""
    if hand.doubled:
        return f"{holding}Stand, or surrender: lose the first bet, and take the double back?"
    if Action.INSURE not in table.actions:
        moves = [
            f"{m} for free" if is_free(m, hand.cards, table.rules) else m for m in table.actions
        ]
        return f"{holding}{either(moves).capitalize()}?"
    opening = holding if holder.name else holder.which
    is_sure = table.rules.natural_pays - INSURANCE_SHARE == 1 and not table.rules.twenty_one_wins
    if hand.is_natural and is_sure:
        return f"{opening}Take even money: a sure 1 to 1, whatever the dealer has?"
    return f"{opening}Take insurance{_amount(hand.stake * INSURANCE_SHARE, table, ' for')}?"


def move_label(move: Action, table: Table) -> str:
    cards = table.hands[table.active or 0].cards
    return f"{move.capitalize()} free" if is_free(move, cards, table.rules) else move.capitalize()


def review(verdict: str, before: Table, you: str | None) -> Line:
    holder = _Holder.of(before, before.active or 0, you)
    whom = f", to {holder.name}" if holder.name else ""
    which = f", on hand {holder.place}" if holder.place else ""
    return Line(f"Coach{whom}{which}: {verdict}", "coach")


def topped_up(table: Table, player: str, you: str | None, amount: Decimal) -> Line:
    if player == you:
        return Line(f"Here is {money(amount)}. Bankroll: {money(table.bankroll)}.", "good")
    return Line(f"{player} takes {money(amount)} in new chips.")


def share_dealt(table: Table) -> float:
    return 1 - table.cards_left / shoe_size(table.rules)


def _holding(hand: Hand) -> str:
    """A hand has no label where totals are hidden."""
    label, cards = hand.label, card_names(hand.cards)
    total = f"{hand.total}, bust" if hand.is_bust else label
    return f"{total}: {cards}" if label else cards


def _amount(amount: Decimal | None, table: Table, word: str = "") -> str:
    return f"{word} {money(abs(amount))}" if amount and table.rules.has_bets else ""


def _bets(table: Table, you: str | None) -> str:
    players = dict.fromkeys(hand.player for hand in table.hands)
    return " ".join(
        f"{_Holder(None if player == you else player, 0).do('bet')} "
        f"{either([money(hand.stake) for hand in hands_of(table, player)], 'and')}."
        for player in sorted(players, key=lambda player: player != you)
    )


def _about_a_hand(
    event: ev.CardDealt
    | ev.MovePlayed
    | ev.InsuranceSettled
    | ev.HandSettled
    | ev.SideBetPlaced
    | ev.SideBetSettled,
    table: Table,
    holder: _Holder,
) -> str:
    hand = table.hands[event.hand]
    match event:
        case ev.CardDealt(_, card) if is_charlie(hand.cards, table.rules):
            # The hand now stands by itself, perhaps long before it is paid.
            return f"{holder.do('draw')} the {card.name}. That makes a Charlie, so the hand stands."
        case ev.CardDealt(_, card) if len(hand.cards) > 2 or hand.from_split:
            return f"{holder.do('draw')} the {card.name}."
        case ev.MovePlayed(_, action, _, free) if free:
            return f"{holder.do(action)}, with a free bet of {money(free)}."
        case ev.MovePlayed(_, action, stake):
            return _move(action, stake, hand, table, holder)
        case ev.InsuranceSettled(_, net):
            whose = f"{holder.name}'s insurance" if holder.name else "Insurance"
            return f"{whose} {'wins' if net > 0 else 'loses'}{_amount(net, table)}."
        case ev.SideBetPlaced(_, bet, stake):
            return f"{holder.do('put')} {money(stake)} on {KINDS[bet].name}."
        case ev.SideBetSettled(_, bet, net, str(prize)):
            return f"{KINDS[bet].name}: {prize}! {holder.do('win')} {money(net)}!"
        case ev.SideBetSettled(_, bet, net):
            return f"{KINDS[bet].name}: no prize. {holder.do('lose')} {money(-net)}."
        case ev.HandSettled():
            return _result(hand, table, holder)
    return ""


def _move(action: Action, stake: Decimal, hand: PlayerHand, table: Table, holder: _Holder) -> str:
    match action:
        case Action.HIT:
            return ""
        case Action.STAND:
            return f"{holder.do('stand')}{hand.label and f' on {hand.label}'}."
        case Action.DOUBLE:
            whose = "the" if holder.name else "your"
            return f"{holder.do('double')}{_amount(hand.stake, table, f' {whose} bet to')}."
        case Action.INSURE:
            return f"{holder.do('insure')}{_amount(stake, table, ' for')}."
        case Action.DECLINE:
            return f"{holder.do('take')} no insurance." if holder.name else "No insurance."
    return f"{holder.do(action)}."


def _result(hand: PlayerHand, table: Table, holder: _Holder) -> str:
    amount, dealer = _amount(hand.net, table), table.dealer
    wins, loses = holder.do("win") + amount, holder.do("lose") + amount
    returned = " The double comes back." if hand.doubled and hand.net != -hand.stake else ""
    loses = loses if hand.stake else "It was a free bet, so nothing is lost"
    bonus = bonus_for(hand.cards) if table.rules.bonuses and not hand.doubled else None
    match hand.outcome:
        case Outcome.NATURAL:
            return f"Blackjack! {wins}."
        case Outcome.WIN if is_charlie(hand.cards, table.rules):
            return f"{charlie_name(table.rules)}! {wins}!"
        case Outcome.WIN if bonus:
            pays = " to ".join(map(str, bonus.pays.as_integer_ratio()))
            return f"A bonus: {bonus.name} pays {pays}! {wins}!"
        case Outcome.WIN if hand.total == 21 and table.rules.twenty_one_wins:
            return f"21 always wins here. {wins}!"
        case Outcome.PUSH if dealer.is_bust:
            return "The dealer has exactly 22, which is no bust at this table. It is a tie."
        case Outcome.WIN if dealer.is_bust:
            return f"The dealer busts with {dealer.total}. {wins}!"
        case Outcome.WIN:
            return f"{hand.total} beats {dealer.total}. {wins}!"
        case Outcome.PUSH if dealer.is_natural and not hand.is_natural:
            return "The dealer's blackjack takes only the first bet, so this one comes back."
        case Outcome.PUSH:
            both = f"{holder.name} and the dealer" if holder.name else "You"
            held = "blackjack" if hand.is_natural else hand.total
            return f"{both} both have {held}. It is a tie."
        case Outcome.BUST:
            return f"Bust, with {hand.total}. {loses}.{returned}"
        case Outcome.SURRENDER:
            verb = "loses" if holder.name else "lose"
            return f"{holder.do('give')} up the hand, and {verb}{amount or ' it'}.{returned}"
    if dealer.is_natural:
        return f"The dealer's blackjack wins. {loses}.{returned}"
    whose = f"{holder.name}'s" if holder.name else "your"
    return f"The dealer's {dealer.total} beats {whose} {hand.total}. {loses}."
