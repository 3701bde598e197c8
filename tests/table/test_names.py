import pytest

from blackjack import BlackjackError
from blackjack.screens.names import checked_name, name_key


@pytest.mark.parametrize(
    "name", ["Joe", "José", "李明", "O'Brien", "Anne-Marie", "J. R. R.", "राम", "محمد", "x" * 40]
)
def test_names_of_any_script(name):
    assert checked_name(f" {name} ") == name


@pytest.mark.parametrize(
    "name", ["", "Jo", "J. R.", "Joe1", "Joe²", "Joe\0", "Jo\u202ee", "😀😀", "e\u0301\u0301\u0301"]
)
def test_what_is_not_a_name_gets_the_rule(name):
    with pytest.raises(BlackjackError, match="three letters"):
        checked_name(name)


@pytest.mark.parametrize(
    ("one", "other"), [("José", "JOSE\u0301"), ("Strauß", "STRAUSS"), ("O’Neil", "o'neil")]
)
def test_case_and_normal_form_make_no_new_name(one, other):
    assert name_key(checked_name(one)) == name_key(checked_name(other)) != name_key("Jose")
