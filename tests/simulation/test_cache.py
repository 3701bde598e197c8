import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import blackjack

# The smallest compiled function that freezes EVEN in: it starts a lane's word afresh with it.
PROBE = """
import numpy as np
import pytest
from blackjack.simulation.kernel import EVEN, LANES, _advance

found, word = np.zeros((2, LANES), np.uint64)
row, state, entry, dealt = np.zeros((4, LANES), np.uint32)
_advance(found, row, word, state, entry, dealt)
print("right" if word[0] == EVEN else "stale", end=" ")
print("cached" if _advance.stats.cache_hits else "compiled")
"""


@pytest.mark.thorough
def test_the_kernel_is_compiled_again_when_a_constant_from_another_file_changes(tmp_path):
    package = tmp_path / "blackjack"
    shutil.copytree(Path(blackjack.__file__).parent, package, ignore=lambda *_: ["__pycache__"])
    env = os.environ | {"PYTHONPATH": str(tmp_path), "NUMBA_CACHE_DIR": str(tmp_path / "cache")}

    def probe():
        return subprocess.check_output([sys.executable, "-Bc", PROBE], env=env, text=True).strip()

    assert [probe(), probe()] == ["right compiled", "right cached"]
    flow = package / "simulation" / "flow.py"
    flow.write_text(flow.read_text("utf-8").replace("_BIAS = 32", "_BIAS = 31"), "utf-8")
    assert probe() == "right compiled"
