"""Refusing a query parameter, or a key of a JSON body, that its route does not take.

FastAPI would ignore it, and answer another question than the one that was asked.
"""

from collections.abc import Iterable, Iterator, Set
from typing import Any, get_args

from fastapi import HTTPException, Request
from fastapi.dependencies.models import Dependant
from fastapi.routing import APIRoute

from blackjack.engine.errors import either, quote

_IN_ANY_BODY = {"revision"}  # so that one function of a client can send all its commands


async def refuse_unknown_names(request: Request) -> None:
    route: APIRoute = request.scope["route"]
    if request.scope["query_string"]:
        _check("parameter", request.query_params.keys(), {*_parameters(route.dependant)})
    if isinstance(body := await _json(request), dict):
        _check("key", body.keys() - _IN_ANY_BODY, {*_keys(route)})


def _check(kind: str, given: Iterable[str], known: Set[str]) -> None:
    if unknown := sorted({*given} - known):
        takes = either(sorted(known), "and") if known else "none"
        raise HTTPException(422, f"This route has no {kind} {quote(unknown[0])}. It takes {takes}.")


def _parameters(dependant: Dependant) -> Iterator[str]:
    yield from (parameter.alias for parameter in dependant.query_params)
    for each in dependant.dependencies:
        yield from _parameters(each)


def _keys(route: APIRoute) -> Iterator[str]:
    for body in route.dependant.body_params:
        kind = body.field_info.annotation
        for model in get_args(kind) or [kind]:  # a body may be optional
            yield from getattr(model, "model_fields", ())


async def _json(request: Request) -> Any:
    """None if there is none. A route that needs it says what is wrong with it."""
    try:
        return await request.json() if await request.body() else None
    except (ValueError, RecursionError):
        return None
