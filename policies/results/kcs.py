"""Describes each arm's scores on each KC, and shows each comparison on each KC.

A KC has a few test parts, so many students get all of them right beforehand and have no NLG. The mean of the
others' would keep only those who could not fall. A KC's NLG is thus that of the means, as in Hake (1998).
"""

from __future__ import annotations

from dataclasses import asdict
from functools import partial
from textwrap import fill
from typing import Any

from policies.report.charts import GREY, for_print
from policies.report.page import Analysis, Block, Chart, Details, table
from policies.report.panels import FILLED, forest, named_rows
from policies.report.wording import number_cell
from policies.results import exhibits
from policies.results.comparisons import Comparison
from policies.results.exhibits import arm_cells, mean_cell, outcome_cells
from policies.results.sites import Group, Sites
from policies.results.statistics import RESIDUE, Mean, mean_of

TITLE = "Knowledge components"
_COMPARISONS_DRAWN = 3
_FIGURES = ("pre", "post", "gain", "nlg")

Figures = dict[str, dict[str, Any]]  # by KC: the means pre, post, gain and nlg


def analyse(sites: Sites) -> Analysis:
    named = sites.scores.drop_duplicates("kc").sort_values("kc")
    names = dict(zip(named["kc"], named["kc_name"], strict=True))
    of_scores = "by KC: mean (SD). NLG is the gain over 1 minus the mean pre-test."
    of_tests = "by KC. Only the last column is corrected for the number of tests."
    figures: dict[Group, Figures] = {group: {} for group in sites.groups}
    scores, tests, brief = [], [], []
    for group in sites.groups:
        rows = []
        for kc, own in group.rows_of(sites.scores).groupby("kc", observed=True):
            pre, post, gain = map(mean_of, (own["pre"], own["post"], own["post"] - own["pre"]))
            room = 1 - (pre.mean or 0)
            nlg = Mean(len(own), (gain.mean or 0) / room if room > RESIDUE else None, None, None, None)
            figures[group][kc] = dict(zip(_FIGURES, map(asdict, (pre, post, gain, nlg)), strict=True))
            rows.append({"KC": kc, "Name": names[kc], "Pre": mean_cell(pre), "Post": mean_cell(post)})
            rows[-1] |= {"Gain": number_cell(gain.mean, "+.2f"), "NLG": number_cell(nlg.mean, "+.2f")}
        scores += [{"Group": group.label} | row for row in rows]
        brief.append(table("", f"{group.label}, {of_scores}", rows))
    for each in sites.comparisons:
        rows = [{"KC": kc, "Name": names[kc]} | outcome_cells(test, "+.2f") for kc, test in each.kcs.items()]
        tests += [arm_cells(each) | row for row in rows]
        brief.append(table("", f"Secondary outcomes, {each}, {of_tests}", rows))
    drawn = [each for each in sites.comparisons if each.randomised and each.post.effect][:_COMPARISONS_DRAWN]
    beside = (
        f" Beside it, differences between arms in the KC's post-test, adjusted for the pre-test. {FILLED}"
    )
    caption = "Mean gain on each KC." + beside * bool(drawn)
    blocks: list[Block] = [
        *[Chart(partial(_chart, sites, names, figures, drawn), caption, "kcs")] * bool(names),
        Details("Each KC's differences", [table("kc-differences", f"Secondary outcomes {of_tests}", tests)]),
        Details("Each KC's scores", [table("kc-scores", f"Scores {of_scores}", scores)]),
    ]
    by_group = sites.json_by_group({group: {"kcs": own} for group, own in figures.items()})
    return Analysis(TITLE, blocks, brief, by_group | {"kc_names": names})


@for_print()
def _chart(
    sites: Sites, names: dict[str, str], figures: dict[Group, Figures], drawn: list[Comparison]
) -> exhibits.Figure:
    ids, below = list(names), 0.45 + exhibits.legend_height(sites)
    labels = [
        fill(f"{kc[:12]} {name}", 28 if len(ids) < 9 else 48, max_lines=2) for kc, name in names.items()
    ]
    figure, (gains, *others) = named_rows(sites.stamp, labels, 1 + len(drawn), below)
    gains.set_title("Gain", y=1)
    gains.set_xlabel("Post minus pre")
    gains.hlines(range(len(ids)), 0, 1, transform=gains.get_yaxis_transform(), color=GREY, alpha=0.15, lw=0.6)
    for group, style in exhibits.styles(sites):
        means = [each["gain"]["mean"] for each in figures[group].values()]
        gains.plot(means, [ids.index(kc) for kc in figures[group]], ls="", ms=3.2, alpha=0.85, **style)
    for axes, each in zip(others, drawn, strict=True):
        title = f"{each.learned.ran} −\n{each.control.ran}"
        forest(axes, exhibits.points(map(each.kcs.get, ids)), title)
        fits = 680 * axes.get_position().width / max(map(len, title.split("\n")))  # points
        axes.title.set_fontsize(min(8.5, fits))
    exhibits.add_legend(figure, gains)
    return figure
