"""A game as a screen: its felt, what is asked, and what is on offer."""

from collections.abc import Callable, Sequence
from functools import wraps

from blackjack.engine.money import money
from blackjack.screens.actions import LEAVE, MENU, ScreenAction, action, call_with
from blackjack.screens.felt import Felt, Step
from blackjack.screens.lines import Line
from blackjack.screens.parts import Offer, Paragraph, Part, Section, paragraphs
from blackjack.screens.screen import Prompt, Screen
from blackjack.storage.errors import StaleError
from blackjack.table import narration, prompts, scores, side_bets
from blackjack.table.asking import Asking
from blackjack.table.visit import Visit

Outcome = list[Step] | Screen | ScreenAction | None


class AtTable:
    """`since` is the number of rounds that the player had on sitting down."""

    def __init__(self, visit: Visit, game: str = "", since: str = "", count: str = "") -> None:
        self.visit, self.session = visit, visit.game(game)
        self.since, self.shows_count = since or str(self.session.profile.rounds), bool(count)
        self.has_hinted = False

    def place(self, name: str, **fields: object) -> ScreenAction:
        """An action at this table, however the game then stands."""
        count = "on" if self.shows_count else ""
        return action(name, game=self.session.name, since=self.since, count=count, **fields)

    def act(self, name: str, **fields: object) -> ScreenAction:
        """One that answers what is in view."""
        return self.place(name, revision=self.session.revision, **fields)

    def wait_for_the_coach(self) -> None:
        for work in self.session.analyses:
            self.visit.host.wait_for(work)

    def said(self, line: Line) -> list[Step]:
        return [Step(None, self.session.table, line)]

    def aside(self, title: str, address: ScreenAction, parts: Sequence[Part]) -> Screen:
        return Screen(title, address, [*parts], back=self.place("table.show"), layout="aside")

    def screen(self, steps: Sequence[Step] = (), *, is_arrival: bool = False) -> Screen:
        session, asking, visit = self.session, self.session.asking, self.visit
        for work in session.analyses:
            visit.host.begin(work)
        felt = Felt(
            session.table,
            session.you,
            session.profile.name,
            session.match,
            session.subtitle,
            session.purse,
            asking.player,
            session.insurance_settled,
            [*steps],
            is_arrival,
            session.notice,
            session.has_tray,
            session.count().text if self.shows_count and session.has_count else "",
            side_bets=dict(asking.usual_side),
            pace=session.pace,
            is_animated=session.profile.animations,
        )
        prompt, answers = self._asked(asking)
        is_done = bool(visit.most_rounds and session.rounds_played >= visit.most_rounds)
        return Screen(
            session.title,
            self.place("table.show"),
            self.briefing() if is_arrival else [],
            felt,
            prompt,
            [*answers, *self._tools(asking)],
            self._way_out,
            then=LEAVE if is_done else None,
            is_a_pause=asking.kind in ("next", "next table"),
        )

    @property
    def _way_out(self) -> ScreenAction:
        return self.place(self.session.way_out) if self.session.way_out else MENU

    def briefing(self) -> list[Part]:
        """The section has what a felt shows by itself, and what its controls make plain."""
        session, table, rules = self.session, self.session.table, self.session.rules
        more = [prompts.seated(table.bankrolls, session.you)] if len(table.bankrolls) > 1 else []
        if rules.has_bets and session.takes_bets:
            more += [prompts.BETTING]
            more += [f"{bet.name}: {side_bets.explained(bet, rules)}" for bet in rules.side_bets]
            more += [side_bets.HOW_TO_TYPE.format(name=bet.name) for bet in rules.side_bets[:1]]
        if rules.has_bets:
            own = f"{session.purse}: {money(table.bankroll)}."
            more.append(own if session.you else scores.chips(table))
        elif session.match.is_begun and not session.match.is_over:
            more.append(f"Score: {scores.score(session.match, session.you, session.profile.name)}.")
        resuming = [Paragraph(prompts.RESUMING)] if session.in_round else []
        return [Section("", [*paragraphs(more)], True), *resuming, *paragraphs(session.briefing)]

    def _asked(self, asking: Asking) -> tuple[Prompt, list[Offer]]:
        session, text, deal = self.session, asking.text, self.act("table.deal")
        plain, stop = Prompt(text, about=asking.about), self._leaving
        if own := session.own_prompt(self.act):
            return own
        match asking.kind:
            case "move":
                play, table = self.act("table.play"), session.table
                moves = [
                    Offer(narration.move_label(move, table), play.given(answer=move), key, "move")
                    for move in asking.moves
                    if (key := prompts.MOVE_KEYS[move])
                ]
                return Prompt(text, play, about=asking.about), moves
            case "bet":
                check = self.place("table.check_bet")
                return Prompt(text, deal, "bet", asking.usual_bet, check, asking.about), []
            case "deal":
                label = "New match" if session.notice else "Deal"
                again = Prompt(text, self.act("table.deal_or_leave"), about=asking.about)
                return again, [Offer(label, deal, "enter", "main")]
            case "next":
                return Prompt("", about=asking.about), [Offer(text, deal, "enter", "main")]
            case "chips":
                take = Offer("Take new chips", self.act("table.take_chips"), "y", "main")
                return plain, [
                    take,
                    Offer("No", stop if session.you else deal.given(answer=0), "n"),
                ]
        return plain, [Offer("Choose another table", action("casino.tables"), "enter", "main")]

    @property
    def _leaving(self) -> ScreenAction:
        return LEAVE if "leaving" in self.visit.host.abilities else self._way_out

    def _tools(self, asking: Asking) -> list[Offer]:
        session, tools = self.session, []
        has_keyboard = "keyboard" in self.visit.host.abilities
        if session.has_hints:
            has_figures = self.has_hinted or (not session.in_round and session.last_correction)
            label, name = ("Figures", "table.figures") if has_figures else ("Hint", "table.hint")
            is_on = session.coach_mode != "off" and bool(session.in_round or has_figures)
            tools.append(Offer(label, self.act(name), "?", "quiet", is_enabled=is_on))
        if session.has_coach_modes:
            tools.append(tool(f"Coach: {session.coach_mode}", self.act("table.coach"), "c"))
        if session.has_count:
            tools.append(tool("Count", self.act("table.switch_count"), "k"))
        if session.has_hints:
            tools.append(tool("Chart", self.place("table.chart"), "t"))
        tools += [
            *session.own_tools(self.act, has_keyboard=has_keyboard),
            tool("Rules", self.place("table.rules"), "i"),
        ]
        if has_keyboard:
            tools.append(tool("Animation", self.act("table.switch_animations"), "a"))
        tools.append(tool("Menu", self._way_out, "m"))
        return [*tools, *([tool("Quit", LEAVE, "q")] if self._leaving == LEAVE else [])]


