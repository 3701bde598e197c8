"""What programs may rely on. A line may be added to public-surface.txt, but never taken out.

After adding to the surface on purpose: python -m tests.test_public_surface
"""

import dataclasses
import enum
import inspect
from importlib import import_module

import click

from blackjack.app.store import Store
from blackjack.cli import COMMANDS, commands
from blackjack.web.application import create_app
from blackjack.web.settings import Settings
from tests.helpers import DATA
from tests.web.client import Client

PINNED = DATA / "public-surface.txt"
MODULES = ["", ".events", ".analysis", ".strategy", ".simulation"]


def parameters(function):
    shown = [
        each.replace(annotation=each.empty)
        for each in inspect.signature(function).parameters.values()
        if each.name not in ("self", "cls") and not each.name.startswith("_")
    ]
    return str(inspect.Signature(shown))


def members(name, kind):
    if issubclass(kind, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in kind)
        return
    if dataclasses.is_dataclass(kind):
        yield f"{name}({', '.join(each.name for each in dataclasses.fields(kind) if each.init)})"
    elif kind.__name__ in ("Game", "Player", "Dealer", "Chart"):
        yield name + parameters(kind.__init__)
    else:
        yield name
    for member in sorted(
        {n for base in kind.__mro__ if "blackjack" in base.__module__ for n in vars(base)}
    ):
        if not member.startswith("_"):
            value = getattr(kind, member)
            yield f"{name}.{member}{parameters(value) if inspect.isroutine(value) else ''}"


def library():
    for module in (import_module(f"blackjack{suffix}") for suffix in MODULES):
        for name in module.__all__:
            value, full_name = getattr(module, name), f"{module.__name__}.{name}"
            if inspect.isclass(value):
                yield from members(full_name, value)
            elif inspect.isfunction(value):
                yield full_name + parameters(value)


def command_line():
    for name in COMMANDS:
        for option in commands.get_command(click.Context(commands), name).params:
            yield from (f"blackjack {name} {flag}" for flag in option.opts + option.secondary_opts)


def web_api():
    document = Client(create_app(Store.unsaved(), Settings())).get("/openapi.json").json()
    for path, methods in document["paths"].items():
        yield from (f"{method.upper()} {path}" for method in methods)
    for name, schema in document["components"]["schemas"].items():
        yield from (f"JSON {name}.{field}" for field in schema.get("properties", ()))


def surface():
    return [*library(), *command_line(), *web_api()]


def test_the_public_surface_is_as_pinned():
    assert surface() == PINNED.read_text("utf-8").splitlines()


if __name__ == "__main__":
    PINNED.write_text("\n".join(surface()) + "\n", "utf-8")
