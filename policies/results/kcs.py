"""Describes each arm's scores on each KC, and shows each comparison on each KC.

A KC has a few test parts, so many students get all of them right beforehand and have no NLG. The mean of the
others' would keep only those who could not fall. A KC's NLG is thus that of the means, as in Hake (1998).
"""

from __future__ import annotations

from dataclasses import asdict
from functools import partial
from textwrap import shorten
from typing import TYPE_CHECKING, Any

import pandas as pd

from policies.report.charts import GREY, for_print
from policies.report.page import Analysis, Block, Chart, Details, Table
from policies.report.wording import number_cell
from policies.results.comparisons import Comparison
from policies.results.exhibits import (
    FILLED,
    LINE,
    TEST_HEADERS,
    add_legend,
    arm_cells,
    forest,
    legend_height,
    mean_cell,
    name_rows,
    outcome_cells,
    panels,
    room_for,
    styles,
)
from policies.results.sites import Group, Sites
from policies.results.statistics import RESIDUE, Mean, mean_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure

TITLE = "Knowledge components"
_COMPARISONS_DRAWN = 3
_SCORES = ("KC", "Name", "Pre", "Post", "Gain", "NLG")

Figures = dict[str, dict[str, Mean]]  # by KC: pre, post, gain and nlg


def analyse(sites: Sites) -> Analysis:
    named = sites.scores.drop_duplicates("kc").sort_values("kc")
    names = dict(zip(named["kc"], named["kc_name"], strict=True))
    figures = {
        group: {
            str(kc): _figures(rows) for kc, rows in group.rows_of(sites.scores).groupby("kc", observed=True)
        }
        for group in sites.groups
    }
    scores = {
        group: [
            [kc, names[kc], mean_cell(each["pre"]), mean_cell(each["post"])]
            + [number_cell(each[name].mean, "+.2f") for name in ("gain", "nlg")]
            for kc, each in by_kc.items()
        ]
        for group, by_kc in figures.items()
    }
    tests = [
        (each, [[kc, names[kc], *outcome_cells(outcome, "+.2f")] for kc, outcome in each.kcs.items()])
        for each in sites.comparisons
    ]
    of_scores = "by KC: mean (SD). NLG is the gain over 1 minus the mean pre-test."
    of_tests = "Only the last column is corrected for the number of tests."
    differences = Table(
        ["Arm", "Against", "KC", "Name", *TEST_HEADERS],
        [arm_cells(each) + row for each, rows in tests for row in rows],
        f"Secondary outcomes by KC: the first arm minus the second. {of_tests}",
        "kc-differences",
    )
    rows = [[group.label, *row] for group, own in scores.items() for row in own]
    blocks: list[Block] = [
        Details("Each KC's differences", [differences]),
        Details("Each KC's scores", [Table(["Group", *_SCORES], rows, f"Scores {of_scores}", "kc-scores")]),
    ]
    drawn = [each for each in sites.comparisons if each.randomised and each.post.effect][:_COMPARISONS_DRAWN]
    caption = "Mean gain on each KC" + (
        f", and differences adjusted for the pre-test. {FILLED}" if drawn else "."
    )
    return Analysis(
        TITLE,
        [Chart(partial(_chart, sites, names, figures, drawn), caption, "kcs")] * bool(names) + blocks,
        brief=[Table(_SCORES, own, f"{group.label}, {of_scores}") for group, own in scores.items()]
        + [
            Table(["KC", "Name", *TEST_HEADERS], own, f"Secondary outcomes by KC: {each}. {of_tests}")
            for each, own in tests
        ],
        json=sites.json_by_group(
            lambda group: {
                "kcs": {kc: {k: asdict(v) for k, v in each.items()} for kc, each in figures[group].items()}
            }
        )
        | {"kc_names": names},
    )


def _figures(rows: pd.DataFrame) -> dict[str, Mean]:
    gain, room = mean_of(rows["post"] - rows["pre"]), 1 - rows["pre"].mean()
    nlg = float((gain.mean or 0) / room) if room > RESIDUE else None
    scores = {name: mean_of(rows[name]) for name in ("pre", "post")}
    return scores | {"gain": gain, "nlg": Mean(len(rows), nlg, None, None, None)}


@for_print()
def _chart(
    sites: Sites, names: dict[str, str], figures: dict[Group, Figures], drawn: list[Comparison]
) -> Figure:
    ids, ticks = list(names), 3 if len(drawn) > 1 else 4
    labels = [f"{shorten(name, 40, placeholder='…')} ({kc[:12]})" for kc, name in names.items()]
    size = (0.15 + LINE * len(ids), 1 + len(drawn), room_for(labels), 0.45 + legend_height(sites))
    figure, (gains, *others) = panels(sites, *size, gap=0.15)
    forest(gains, [None] * len(ids), "Gain", "Post minus pre", ticks)
    gains.hlines(range(len(ids)), 0, 1, transform=gains.get_yaxis_transform(), color=GREY, alpha=0.15, lw=0.6)
    for group, style in styles(sites):
        means: Any = [each["gain"].mean for each in figures[group].values()]
        gains.plot(means, [ids.index(kc) for kc in figures[group]], ls="", ms=3.2, alpha=0.85, **style)
    name_rows(gains, labels)
    for axes, each in zip(others, drawn, strict=True):
        title = f"{each.learned.ran} −\n{each.control.ran}"
        forest(axes, [each.kcs.get(kc) for kc in ids], title, "Difference", ticks)
        axes.title.set_fontsize(
            min(8.5, 72 * axes.get_position().width * 9.5 / max(map(len, title.split("\n"))))
        )
    add_legend(figure, gains)
    return figure
