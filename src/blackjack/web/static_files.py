"""The page and its files.

The page names its files under /static/VERSION/, where VERSION is a hash of them all. They refer to
each other by relative addresses, so none needs rewriting, and a browser may keep them for good.
"""

import mimetypes
import re
from hashlib import sha256
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from blackjack.web.refusals import refusal

VERSIONED = "/static/"
_FOLDER = Path(__file__).parent / "static"
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class _LastingFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


def page_app(folder: Path = _FOLDER) -> Starlette:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)  # the Windows registry may say otherwise
    hashes = {
        path.relative_to(folder).as_posix(): sha256(path.read_bytes()).hexdigest()
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    }
    version = VERSIONED + sha256(repr(hashes).encode()).hexdigest()[:12]
    page = re.sub(
        r'(?<=href=")[^"]+|(?<=src=")[^"]+',
        lambda link: f".{version}/{link[0]}" if link[0] in hashes else link[0],
        (folder / "index.html").read_text("utf-8"),
    )
    routes = [
        Route("/", lambda _: HTMLResponse(page)),
        Mount(version, _LastingFiles(directory=folder)),
        # Another version is asked for during an upgrade, and must not be kept as that one.
        Mount(VERSIONED + "{version}", StaticFiles(directory=folder)),
        Mount("/", StaticFiles(directory=folder)),
    ]
    return Starlette(
        routes=routes,
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={HTTPException: _refuse},
    )


async def _refuse(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return refusal(request.scope, error)
