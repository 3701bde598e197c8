"""The kinds of thing that a screen can show. A front end knows these, and draws each."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from blackjack.engine.cards import Card
from blackjack.engine.moves import Action as Move
from blackjack.screens.actions import ScreenAction
from blackjack.screens.lines import Line, Tone


@dataclass(frozen=True)
class Offer:
    """Something that the player may do."""

    label: str
    action: ScreenAction
    key: str = ""
    """One character, or "enter". Where a key is typed as a line, the label will do too."""
    style: Literal["main", "plain", "quiet", "move", "place"] = "plain"
    about: str = ""
    """A sentence to show under the label."""
    standing: str = ""
    """How far the player has got with it."""
    marks: list[tuple[str, bool]] = field(default_factory=list)
    """What it is made of, each with whether it is done. Stars have no names."""
    cards: list[str] = field(default_factory=list)
    """To draw beside it. An empty one parts the player's from the dealer's."""
    is_enabled: bool = True
    command: str = ""
    """The same, for a reader at the shell."""
    link: str = ""
    """A page of the host's own, to go to in place of the action."""


@dataclass(frozen=True)
class Paragraph:
    text: str
    tone: Tone = "plain"
    lead: str = ""
    """A few words to set off before it."""
    is_minor: bool = False
    kind: Literal["paragraph"] = "paragraph"


@dataclass(frozen=True)
class Facts:
    rows: list[tuple[str, str]]
    kind: Literal["facts"] = "facts"


@dataclass(frozen=True)
class Choices:
    offers: list[Offer]
    usual: int | None = None
    """The place of the one that Enter takes."""
    is_keypad: bool = False
    """Many short ones, side by side. They have no keys: a label may be typed."""
    kind: Literal["choices"] = "choices"


@dataclass(frozen=True)
class Square:
    text: str
    shade: str = ""
    """A move, such as "hit"; or "poor", "fair" or "good"."""
    meaning: str = ""


@dataclass(frozen=True)
class Grid:
    title: str
    columns: list[str]
    """The first is over the rows' labels."""
    rows: list[tuple[str, list[Square]]]
    current: tuple[int, int] | None = None
    """The row and the square to point out."""
    legend: list[Square] = field(default_factory=list)
    kind: Literal["grid"] = "grid"


@dataclass(frozen=True)
class Series:
    name: str
    points: list[tuple[float, float]]
    style: Literal["main", "faint", "good", "bad"] = "main"


@dataclass(frozen=True)
class Graph:
    title: str
    across: str
    """What is along the bottom, such as "round"."""
    series: list[Series]
    unit: str = ""
    is_from_zero: bool = False
    kind: Literal["graph"] = "graph"


@dataclass(frozen=True)
class Bars:
    """Amounts on either side of zero."""

    rows: list[tuple[str, float, str]]
    """Each one's name, its amount, and that as text."""
    kind: Literal["bars"] = "bars"


@dataclass(frozen=True)
class Cards:
    hands: list[tuple[str, list[str]]]
    """Each one's caption, and its cards, such as "Th"."""
    description: str
    """For a player who cannot see them."""
    is_small: bool = False
    kind: Literal["cards"] = "cards"


@dataclass(frozen=True)
class CardRun:
    """Cards that pass a turn at a time. The rest of the screen waits until they have."""

    turns: list[Cards]
    pace: float | None
    """Seconds a turn, from when the player takes `prompt`. None: the player turns each one."""
    prompt: str
    kind: Literal["card run"] = "card run"


@dataclass(frozen=True)
class Waiting:
    text: str
    share: float
    """Done so far, from 0 to 1."""
    kind: Literal["waiting"] = "waiting"


@dataclass(frozen=True)
class FormField:
    name: str
    label: str
    value: str
    choices: list[tuple[str, str]] = field(default_factory=list)
    """Each value, and its words. With none, it takes any text."""
    if_empty: str = ""
    hint: str = ""
    takes: Literal["text", "date", "file"] = "text"
    """A file's value is its text."""
    group: str = ""
    """The title of some fields that are folded away until they are wanted."""


@dataclass(frozen=True)
class Form:
    """An action is sent with every field's value."""

    fields: list[FormField]
    submit: list[Offer]
    """Enter takes the first."""
    on_change: ScreenAction | None = None
    """It is also given `changed`, the field's name. It brings this screen again, up to date."""
    is_brief: bool = False
    """Its fields can be asked one after another."""
    kind: Literal["form"] = "form"


@dataclass(frozen=True)
class DiscardTray:
    discarded: float
    """In decks."""
    decks: int
    description: str
    kind: Literal["tray"] = "tray"


@dataclass(frozen=True)
class Section:
    title: str
    parts: "list[Part]"
    is_folded: bool = False
    """Where a front end can fold it, it opens when it is wanted."""
    is_card: bool = False
    """One side of a card for a wallet: a front end that can print it does so at that size."""
    kind: Literal["section"] = "section"


Part = (
    Paragraph
    | Facts
    | Choices
    | Grid
    | Graph
    | Bars
    | Cards
    | CardRun
    | Waiting
    | Form
    | DiscardTray
    | Section
)


def paragraphs(lines: Iterable[Line | str]) -> list[Paragraph]:
    return [Paragraph(line) if isinstance(line, str) else Paragraph(*line) for line in lines]


def codes_of(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def counted_cards(counted: Sequence[tuple[Card, str]]) -> Cards:
    """Each with the count after it."""
    said = "; ".join(f"{card.name}, {count}" for card, count in counted)
    return Cards([(count, [card.code]) for card, count in counted], said, is_small=True)


def move_bars(values: Mapping[Move, float]) -> Bars:
    best_first = sorted(values.items(), key=lambda each: -each[1])
    return Bars([(move.capitalize(), value, f"{value:+.1%}") for move, value in best_first])
