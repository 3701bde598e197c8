"""The site's folder: the server's own page, with the pocket's files laid over it.

Whatever the page loads has its hash in its path, so no cache can mix two versions.
"""

import json
import re
import shutil
import sys
from hashlib import sha256
from pathlib import Path

from scripts.site.icons import icon
from scripts.site.packs import HERE, SOURCE, Packs, made_packs

Files = dict[str, bytes]

_SERVICE_WORKER = "service-worker.js"
_HEAD = """  <link rel="stylesheet" href="css/pocket.css">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-180.png">
  </head>"""
_MANIFEST = {
    "name": "Blackjack",
    "description": "Blackjack with a coach built on exact odds. Play money only.",
    "start_url": ".",
    "display": "standalone",
    "background_color": "#15100c",
    "theme_color": "#15100c",
    "icons": [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ],
}


def build(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()) and not (folder / _SERVICE_WORKER).exists():
        sys.exit(f"{folder} holds something other than an earlier build, so it is left alone.")
    write(site_files(page_files(), made_packs()), folder)


def write(files: Files, folder: Path) -> None:
    for old in folder.glob("[!.]*"):  # a repository that publishes it may be in there
        if old.is_dir():
            shutil.rmtree(old)
        elif old.name != "CNAME":
            old.unlink()
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def page_files() -> Files:
    return _files_in(SOURCE / "web" / "static") | _files_in(SOURCE / "pocket" / "static")


def site_files(page: Files, packs: Packs) -> Files:
    paths = {name: f"packs/{_hash(data)}" for name, data in packs.files.items()}
    listed = {name: {"path": paths[name], "size": len(data)} for name, data in packs.files.items()}
    page = page | {"workers/packs.json": _json({"packs": listed, "lock": packs.lock})}
    version = _hash(_json({name: _hash(data) for name, data in page.items()}))[:12]
    html = re.sub(
        r'(?<=href=")[^"]+|(?<=src=")[^"]+',
        lambda link: f"{version}/{link[0]}" if link[0] in page else link[0],
        page.pop("index.html").decode().replace("</head>", _HEAD),
    )
    service_worker = page.pop(f"workers/{_SERVICE_WORKER}")
    licences = _files_in(HERE / "licences") | packs.licences
    licences["blackjack.txt"] = (HERE.parents[1] / "LICENSE").read_bytes()
    files = {
        "index.html": html.encode(),
        "manifest.json": _json(_MANIFEST),
        **{f"icon-{size}.png": icon(size) for size in (180, 192, 512)},
        **{f"{version}/{name}": data for name, data in page.items()},
        **{paths[name]: data for name, data in packs.files.items()},
        **{f"licences/{name}": data for name, data in licences.items()},
    }
    hashes = _json({name: _hash(data) for name, data in files.items()})
    files[_SERVICE_WORKER] = service_worker.replace(b"FILES = {}", b"FILES = " + hashes)
    return files | {".nojekyll": b""}


def _files_in(folder: Path) -> Files:
    """A host may refuse to serve a hidden file, such as one that an editor has left."""
    paths = sorted(filter(Path.is_file, folder.rglob("[!.]*")))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()


def _json(value: object) -> bytes:
    return json.dumps(value, indent=1).encode()
