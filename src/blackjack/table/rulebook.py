"""A table's rules in sentences, and the tables on offer."""

from decimal import Decimal

from blackjack.engine.bets import MOST_BOXES
from blackjack.engine.match import WINS_NEEDED
from blackjack.engine.money import money, plain
from blackjack.engine.rule_words import DOUBLING_RANGES, PRESETS
from blackjack.engine.rules import Rules, word_for
from blackjack.table import side_bets, variant_words

CASINO_PRESETS = tuple(name for name in PRESETS if name != "classic")
PARTY_PRESETS = ("classic", *CASINO_PRESETS)
OWN_TABLE = "Your own table"
_TITLES = {
    "classic": "The classic game",
    "atlantic-city": "Atlantic City",
    "single-deck": "Single deck",
    "side-bets": "Side-bet table",
    "six-to-five": "Six to five",
    "double-deck": "Double deck",
    "spanish": "Spanish 21",
    "free-bet": "Free Bet",
}
_NUMBERS = "one two three four five six seven eight".split()
_TAKEN = {
    "all": "every bet, doubles and splits too",
    "opening bet": "your first bet only: what you added to double or split comes back, even if "
    "the hand went bust",
    "opening and bust bets": "one bet from each hand, and all of a hand that went bust: what you "
    "added to double comes back",
}
_PRESET_NAMES = {Rules.parse(name): name for name in PRESETS}


def table_name(rules: Rules) -> str:
    return _PRESET_NAMES.get(rules, "your own table")


def short_form(rules: Rules) -> str:
    """The fewest words that give these rules: a preset, and what differs from it."""
    words = str(rules).split()
    # Alone, limits of 9-11 would be read as the doubling rule.
    needed = word_for("double_on", rules) if DOUBLING_RANGES.keys() & {*words} else None
    forms = (
        [name, *(w for w in words if w == needed or w not in str(preset).split())]
        for preset, name in _PRESET_NAMES.items()
        if {*preset.side_bets} <= {*rules.side_bets}  # no word takes a side bet away
        and {*variant_words.tellings(preset)} <= {*variant_words.tellings(rules)}
    )
    shortest: list[str] = min(forms, key=len)
    return " ".join(shortest)


def table_title(rules: Rules) -> str:
    name = _PRESET_NAMES.get(rules)
    return _TITLES.get(name, name.capitalize()) if name else OWN_TABLE


def blurb(rules: Rules) -> str:
    """What sets a table apart, in a few words."""
    if rules == Rules():
        return "one deck, hit or stand, first to ten"
    parts = [
        _decks(rules),
        "the dealer stands on every 17" if not rules.dealer_hits_soft_17 else "",
        *_unusual(rules),
        "3 to 2, which is rare" if rules.packs == 1 and rules.natural_pays > Decimal("1.4") else "",
        "few doubles" if rules.double_on in ("9-11", "10-11") else "",
        f"blackjack pays {_pays(rules)}"
        if rules.has_bets and rules.natural_pays != Decimal("1.5")
        else "",
    ]
    said = [part for part in parts if part]
    return ", ".join(said if said[1:] else [*said, "the usual casino rules"])


def in_brief(rules: Rules, rounds: int | None = None) -> str:
    """A line for the top of the table. With `rounds`, a match ends after so many."""
    decks = _decks(rules).capitalize()
    if not rules.bet_limits:
        only_two_moves = rules.double_on == "none" and not (rules.max_splits or rules.surrender)
        charlie = f" {_many_cards(rules).capitalize()} win." if rules.charlie else ""
        moves = "Hit or stand" if only_two_moves else "No bets"
        return f"{decks}. {moves}.{charlie} {_aim(rounds) if rounds else 'First to ten wins'}."
    extras = [f" {each.capitalize()}." for each in _unusual(rules)]
    bets = f"Bets {_limits(rules.bet_limits)}."
    return f"{decks}. Blackjack pays {_pays(rules)}. {bets}{''.join(extras)}"


def fitted(brief: str, rules: Rules, width: int) -> str:
    """What a player takes for granted, or reads in the prompt, makes way for the unusual rules."""
    bets = f" Bets {_limits(rules.bet_limits)}." if rules.bet_limits else ""
    for sentence in (bets, " Blackjack pays 3 to 2."):
        if len(brief) > width:
            brief = brief.replace(sentence, "")
    return brief


def _unusual(rules: Rules) -> list[str]:
    parts = {
        "surrender" if rules.early_surrender == "never" else "early surrender": rules.surrender,
        "no hidden card": not rules.has_hole_card,
        f"{_many_cards(rules)} win": rules.charlie,
        "side bets": rules.side_bets,
    }
    return variant_words.headlines(rules) + [part for part, applies in parts.items() if applies]


def _many_cards(rules: Rules) -> str:
    return f"{_NUMBERS[rules.charlie - 1]} cards" if rules.charlie else ""


def charlie_name(rules: Rules) -> str:
    return f"{_many_cards(rules).replace(' cards', '-card').capitalize()} Charlie"


def in_codes(rules: Rules) -> str:
    return f"In the short form that casinos and books use: {rules}"


def felt_text(rules: Rules, rounds: int | None = None) -> str:
    """What is printed on the felt."""
    dealer = "Dealer hits soft 17" if rules.dealer_hits_soft_17 else "Dealer stands on 17"
    if rules.twenty_one_wins or rules.push_22:
        special = ["21 always wins"] * rules.twenty_one_wins + ["Dealer's 22 ties"] * rules.push_22
        return " - ".join([f"Blackjack pays {_pays(rules)}", *special])
    if rules.has_bets:
        return f"Blackjack pays {_pays(rules)} - {dealer}"
    return f"{_aim(rounds) if rounds else f'First to {WINS_NEEDED}'} - {dealer}"


