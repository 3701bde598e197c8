"""Pictures of a run: bankrolls over time, and beside them the edge by count or the final spread."""

import io
import os
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from blackjack.engine.errors import BlackjackError, either, quote
from blackjack.simulation.machine import Array
from blackjack.simulation.progressions import Trip
from blackjack.simulation.sums import RAREST_SHOWN, CountResult

FORMATS = (".png", ".svg", ".pdf", ".jpg")
PLAYERS, BOTS = (400, 10_000), (100, 1_000)  # how many are drawn, and over how many rounds
_GREEN, _RED = "#14714a", "#b3322c"


class _Picture(Figure):
    def _repr_png_(self) -> bytes:
        """A notebook draws a plain Figure only once pyplot has been used."""
        self.savefig(image := io.BytesIO(), format="png", dpi=80)
        return image.getvalue()


def check_path(path: str | os.PathLike[str]) -> Path:
    if not isinstance(path, str | os.PathLike) or Path(path).suffix.lower() not in FORMATS:
        raise BlackjackError(f"A plot's file name ends in {either(FORMATS)}.")
    return Path(path)


def trip_nets(trips: list[Trip], rounds: int) -> Array:
    return np.array([np.pad(trip.nets, (0, rounds - len(trip.nets))) for trip in trips])


def draw(
    path: Path | None,
    title: str,
    played: Array,
    bankroll: float | None,
    by_count: list[CountResult],
) -> Figure:
    paths = np.pad(played, ((0, 0), (1, 0))).cumsum(axis=1) + (bankroll or 0)
    if bankroll:
        paths[np.minimum.accumulate(paths, axis=1) <= 0] = 0  # ruin is final
    figure = _Picture(figsize=(12, 4.8), layout="constrained")
    figure.suptitle(title, parse_math=False)
    left, right = figure.subplots(1, 2)
    label = "Bankroll, in units" if bankroll else "Net, in units"
    _over_time(left, paths, label)
    if by_count:
        _by_count(right, by_count)
    else:
        right.hist(paths[:, -1], bins=40, color=_GREEN)
        right.set(title="Where they end", xlabel=label, ylabel="Players")
    for axes in (left, right):
        axes.spines[["top", "right"]].set_visible(False)
    try:
        if path:
            figure.savefig(path, dpi=110)
    except OSError as error:
        raise BlackjackError(f"Cannot write {quote(path)}: {error.strerror}.") from error
    return figure


def _over_time(axes: Axes, paths: Array, label: str) -> None:
    rounds = np.unique(np.linspace(0, paths.shape[1] - 1, 300).astype(int))
    low, lower, median, upper, high = np.percentile(paths[:, rounds], [5, 25, 50, 75, 95], axis=0)
    axes.fill_between(rounds, low, high, color=_GREEN, alpha=0.15, lw=0, label="9 players in 10")
    axes.fill_between(rounds, lower, upper, color=_GREEN, alpha=0.3, lw=0, label="the middle half")
    axes.plot(rounds, paths[:5, rounds].T, color="#555555", lw=0.5)
    axes.plot(rounds, median, color=_GREEN, lw=2, label="median")
    axes.axhline(paths[0, 0], color="black", lw=0.8, ls=":")
    axes.set(
        title=f"The spread over {len(paths):,}, with a few drawn", xlabel="Rounds", ylabel=label
    )
    axes.legend(frameon=False)


def _by_count(axes: Axes, by_count: list[CountResult]) -> None:
    rows = [row for row in by_count if row.frequency >= RAREST_SHOWN]
    edges = [100 * row.edge for row in rows]
    axes.bar(
        [row.at for row in rows],
        edges,
        yerr=[200 * row.standard_error for row in rows],
        color=[_GREEN if edge > 0 else _RED for edge in edges],
    )
    axes.axhline(0, color="black", lw=0.8)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set(
        title="Edge by count, with two standard errors", xlabel="Count", ylabel="Player's edge, %"
    )
