"""The public surface can only grow. No program rewrites the released lists.

After adding to it on purpose: python -m tests.promises.test_public_surface
"""

import os
import re
import tempfile

import pytest

from tests.helpers import DATA
from tests.promises.surface import surface

ADDED = DATA / "added-surface.txt"
RELEASED = [
    line
    for path in (DATA / "public-surface.txt", DATA / "released" / "shapes.txt")
    for line in path.read_text("utf-8").splitlines()
]


def keeps(released, today):
    """Whether it is the same, or the same with more at the end that a caller may leave out."""
    if today == released:
        return True
    head, _, old = released.partition("(")
    if not old or " needs " in head or not today.startswith(f"{head}("):
        return False
    before, after = (re.findall(r"[^,() ]+", line.partition("(")[2]) for line in (released, today))
    names_fields = "=" not in today and re.search(r"\.[A-Z]\w*$", head)  # see its "needs" line
    optional = names_fields or all(each == "*" or "=" in each for each in after[len(before) :])
    return after[: len(before)] == before and bool(optional)


@pytest.mark.parametrize(
    ("released", "today", "kept"),
    [
        ("x.f(a, *, b=1)", "x.f(a, *, b=1, c=None)", True),
        ("x.f(a)", "x.f(a, *, c=None)", True),
        ("x.f(a)", "x.f(a, c)", False),
        ("x.f(a, b=1)", "x.f(a, c=0, b=1)", False),
        ("x.f(a, b=1)", "x.f(a, b=10)", False),
        ("x.Kind(a)", "x.Kind(a, b)", True),
        ("x.Kind needs (a)", "x.Kind needs (a, b)", False),
        ("JSON State.rounds: integer", "JSON State.rounds: integer | null", False),
    ],
)
def test_what_counts_as_kept(released, today, kept):
    assert keeps(released, today) == kept


def added(today):
    return [line for line in today if line not in RELEASED]


def test_all_that_was_released_is_kept_and_all_that_is_new_is_meant():
    today = surface()
    assert [old for old in RELEASED if not any(keeps(old, line) for line in today)] == []
    assert added(today) == ADDED.read_text("utf-8").splitlines()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["BLACKJACK_HOME"]:
        ADDED.write_text("".join(f"{line}\n" for line in added(surface())), "utf-8")
