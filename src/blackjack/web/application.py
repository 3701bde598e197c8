"""The web application: its routes, its page, and what a failure becomes."""

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from blackjack import __version__
from blackjack.engine.errors import BlackjackError
from blackjack.rooms.room import NoSuchRoomError
from blackjack.storage.errors import DamagedGameError, StaleError, StoreError, UnreadableGameError
from blackjack.storage.store import Store
from blackjack.table.prompts import ASK_DROP_HAND
from blackjack.table.session import NoSuchPlayerError
from blackjack.web import (
    counting_routes,
    plan_routes,
    play_routes,
    player_routes,
    record_routes,
    screen_routes,
    visitor_routes,
)
from blackjack.web.caller import OtherPlayerError
from blackjack.web.guard import Guard
from blackjack.web.maintenance import complain, maintaining
from blackjack.web.models import Problem
from blackjack.web.rooms import routes as room_routes
from blackjack.web.settings import Settings
from blackjack.web.site import Site
from blackjack.web.static_files import page_app
from blackjack.web.unknown_names import refuse_unknown_names

API = "/api/v1"
_AWAY = "The server cannot reach its saved games just now. Nothing is lost: try again soon."
_STATUSES = {
    NoSuchPlayerError: 401,
    NoSuchRoomError: 404,
    StaleError: 409,
    OtherPlayerError: 412,
    BlackjackError: 400,
}


def create_app(store: Store, settings: Settings) -> ASGIApp:
    return guarded(create_api(store, settings), settings)


def guarded(api: FastAPI, settings: Settings) -> ASGIApp:
    guard = Guard(api, settings, api.state.site.requests)
    return ProxyHeadersMiddleware(guard, list(settings.trusted_proxies))  # type: ignore[arg-type, return-value]


def create_api(store: Store, settings: Settings) -> FastAPI:
    app = FastAPI(
        title="Blackjack",
        version=__version__,
        openapi_url=f"{API}/openapi.json",
        docs_url=None,  # those pages load scripts from another site
        redoc_url=None,
        lifespan=maintaining,
        dependencies=[Depends(refuse_unknown_names)],
    )
    app.state.site = Site(store, settings)
    for kind in (*_STATUSES, StoreError, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    for routes in (
        screen_routes,
        play_routes,
        room_routes,
        player_routes,
        counting_routes,
        record_routes,
        plan_routes,
        visitor_routes,
    ):
        app.include_router(routes.router, prefix=API, responses={"4XX": {"model": Problem}})
    app.mount("/", page_app())
    return app


async def _explain(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        status, detail = 422, f"{first['loc'][-1]}: {first['msg']}."
    elif isinstance(error, StoreError):
        complain(error)
        public = request.app.state.site.public and not isinstance(error, UnreadableGameError)
        status, detail = 503, _AWAY if public else str(error)
    else:
        status = next(code for kind, code in _STATUSES.items() if isinstance(error, kind))
        detail = str(error)
    offer = {"offer": ASK_DROP_HAND} if isinstance(error, DamagedGameError) else {}
    headers = {"Retry-After": "2"} if status == 503 else None
    return JSONResponse(
        {"detail": detail.encode(errors="replace").decode(), **offer}, status, headers
    )
