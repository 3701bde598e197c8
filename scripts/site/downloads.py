"""What the site takes from others. npm and pip fetch it, from wherever they are set to."""

import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path

CACHE = user_cache_path("blackjack-site", appauthor=False)
_PIP = (
    *(sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"),
    *("--no-deps", "--only-binary", ":all:", "--python-version", "3.14"),
)


class Download(NamedTuple):
    command: tuple[str, ...]
    sha256: str

    def file(self) -> Path:
        kept = CACHE / self.sha256
        if not (kept.exists() and self._matches(kept)):
            CACHE.mkdir(parents=True, exist_ok=True)
            print(f"Fetching {self.command[-1]}.", file=sys.stderr)
            with TemporaryDirectory(dir=CACHE) as folder:
                run(*self.command, cwd=folder)
                (fetched,) = Path(folder).iterdir()
                if not self._matches(fetched):
                    sys.exit(f"{fetched.name} does not have the SHA-256 that is pinned for it.")
                fetched.replace(kept)
        return kept

    def _matches(self, file: Path) -> bool:
        return sha256(file.read_bytes()).hexdigest() == self.sha256


def run(program: str, *arguments: str | Path, cwd: str | Path) -> None:
    if not (found := shutil.which(program)):
        sys.exit(f"Building the site needs Node.js and npm, and {program} is not on PATH.")
    if subprocess.run([found, *arguments], cwd=cwd, stdout=subprocess.DEVNULL).returncode:
        sys.exit(f"The site was not built: {Path(program).name} failed.")


PYODIDE = Download(
    ("npm", "pack", "--loglevel=error", "pyodide@314.0.8"),
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
)
NUMPY = Download(
    (*_PIP, "--platform", "pyemscripten_2026_0_wasm32", "numpy==2.6.0"),
    "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
)
CHARSETS = Download(
    (*_PIP, "--platform", "any", "charset_normalizer==3.5.3"),
    "96e268b0cbda016ac519513294fcd17032264085b600abaac58b93049477e132",
)
