"""The sentences that tell a round, for every front end."""

from decimal import Decimal
from typing import Literal, NamedTuple

from blackjack.engine import events as ev
from blackjack.engine.cards import card_names
from blackjack.engine.errors import either
from blackjack.engine.hands import Hand, Outcome, PlayerHand
from blackjack.engine.match import WINS_NEEDED, Match
from blackjack.engine.money import money
from blackjack.engine.moves import Action
from blackjack.engine.payouts import INSURANCE_SHARE
from blackjack.engine.shoe import shoe_size
from blackjack.engine.table import Table

Tone = Literal["plain", "good", "bad", "coach"]


class Line(NamedTuple):
    text: str
    tone: Tone = "plain"


_SHUFFLES = {
    "shoe": "The dealer shuffles the shoe.",
    "discards": "The shoe is empty, so the dealer shuffles the discards.",
    "spare pack": "The shoe is empty, so a spare pack finishes the round.",
}


def tone_of(net: Decimal | None) -> Tone:
    return "plain" if not net else "bad" if net < 0 else "good"


def narrate(event: ev.Event, table: Table) -> Line | None:
    """What to say of `event`, given the table after it. The opening cards speak for themselves."""
    match event:
        case ev.RoundStarted(bets) if table.rules.bet_limits:
            return Line(f"You bet {either(map(money, bets), 'and')}.")
        case ev.CardDealt(index, card):
            hand = table.hands[index]
            if len(hand.cards) > 2 or hand.from_split:
                return Line(f"{_which(table, index)}You draw the {card.name}.")
        case ev.DealerDrew(card) if len(table.dealer.cards) > 1:
            return Line(f"The dealer draws the {card.name}.")
        case ev.HoleCardRevealed(card):
            return Line(f"The dealer turns over the {card.name}.")
        case ev.DealerPeeked(natural):
            found = "blackjack" if natural else "no blackjack"
            return Line(f"The dealer peeks, and has {found}.")
        case ev.MovePlayed(index, action) if action is not Action.HIT:
            return Line(_which(table, index) + _move(event, table))
        case ev.InsuranceSettled(index, net):
            result = "wins" if net > 0 else "loses"
            return Line(
                f"{_which(table, index)}Insurance {result}{_amount(net, table)}.", tone_of(net)
            )
        case ev.HandSettled(index, _, net):
            return Line(_which(table, index) + _result(table.hands[index], table), tone_of(net))
        case ev.RoundEnded(net) if table.rules.bet_limits:
            text = f"This round: {money(net, signed=True)}. Bankroll: {money(table.bankroll)}."
            return Line(text, tone_of(net))
        case ev.Shuffled(source) if table.rules.penetration or table.rules.bet_limits:
            return Line(_SHUFFLES[source])
    return None


def describe_dealer(table: Table) -> str:
    cards = card_names(table.dealer.cards)
    if table.hole_card_down:
        return f"Dealer shows {table.dealer.label}: {cards}, and a card face down."
    return f"Dealer has {_spoken(table.dealer)}: {cards}."


def describe_hand(table: Table, index: int) -> str:
    hand = table.hands[index]
    who = "You have" if len(table.hands) == 1 else f"Hand {index + 1} has"
    stake = f" Stake {stake_of(hand)}." if table.rules.bet_limits else ""
    return f"{who} {_spoken(hand)}: {card_names(hand.cards)}.{stake}"


def stake_of(hand: PlayerHand) -> str:
    return money(hand.stake) + (f", insured {money(hand.insurance)}" if hand.insurance else "")


def result_of(hand: PlayerHand, table: Table) -> str:
    """A settled hand in a word or two, such as "win +10"."""
    if hand.outcome is None or hand.net is None:
        return ""
    word = {Outcome.NATURAL: "win", Outcome.BUST: "loss"}.get(hand.outcome, str(hand.outcome))
    return f"{word} {money(hand.net, signed=True)}" if table.rules.bet_limits and hand.net else word


def question(table: Table) -> str:
    """What the player is being asked, while a hand is in play."""
    assert table.active is not None
    hand, which = table.hands[table.active], _which(table, table.active)
    if Action.INSURE in table.actions:
        if hand.is_natural and table.rules.natural_pays - INSURANCE_SHARE == 1:
            return f"{which}Take even money?"
        return f"{which}Take insurance{_amount(hand.stake * INSURANCE_SHARE, table, ' for')}?"
    holding = f"Hand {table.active + 1} has {hand.label}. " if which else ""
    return f"{holding}{either(table.actions).capitalize()}?"


def review(verdict: str, before: Table) -> Line:
    which = f", on hand {(before.active or 0) + 1}" * (len(before.hands) > 1)
    return Line(f"Coach{which}: {verdict}", "coach")


def score(match: Match, name: str) -> str:
    return f"{name} {match.wins}, dealer {match.losses}"


def scored(match: Match, name: str) -> Line:
    standing = f"Score: {score(match, name)}."
    match match.result:
        case "sweep":
            return Line(f"{standing} A clean sweep! You take the match without one loss.", "good")
        case "won":
            return Line(f"{standing} You take the match!", "good")
        case "lost":
            return Line(f"{standing} The dealer takes the match.", "bad")
    return Line(f"{standing} First to {WINS_NEEDED}.")


def share_dealt(table: Table) -> float:
    return 1 - table.cards_left / shoe_size(table.rules)


def _spoken(hand: Hand) -> str:
    return f"{hand.total}, bust" if hand.is_bust else hand.label


def _which(table: Table, index: int) -> str:
    return f"Hand {index + 1}: " if len(table.hands) > 1 else ""


def _amount(amount: Decimal | None, table: Table, word: str = "") -> str:
    return f"{word} {money(abs(amount))}" if amount and table.rules.bet_limits else ""


def _move(event: ev.MovePlayed, table: Table) -> str:
    hand = table.hands[event.hand]
    match event.action:
        case Action.STAND:
            return f"You stand on {hand.label}."
        case Action.DOUBLE:
            return f"You double{_amount(hand.stake, table, ' to')}."
        case Action.INSURE:
            return f"You insure{_amount(event.stake, table, ' for')}."
        case Action.DECLINE:
            return "No insurance."
    return f"You {event.action}."


def _result(hand: PlayerHand, table: Table) -> str:
    amount, dealer = _amount(hand.net, table), table.dealer
    match hand.outcome:
        case Outcome.NATURAL:
            return f"Blackjack! You win{amount}."
        case Outcome.WIN if dealer.is_bust:
            return f"The dealer busts with {dealer.total}. You win{amount}!"
        case Outcome.WIN:
            return f"{hand.total} beats {dealer.total}. You win{amount}!"
        case Outcome.PUSH:
            both = "blackjack" if hand.is_natural else hand.total
            return f"You both have {both}. It is a tie (a push)."
        case Outcome.BUST:
            return f"Bust, with {hand.total}. You lose{amount}."
        case Outcome.SURRENDER:
            return f"You give up the hand, and lose{amount or ' it'}."
    if dealer.is_natural:
        return f"The dealer's blackjack wins. You lose{amount}."
    return f"The dealer's {dealer.total} beats your {hand.total}. You lose{amount}."
