import pytest
from hypothesis import given, settings

from blackjack import BlackjackError, Rules
from blackjack.casino.own_tables import NameTakenError, keep_table, named_tables, tables_on_offer
from blackjack.engine.rule_words import WORDS
from blackjack.engine.side_bets import KINDS
from blackjack.storage import tables
from blackjack.table.rule_form import questions
from blackjack.table.variant_words import QUESTIONS
from tests.helpers import WIN, any_rules, seated
from tests.program import run

TOGETHER = {"Surrender", "The dealer's second card"}
GIVE_WAY_TO_A_VARIANT = {*TOGETHER, "Bets", "Many cards win (Charlie)", "Hit split aces"}


@pytest.mark.thorough
@settings(max_examples=6)
@given(any_rules())
def test_the_form_has_one_question_for_each_rule_with_all_its_values(rules):
    asked = questions(rules)
    assert len(asked) == len(WORDS) + len(KINDS) * rules.has_bets
    assert all(question.answers[question.chosen] == rules for question in asked)
    for word in filter(None, (word for words in WORDS.values() for word in words)):
        offering = [
            question
            for question in asked
            if any(word in str(table).split() for table in question.answers.values())
        ]
        assert offering, word
    for question in asked:
        for answer, table in question.answers.items():
            after = {each.label: each.chosen for each in questions(table)}
            assert after[question.label] == answer
            changed = {old.label for old in asked if after.get(old.label, old.chosen) != old.chosen}
            for other in changed - {question.label}:  # only a rule that would not go with it
                assert {question.label, other} == TOGETHER or (
                    question.label in QUESTIONS.values() and other in GIVE_WAY_TO_A_VARIANT
                )


@pytest.mark.usefixtures("either_database")
def test_a_name_is_replaced_and_the_limit_is_stated():
    session = seated(WIN, "vegas")
    for number in range(20):
        keep_table(session, f"Table {number}", Rules.parse(f"1-{number + 100}"))
    keep_table(session, "TABLE 0", Rules.parse("2D"), replace=True)
    assert named_tables(session)["TABLE 0"].packs == 2
    for name, cause in {"One more": "20 tables", "\x1b[0m": "ordinary", " ": "1 to 40"}.items():
        with pytest.raises(BlackjackError, match=cause):
            keep_table(session, name, Rules.parse("3D"))


@pytest.mark.usefixtures("either_database")
def test_no_table_is_lost_without_the_players_say():
    session, four_decks, vegas = seated(WIN, "vegas"), Rules.parse("4D"), Rules.parse("vegas")
    for name, rules in [
        ("Den", four_decks),
        ("Club", four_decks),
        ("Club", four_decks),
        ("Pub", vegas),
    ]:
        keep_table(session, name, rules)
    tables.keep(session.store, session.profile.id, "Later", f"{vegas} NEWRULE")
    for name in ("DEN", "Later"):
        with pytest.raises(NameTakenError, match=f"called {name.title()}, with other rules"):
            keep_table(session, name, vegas)
    session.sit(four_decks)
    assert tables_on_offer(session, ["vegas"]) == [
        ("Vegas", vegas),
        ("Club", four_decks),
        ("Den", four_decks),
        ("Pub", vegas),
    ]
    assert session.title == "Club / Den"


def test_line_mode_offers_both_names_of_one_table():
    session = seated(WIN, "vegas")
    for name in ("Den", "Club"):
        keep_table(session, name, Rules.parse("4D"))
    out = run("--name", "Joe", typed="p\nt\nden\n").stdout
    assert all(text in out for text in ("11  Club", "12  Den", "Club / Den. Four decks"))


def test_line_mode_says_what_it_assumed():
    out = run("--name", "Joe", typed="p\nt\n9-11\ni\n").stdout
    assert "Assumed, as at the Vegas table: six decks" in out
    assert "On a hard 9-11, you may double" in out
