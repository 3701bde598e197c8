"""A quick way to make the frozen dataclasses that the engine hands out by the dozen."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, ParamSpec, TypeVar, cast

_Fields = ParamSpec("_Fields")
_Frozen = TypeVar("_Frozen")

_SOURCE = """
def make({names}):
    made = Draft()
    {assignments}
    made.__class__ = Frozen
    return made
"""


def maker(frozen: Callable[_Fields, _Frozen]) -> Callable[_Fields, _Frozen]:
    """Stands in for a slotted class's constructor, less its defaults and `__post_init__`.

    A frozen `__init__` calls `object.__setattr__` for each field, which is several times slower
    than assigning. So this fills in a draft that can be assigned to, and then gives it the real
    class. The function is written out as text, just as `dataclasses` writes `__init__`.
    """
    kind = cast(type, frozen)
    thawed = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    draft = type(f"_{kind.__name__}Draft", (kind,), {"__slots__": (), **thawed})
    names = [each.name for each in fields(kind)]
    assignments = "; ".join(f"made.{name} = {name}" for name in names)
    scope: dict[str, Any] = {"Draft": draft, "Frozen": kind}
    exec(_SOURCE.format(names=", ".join(names), assignments=assignments), scope)
    return cast(Callable[_Fields, _Frozen], scope["make"])
