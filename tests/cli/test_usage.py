import fnmatch
import re

import click
import pytest

from blackjack.cli import COMMANDS, commands
from tests.helpers import NOT_PORTABLE
from tests.program import run


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["advise", "16 x", "--vs", "9"], "not a card"),
        (["advise", "soft 5", "--vs", "9"], "A soft total is 12 to 21"),
        (["advise", "K Q 5", "--vs", "9"], "bust"),
        (["advise", "A A", "--vs", "A", "--seen", "A A", "--table", "1D"], "too few aces"),
        (["edge", "--bet", "nan"], "not an amount"),
        (["edge", *["--table", "1D"] * 3], "twice to compare"),
        (["chart", "--format", "pdf"], "--format"),
    ],
)
def test_bad_usage(args, message):
    assert message in run(*args, status=2).stderr


@pytest.mark.parametrize("name", COMMANDS)
def test_help_is_quoted_for_both_sh_and_cmd(name):
    command = commands.get_command(click.Context(commands), name)
    assert NOT_PORTABLE.findall(command.get_help(click.Context(command))) == []


def test_the_help_has_a_line_for_each_command_and_a_group_for_each_kind_of_user():
    lines = run("--help").stdout.splitlines()
    headings = [line for line in lines if line.startswith("For ")]
    assert headings == ["For players:", "For card counters:", "For hosts and programmers:"]
    listed = lines[lines.index(headings[0]) :]
    assert [line.split()[0] for line in listed if line.startswith(" ")] == list(COMMANDS)


@pytest.mark.parametrize(
    ("name", "first", "heading", "apart"),
    [
        ("play", "--table", "For card counters", "--ramp"),
        ("practice", "--drill", "For card counters", "--index-file"),
        ("simulate", "--rounds", "For card counters", "--count"),
        ("plan", "--bankroll", "For programmers", "--scheduler"),
    ],
)
def test_help_opens_with_a_newcomers_options_and_lists_each_option_once(
    name, first, heading, apart
):
    sections = {
        text.partition(":")[0]: re.findall(r"^  (?!--help)(--[\w-]+)", text, re.MULTILINE)
        for text in run(name, "--help").stdout.split("\n\n")[2:]
    }
    assert first in sections["Options"]
    assert apart in sections[heading]
    command = commands.get_command(click.Context(commands), name)
    flags = [param.opts[0] for param in command.params]
    assert sorted(flag for each in sections.values() for flag in each) == sorted(flags)
    for pattern in " ".join(command.groups.values()).split():
        assert fnmatch.filter(flags, pattern), pattern
