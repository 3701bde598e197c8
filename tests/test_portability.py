"""What we declare and document must work on other people's systems."""

import re
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.helpers import NOT_PORTABLE, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def commands_in(page):
    text = page.read_text("utf-8")
    blocks = re.findall(r"^```(?:sh|console|bat)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    inline = re.findall(r"`((?:blackjack|pipx?|python3?|make|--\w+) [^`]*)`", text)
    return [line.partition(" # ")[0] for block in blocks for line in block.splitlines()] + inline


def test_documented_commands_are_quoted_for_both_sh_and_cmd():
    documented = [command for page in PAGES for command in commands_in(page)]
    assert any(command.startswith("blackjack simulate") for command in documented)
    assert list(filter(NOT_PORTABLE.search, documented)) == []


def test_every_package_that_the_source_imports_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = [line for lines in project["optional-dependencies"].values() for line in lines]
    declared = {each.name: each for each in map(Requirement, project["dependencies"] + extras)}
    imported = {
        name
        for path in (ROOT / "src").rglob("*.py")
        for name in re.findall(
            r"^ *(?:from|import) (\w+)[\w.]*(?: import | as |$)", path.read_text("utf-8"), re.M
        )
    }
    provided = {"blackjack", *sys.stdlib_module_names, *declared, *declared["dask"].extras}
    assert imported - provided == set()
    assert "1.10" not in declared["pydantic"].specifier


@pytest.mark.parametrize(
    ("platform", "machine", "old"),
    [("darwin", "x86_64", True), ("darwin", "arm64", False), ("linux", "x86_64", False)],
)
@pytest.mark.parametrize("python", ["3.11", "3.13"])
def test_each_system_has_one_pin_and_intel_macs_one_with_wheels(platform, machine, old, python):
    system = {"sys_platform": platform, "platform_machine": machine, "python_version": python}
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    every = [Requirement(line) for line in lines if not line.startswith("#")]
    pins = [pin for pin in every if not pin.marker or pin.marker.evaluate(system)]
    assert sorted(pin.name for pin in pins) == sorted({pin.name for pin in every})
    last_for_intel = {"llvmlite==0.45.1", "numba==0.62.1", "numpy==2.3.5"}
    held = last_for_intel & {f"{pin.name}{pin.specifier}" for pin in pins}
    assert held == (last_for_intel if old else set())
