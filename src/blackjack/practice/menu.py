"""The drills on offer, for every front end, each with how far the player has got."""

from typing import NamedTuple

from blackjack.casino.usual_table import UsualTable
from blackjack.engine.rules import Rules
from blackjack.practice import words
from blackjack.practice.choice import saved_games
from blackjack.practice.ideas import Progress
from blackjack.practice.learning import next_in_practice, progress_in
from blackjack.practice.plan import MOST_DECKS, DrillPlan
from blackjack.strategy.counters_game import CountersGame
from blackjack.strategy.counting import SYSTEMS
from blackjack.table.rulebook import CASINO_PRESETS, table_title


class Offer(NamedTuple):
    label: str
    about: str
    fields: dict[str, str]
    """As `plan_for` takes them."""
    asks: tuple[str, ...] = ()
    """The fields to ask for before it starts."""
    ideas: tuple[tuple[str, bool], ...] = ()
    """Each one's name, and whether it is learned."""
    made_of: str = "ideas"

    @property
    def is_counting(self) -> bool:
        return "drill" in self.fields

    @property
    def standing(self) -> str:
        learned = sum(is_learned for _, is_learned in self.ideas)
        return words.ideas_learned(learned, len(self.ideas), self.made_of) if self.ideas else ""


class DrillSetting(NamedTuple):
    question: str
    usual: str
    choices: dict[str, str]
    """Labels, by the value as it is typed. With none, it takes any text."""


_OFFERS = (
    Offer("Basic strategy", "Hands of every kind, mixed.", {}),
    Offer("Hard hands", "Totals with no ace counted as 11.", {"only": "hard"}),
    Offer("Soft hands", "Totals with an ace counted as 11.", {"only": "soft"}),
    Offer("Pairs", "When to split, and when not to.", {"only": "pairs"}),
    Offer("Surrender", "When to give up half your bet.", {"only": "surrender"}),
    Offer(
        "Where another table differs",
        "The hands that you would play another way there.",
        {"against": "european"},
        ("against",),
    ),
    Offer(
        "Running count",
        "Add up the cards as they pass.",
        {"drill": "running-count"},
        ("count", "pace"),
    ),
    Offer(
        "Countdown",
        "A whole deck or shoe, against the clock.",
        {"drill": "countdown"},
        ("count", "decks", "way"),
    ),
    Offer("Decks left", "Judge them by eye, from the discard tray.", {"drill": "decks-left"}),
    Offer("True count", "Allow for the decks that are left.", {"drill": "true-count"}),
    Offer("Bets", "How much to bet at each count.", {"drill": "bets"}, ("count", "ramp")),
    Offer("Index plays", "The moves that change with the count.", {"drill": "indices"}, ("count",)),
)


COUNTING_KEY = "c"
_SHORTCUTS = {"7": "running-count", "8": "true-count", "9": "indices"}  # keys that players know


class KeyedMenu(NamedTuple):
    """The drills by key, for a terminal. Those for counting have a list of their own."""

    first: dict[str, Offer]
    counting: dict[str, Offer]
    shortcuts: dict[str, Offer]
    """Keys that the first list takes, and does not show."""


def keyed_menu(session: UsualTable) -> KeyedMenu:
    every = offers(session)
    counting = [offer for offer in every if offer.is_counting]
    learned = tuple((each.label, all(known for _, known in each.ideas)) for each in counting)
    group = Offer(words.COUNTING, words.ABOUT_COUNTING, {}, ideas=learned, made_of="drills")
    by_drill = {offer.fields["drill"]: offer for offer in counting}
    return KeyedMenu(
        _numbered([offer for offer in every if not offer.is_counting]) | {COUNTING_KEY: group},
        _numbered(counting),
        {key: by_drill[drill] for key, drill in _SHORTCUTS.items()},
    )


def _numbered(listed: list[Offer]) -> dict[str, Offer]:
    return {str(key): offer for key, offer in enumerate(listed, 1)}


def offers(session: UsualTable) -> list[Offer]:
    return [_for_player(offer, session) for offer in _OFFERS]


def suggested(session: UsualTable) -> Offer | None:
    """The next step of practice, unless every one is passed."""
    fields = next_in_practice(session.store, session.profile).drill
    offer = next((offer for offer in _OFFERS if offer.fields == fields), None)
    if offer is None:
        return None
    return _for_player(offer, session)._replace(label=f"Next step: {offer.label.lower()}", asks=())


def _for_player(offer: Offer, session: UsualTable) -> Offer:
    if "against" in offer.fields:
        return offer._replace(fields={"against": settings(session)["against"].usual})
    if not offer.fields:  # its ideas are those of the next three
        return offer
    plan = DrillPlan(rules=session.casino_table).given(**offer.fields)
    return offer._replace(
        ideas=checklist(progress_in(session.store, session.profile, plan.topic, plan.rules))
    )


def checklist(progress: Progress) -> tuple[tuple[str, bool], ...]:
    return tuple((words.idea(idea.name), not progress.to_go(idea)) for idea in progress.ideas)


def settings(session: UsualTable) -> dict[str, DrillSetting]:
    tables = {name: table_title(Rules.parse(name)) for name in CASINO_PRESETS}
    others = {
        name: tables[name]
        for name in ("european", *tables)
        if Rules.parse(name) != session.casino_table
    }
    counts = {name: name.title().replace("Ii", "II").replace("Ko", "KO") for name in SYSTEMS}
    count = next(
        iter(saved_games(session.store, session.profile).values()), CountersGame.of()
    ).count.name
    paces = {"2": "Slow", "1": "Steady", "0.5": "Fast", "0.25": "Very fast"}
    decks = {"1": "One deck", "2": "Two decks", "6": "Six decks", "8": "Eight decks"}
    ways = {way: words.idea(label) for way, label in words.WAYS.items()}
    lengths = {"": "Usual", "5": "5", "10": "10", "20": "20", "50": "50"}
    return {
        "rules": DrillSetting("At which table?", "", {"": "Your last one", **tables}),
        "against": DrillSetting("Which other table?", next(iter(others)), others),
        "count": DrillSetting("Which count?", count, counts | {count: counts.get(count, count)}),
        "pace": DrillSetting("How fast?", "1", paces),
        "decks": DrillSetting("How many decks?", "1", decks),
        "way": DrillSetting("How are the cards turned?", "singles", ways),
        "ramp": DrillSetting(words.WHICH_BETS, "", {}),
        "length": DrillSetting("How many questions?", "", lengths),
    }


def typed_question(session: UsualTable, field: str) -> tuple[str, str]:
    """A question and its usual answer, for a front end at which the answer is typed."""
    question, usual, choices = settings(session)[field]
    if field == "pace":
        return "How many seconds a card?", usual
    if field == "decks":
        return f"{question} (1 to {MOST_DECKS})", usual
    return f"{question} ({', '.join(choices)})" if choices else question, usual


def with_answer(fields: dict[str, str], field: str, text: str) -> dict[str, str]:
    """Refuses what the drill would."""
    DrillPlan().given(**(fields := fields | {field: text}))
    return fields
