import pytest

from tests.program import run


@pytest.mark.parametrize("option", ["--table", "--against"])
def test_rules_that_may_not_mean_what_was_meant_get_a_note(option):
    done = run("practice", "--name", "Joe", "--seed", 1, option, "S17 1-1")
    assert done.stderr.count("Note: 1-1 is read as bet limits") == 1
