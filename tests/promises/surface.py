"""Today's public surface, a line for each thing that a program may rely on."""

import dataclasses
import enum
import inspect
import shlex
from importlib import import_module

import click

from blackjack.cli import COMMANDS, commands
from tests.helpers import WIN, seated
from tests.program import report, run
from tests.web.client import Client, application

MODULES = ["", ".events", ".analysis", ".strategy", ".simulation", ".coach", ".rl"]
JSON_COMMANDS = [
    "advise T 6 --vs A",
    "chart",
    "edge",
    "edge --table vegas --table european",
    "simulate --rounds 1M --seed 1",
    "simulate --rounds 1M --seed 1 --table '1D S17' --count hi-lo --ramp 0:1,1:8 --bankroll 100",
    "simulate --progression flat --trips 2 --seed 1",
    "plan --rounds 1M --seed 1 --table '1D S17' --bankroll 500 --hours 4",
    "stats",
    "indices --table single-deck --top 1",
]


def parameters(function):
    shown = [
        each.replace(annotation=each.empty)
        for each in inspect.signature(function).parameters.values()
        if each.name not in ("self", "cls") and not each.name.startswith("_")
    ]
    return str(inspect.Signature(shown))


def required(function):
    given = inspect.signature(function).parameters.values()
    return [each.name for each in given if each.default is each.empty]


def members(name, kind):
    if issubclass(kind, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in kind)
        return
    if dataclasses.is_dataclass(kind):
        yield f"{name}({', '.join(each.name for each in dataclasses.fields(kind) if each.init)})"
        yield f"{name} needs ({', '.join(required(kind))})"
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


def type_of(schema):
    if "$ref" in schema:
        return schema["$ref"].rpartition("/")[2]
    if "anyOf" in schema:
        return " | ".join(map(type_of, schema["anyOf"]))
    if "enum" in schema:
        return " | ".join(map(repr, schema["enum"]))
    if "prefixItems" in schema:
        return f"({', '.join(map(type_of, schema['prefixItems']))})"
    inner = schema.get("items") or schema.get("additionalProperties")
    return schema.get("type", "anything") + (f"[{type_of(inner)}]" if inner else "")


def web_api():
    document = Client(application()).get("/openapi.json").json()
    schemas = document["components"]["schemas"]

    def json_of(message):
        return message.get("content", {}).get("application/json", {}).get("schema", {})

    for path, methods in document["paths"].items():
        for method, route in methods.items():
            name, body = f"{method.upper()} {path}", json_of(route.get("requestBody", {}))
            needs = [each["name"] for each in route.get("parameters", ()) if each["required"]]
            needs += schemas.get(type_of(body), {}).get("required", [])
            yield from (name, f"{name} needs ({', '.join(needs)})")
            yield from (f"{name} ?{each['name']}" for each in route.get("parameters", ()))
            yield f"{name} gives {type_of(json_of(route['responses']['200']))}"
            if body:
                yield f"{name} takes {type_of(body)}"
    for name, schema in schemas.items():
        for field, kind in schema.get("properties", {}).items():
            yield from (f"JSON {name}.{field}", f"JSON {name}.{field}: {type_of(kind)}")


def keys(path, value):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from keys(f"{path}.{'ROW' if path.endswith('.chart') else key}", inner)
    elif isinstance(value, list):
        for inner in value:
            yield from keys(f"{path}[]", inner)
    else:
        yield f"{path}: {type(value).__name__}"


def output():
    seated(WIN, "vegas", rounds=["10 stand"])
    for command in JSON_COMMANDS:
        yield from keys(f"blackjack {command} --json ", report(*shlex.split(command)))
    for command in ("stats --csv", "chart --format csv"):
        yield f"blackjack {command} ({run(*command.split()).stdout.splitlines()[0]})"


def surface():
    return list(dict.fromkeys([*library(), *command_line(), *web_api(), *output()]))
