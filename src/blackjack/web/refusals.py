"""A refusal as its reader needs it: JSON for the API, and a page for a person."""

from base64 import b64encode
from hashlib import sha256
from html import escape

from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.types import Scope

# It is all in one reply, as a second request might be refused too.
_STYLE = (
    "body{margin:20vh auto;max-width:32rem;padding:0 1.5rem;background:#08432a;color:#f6f1e4;"
    "font:1.2rem/1.5 system-ui,sans-serif}h1{font-family:Georgia,serif}a{color:inherit}"
)
_POLICY = (
    f"default-src 'none'; style-src 'sha256-{b64encode(sha256(_STYLE.encode()).digest()).decode()}'"
    "; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Blackjack</title>
<style>{style}</style>
<main><h1>Blackjack</h1><p>{detail}</p><p>{advice}</p></main>
</html>
"""
_ADVICE = {
    400: "Check the address. If this is your server, add the name to --allowed-hosts.",
    404: '<a href="/">Go to the game</a>',
    429: "Everyone on your network shares one allowance. Wait a moment, and reload this page.",
    503: "Nothing is lost. Wait a moment, and reload this page.",
}


def is_for_the_api(scope: Scope) -> bool:
    return bool(scope["path"].startswith("/api/"))


def refusal(scope: Scope, error: HTTPException) -> Response:
    if is_for_the_api(scope):
        return JSONResponse({"detail": error.detail}, error.status_code, error.headers)
    advice = _ADVICE.get(error.status_code, "")
    page = _PAGE.format(style=_STYLE, detail=escape(error.detail), advice=advice)
    headers = {**(error.headers or {}), "Content-Security-Policy": _POLICY}
    return HTMLResponse(page, error.status_code, headers)
