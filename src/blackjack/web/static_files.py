"""The page and its files, from memory.

The page names its files under /static/VERSION/, where VERSION is a hash of them all. They refer to
each other by relative addresses, so none needs rewriting, and a browser may keep them for good.
"""

import gzip
import mimetypes
import re
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from blackjack.web.refusals import refusal

VERSIONED = "/static/"
_FOLDER = Path(__file__).parent / "static"
_PAGE = "index.html"
_FOR_GOOD = "public, max-age=31536000, immutable"
# The Windows registry may say otherwise.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}


@dataclass
class _File:
    content: bytes
    media_type: str | None

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


class StaticFiles:
    def __init__(self, folder: Path = _FOLDER) -> None:
        self._files = {
            path.relative_to(folder).as_posix(): _File(path.read_bytes(), _media_type(path))
            for path in sorted(folder.rglob("*"))
            if path.is_file()
        }
        hashes = [(name, sha256(file.content).hexdigest()) for name, file in self._files.items()]
        self._version = sha256(repr(hashes).encode()).hexdigest()[:12]
        page = self._files[_PAGE]
        links = re.sub(r'(?<=href=")[^"]+|(?<=src=")[^"]+', self._versioned, page.content.decode())
        page.content = links.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            response = self._response(scope)
        except HTTPException as error:
            response = refusal(scope, error)
        await response(scope, receive, send)

    def _versioned(self, link: re.Match[str]) -> str:
        return f".{VERSIONED}{self._version}/{link[0]}" if link[0] in self._files else link[0]

    def _response(self, scope: Scope) -> Response:
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405)
        version, name = "", scope["path"].removeprefix("/") or _PAGE
        if scope["path"].startswith(VERSIONED):
            version, _, name = scope["path"].removeprefix(VERSIONED).partition("/")
        if not (file := self._files.get(name)):
            raise HTTPException(404)
        asked = Headers(scope=scope)
        headers = {
            # Another version is asked for during an upgrade, and must not be kept as that one.
            "Cache-Control": _FOR_GOOD if version == self._version else "no-cache",
            "ETag": f'W/"{self._version}"',
            "Vary": "Accept-Encoding",
        }
        if f'"{self._version}"' in asked.get("if-none-match", ""):
            return Response(None, 304, headers)
        if re.search(r"\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))", asked.get("accept-encoding", "")):
            headers["Content-Encoding"] = "gzip"
            return Response(file.compressed, 200, headers, file.media_type)
        return Response(file.content, 200, headers, file.media_type)


def _media_type(path: Path) -> str | None:
    return _MEDIA_TYPES.get(path.suffix) or mimetypes.guess_type(path)[0]