def tool(label: str, does: ScreenAction, key: str) -> Offer:
    return Offer(label, does, key, "quiet")


def at_table(function: Callable[..., Outcome]) -> Callable[..., Screen | ScreenAction]:
    """For an action's function that takes an `AtTable`, and may return just the steps to show.

    If the game has moved on since the action was offered, the function is not called.
    """

    @wraps(function, assigned=("__name__", "__module__", "__doc__"))
    def run(
        visit: Visit,
        /,
        game: str = "",
        since: str = "",
        count: str = "",
        revision: str | None = None,
        **fields: str,
    ) -> Screen | ScreenAction:
        at = AtTable(visit, game, since, count)
        try:
            if revision not in (None, at.session.revision):
                raise StaleError
            outcome = call_with(function, at, fields)
        except StaleError as error:
            visit.tell(Line(str(error), "bad"))
            return at.screen(is_arrival=True)
        return outcome if isinstance(outcome, Screen | ScreenAction) else at.screen(outcome or [])

    del run.__wrapped__  # its own signature is the one that an action's fields must fit
    return run


def arrive(visit: Visit, game: str) -> Screen:
    """A table with no bets deals at once."""
    at = AtTable(visit, game)
    if at.session.asking.kind != "deal" or at.session.notice:
        return at.screen(is_arrival=True)
    at.wait_for_the_coach()
    briefing = at.briefing()
    screen = at.screen(at.session.deal(), is_arrival=True)
    screen.parts = briefing  # as things stood before the deal
    return screen
