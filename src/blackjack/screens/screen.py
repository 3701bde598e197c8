"""A screen: what to show, and what is on offer."""

from dataclasses import dataclass, field
from typing import Literal

from blackjack.screens.actions import ScreenAction
from blackjack.screens.felt import Felt
from blackjack.screens.parts import Offer, Paragraph, Part


@dataclass(frozen=True)
class Prompt:
    """What the player is asked. Anything typed that is no offer's key goes to `action`."""

    text: str
    action: ScreenAction | None = None
    """It is given `answer`."""
    takes: Literal["key", "text", "number", "bet"] = "key"
    usual: str = ""
    """What Enter alone answers."""
    check: ScreenAction | None = None
    """For a bet, given `answer`: it deals nothing, and brings `placed` and any complaint."""
    about: str = ""
    """It stays the same for as long as the same thing is asked."""


@dataclass
class Screen:
    title: str
    address: ScreenAction
    """It shows this screen again, as things then stand."""
    parts: list[Part] = field(default_factory=list)
    felt: Felt | None = None
    prompt: Prompt | None = None
    offers: list[Offer] = field(default_factory=list)
    """Those that are not among the parts: the answers to the prompt, and the tools."""
    back: ScreenAction | None = None
    news: list[Paragraph] = field(default_factory=list)
    """What came of the action that led here."""
    layout: Literal["page", "front", "stage", "aside", "last"] = "page"
    """The front is the menu. A stage has one question. An aside is shown over the screen before
    it, which comes back as it was. After the last, the program ends."""
    then: ScreenAction | None = None
    """To do unasked, once this has been seen."""
    is_a_pause: bool = False
    """It is only there to be read. Where text stays in view, its first offer is taken at once."""


def yes_or_no(
    reason: str,
    question: str,
    yes: ScreenAction,
    no: ScreenAction,
    address: ScreenAction | None = None,
) -> Screen:
    """`address` is where a reload leads, if `no` is not a screen to show."""
    return Screen(
        "",
        address or no,
        [Paragraph(reason)] if reason else [],
        prompt=Prompt(question),
        offers=[Offer("Yes", yes, "y"), Offer("No", no, "n")],
        back=no,
        layout="stage",
    )
