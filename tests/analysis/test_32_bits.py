"""In a browser, and on a 32-bit system, NumPy's default integer has 32 bits."""

import json
import subprocess
import sys

import pytest

NARROWING = """
import numpy as np

def narrowed(make):
    def narrow(*args, **options):
        made = make(*args, **options)
        is_named = any(each is np.int64 for each in (*args, *options.values()))
        return made.astype(np.int32) if made.dtype == np.int64 and not is_named else made
    return narrow

np.intp = np.int32
for name in ("arange", "array", "asarray", "bincount", "eye", "full", "zeros"):
    setattr(np, name, narrowed(getattr(np, name)))
"""
FIGURES = """
import numpy as np
from blackjack import Rules
from blackjack.analysis import dealer_odds, expected_return
from blackjack.analysis.solver import Solver

vegas, largest = Rules.parse("vegas"), [100_000] * 10
print([
    expected_return(vegas),
    expected_return(vegas, shoe=largest),
    dealer_odds(vegas, "6")["bust"],
    float(Solver(vegas, np.array(largest)).deal_chance((0, 9))[5]),
])
"""


def test_the_figures_do_not_depend_on_the_default_integer():
    done = subprocess.run(
        [sys.executable, "-c", NARROWING + FIGURES], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == pytest.approx(
        [-0.006153891, -0.034815991, 0.439259141, 0.002000006]
    )
