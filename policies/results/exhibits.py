"""Lays out the tables and charts that the analyses share. A group keeps its colour and marker in all.

Margins are set in inches, since matplotlib's own layout would double the time that `results` spends drawing.
"""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from math import ceil
from typing import TYPE_CHECKING, Any

import numpy as np

from policies.report.charts import AMBER, BLUE, GREEN, GREY, INK, ORANGE, PRINT_WIDTH, PURPLE, SKY, new_figure
from policies.report.page import Table
from policies.report.wording import Cell, interval_cell, number, number_cell, p_cell
from policies.results.comparisons import Comparison, Outcome
from policies.results.sites import Group, Sites
from policies.results.statistics import Mean

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

GUIDE: dict[str, Any] = {"color": GREY, "linewidth": 0.7, "linestyle": "--"}
LINE = 0.16  # inches
FILLED = "The 95% intervals are not corrected; a filled point is significant after correction."
_CONTROL_COLOURS = {"coin": GREY, "rules": SKY, "always-elicit": BLUE, "always-tell": GREEN}
_LEGEND_COLUMNS = 3

Row = dict[str, Any]


def mean_cell(value: Mean, form: str = ".2f") -> Cell:
    text = number(value.mean, form) + ("" if value.sd is None else f" ({number(value.sd, form)})")
    return Cell(text, {"": value.mean, " SD": value.sd})


def table(name: str, caption: str, rows: Iterable[Row]) -> Table:
    """Makes a table of rows that each map a header to its cell. A header that a row lacks is left blank."""
    rows = list(rows)
    headers = list(dict.fromkeys(header for row in rows for header in row))
    return Table(headers, [[row.get(header) for header in headers] for row in rows], caption, name)


def group_cells(sites: Sites, group: Group) -> Row:
    return ({"Site": group.site} if sites.pooled else {}) | {"Phase": group.phase, "Arm": group.ran}


def arm_cells(comparison: Comparison) -> Row:
    against = comparison.control.ran + " (not randomised)" * (not comparison.randomised)
    return {"Arm": comparison.learned.ran, "Against": against}


def outcome_cells(outcome: Outcome, form: str = "+.3f") -> Row:
    if not (effect := outcome.effect):
        return dict.fromkeys(["n", "Difference", "95% CI", "p", "p (Holm)"]) | {"n": outcome.n}
    size = {
        "Difference": number_cell(effect.difference, form),
        "95% CI": interval_cell(effect.low, effect.high, form),
    }
    return {"n": outcome.n, **size, "p": p_cell(effect.p), "p (Holm)": p_cell(outcome.p_holm)}


def blank_figure(sites: Sites, height: float, width: float = PRINT_WIDTH) -> Figure:
    """Makes a figure that says for itself if it is simulated or interim, as it may be copied out."""
    figure = new_figure(height, width, layout=None)
    if said := ["Simulated students"] * sites.simulated + ["Interim"] * sites.interim:
        figure.text(0.995, 1 - 0.03 / height, ". ".join(said), ha="right", va="top", color=GREY, size=7)
    return figure


def panels(
    sites: Sites, height: float, count: int = 1, left: float = 0.6, below: float = 0.45, gap: float = 0.27
) -> tuple[Figure, list[Axes]]:
    """Returns panels side by side, each `height` tall, with room around them for titles and labels."""
    above = 0.5
    whole = above + height + below
    figure = blank_figure(sites, whole)
    margins = {"left": left / PRINT_WIDTH, "right": 0.985, "bottom": below / whole, "top": 1 - above / whole}
    return figure, list(figure.subplots(1, count, squeeze=False, gridspec_kw=margins | {"wspace": gap})[0])


def styles(sites: Sites) -> Iterator[tuple[Group, dict[str, Any]]]:
    """Yields each group in which someone finished, with its colour, marker and label."""
    others = dict.fromkeys(group.ran for group in sites.groups if group.ran not in _CONTROL_COLOURS)
    colours = _CONTROL_COLOURS | dict(zip(others, cycle((ORANGE, PURPLE, AMBER, INK))))
    for group, marker in zip((group for group in sites.groups if len(group.finished)), cycle("os^Dv<>PX*")):
        yield group, {"color": colours[group.ran], "marker": marker, "label": group.label}


def legend_height(sites: Sites) -> float:
    return 0.1 + LINE * ceil(len(list(styles(sites))) / _LEGEND_COLUMNS)


def add_legend(figure: Figure, axes: Axes) -> None:
    figure.legend(*axes.get_legend_handles_labels(), loc="lower center", ncols=_LEGEND_COLUMNS, borderpad=0)


def ends(mean: Mean) -> tuple[float, float]:
    return (np.nan, np.nan) if mean.low is None or mean.high is None else (mean.low, mean.high)


def room_for(names: Sequence[str]) -> float:
    """Returns the inches that the widest name needs."""
    from matplotlib.font_manager import FontProperties
    from matplotlib.textpath import text_to_path

    with warnings.catch_warnings(action="ignore"):  # of letters that the font lacks
        sizes = [text_to_path.get_text_width_height_descent(name, FontProperties(), False) for name in names]
    return min(0.2 + max(width for width, _, _ in sizes) / 72, PRINT_WIDTH / 2)


def name_rows(axes: Axes, names: Sequence[str]) -> None:
    """Writes the names as plain text, which draws several times faster than ticks do."""
    for row, name in enumerate(names):
        axes.text(-0.025, row, name, transform=axes.get_yaxis_transform(), ha="right", va="center")


def forest(axes: Axes, outcomes: Sequence[Outcome | None], title: str, label: str, ticks: int = 4) -> None:
    """Draws one estimate on each row, filled if it is significant after correction."""
    axes.axvline(0, **GUIDE)
    for significant, colour, face in ((False, GREY, "white"), (True, ORANGE, ORANGE)):
        estimates = [
            (row, each.effect.difference, each.effect.low, each.effect.high)
            for row, each in enumerate(outcomes)
            if each and each.effect and each.differs == significant
        ]
        rows, differences, lows, highs = np.reshape(estimates, (-1, 4)).T
        axes.hlines(rows, lows, highs, color=colour)
        axes.plot(differences, rows, "o", color=colour, markerfacecolor=face)
    if any(outcomes):
        reach = max(map(abs, axes.get_xlim()))
        axes.set_xlim(-reach, reach)
    axes.set(ylim=(len(outcomes) - 0.4, -0.6), yticks=[], xlabel=label)
    axes.set_title(title, y=1)
    axes.spines["left"].set_visible(False)
    axes.xaxis.set_major_formatter(lambda value, _: f"{value:g}".replace("-", "−"))
    axes.locator_params("x", nbins=ticks, steps=[1, 2, 2.5, 4, 5, 10])
