"""Describes each arm's test scores and gains."""

from __future__ import annotations

from dataclasses import asdict
from functools import partial
from typing import Any

import numpy as np

from policies.report.charts import INK, for_print
from policies.report.page import Analysis, Block, Chart, Text, table
from policies.report.panels import GUIDE, panels, room_for
from policies.report.wording import interval_cell, number_cell, p_cell
from policies.results import exhibits
from policies.results.exhibits import group_cells, mean_cell
from policies.results.sites import Sites
from policies.results.statistics import mean_of, paired_gain
from policies.text import counted

_GOLDEN = 0.618034  # steps of this ratio spread neighbours evenly, with no random jitter


def analyse(sites: Sites) -> Analysis:
    figures, scores, gains, opposed = {}, [], [], False
    shown = {"Pre": "pre", "Post": "post", "NLG": "nlg", "Delayed": "delayed"}
    for group in sites.groups:
        done, where = group.finished, group_cells(sites, group)
        means, gain = {name: mean_of(done[name]) for name in shown.values()}, paired_gain(done)
        figures[group] = {name: each and asdict(each) for name, each in {**means, "gain": gain}.items()}
        if len(done):
            cells = {header: mean_cell(means[name]) for header, name in shown.items() if means[name].n}
            scores.append(where | {"n": len(done)} | cells)
            gains.append(where | {"Gain": number_cell((done["post"] - done["pre"]).mean(), "+.3f")})
        if gain:
            gains[-1] |= {"95% CI": interval_cell(gain.low, gain.high), "t": number_cell(gain.t)}
            gains[-1] |= {"df": gain.df, "p": p_cell(gain.p)}
            opposed |= gain.mean * (means["nlg"].mean or 0) < 0
    perfect = int(sites.finished["nlg"].isna().sum())
    left_out = f"NLG leaves out {counted(perfect, 'student')} with a perfect pre-test; all else keeps them."
    why = "An arm's NLG and its gain differ in sign here, as NLG magnifies a loss from a high pre-test."
    blocks: list[Block] = [
        table("test-scores", "Test scores of those analysed: mean (SD).", scores),
        table("gains", "Pre-test to post-test (paired t-test), with no control.", gains),
        Text(" ".join([left_out] * bool(perfect) + [why] * opposed), muted=True),
    ]
    caption = (
        "Left: students above the dashed line gained; those with the same scores are drawn side by side. "
        "Right: each student's NLG, and in black the mean with its 95% interval."
    )
    defined = "Normalised learning gain (NLG) is (post − pre) / (1 − pre), averaged over students."
    return Analysis(
        "Learning",
        blocks + [Chart(partial(_chart, sites), caption, "student-scores")] * bool(scores),
        brief=blocks,
        json=sites.json_by_group(figures) | {"arms": _kinds_of_arm(sites)},
        methods=[defined, left_out * bool(perfect), "Gains from pre-test to post-test have no control."],
    )


def _kinds_of_arm(sites: Sites) -> dict[str, Any]:
    """Gives the NLG of each kind of arm over all phases and sites. It describes; it is no comparison."""
    arms = {}
    for arm in dict.fromkeys(["random", "learned", *sites.students["arm"]]):
        done = sites.finished[sites.finished["arm"] == arm]
        nlg, phases = mean_of(done["nlg"]), done["phase"].astype(int).unique().tolist()
        arms[arm] = {"n": len(done), "nlg": nlg.mean, "nlg_n": nlg.n, "phases": phases}
        arms[arm]["ran"] = done["policy"].unique().tolist()
    return arms


@for_print()
def _chart(sites: Sites) -> exhibits.Figure:
    groups = list(exhibits.styles(sites))
    names = [group.label for group, _ in groups]
    below = 0.15 + 0.55 * room_for(names) + exhibits.legend_height(sites)
    figure, (scatter, strip) = panels(sites.stamp, 2.5, 2, below=below)
    scatter.plot([0, 1], [0, 1], **GUIDE)
    strip.axhline(0, **GUIDE)
    # Students with the same scores spiral outwards from them, as a sunflower's seeds do.
    turn = sites.finished.groupby(["pre", "post"]).cumcount()
    offset = 0.017 * np.sqrt(turn) * np.exp(2j * np.pi * _GOLDEN * turn)
    for place, (group, style) in enumerate(groups):
        points = group.finished.sort_values(["nlg", "pre"])
        dots: dict[str, Any] = style | {"ls": "", "ms": 3, "alpha": 0.75, "mew": 0}
        moved = offset[points.index].to_numpy()
        scatter.plot(points["pre"] + moved.real, points["post"] + moved.imag, **dots)
        strip.plot(place - 0.35 + 0.45 * (np.arange(len(points)) * _GOLDEN % 1), points["nlg"], **dots)
        if (nlg := mean_of(points["nlg"])).mean is not None:
            strip.plot([place + 0.25] * 2, exhibits.ends(nlg), color=INK)
            strip.plot(place + 0.25, nlg.mean, "o", color=INK)
    scatter.set_title("Each student's scores", y=1)
    scatter.set(xlabel="Pre-test", ylabel="Post-test", xlim=(-0.05, 1.05), ylim=(-0.05, 1.05))
    strip.set_title("Normalised learning gain", y=1)
    strip.set_xticks(range(len(names)), names, rotation=30, ha="right", rotation_mode="anchor")
    lowest = min(strip.get_ylim()[0], -0.05)
    step = next((each for each in (0.25, 0.5, 1) if lowest > 1 - 9 * each), np.ceil(-lowest / 8))
    ticks = np.union1d(np.arange(0, lowest, -step), np.arange(1, 0, -step)) + 0.0
    strip.set(ylabel="NLG", xlim=(-0.6, len(names) - 0.4), yticks=ticks, ylim=(lowest, 1.04 - lowest / 25))
    exhibits.add_legend(figure, scatter)
    return figure
