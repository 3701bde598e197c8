"""What every request must pass, and the headers that every response carries."""

import asyncio
from urllib.parse import urlsplit

from starlette.datastructures import URL, Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from blackjack.web.connections import IS_FULL
from blackjack.web.limits import Limit
from blackjack.web.refusals import is_for_the_api, refusal
from blackjack.web.settings import LOOPBACK_NAMES, Settings, is_address
from blackjack.web.static_files import VERSIONED

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_HEALTH = "/api/v1/health"


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, requests: Limit) -> None:
        self._app, self._settings = app, settings
        self._hosts = {host_name(host) for host in settings.allowed_hosts} | {*LOOPBACK_NAMES}
        self._requests = requests

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-store" if is_for_the_api(scope) else "no-cache"
                headers = MutableHeaders(scope=message)
                for name, value in (_HEADERS | {"Cache-Control": caching}).items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            # Refusing a file would save nothing, and leave a blank page.
            if not scope["path"].startswith(VERSIONED):
                self._admit(scope)
            self._check(scope)
            unread = [await self._whole_body(receive)]
        except HTTPException as error:
            await refusal(scope, error)(scope, receive, send_with_headers)
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_with_headers)

    def _admit(self, scope: Scope) -> None:
        if scope.get(IS_FULL):
            raise HTTPException(503, "The server is full just now.", {"Retry-After": "10"})
        self._requests.spend(scope)

    def _check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        name = host_name(host)
        # A load balancer knows a server by its address, and may send no Host at all.
        is_health_check = scope["path"] == _HEALTH and (not host or is_address(name))
        if not (is_health_check or (name and name in self._hosts)):
            raise HTTPException(400, "This host name is not among the server's allowed hosts.")
        is_proxied = self._settings.trusted_proxies and scope["path"] != _HEALTH
        if is_proxied and headers.get("x-forwarded-proto", "").lower() == "http":
            secure = URL(scope=scope).replace(scheme="https", port=None)
            raise HTTPException(308, "This site uses HTTPS.", {"Location": str(secure)})
        if headers.get("origin", f"http://{host}").lower() not in (
            f"http://{host}",
            f"https://{host}",
        ):
            raise HTTPException(403, "Requests from another site are refused.")
        length = headers.get("content-length", "0")
        if not length.isdecimal() or len(length) > 9 or int(length) > self._settings.body_bytes:
            raise self._too_large()

    async def _whole_body(self, receive: Receive) -> Message:
        body = b""
        try:
            async with asyncio.timeout(self._settings.seconds_for_a_body):
                while True:
                    message = await receive()
                    body += message.get("body", b"")
                    if len(body) > self._settings.body_bytes:
                        raise self._too_large()
                    if not message.get("more_body"):
                        return {**message, "body": body}
        except TimeoutError:
            late = "The request took too long to arrive."
            raise HTTPException(408, late, {"Connection": "close"}) from None

    def _too_large(self) -> HTTPException:
        return HTTPException(413, f"A request may be {self._settings.body_bytes} bytes at most.")


def host_name(host: str) -> str:
    """A Host header's name, without its port; empty if it is not a plain name."""
    try:
        parts = urlsplit(f"//{host}")
        return (parts.hostname or "") if parts.netloc == host and "@" not in host else ""
    except ValueError:
        return ""
