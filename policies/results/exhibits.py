"""Lays out the cells and marks that the analyses share. A group keeps its colour and marker throughout."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import cycle
from math import ceil
from typing import TYPE_CHECKING, Any

import numpy as np

from policies.report.charts import AMBER, BLUE, GREEN, GREY, INK, ORANGE, PURPLE, SKY
from policies.report.page import Row
from policies.report.panels import LINE, Point
from policies.report.wording import Cell, interval_cell, number, number_cell, p_cell
from policies.results.comparisons import Comparison, Outcome
from policies.results.sites import Group, Sites
from policies.results.statistics import Mean

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_CONTROL_COLOURS = {"coin": GREY, "rules": SKY, "always-elicit": BLUE, "always-tell": GREEN}
_LEGEND_COLUMNS = 3


def mean_cell(value: Mean, form: str = ".2f") -> Cell:
    text = number(value.mean, form) + ("" if value.sd is None else f" ({number(value.sd, form)})")
    return Cell(text, {"": value.mean, " SD": value.sd})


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


def points(outcomes: Iterable[Outcome | None]) -> Iterator[Point]:
    """Yields a forest plot's point for each outcome that has an estimate."""
    for row, each in enumerate(outcomes):
        if each and each.effect:
            yield row, each.effect.difference, each.effect.low, each.effect.high, each.differs
