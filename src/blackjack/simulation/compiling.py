"""How the loops are compiled, and kept in numba's cache."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event

F = TypeVar("F", bound=Callable[..., object])
Whole = Any  # an integer of whichever width numba infers


def _contents(value: Any) -> object:
    if isinstance(value, type):
        return getattr(value, "_fields", None)
    return value.tolist() if isinstance(value, np.ndarray) else value


def _fingerprint(names: dict[str, Any]) -> str:
    """A digest of what compiled code can freeze in: constants, and the order of tuples' fields."""
    frozen = {
        name: _contents(value)
        for name, value in names.items()
        if isinstance(value, int | float | tuple | range | np.generic | np.ndarray | type)
    }
    # A step that is compiled in another file is frozen in too.
    steps = {
        each.py_func.__code__.co_filename for each in names.values() if hasattr(each, "py_func")
    }
    frozen |= {
        Path(file).name: Path(file).read_bytes() for file in sorted(steps - {names["__file__"]})
    }
    return sha256(repr(frozen).encode()).hexdigest()[:12]


def compiled_step(function: F) -> F:
    """For a function that makes no array. Counting references to those it is given is slow."""
    return compiled(function, _nrt=False)


def compiled(function: F, **options: Any) -> F:
    # numba's cache notices a change to the function's file, but not to a value imported into it.
    # It names its files after the function, so a name that holds those values keeps out old code.
    function.__qualname__ += f"_{_fingerprint(function.__globals__)}"
    options |= {"nogil": True, "error_model": "numpy", "forceinline": True}
    try:
        return cast(F, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # nowhere to keep the cache
        return cast(F, numba.njit(**options)(function))


@contextmanager
def announcing(announce: Callable[[], None]) -> Iterator[None]:
    """Call `announce` if a loop has to be compiled, rather than loaded from the cache."""

    class Listener(event.Listener):
        def on_start(self, started: Any) -> None:
            if started.data["dispatcher"].__name__ in ("tally_rounds", "add_up", "list_with_luck"):
                announce()

        def on_end(self, ended: Any) -> None:
            pass

    with event.install_listener("numba:compile", Listener()):
        yield
