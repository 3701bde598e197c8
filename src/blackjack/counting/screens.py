"""Choosing a counting session, setting one up, and what it adds to the table."""

from blackjack.coach.analyses import count_work, table_work
from blackjack.counting import form, saved, summary_words, words
from blackjack.counting.hiding import tray_at
from blackjack.counting.session import CountingSession
from blackjack.counting.setup import FORM
from blackjack.counting.summary import summary_parts
from blackjack.engine.errors import BlackjackError
from blackjack.screens.actions import COUNT, MENU, ScreenAction, action, changes, shows
from blackjack.screens.lines import Line
from blackjack.screens.parts import Choices, Form, Offer, Paragraph, Part, Section, paragraphs
from blackjack.screens.screen import Screen, yes_or_no
from blackjack.table import rule_form
from blackjack.table.showing import AtTable, Outcome, at_table
from blackjack.table.visit import Visit


@shows
def sessions(visit: Visit) -> Screen | ScreenAction:
    if not (setups := saved.saved_setups(visit)):
        return action("counting.set_up")
    offers = [
        Offer(each.name, action("counting.start", name=each.name), str(n), about=about)
        for n, each in enumerate(setups, 1)
        if (about := words.in_brief(each.game))
    ]
    more = [
        Offer("Set up a new session", action("counting.set_up"), "n"),
        Offer("Change one", action("counting.choose", then="set_up"), "c", "quiet"),
        Offer("Forget one", action("counting.choose", then="ask_to_forget"), "f", "quiet"),
    ]
    parts: list[Part] = [Paragraph(form.ABOUT), Choices(offers, 0), Choices(more)]
    return Screen(form.TITLE, action("counting.sessions"), parts, back=COUNT)


@shows
def choose(visit: Visit, then: str) -> Screen:
    if then not in ("set_up", "ask_to_forget"):
        raise BlackjackError("A session can be changed, or forgotten.")
    offers = [
        Offer(each.name, action(f"counting.{then}", session=each.name), str(n))
        for n, each in enumerate(saved.saved_setups(visit), 1)
    ]
    here, back = action("counting.choose", then=then), action("counting.sessions")
    return Screen("Which session?", here, [Choices(offers)], back=back)


@shows
def set_up(visit: Visit, session: str = "", **typed: str) -> Screen:
    """The form for a new session, or for a saved one."""
    first = saved.setup_named(visit, session).as_typed() if session else FORM
    values = first | {"index_file": ""} | typed
    values["rules"], rules = rule_form.table_in(values)
    fields = form.fields(values)
    fields[1:1] = rule_form.rule_fields(rules, side_bets=False, group="The table's rules")
    here = action("counting.set_up", session=session)
    start = Offer("Start", action("counting.submit", session=session), "enter", "main")
    parts: list[Part] = [Paragraph(form.ABOUT), Form(fields, [start], here)]
    parts += rule_form.about_table(values["rules"], rules, visit.host.wait_for)
    back = action("counting.sessions") if saved.saved_setups(visit) else COUNT
    return Screen(f"Change {session}" if session else "A new session", here, parts, back=back)


@changes
def submit(visit: Visit, session: str = "", **typed: str) -> Screen:
    first = saved.setup_named(visit, session).as_typed() if session else {}
    fields = {name: text for name, text in typed.items() if name in form.LABELS}
    if own_plays := typed.get("index_file"):
        fields |= {"indices": form.FROM_FILE, "index_file": own_plays}
    return _begin(visit, first | fields, is_new=saved.is_renamed(first, fields))


@changes
def start(visit: Visit, **typed: str) -> Screen:
    """Go on with the session that these fields name or describe, or else begin it."""
    return _begin(visit, typed, is_new=False)


@shows
def ask_to_forget(visit: Visit, session: str) -> Screen:
    question = f"Forget {session}, with its chips and its record?"
    return yes_or_no(
        "", question, action("counting.forget", name=session), action("counting.sessions")
    )


@changes
def forget(visit: Visit, name: str) -> ScreenAction:
    saved.forget(visit, name)
    visit.games.pop(f"counting:{name}", None)
    return action("counting.sessions") if saved.saved_setups(visit) else COUNT


@changes
@at_table
def answer(at: AtTable, answer: str = "") -> Outcome:
    return _session(at).answer(answer)


@changes
@at_table
def peek(at: AtTable) -> Outcome:
    return at.said(Line(_session(at).count().text, "coach"))


@shows
@at_table
def tray(at: AtTable) -> Outcome:
    return at.said(Line(f"The discard tray: {tray_at(_session(at).table).in_words}."))


@changes
@at_table
def new_shoe(at: AtTable) -> Outcome:
    return _session(at).new_shoe()


@shows
@at_table
def summary(at: AtTable) -> Screen:
    at.wait_for_the_coach()
    session = _session(at)
    game = Section(
        "Your game", [*paragraphs([*words.system(session.setup.game), *session.reference])]
    )
    parts = [*summary_parts(session.summary()), game]
    return at.aside(session.title, at.place("counting.summary"), parts)


@shows
@at_table
def look_back(at: AtTable) -> Screen | ScreenAction:
    at.visit.games.pop(at.session.name)  # so that leaving does not say all this again
    if not (found := _session(at).summary()).is_begun:
        return MENU
    parts, on = summary_parts(found, with_keys=True), Offer("The menu", MENU, "enter", "main")
    return Screen(at.session.title, at.place("counting.look_back"), parts, offers=[on], back=MENU)


def _begin(visit: Visit, typed: dict[str, str], *, is_new: bool) -> Screen:
    game = saved.setup_for(visit, typed, is_new=is_new).game
    visit.host.wait_for(table_work(game.rules))
    visit.host.wait_for(count_work(game))
    session = saved.start(visit, typed, is_new=is_new)
    screen = AtTable(visit, visit.keep(session).name).screen(is_arrival=True)
    prospects, *plays = paragraphs(session.reference)
    screen.parts[1:1] = [Section("", [*plays], is_folded=True), prospects]
    return screen


def _session(at: AtTable) -> CountingSession:
    if not isinstance(at.session, CountingSession):
        raise BlackjackError(summary_words.ONLY_IN_A_SESSION)
    return at.session
