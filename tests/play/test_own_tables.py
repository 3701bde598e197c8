import pytest
from hypothesis import given, settings

from blackjack import BlackjackError, Rules
from blackjack.engine.rule_words import WORDS
from blackjack.engine.side_bets import KINDS
from blackjack.play.own_tables import keep_table, named_tables
from blackjack.text.rule_form import questions
from tests.helpers import WIN, any_rules, seated
from tests.program import run
from tests.terminal.driver import driven, playing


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
    for place, question in enumerate(asked):
        for answer, table in question.answers.items():
            after = questions(table)
            assert after[place].chosen == answer
            changed = {
                old.label
                for old, new in zip(asked, after, strict=False)
                if old.chosen != new.chosen
            }
            assert changed <= {question.label} or changed == {
                "Surrender",
                "The dealer's second card",
            }


@pytest.mark.thorough
@driven
async def test_the_edge_follows_the_form_and_the_table_is_kept_under_its_name():
    async with playing() as game:
        await game.press("3", "f")
        await game.sees("Decks", "< 6 >", "House edge 0.62%")
        await game.press("down", "right")
        await game.sees("< 6 to 5 >", "House edge 1.98%")
        await game.press("enter")
        await game.type("[b]Joe's place")
        await game.sees("[b]Joe's place", "Six decks. Blackjack pays 6 to 5.")
        await game.press("m", "3")
        await game.sees("Which table?", "7  [b]Joe's place")
        await game.press("1")
    out = run("--name", "Joe", typed="3\n[B]joe's place\n").stdout
    assert "[b]Joe's place. Six decks. Blackjack pays 6 to 5." in out


@pytest.mark.usefixtures("either_database")
def test_a_name_is_replaced_and_the_limit_is_stated():
    session = seated(WIN, "vegas")
    for number in range(20):
        keep_table(session, f"Table {number}", Rules.parse(f"1-{number + 100}"))
    keep_table(session, "TABLE 0", Rules.parse("2D"))
    assert named_tables(session)["TABLE 0"].packs == 2
    for name, cause in {"One more": "20 tables", "\x1b[0m": "ordinary", " ": "1 to 40"}.items():
        with pytest.raises(BlackjackError, match=cause):
            keep_table(session, name, Rules.parse("3D"))


def test_typed_limits_that_look_like_a_doubling_rule_get_a_note():
    assert "D9" in run("--name", "Joe", typed="3\n9-11\n").stdout
