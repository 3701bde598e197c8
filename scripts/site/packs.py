"""The site's large files: Pyodide, Python's library, the game and NumPy, each compressed."""

import gzip
import io
import json
import shutil
import tarfile
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

import blackjack
from blackjack.pocket.presets import worked_out
from scripts.site.downloads import CHARSETS, NUMPY, PYODIDE, run

HERE, SOURCE = Path(__file__).parent, Path(blackjack.__file__).parent
_NOT_OF_THE_GAME = "cli terminal web rl rooms simulation static __main__.py __pycache__".split()
_NOT_OF_THE_LIBRARY = (
    "_pyrepl _pydatetime.py _pydecimal.py _pyio.py bdb.py dbm doctest.py ftplib.py imaplib.py "
    "mailbox.py multiprocessing optparse.py pdb.py pickletools.py pydoc.py pydoc_data smtplib.py "
    "unittest wsgiref xml xmlrpc"
).split()
_NOT_OF_NUMPY = "_examples _pyinstaller f2py include testing tests".split()


class Packs(NamedTuple):
    files: dict[str, bytes]
    lock: object
    """Pyodide's own list of packages, with none in it."""
    licences: dict[str, bytes]


def made_packs() -> Packs:
    with TemporaryDirectory() as name:
        work = Path(name)
        pyodide = work / "pyodide"
        unpack_pyodide(pyodide)
        _unzip(pyodide / "python_stdlib.zip", work / "library", _NOT_OF_THE_LIBRARY)
        _unzip(NUMPY.file(), work / "numpy", _NOT_OF_NUMPY)
        _unzip(CHARSETS.file(), work / "game", ["cli"])
        ignore = shutil.ignore_patterns(*_NOT_OF_THE_GAME)
        shutil.copytree(SOURCE, work / "game" / "blackjack", ignore=ignore)
        (work / "game" / "presets.json").write_text(worked_out(), "utf-8")
        _compile(work)
        files = {
            "loader": (pyodide / "pyodide.mjs").read_bytes(),
            "glue": (pyodide / "pyodide.asm.mjs").read_bytes(),
            "wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
            **{folder: _zipped(work / folder) for folder in ("library", "game", "numpy")},
        }
        return Packs(
            {name: gzip.compress(data, 6, mtime=0) for name, data in files.items()},
            json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}},
            {
                "numpy.txt": _licences(NUMPY.file()),
                "charset_normalizer.txt": _licences(CHARSETS.file()),
            },
        )


def unpack_pyodide(folder: Path) -> None:
    folder.mkdir(parents=True)
    with tarfile.open(PYODIDE.file()) as archive:
        for member in archive:
            if file := archive.extractfile(member):
                (folder / Path(member.name).name).write_bytes(file.read())


def _compile(work: Path) -> None:
    # In Node, Pyodide imports a package for sockets, of which it has no need here.
    (sockets := work / "node_modules" / "ws").mkdir(parents=True)
    (sockets / "index.js").touch()
    for name in ("compile.mjs", "compile.py"):
        shutil.copy(HERE / name, work)
    run("node", "compile.mjs", cwd=work)


def _unzip(file: Path, folder: Path, leaving_out: Iterable[str]) -> None:
    with ZipFile(file) as archive:
        wanted = [
            name
            for name in archive.namelist()
            if {*name.split("/")}.isdisjoint(leaving_out) and not name.endswith((".pyi", ".a"))
        ]
        archive.extractall(folder, wanted)


def _zipped(folder: Path) -> bytes:
    """With no dates, so that only a change makes a new file. It compresses better as a whole."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            archive.writestr(ZipInfo(path.relative_to(folder).as_posix()), path.read_bytes())
    return buffer.getvalue()


def _licences(wheel: Path) -> bytes:
    with ZipFile(wheel) as archive:
        names = [each for each in archive.namelist() if "/licenses/" in each and each[-1] != "/"]
        return b"\n\n".join(f"==== {each}\n\n".encode() + archive.read(each) for each in names)
