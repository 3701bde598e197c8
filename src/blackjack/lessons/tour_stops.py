"""The tour's stops: each one's table, its lesson, and the hands arranged to show it."""

from typing import NamedTuple

from blackjack.engine.cards import parse_cards
from blackjack.engine.hands import score

MOST_STARS = 3


class Example(NamedTuple):
    cards: str
    """Ranks in the order dealt: yours, the dealer's, yours, any hole card, then the draws."""
    note: str
    """Said when the hand is over, however it was played. So it speaks only of the deal."""

    @property
    def has_a_decision(self) -> bool:
        first, upcard, second, *_ = parse_cards(self.cards)
        return upcard.rank == "A" or score([first, second])[0] < 21


class StopPlan(NamedTuple):
    name: str
    """Progress is stored under it, so it never changes."""
    title: str
    rules: str
    lesson: tuple[str, str]
    examples: tuple[Example, ...]
    free_hands: int = 2
    """They follow the examples, from shuffled cards."""
    has_aces: bool = True
    """If not, the shuffled cards have none, as soft hands are yet to be taught."""
    is_guided: bool = False
    """Each move is explained before it is made."""


STOPS = (
    StopPlan(
        "first-hands",
        "Your first hands",
        "S17 ND SPL0 NINS",
        (
            "Your aim is to finish with a higher total than the dealer, without going over 21.",
            "Cards count their number, and a jack, a queen or a king counts 10.",
        ),
        (
            Example("K 7 Q J", "One of the dealer's cards stays hidden until you have played."),
            Example("5 8 3 9 Q 7", "You may hit as often as you like, until you reach 21 or more."),
            Example("T 9 5 J K", "Going over 21 is a bust. It loses, whatever the dealer holds."),
            Example("T 7 8 9 K", "The dealer must hit up to 16, and so can go bust as well."),
            Example("T 9 9 K 8", "Finishing level with the dealer is a push: nobody wins."),
            Example(
                "A 9 K 8",
                "An ace can count 11. With a card worth 10 it makes a blackjack, the best hand.",
            ),
        ),
        free_hands=0,
        has_aces=False,
        is_guided=True,
    ),
    StopPlan(
        "weak-cards",
        "The dealer's weak cards",
        "S17 ND SPL0 NINS",
        (
            "The dealer must draw to 17, so with a 2 to 6 showing the dealer often goes bust.",
            "Against those, stand on 13 or more, and on 12 against a 4, 5 or 6. "
            "Against a 7 or higher, hit until you have 17.",
        ),
        (
            Example("T 6 3 K 9 J", "Against a 6, let the dealer take the risk."),
            Example("T K 4 9 6", "A king is strong, so 14 needs another card."),
            Example("9 4 3 Q K 8", "A 4 is weak enough to stand on 12."),
            Example("T 7 6 J 9", "Hitting 16 against a 7 often busts, but standing loses more."),
            Example("8 2 4 Q 7 6", "A 2 is not weak enough to stand on 12. It takes 13."),
        ),
        has_aces=False,
    ),
    StopPlan(
        "doubling",
        "Doubling",
        "S17 D9 SPL0 NINS",
        (
            "To double is to put up a second bet and take exactly one more card.",
            "Double a total of 11 against all but an ace, 10 against 2 to 9, and 9 against 3 to 6.",
        ),
        (
            Example("6 6 5 K 9 2", "11 against a 6 is the best double there is."),
            Example("7 8 3 Q J", "Your 10 starts ahead of the dealer's 8."),
            Example("6 K 4 8 9", "10 is not ahead of a king, so it is only a hit."),
            Example("5 4 4 J 8 K", "9 is a double only against a weak card."),
            Example("7 9 2 9 3 7", "9 against a 9 is a hit, which leaves you free to hit again."),
        ),
        has_aces=False,
    ),
    StopPlan(
        "soft-hands",
        "Soft hands",
        "S17 SPL0 NINS",
        (
            "An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is soft: "
            "one more card cannot bust it.",
            "Double soft 13 to 18 against a 5 or 6. Never stand on soft 17 or less, "
            "nor on soft 18 against a 9, ten or ace.",
        ),
        (
            Example("A 8 6 K 3", "Soft 17 cannot bust, so it can try for more."),
            Example("A K 7 9 2", "18 sounds good, but it usually loses to a king."),
            Example("4 6 A Q 5 9", "Soft 15 cannot bust, and a 6 is weak: that is worth a double."),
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
            Example("A 6 A 9 K 8 7", "Split aces get one card each, and a ten would make 21."),
            Example("K 6 Q T 3", "20 against a 6 wins four times in five, so it is one to keep."),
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
            "That pays 2 to 1 but wins less than one time in three, so always say no. "
            "If you hold a blackjack, the same bet is called even money.",
        ),
        (
            Example("K A Q 8", "A good hand does not make insurance a better bet."),
            Example(
                "A A J 7",
                "Even money is a sure 10 in place of a likely 15. The 15 is worth more on average.",
            ),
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
            "Keep it for the very worst: 16 against a 9, ten or ace, and 15 against a ten. "
            "That is not for two 8s, or a soft hand.",
        ),
        (
            Example(
                "T K 6 Q 9", "Played on, 16 against a king loses over half your bet on average."
            ),
            Example("T Q 4 9 6", "14 is bad, but still worth more than half your bet."),
            Example("9 J 6 K 8", "15 against a ten is just bad enough to give up."),
            Example("T 7 6 K 4", "Against a 7, 16 is worth a hit."),
            Example("9 9 7 J K", "A 9 is the lowest card to surrender 16 to."),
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
            Example("6 K 5 9 A", "A king may become a blackjack, which would take a double too."),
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
            Example("8 5 3 K 9 7", "6 to 5 changes what a blackjack pays. It changes no move."),
            Example("Q 7 A J", "Another 3 short, and a blackjack comes about every 21 hands."),
            Example("T J 5 8 4", "Good play costs you least, but cannot mend the table."),
            Example(
                "9 3 4 K J 9",
                "The felt says what a blackjack pays. Read it before you sit.",
            ),
        ),
    ),
)


