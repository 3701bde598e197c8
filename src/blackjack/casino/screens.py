"""Choosing a table, making one, and sitting down: alone, or with friends at one keyboard."""

from dataclasses import replace

from blackjack.casino import own_tables
from blackjack.casino.farewell import farewell
from blackjack.casino.party import Party, party_of, read_guests, saved_gatherings, usual_guests
from blackjack.casino.usual_table import UsualTable
from blackjack.coach.analyses import table_work
from blackjack.engine.errors import BlackjackError
from blackjack.engine.rules import Rules
from blackjack.engine.spellings import notes_on
from blackjack.screens.actions import MENU, PLAY, ScreenAction, action, changes, shows
from blackjack.screens.parts import Choices, Form, FormField, Offer, Paragraph, Part, Section
from blackjack.screens.screen import Prompt, Screen, yes_or_no
from blackjack.screens.typed_numbers import parse_whole
from blackjack.table import rule_form
from blackjack.table.computers import MOST_OTHERS, read_others
from blackjack.table.rulebook import CASINO_PRESETS, PARTY_PRESETS, blurb, short_form
from blackjack.table.session import Setting
from blackjack.table.showing import AtTable, Outcome, arrive, at_table
from blackjack.table.visit import Visit

_OWN_RULES = "Or write your own rules, such as: 2 decks, late surrender, 10-200"


def usual_table(visit: Visit) -> UsualTable:
    session = visit.game()
    assert isinstance(session, UsualTable)
    return session


@shows
def tables(visit: Visit, others: str = "", guests: str = "") -> Screen:
    usual = _usual_setting(visit, guests)
    others = others or str(usual.others)
    here = {"others": others, "guests": guests}
    offered = own_tables.tables_on_offer(visit, PARTY_PRESETS if guests else CASINO_PRESETS)
    if (last := own_tables.offer_of(usual.rules, offered)) not in offered:
        offered.append(last)
    listed = [
        Offer(title, action("casino.sit", rules=rules, **here), str(n), about=_about(rules))
        for n, (title, rules) in enumerate(offered, 1)
    ]
    place = offered.index(last)
    if visit.profile.casino_table and not guests:
        listed[place] = replace(listed[place], standing="Your last table")
    company = f"Computer players: {read_others(others) or 'none'}"
    more = [
        Offer(company, action("casino.company", **here), "o"),
        Offer(
            "Make one for yourself",
            action("casino.make", rules=short_form(usual.rules), **here),
            "f",
        ),
    ]
    return Screen(
        "Which table?",
        action("casino.tables", **here),
        [Choices(listed, place), Choices(more)],
        prompt=Prompt(_OWN_RULES, action("casino.sit_as_typed", **here), "text"),
        back=PLAY,
    )


@shows
def company(visit: Visit, others: str, guests: str = "") -> Screen:
    back = action("casino.tables", others=others, guests=guests)
    numbers = "None One Two Three Four Five Six".split()
    offers = [Offer(numbers[n], back.given(others=n), str(n)) for n in range(MOST_OTHERS + 1)]
    here = action("casino.company", others=others, guests=guests)
    return Screen(
        "How many computer players?", here, [Choices(offers, read_others(others))], back=back
    )


@changes
def sit_as_typed(visit: Visit, answer: str, others: str = "", guests: str = "") -> Screen:
    """A table's name, or some rules."""
    if answer.isdecimal():
        raise BlackjackError("Please choose a table from the list, or write some rules.")
    offered = own_tables.tables_on_offer(visit, PARTY_PRESETS)
    known = {title.lower(): str(rules) for title, rules in offered}
    return sit(visit, known.get(answer.strip().lower(), answer), others, guests)


@changes
def sit(visit: Visit, rules: str, others: str = "", guests: str = "") -> Screen:
    setting = Setting(Rules.parse(rules), read_others(others) if others else visit.others or 0)
    visit.host.wait_for(table_work(setting.rules))
    if guests:
        party = party_of(visit, guests.splitlines(), setting)
        name = visit.keep(party).name
    else:
        usual_table(visit).head_for(setting)
        name = ""
    visit.tell(*notes_on(rules))
    if guests and party.is_resumed:
        return _resume_or_restart(party)
    return arrive(visit, name)


@changes
def with_guests(visit: Visit, guests: str, rules: str = "") -> Screen | ScreenAction:
    """Straight to the table named, or to these guests' saved game. `guests` has one to a line."""
    is_saved = any(each.is_of(guests.splitlines()) for each in saved_gatherings(visit))
    if not (rules or is_saved):
        return action("casino.tables", guests=guests)
    setting = (
        Setting(Rules.parse(rules), visit.others or 0) if rules else _usual_setting(visit, guests)
    )
    return arrive(visit, visit.keep(party_of(visit, guests.splitlines(), setting)).name)


