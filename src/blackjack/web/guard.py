"""What every request must pass, and the headers that every response carries."""

import asyncio
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from blackjack.web.limits import Limit
from blackjack.web.settings import LARGEST_BODY, LOOPBACK_NAMES, SECONDS_FOR_A_BODY, Settings

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_TOO_LARGE = f"A request may be {LARGEST_BODY} bytes at most."


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, requests: Limit) -> None:
        self._app = app
        self._hosts = {host_name(host) for host in settings.allowed_hosts} | {*LOOPBACK_NAMES}
        self._requests = requests

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-store" if scope["path"].startswith("/api/") else "no-cache"
                MutableHeaders(scope=message).update(_HEADERS | {"Cache-Control": caching})
            await send(message)

        try:
            # The page is dozens of files, and friends on one Wi-Fi load it from one address.
            self._requests.spend(scope, 1 if scope["path"].startswith("/api/") else 0.1)
            self._check(Headers(scope=scope))
            unread = [await _whole_body(receive)]
        except HTTPException as error:
            refusal = JSONResponse({"detail": error.detail}, error.status_code, error.headers)
            await refusal(scope, receive, send_with_headers)
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_with_headers)

    def _check(self, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        if not host_name(host) or host_name(host) not in self._hosts:
            raise HTTPException(400, "This host name is not among the server's allowed hosts.")
        if headers.get("origin", f"http://{host}").lower() not in (
            f"http://{host}",
            f"https://{host}",
        ):
            raise HTTPException(403, "Requests from another site are refused.")
        length = headers.get("content-length", "0")
        if not length.isdecimal() or len(length) > 9 or int(length) > LARGEST_BODY:
            raise HTTPException(413, _TOO_LARGE)


def host_name(host: str) -> str:
    """A Host header's name, without its port; empty if it is not a plain name."""
    try:
        parts = urlsplit(f"//{host}")
        return (parts.hostname or "") if parts.netloc == host and "@" not in host else ""
    except ValueError:
        return ""


async def _whole_body(receive: Receive) -> Message:
    body = b""
    try:
        async with asyncio.timeout(SECONDS_FOR_A_BODY):
            while True:
                message = await receive()
                body += message.get("body", b"")
                if len(body) > LARGEST_BODY:
                    raise HTTPException(413, _TOO_LARGE)
                if not message.get("more_body"):
                    return {**message, "body": body}
    except TimeoutError:
        raise HTTPException(408, "The request took too long to arrive.") from None