def how_it_goes(stop: StopPlan) -> str:
    earn = f"Your choices earn up to {MOST_STARS} stars"
    if not stop.free_hands:
        return f"These {len(stop.examples)} hands are arranged to show the game. {earn}."
    cards = "shuffled cards" if stop.has_aces else "shuffled cards, with no aces yet"
    return (
        f"{earn} on the first {len(stop.examples)} hands, which are arranged to show this. "
        f"Then {stop.free_hands} come from {cards}."
    )


def guidance(total: int) -> str:
    """For a hard hand against a 7 or higher."""
    hit, stand = "hit: take another card", "stand: keep what you have"
    if total <= 11:
        return f"No card can take your {total} over 21, so {hit}."
    if total <= 16:
        return f"The dealer will most likely beat {total}. It is a risk, but {hit}."
    return f"Most cards would take your {total} over 21, so {stand}."


def verdict(right: int, asked: int, later_slips: int) -> str:
    said = f"Of the {asked} arranged hands with a choice to make, you played {right} right."
    hands = "One shuffled hand" if later_slips == 1 else f"{later_slips} shuffled hands"
    return f"{said} {hands} had a mistake, which costs no star." if later_slips else said


def the_end(stops_left: int) -> str:
    if not stops_left:
        return "That is the whole tour."
    count = "One earlier stop is" if stops_left == 1 else f"{stops_left} earlier stops are"
    return f"That was the last stop. {count} still to play."


WELCOME = "Short stops, each with one new idea and chips of its own."
ARRANGED, SHUFFLED = "It is arranged for the lesson.", "It is from shuffled cards."
