"""Lays out the panels and forest plots of a paper's figures.

Margins are set in inches, since matplotlib's own layout would double the time spent drawing. A `stamp`
says that a figure is simulated or interim, as it may be copied out of its report.
"""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from policies.report.charts import GREY, ORANGE, PRINT_WIDTH, new_figure

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

GUIDE: dict[str, Any] = {"color": GREY, "linewidth": 0.7, "linestyle": "--"}
LINE = 0.16  # inches
FILLED = "The 95% intervals are not corrected; a filled point is significant after Holm's correction."
STAMP = "Simulated students"

Point = tuple[int, float, float, float, bool]  # a row, an estimate, its interval, and its significance


def blank_figure(stamp: str, height: float, width: float = PRINT_WIDTH) -> Figure:
    figure = new_figure(height, width, layout=None)
    figure.text(0.995, 1 - 0.03 / height, stamp, ha="right", va="top", color=GREY, size=7)
    return figure


def panels(
    stamp: str, height: float, count: int = 1, left: float = 0.6, below: float = 0.45, gap: float = 0.27
) -> tuple[Figure, list[Axes]]:
    """Returns panels side by side, each `height` tall, with room around them for titles and labels."""
    above = 0.5
    whole = above + height + below
    figure = blank_figure(stamp, whole)
    margins = {"left": left / PRINT_WIDTH, "right": 0.985, "bottom": below / whole, "top": 1 - above / whole}
    return figure, list(figure.subplots(1, count, squeeze=False, gridspec_kw=margins | {"wspace": gap})[0])


def room_for(names: Sequence[str]) -> float:
    """Returns the inches that the widest line of any name needs."""
    from matplotlib.font_manager import FontProperties
    from matplotlib.textpath import text_to_path

    lines = "\n".join(names).split("\n")
    with warnings.catch_warnings(action="ignore"):  # of letters that the font lacks
        sizes = [text_to_path.get_text_width_height_descent(line, FontProperties(), False) for line in lines]
    return min(0.2 + max(width for width, _, _ in sizes) / 72, PRINT_WIDTH / 2)


def named_rows(
    stamp: str, names: Sequence[str], count: int, below: float = 0.45
) -> tuple[Figure, list[Axes]]:
    """Returns panels with a row for each name. The names are plain text, which draws faster than ticks."""
    pitch = LINE + 0.12 * any("\n" in name for name in names)
    figure, all_axes = panels(stamp, 0.2 + pitch * len(names), count, room_for(names), below, gap=0.15)
    for row, name in enumerate(names):
        all_axes[0].text(
            -0.04, row, name, transform=all_axes[0].get_yaxis_transform(), ha="right", va="center"
        )
    for axes in all_axes:
        axes.axvline(0, **GUIDE)
        axes.set(ylim=(len(names) - 0.4, -0.6), yticks=[])
        axes.spines["left"].set_visible(False)
        axes.xaxis.set_major_formatter(lambda value, _: f"{value:zg}".replace("-", "−"))
        axes.locator_params("x", nbins=3 if count > 2 else 4, steps=[1, 2, 2.5, 4, 5, 10])
    return figure, all_axes


def forest(axes: Axes, points: Iterable[Point], title: str) -> None:
    """Draws each estimate on its row of a panel, filled if it is significant."""
    rows, estimates, lows, highs, significant = np.reshape(list(points), (-1, 5)).T
    for chosen, colour, face in ((significant == 0, GREY, "white"), (significant == 1, ORANGE, ORANGE)):
        axes.hlines(rows[chosen], lows[chosen], highs[chosen], color=colour)
        axes.plot(estimates[chosen], rows[chosen], "o", color=colour, markerfacecolor=face)
    reach = max(map(abs, axes.get_xlim()))
    axes.set(xlim=(-reach, reach), xlabel="Difference")
    axes.set_title(title, y=1)