def _aim(rounds: int) -> str:
    return "One round decides" if rounds == 1 else f"Most wins in {rounds} rounds"


def _pays(rules: Rules) -> str:
    return word_for("natural_pays", rules).replace(":", " to ")


def _limits(limits: tuple[Decimal, Decimal]) -> str:
    return " to ".join(dict.fromkeys(map(money, limits)))


def rules_page(rules: Rules) -> list[tuple[str, str]]:
    """Headings, each with its paragraph."""
    sections = {
        "The aim": "Finish closer to 21 than the dealer, without going over. "
        "Go over, and you are bust: you lose at once.",
        "Counting": "2 to 10 count as they say, and a jack, queen or king counts 10. An ace counts "
        "11 unless that would bust you, and then 1. A total with an ace as 11 is called soft.",
        "Your turn": "Hit to take a card, or stand to stop. A hand of 21 stands by itself.",
        "The dealer": _dealer(rules),
        "Blackjack": _natural(rules),
        "Double": _double(rules),
        "Split": _split(rules),
        "Surrender": _surrender(rules),
        "Insurance": _insurance(rules),
        charlie_name(rules): _charlie(rules),
        **{name.capitalize(): text for name, text in variant_words.tellings(rules)},
        **{f"Side bet: {bet.name}": side_bets.explained(bet, rules) for bet in rules.side_bets},
        "The cards": _shoe(rules),
        "Bets" if rules.has_bets else "The match": _stakes(rules),
    }
    return [(heading, text) for heading, text in sections.items() if text]


def _decks(rules: Rules) -> str:
    return "one deck" if rules.packs == 1 else f"{_NUMBERS[rules.packs - 1]} decks"


def _dealer(rules: Rules) -> str:
    draws = (
        "The dealer draws to 17, whether ahead or behind, and "
        f"{'hits' if rules.dealer_hits_soft_17 else 'stands on'} a soft 17. Equal totals are a tie."
    )
    if rules.has_hole_card:
        return (
            "One of the dealer's two cards stays face down until you finish. Under an ace or a "
            f"ten the dealer peeks at it, and a blackjack ends the round. {draws}"
        )
    return (
        "The dealer takes a second card only after you finish. A dealer's blackjack then takes "
        f"{_TAKEN[rules.natural_takes]}. {draws}"
    )


def _natural(rules: Rules) -> str:
    pays = f" It pays {_pays(rules)}." if rules.has_bets else ""
    return (
        "An ace and a ten-value as your first two cards is a blackjack. "
        f"It beats any other 21{'' if rules.twenty_one_wins else ', and two of them tie'}.{pays}"
    )


def _double(rules: Rules) -> str:
    if rules.double_on == "none":
        return ""
    hands = "any first two cards" if rules.double_on == "any" else f"a hard {rules.double_on}"
    after = f" You may{'' if rules.double_after_split else ' not'} double after a split."
    return (
        f"On {hands}, you may double your bet and take exactly one more card."
        f"{after if rules.max_splits else ''}"
    )


def _split(rules: Rules) -> str:
    if not rules.max_splits:
        return ""
    draw = "may be hit but never doubled" if rules.hit_split_aces else "take one card each"
    draw = "may be hit or doubled" if rules.double_split_aces else draw
    again = "may" if rules.resplit_aces and rules.max_splits > 1 else "may not"
    return (
        "Two cards of equal value may be split into two hands, for a second bet, up to "
        f"{rules.max_splits + 1} hands in all. Split aces {draw}, and {again} be split again. "
        "21 after a split is not a blackjack."
    )


def _surrender(rules: Rules) -> str:
    catch = {
        "never": "" if rules.peek else ", unless the dealer goes on to make blackjack",
        "always": ", even if the dealer goes on to make blackjack",
        "not against an ace": ", even if the dealer goes on to make blackjack. It is not offered "
        "against an ace",
    }[rules.early_surrender]
    text = f"As your first move, you may give up the hand and take half your bet back{catch}."
    return text if rules.surrender else ""


def _insurance(rules: Rules) -> str:
    text = (
        "When the dealer shows an ace, you may put up half your bet again, as a bet that the "
        "dealer has blackjack. It pays 2 to 1."
    )
    return text if rules.insurance else ""


def _charlie(rules: Rules) -> str:
    text = (
        f"A hand of {_many_cards(rules)} that is not bust stops there and wins, whatever its "
        "total. Only a dealer's blackjack beats it."
    )
    return text if rules.charlie else ""


def _shoe(rules: Rules) -> str:
    when = f"once {plain(rules.penetration)}% is dealt" if rules.penetration else "every round"
    return f"{_decks(rules).capitalize()}, shuffled {when}."


def _stakes(rules: Rules) -> str:
    if not rules.bet_limits:
        return (
            "A win scores for you, a loss for the dealer, and a tie for nobody. "
            f"The first to {WINS_NEEDED} takes the match."
        )
    if len({*rules.bet_limits}) == 1:
        return f"The bet is {_limits(rules.bet_limits)}. It is all play money."
    return (
        f"Bet {_limits(rules.bet_limits)}, in steps of 0.50, on each of up to {MOST_BOXES} hands. "
        "A win pays as much as you bet, and a tie returns your bet. It is all play money."
    )
