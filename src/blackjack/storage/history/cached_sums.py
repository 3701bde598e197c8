"""The sums of a whole history, or of any part of it, at a cost that hardly grows with its length.

Every function takes the rounds that it covers, since another program may be playing on.
"""

from collections.abc import Callable, Iterable
from functools import partial, reduce
from itertools import groupby
from typing import Any, Protocol, Self, TypeVar

from blackjack.storage.history import checked_rows, direct_sums
from blackjack.storage.history.cache import Cached
from blackjack.storage.history.checked_rows import StoredDecision
from blackjack.storage.history.direct_sums import CellSums, DecisionSums, RoundSums
from blackjack.storage.store import Store

MOST_STRETCHES = 128
FEW_ROUNDS = 2000  # so few are read directly, which never has a history to catch up on


class _Addable(Protocol):
    @property
    def last(self) -> int: ...
    def then(self, later: Self) -> Self: ...


Sums = TypeVar("Sums", bound=_Addable)
Stretches = tuple[int, list[Sums]]  # their length in round numbers, and those that are not empty


def rounds(store: Store, profile_id: int, last: int, *, for_money: bool) -> list[RoundSums]:
    """The rounds of one kind, in stretches."""
    return _ROUNDS[for_money].up_to(store, profile_id, last)[1]


def decisions(store: Store, profile_id: int, last: int) -> list[DecisionSums]:
    """In stretches."""
    return _DECISIONS.up_to(store, profile_id, last)[1]


def cells(store: Store, profile_id: int, last: int) -> list[CellSums]:
    return _CELLS.up_to(store, profile_id, last)


def total(stretches: Iterable[RoundSums]) -> RoundSums:
    return reduce(RoundSums.then, stretches, RoundSums())


def joined(stretches: Iterable[Sums], length: int) -> list[Sums]:
    """Those that end in the same `length` round numbers become one."""
    groups = groupby(stretches, lambda sums: (sums.last - 1) // length)
    return [reduce(lambda sums, later: sums.then(later), group) for _, group in groups]


def rounds_between(
    store: Store, profile: int, first: int, last: int, *, finished: int, for_money: bool
) -> RoundSums:
    """Whole stretches come from the summary, and only the two ends from the rows."""

    def read(first: int, last: int) -> list[RoundSums]:
        length = max(last, 1)
        return direct_sums.of_rounds(store, profile, first, last, length, for_money=for_money)

    last = min(last, finished)
    if last - first < FEW_ROUNDS:
        return total(read(first, last))
    length, stretches = _ROUNDS[for_money].up_to(store, profile, finished)
    before = min(first - 1 + (1 - first) % length, last)
    end = last if last == finished else max(last - last % length, before)
    whole = [sums for sums in stretches if before < sums.last <= end]
    return total([*read(first, before), *whole, *read(end + 1, last)])


def costliest_mistake(
    store: Store, profile_id: int, first: int, last: int, *, finished: int
) -> StoredDecision | None:
    """Any mistake for money goes before those for points."""
    found: list[StoredDecision] = []
    for worst, start, end in sorted(_doubtful(store, profile_id, first, last, finished)):
        if found and min(map(costliest_first, found)) <= worst:
            break
        if mistake := checked_rows.costliest_mistake(store, profile_id, start, end):
            found.append(mistake)
    return min(found, key=costliest_first, default=None)


def costliest_first(mistake: StoredDecision) -> tuple[bool, float]:
    return not mistake.for_money, mistake.cost


def is_faultless(store: Store, profile_id: int, first: int, last: int, *, finished: int) -> bool:
    doubtful = _doubtful(store, profile_id, first, last, finished)
    return all(
        checked_rows.is_faultless(store, profile_id, start, end) for _, start, end in doubtful
    )


def _doubtful(
    store: Store, profile_id: int, first: int, last: int, finished: int
) -> list[tuple[tuple[bool, float], int, int]]:
    """Where in these rounds a mistake may be: the worst that it can be, and the first and last."""
    unknown = (False, float("-inf"))
    if min(last, finished) - first < FEW_ROUNDS:
        return [(unknown, first, last)]
    length, stretches = _DECISIONS.up_to(store, profile_id, finished)
    places = [
        (sums.worst, max(sums.last - (sums.last - 1) % length, first), min(sums.last, last))
        for sums in stretches
        if sums.doubtful
    ]
    places.append((unknown, finished + 1, last))
    return [(worst, start, end) for worst, start, end in places if start <= end]


def _in_stretches(
    name: str,
    read: Callable[[Store, int, int, int, int], list[Sums]],
    from_json: Callable[[Any], Sums],
) -> Cached[Stretches[Sums]]:
    def extend(
        store: Store, profile_id: int, so_far: Stretches[Sums], first: int, last: int
    ) -> Stretches[Sums]:
        length, stretches = so_far
        stretches = [*stretches, *read(store, profile_id, first, last, length)]
        while len({(sums.last - 1) // length for sums in stretches}) > MOST_STRETCHES:
            length *= 2
        return length, joined(stretches, length)

    return Cached(name, (1, []), extend, lambda kept: (kept[0], [*map(from_json, kept[1])]))


def _more_cells(
    store: Store, profile_id: int, so_far: list[CellSums], first: int, last: int
) -> list[CellSums]:
    found = {(sums.cell, sums.for_money): sums for sums in so_far}
    for sums in direct_sums.by_cell(store, profile_id, first, last):
        key = sums.cell, sums.for_money
        found[key] = found[key].then(sums) if key in found else sums
    return list(found.values())


_ROUNDS = {
    for_money: _in_stretches(
        name, partial(direct_sums.of_rounds, for_money=for_money), RoundSums._make
    )
    for for_money, name in ((True, "rounds for money"), (False, "rounds for points"))
}
_DECISIONS = _in_stretches(
    "decisions",
    direct_sums.of_decisions,
    lambda kept: DecisionSums._make([*kept[:-1], tuple(kept[-1])]),
)
_CELLS: Cached[list[CellSums]] = Cached(
    "cells", [], _more_cells, lambda kept: [CellSums(tuple(cell), *sums) for cell, *sums in kept]
)
