"""The drills on offer, each with how far the player has got, and what they may ask first."""

from dataclasses import replace

from blackjack.engine.rules import Rules
from blackjack.practice import words
from blackjack.practice.choice import saved_games
from blackjack.practice.drills import DRILLS
from blackjack.practice.drills.countdown import WAYS
from blackjack.practice.kind import Topic
from blackjack.practice.learning import next_in_practice, progress_in
from blackjack.practice.plan import DrillPlan
from blackjack.screens.actions import action
from blackjack.screens.parts import FormField, Offer
from blackjack.strategy.counters_game import CountersGame
from blackjack.strategy.counting import SYSTEMS
from blackjack.table.rulebook import CASINO_PRESETS, table_title
from blackjack.table.visit import Visit


def offers(visit: Visit, common: dict[str, str], *, counting: bool) -> list[Offer]:
    """`common` has the table and the length, where the player has chosen them."""
    kinds = [kind for kind in DRILLS.values() if kind.is_for_counters == counting]
    listed = [(kind.name, topic) for kind in kinds for topic in kind.topics]
    return [_offer(visit, *each, common, str(key)) for key, each in enumerate(listed, 1)]


def suggested(visit: Visit, common: dict[str, str]) -> Offer | None:
    """The next step of practice, unless every one is passed."""
    table = Rules.parse(common["rules"]) if common["rules"] else None
    fields = next_in_practice(visit.store, visit.profile, table).drill
    for kind in DRILLS.values():
        for topic in kind.topics:
            if topic.fields_of(kind.name) == fields and not kind.is_for_counters:
                offer = _offer(visit, kind.name, topic._replace(asks=()), common, "n")
                label = f"Next step: {topic.label.lower()}"
                return replace(offer, label=label, style="main", cards=["6d", "Ts"])
    return None


def setting(visit: Visit, name: str) -> FormField:
    """A choice for a drill. Any other answer may be typed."""
    profile = visit.profile
    tables = {preset: table_title(Rules.parse(preset)) for preset in CASINO_PRESETS}
    others = [each for each in ("european", *tables) if Rules.parse(each) != profile.casino_rules]
    count = next(iter(saved_games(visit.store, profile).values()), CountersGame.of()).count.name
    counts = {each: each.title().replace("Ii", "II").replace("Ko", "KO") for each in SYSTEMS}
    paces = {"2": "Slow", "1": "Steady", "0.5": "Fast", "0.25": "Very fast"}
    decks = {"1": "One deck", "2": "Two decks", "6": "Six decks", "8": "Eight decks"}
    settings: dict[str, tuple[str, str, dict[str, str]]] = {
        "rules": ("At which table?", "", {"": "Your last one", **tables}),
        "length": (
            "How many questions?",
            "",
            {n: n or "Usual" for n in ("", "5", "10", "20", "50")},
        ),
        "against": ("Which other table?", others[0], {each: tables[each] for each in others}),
        "count": ("Which count?", count, counts | {count: counts.get(count, count)}),
        "pace": ("How many seconds a card?", "1", paces),
        "decks": ("How many decks?", "1", decks),
        "way": (
            "How are the cards turned?",
            "singles",
            {w: words.idea(s) for w, s in WAYS.items()},
        ),
        "ramp": (words.WHICH_BETS, "", {}),
    }
    question, usual, choices = settings[name]
    return FormField(name, question, usual, [*choices.items()])


def _offer(visit: Visit, drill: str, topic: Topic, common: dict[str, str], key: str) -> Offer:
    fields, profile = common | topic.fields_of(drill), visit.profile
    does = action("practice.start", **fields)
    if topic.asks:
        does = action("practice.ask_first", topic=topic.label, **fields)
    table = (
        DrillPlan(rules=profile.casino_rules).given(rules=common["rules"], only=topic.only).rules
    )
    progress = progress_in(visit.store, profile, topic.ideas, table)
    marks = [(words.idea(idea.name), not progress.to_go(idea)) for idea in progress.ideas]
    standing = words.ideas_learned(sum(done for _, done in marks), len(marks)) if marks else ""
    return Offer(topic.label, does, key, about=topic.about, standing=standing, marks=marks)
