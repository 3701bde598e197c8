"""The tour's stops: each one's table, its lesson, and the hands arranged to show it."""

from typing import NamedTuple

MOST_STARS = 3


class Example(NamedTuple):
    cards: str
    """Ranks in the order dealt: yours, the dealer's, yours, any hole card, then the draws."""
    note: str
    """Said when the hand is over. It holds however the hand was played."""


class StopPlan(NamedTuple):
    name: str
    """Progress is stored under it, so it never changes."""
    title: str
    rules: str
    lesson: tuple[str, str]
    examples: tuple[Example, ...]


STOPS = (
    StopPlan(
        "weak-cards",
        "The dealer's weak cards",
        "S17 ND SPL0 NINS",
        (
            "The dealer must draw to 17, so with a 2 to 6 showing the dealer often goes bust.",
            "Stand on 13 or more against those, and hit until you have 17 against a 7 or higher.",
        ),
        (
            Example("T 6 3 K 9 J", "Against a 6, let the dealer take the risk."),
            Example("T K 4 9 6", "A king is strong, so 14 needs another card."),
            Example("9 4 6 Q K 8", "A 4 is weak too: 15 is enough."),
            Example("T 7 6 J 9", "Hitting 16 against a 7 often busts, but standing loses more."),
            Example("8 2 5 Q J 9", "Even a 2 is weak enough to stand on 13."),
        ),
    ),
    StopPlan(
        "doubling",
        "Doubling",
        "S17 D9 SPL0 NINS",
        (
            "To double is to put up a second bet and take exactly one more card.",
            "Double 11 against all but an ace, 10 against 2 to 9, and 9 against 3 to 6.",
        ),
        (
            Example("6 6 5 K 9 2", "11 against a 6 is the best double there is."),
            Example("7 8 3 Q J", "Your 10 starts ahead of the dealer's 8."),
            Example("6 K 4 8 9", "10 is not ahead of a king, so it is only a hit."),
            Example("5 4 4 J 8 K", "9 is a double only against a weak card."),
            Example("7 9 2 9 3 7", "9 against a 9 is a hit, which leaves you free to hit again."),
        ),
    ),
    StopPlan(
        "soft-hands",
        "Soft hands",
        "S17 SPL0 NINS",
        (
            "A hand whose ace counts 11 is soft: one more card cannot bust it.",
            "Hit soft 17 or less, hit soft 18 against a 9, ten or ace, and double soft 13 to 18 "
            "against a 5 or 6.",
        ),
        (
            Example("A 8 6 K 3", "Soft 17 cannot bust, so it can try for more."),
            Example("A K 7 9 2", "18 sounds good, but it usually loses to a king."),
            Example("4 6 A Q 5 9", "A soft hand is a safe double against a 6."),
            Example("A 9 8 9", "Soft 19 is strong enough already."),
            Example("7 5 A J 2 8", "Even soft 18 doubles against a 5."),
        ),
    ),
    StopPlan(
        "splitting",
        "Splitting",
        "S17 NINS",
        (
            "A pair can be split into two hands, each with a bet of its own.",
            "Always split aces and 8s, never tens or 5s, and most others against a 2 to 6.",
        ),
        (
            Example("8 7 8 K J Q", "Two hands that start with an 8 do better than one 16."),
            Example("A 6 A 9 K 8 7", "Split aces get one card each, and that is often a ten."),
            Example("K 6 Q T 3", "20 wins nearly always. Keep it."),
            Example("5 6 5 J 9 8", "Two 5s make 10, which is a hand to double."),
            Example("7 5 7 Q K 9 J", "Against a weak card, two 7s do better than one 14."),
        ),
    ),
    StopPlan(
        "insurance",
        "Insurance",
        "S17",
        (
            "When the dealer shows an ace, you may bet that the hidden card is worth ten.",
            "That pays 2 to 1 but wins less than one time in three, so always say no.",
        ),
        (
            Example("K A Q 8", "A good hand does not make insurance a better bet."),
            Example("A A J 7", "Even money is insurance by another name."),
            Example("T A 9 K", "Sometimes the dealer has it, but not often enough."),
            Example("9 A 5 6 5", "An ace is strong, so 14 needs another card."),
            Example("T A 8 7", "Insurance is a bet on the dealer's card, not on yours."),
        ),
    ),
    StopPlan(
        "surrender",
        "Surrender",
        "S17 LS",
        (
            "To surrender is to give up the hand at once, and get half your bet back.",
            "Keep it for the very worst: 16 against a 9, ten or ace, and 15 against a ten.",
        ),
        (
            Example("T K 6 Q 9", "16 against a king loses more than three times in four."),
            Example("T Q 4 9 6", "14 is bad, but still worth more than half your bet."),
            Example("9 J 6 K 8", "15 against a ten is just bad enough to give up."),
            Example("T 7 6 K 4", "Against a 7, 16 is worth a hit."),
            Example("9 9 7 J K", "A 9 is the lowest card to surrender to."),
        ),
    ),
    StopPlan(
        "no-hole-card",
        "No hidden card",
        "european NINS",
        (
            "As in much of Europe, this dealer takes a second card only after you have played.",
            "A blackjack then takes doubles and splits too, so against a ten or an ace just hit "
            "your 11 and your 8s.",
        ),
        (
            Example("6 K 5 9 A", "A second bet would be lost to this blackjack too."),
            Example("8 Q 8 4 9 K J", "Splitting here risks two bets on a blackjack."),
            Example("7 6 4 J K 8", "A 6 cannot become a blackjack, so double as usual."),
            Example("8 A 8 3 7 K J", "Against an ace, keep to one bet."),
            Example("8 7 8 K Q J", "Against a 7 there is no such risk: split."),
        ),
    ),
    StopPlan(
        "six-to-five",
        "The table to avoid",
        "H17 6:5 NINS",
        (
            "A blackjack should pay 3 to 2, which is 15 on your 10, but this table pays 6 to 5.",
            "That about triples what the house takes, and no skill wins it back.",
        ),
        (
            Example("A 9 K 8", "That paid 12. A good table would have paid 15."),
            Example("8 5 3 K 9 7", "The right moves are the same as at any table."),
            Example("Q 7 A J", "Another 3 short, and a blackjack comes about every 21 hands."),
            Example("T J 5 8 4", "Good play costs you least, but cannot mend the table."),
            Example("9 3 4 K J 9", "Read the felt before you sit down."),
        ),
    ),
)


def stars(count: int) -> str:
    return "★" * count + "☆" * (MOST_STARS - count)


def how_it_goes(arranged: int, free: int) -> str:
    return (
        f"The first {arranged} hands are arranged to show this, and your decisions on them earn "
        f"up to {MOST_STARS} stars. Then {free} come from shuffled cards."
    )


def verdict(right: int, arranged: int, earned: int) -> str:
    played = f"You played {right} of the {arranged} arranged hands right"
    return f"{played}: {earned} of {MOST_STARS} stars."


THE_END = "That is the whole tour. You are ready for a casino table."
WELCOME = "The tour: eight short stops, each with one new idea and chips of its own."
ARRANGED, SHUFFLED = "It is arranged for the lesson.", "It is from shuffled cards."