@changes
def resume(visit: Visit, game: str = "", afresh: str = "") -> Screen:
    if afresh and isinstance(party := visit.game(game), Party):
        party.start_afresh()
    return arrive(visit, game)


@changes
@at_table
def move_on(at: AtTable, stay: str = "") -> Outcome:
    session = usual_table(at.visit)
    if stay:
        session.head_for(session.setting)
        return None
    session.move_on()
    return arrive(at.visit, "")


@shows
@at_table
def get_up(at: AtTable) -> ScreenAction:
    """A program that can be left says this when it is."""
    visit, profile = at.visit, at.session.profile
    if "leaving" not in visit.host.abilities:
        played = parse_whole(at.since) + 1, profile.rounds + 1
        visit.tell(*farewell(visit.store, profile, [played] if played[0] <= played[1] else []))
    return MENU


@shows
def gather(visit: Visit) -> Screen:
    ask = "Who is playing with you? Put commas between names."
    prompt = Prompt(ask, action("casino.invite"), "text", usual_guests(visit))
    return Screen("Play with friends", action("casino.gather"), prompt=prompt, back=PLAY)


@shows
def invite(visit: Visit, answer: str) -> ScreenAction:
    return action("casino.tables", guests="\n".join(read_guests(visit.profile.name, answer)))


@shows
def make(visit: Visit, others: str = "", guests: str = "", name: str = "", **typed: str) -> Screen:
    here = {"others": others, "guests": guests}
    text, rules = rule_form.table_in(typed)
    edge = rule_form.about_table(text, rules, visit.host.wait_for)
    fields = [
        *rule_form.rule_fields(rules),
        FormField("rules", "The rules in short", text, hint=_OWN_RULES, group="Type the rules"),
        FormField("name", "Name", name, if_empty="none", hint="A name keeps it in your list."),
    ]
    keep_it = action("casino.keep", **here)
    submit = [Offer("Sit down", keep_it.given(then="sit"), "enter", "main"), Offer("Keep", keep_it)]
    parts: list[Part] = [Form(fields, submit, action("casino.make", **here)), *edge]
    parts += [_own_table(*each, here) for each in own_tables.named_tables(visit).items() if each[0]]
    address = action("casino.make", rules=text, name=name, **here)
    return Screen("Make your own table", address, parts, back=action("casino.tables", **here))


@changes
def keep(
    visit: Visit,
    rules: str,
    name: str = "",
    then: str = "",
    is_sure: str = "",
    others: str = "",
    guests: str = "",
    **_: str,
) -> Screen | ScreenAction:
    form = action("casino.make", rules=rules, name=name, others=others, guests=guests)
    try:
        if name.strip() or not then:
            own_tables.keep_table(visit, name, Rules.parse(rules), replace=bool(is_sure))
    except own_tables.NameTakenError as taken:
        again = ScreenAction("casino.keep", form.fields).given(then=then, is_sure="yes")
        return yes_or_no(str(taken), "Replace it?", again, form)
    if then:
        return sit(visit, rules, others, guests)
    visit.tell(f"{name.strip()} is in your list of tables.")
    return form


@changes
def forget(visit: Visit, name: str, others: str = "", guests: str = "") -> ScreenAction:
    rules = own_tables.named_tables(visit).get(name)
    own_tables.forget_table(visit, name)
    visit.tell(f"{name} is out of your list. Its rules are in the form, if you want them back.")
    return action("casino.make", rules=rules and short_form(rules), others=others, guests=guests)


def _own_table(name: str, rules: Rules, here: dict[str, str]) -> Section:
    edit = action("casino.make", rules=short_form(rules), name=name, **here)
    remove = action("casino.forget", name=name, **here)
    offers = [
        Offer(f"Edit {name}", edit, style="quiet"),
        Offer(f"Remove {name}", remove, style="quiet"),
    ]
    return Section(name, [Paragraph(_about(rules)), Choices(offers)])


def _about(rules: Rules) -> str:
    return blurb(rules).capitalize()


def _usual_setting(visit: Visit, guests: str) -> Setting:
    if guests:
        names = guests.splitlines()
        saved = (each.setting for each in saved_gatherings(visit) if each.is_of(names))
        fitting = (each for each in saved if visit.others in (None, each.others))
        return next(fitting, Setting(Rules(), visit.others or 0))
    others = usual_table(visit).setting.others if visit.others is None else visit.others
    return Setting(visit.profile.casino_rules, others)


def _resume_or_restart(party: Party) -> Screen:
    go_on = action("casino.resume", game=party.name)
    ask = "You have a game saved at this table. Start again from the beginning?"
    return yes_or_no(party.farewell()[0].text, ask, go_on.given(afresh="yes"), go_on, MENU)
