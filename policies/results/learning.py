"""Describes each arm's test scores and gains."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from policies.report.charts import INK, for_print
from policies.report.page import Analysis, Block, Chart, Text
from policies.report.wording import counted, interval_cell, number_cell, p_cell
from policies.results.exhibits import (
    GUIDE,
    add_legend,
    by_group,
    ends,
    legend_height,
    mean_cell,
    panels,
    room_for,
    styles,
)
from policies.results.sites import Group, Sites
from policies.results.statistics import Gain, Mean, mean_of, paired_gain

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_GOLDEN = 0.618034  # steps of this ratio spread neighbours evenly, with no random jitter


@dataclass(frozen=True)
class Scores:
    pre: Mean
    post: Mean
    nlg: Mean
    delayed: Mean
    gain: Gain | None


def analyse(sites: Sites) -> Analysis:
    figures = {
        group: Scores(
            *(mean_of(group.finished[name]) for name in ("pre", "post", "nlg", "delayed")),
            gain=paired_gain(group.finished),
        )
        for group in sites.groups
    }
    means = {"Pre": "pre", "Post": "post", "NLG": "nlg"}
    means |= {"Delayed": "delayed"} if sites.finished["delayed"].count() else {}
    columns = {
        header: partial(lambda name, group: mean_cell(getattr(figures[group], name)), name)
        for header, name in means.items()
    }

    def of_gain(cell: Any) -> Any:
        return lambda group: (gain := figures[group].gain) and cell(gain)

    gains = {
        "Gain": lambda group: number_cell(
            mean_of(group.finished["post"] - group.finished["pre"]).mean, "+.3f"
        ),
        "95% CI": of_gain(lambda gain: interval_cell(gain.low, gain.high)),
        "t": of_gain(lambda gain: number_cell(gain.t)),
        "df": of_gain(lambda gain: gain.df),
        "p": of_gain(lambda gain: p_cell(gain.p)),
    }
    perfect = int(sites.finished["nlg"].isna().sum())
    left_out = f"NLG leaves out {counted(perfect, 'student')} with a perfect pre-test; all else keeps them."
    opposed = any(each.gain and each.gain.mean * (each.nlg.mean or 0) < 0 for each in figures.values())
    why = "An arm's NLG and its gain differ in sign here, as NLG magnifies a loss from a high pre-test."
    shown: list[Block] = [
        by_group(
            sites,
            "test-scores",
            "Test scores of those analysed: mean (SD).",
            {"n": lambda group: len(group.finished)} | columns,
        ),
        by_group(sites, "gains", "Pre-test to post-test (paired t-test), with no control.", gains),
        Text(" ".join([left_out] * bool(perfect) + [why] * opposed), muted=True),
    ]
    caption = (
        "Left: students above the dashed line gained; those with the same scores are drawn side by side. "
        "Right: each student's NLG, and in black the mean with its 95% interval."
    )
    chart = Chart(partial(_chart, sites, figures), caption, "student-scores")
    return Analysis(
        "Learning",
        shown + [chart] * bool(len(sites.finished)),
        brief=shown,
        json=sites.json_by_group(lambda group: asdict(figures[group])) | {"arms": _kinds_of_arm(sites)},
        methods=[
            "Normalised learning gain (NLG) is (post − pre) / (1 − pre), averaged over students. "
            "Gains from pre-test to post-test have no control.",
            left_out * bool(perfect),
        ],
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
def _chart(sites: Sites, figures: dict[Group, Scores]) -> Figure:
    groups = list(styles(sites))
    names = [group.label for group, _ in groups]
    figure, (scatter, strip) = panels(
        sites, 2.5, 2, below=0.15 + 0.55 * room_for(names) + legend_height(sites)
    )
    scatter.plot([0, 1], [0, 1], **GUIDE)
    strip.axhline(0, **GUIDE)
    # Students with the same scores spiral outwards from them, as a sunflower's seeds do.
    turn = sites.finished.groupby(["pre", "post"]).cumcount()
    offset = 0.017 * np.sqrt(turn) * np.exp(2j * np.pi * _GOLDEN * turn)
    for place, (group, style) in enumerate(groups):
        points, dots = (
            group.finished.sort_values(["nlg", "pre"]),
            style | {"ls": "", "ms": 3, "alpha": 0.75, "mew": 0},
        )
        moved = offset[points.index].to_numpy()
        scatter.plot(points["pre"] + moved.real, points["post"] + moved.imag, **dots)
        strip.plot(place - 0.35 + 0.45 * (np.arange(len(points)) * _GOLDEN % 1), points["nlg"], **dots)
        if (nlg := figures[group].nlg).mean is not None:
            strip.plot([place + 0.25] * 2, ends(nlg), color=INK)
            strip.plot(place + 0.25, nlg.mean, "o", color=INK)
    scatter.set_title("Each student's scores", y=1)
    scatter.set(xlabel="Pre-test", ylabel="Post-test", xlim=(-0.05, 1.05), ylim=(-0.05, 1.05))
    strip.set_title("Normalised learning gain", y=1)
    strip.set_xticks(range(len(names)), names, rotation=30, ha="right", rotation_mode="anchor")
    lowest = min(strip.get_ylim()[0], -0.05)
    step = next((each for each in (0.25, 0.5, 1) if lowest > 1 - 9 * each), np.ceil(-lowest / 8))
    ticks = np.union1d(np.arange(0, lowest, -step), np.arange(1, 0, -step)) + 0.0
    strip.set(
        ylabel="NLG", xlim=(-0.6, len(names) - 0.4), yticks=ticks, ylim=(lowest, 1 - 0.04 * (lowest - 1))
    )
    add_legend(figure, scatter)
    return figure
