"""Runs inside Pyodide. Whatever the game imports is compiled now, and not at every start."""

import sys
from importlib import import_module
from pathlib import Path
from py_compile import PycInvalidationMode
from py_compile import compile as compile_file

WORK = Path("/work")
LIBRARY = next(each for each in sys.path if each.endswith(".zip"))


def compile_in_place(source: Path, folder: Path) -> None:
    name, unchecked = str(source.relative_to(folder)), PycInvalidationMode.UNCHECKED_HASH
    optimize = 0 if folder.name == "numpy" else 2  # NumPy works on its own docstrings
    compile_file(str(source), f"{source}c", name, True, optimize, unchecked)
    source.unlink()


for path in sorted((WORK / "game" / "blackjack").rglob("*.py")):
    compile_in_place(path, WORK / "game")

sys.dont_write_bytecode = True
sys.path[:0] = [str(WORK / "game"), str(WORK / "numpy")]
for name in ("pocket.host", "pocket.backups", "analysis.count_edges", "analysis.index_search"):
    import_module(f"blackjack.{name}")
for path in sorted((WORK / "game" / "blackjack").glob("*/screens.pyc")):
    import_module(f"blackjack.{path.parent.name}.screens")
import_module("encodings.cp437")  # for the names in a zip file

imported = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
for file in sorted(imported):
    file = file.replace(LIBRARY, str(WORK / "library"))
    for folder in (WORK / "library", WORK / "numpy"):
        if file.endswith(".py") and Path(file).is_relative_to(folder) and Path(file).exists():
            compile_in_place(Path(file), folder)
