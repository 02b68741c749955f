"""Describes the training of those who finished: its length, what each arm did, and the learning curves."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict, dataclass
from functools import partial

import numpy as np
import pandas as pd

from policies.report.charts import for_print
from policies.report.page import Analysis, Block, Chart, table
from policies.report.panels import panels
from policies.report.wording import listed, number_cell
from policies.results import exhibits
from policies.results.exhibits import group_cells, mean_cell
from policies.results.sites import Group, Sites
from policies.results.statistics import Mean, mean_of
from policies.runtime.tactics import ELICIT_TELL
from policies.text import counted

BINS = (1, 2, 3, 5, 9, 17, 33, 65)  # the first practice of a KC that each bin holds
CURVE_STUDENTS = 10
_ENDINGS = {
    "time": "at the time limit",
    "finished": "after the last problem",
    "researcher": "when a researcher sent them on to the post-test",
}


@dataclass(frozen=True)
class Practice:
    """One group's figures. A student's steps are not independent, so each counts once in a mean."""

    minutes: Mean
    training_minutes: Mean
    steps: Mean
    elicit_share: Mean
    actions: dict[str, dict[str, Mean]]  # each action's share, by kind of decision
    elicit_share_by_kc: dict[str, float]  # of the steps whose main KC it is
    learning_curve: dict[int, Mean]
    policy_failures: int  # decisions that the coin made because a policy in Python did not answer

    @property
    def drawn(self) -> dict[int, Mean]:
        return {start: mean for start, mean in self.learning_curve.items() if mean.n >= CURVE_STUDENTS}


def analyse(sites: Sites) -> Analysis:
    rows = sites.decisions[sites.decisions["student"].isin(sites.finished.index)]
    practised = rows.groupby(["student", "kind", "kc"]).cumcount().to_numpy() + 1
    rows = rows.assign(bin=np.take(BINS, np.digitize(practised, BINS) - 1))
    decisions = rows[rows["kc"] == rows["main_kc"]]
    figures = {group: _practice(group, group.rows_of(decisions), sites) for group in sites.groups}
    times = (
        group_cells(sites, group)
        | {"Minutes": mean_cell(each.minutes, ".0f"), "In training": mean_cell(each.training_minutes, ".1f")}
        | {"Steps": mean_cell(each.steps, ".0f"), "Asked": number_cell(each.elicit_share.mean, ".0%")}
        for group, each in figures.items()
        if len(group.finished)
    )
    shares = (
        group_cells(sites, group)
        | {"Decision": kind, "Action": action, "Students": share.n, "Share": number_cell(share.mean, ".0%")}
        for group, each in figures.items()
        for kind, actions in each.actions.items()
        for action, share in actions.items()
    )
    tables = [table("time-on-task", "Time on task and steps of those analysed: mean (SD).", times)]
    if decisions["kind"].nunique() > 1:
        tables.append(table("actions", "What each arm did: the mean share of a student's decisions.", shares))
    blocks: list[Block] = list(tables)
    if any(each.drawn for each in figures.values()):
        caption = (
            "Right answers as practice of a KC accumulates: the mean over students, with its 95% interval. "
            "Only asked steps have an answer, and a policy chooses which those are, so a higher curve does "
            "not show that an arm learned more. Later points hold only the KCs with much practice, and "
            f"one with under {CURVE_STUDENTS} students is not drawn."
        )
        blocks.append(Chart(partial(_curves, sites, figures), caption, "learning-curves"))
    return Analysis(
        "Training",
        blocks,
        brief=tables,
        json=sites.json_by_group({group: asdict(each) for group, each in figures.items()}),
        methods=_how_far(sites, decisions) + [_what_it_did(*each) for each in figures.items()],
    )


def _practice(group: Group, decisions: pd.DataFrame, sites: Sites) -> Practice:
    done, steps = group.finished, decisions[decisions["kind"] == ELICIT_TELL]
    declared = sites.manifests[group.site - 1]["decisions"]
    actions = {
        str(kind): {
            action: mean_of((rows["action"] == action).groupby(rows["student"]).mean())
            for action in declared[kind]
        }
        for kind, rows in decisions.groupby("kind")
    }
    right = steps.groupby(["bin", "student"])["correct"].mean().dropna()
    return Practice(
        mean_of(done["seconds"] / 60),
        mean_of(done["training_minutes"]),
        mean_of(steps.groupby("student").size().reindex(done.index, fill_value=0)),
        actions.get(ELICIT_TELL, {}).get("elicit", mean_of([])),
        actions,
        (steps["action"] == "elicit").groupby(steps["kc"]).mean().to_dict(),
        {int(start): mean_of(shares) for start, shares in right.groupby(level="bin")},
        int(decisions["rule"].str.fullmatch(r"(?s)\w+ failed(: .*)?").sum()),
    )


def _how_far(sites: Sites, decisions: pd.DataFrame) -> list[str]:
    if decisions.empty:
        return []
    steps = decisions[decisions["kind"] == ELICIT_TELL].groupby("student")["problem"]
    reached = steps.agg(["size", "nunique"]).reindex(sites.finished.index, fill_value=0)
    met, begun = reached["size"], reached["nunique"]
    count = Counter(sites.finished["training_end"])
    endings = [f"for {count[cause]} {phrase}" for cause, phrase in _ENDINGS.items() if count[cause]]
    return [
        f"Those analysed met a median of {met.median():g} steps (range {met.min()} to {met.max()}) and began "
        f"a median of {begun.median():g} problems ({begun.min()} to {begun.max()}).",
        f"Training ended {listed(endings)}." if endings else "",
    ]


def _what_it_did(group: Group, practice: Practice) -> str:
    clauses = [
        listed(f"{action} at {share.mean:.0%}" for action, share in shares.items())
        + (" of a student's steps" if kind == ELICIT_TELL else f" of the decisions on {kind}")
        for kind, shares in practice.actions.items()
    ]
    where = group.label.removesuffix(f", {group.ran}").lower()
    failed = f" Its code failed at {counted(practice.policy_failures, 'decision')}, which chance then made."
    said = f'In {where}, "{group.ran}" chose on average {"; ".join(clauses)}.'
    if group.arm == "learned" and len(shares := practice.elicit_share_by_kc) > 1:
        least, most = (end(shares, key=shares.__getitem__) for end in (min, max))
        said += (
            f" By KC, it asked from {shares[least]:.0%} ({least}) to {shares[most]:.0%} ({most}) of steps."
        )
    return said * bool(clauses) + failed * bool(practice.policy_failures)


@for_print()
def _curves(sites: Sites, figures: dict[Group, Practice]) -> exhibits.Figure:
    figure, (axes,) = panels(sites.stamp, 2.0, left=0.65, below=0.45 + exhibits.legend_height(sites))
    curves = [
        (figures[group].drawn, style) for group, style in exhibits.styles(sites) if figures[group].drawn
    ]
    for index, (curve, style) in enumerate(curves):
        shift = 0.3 * (index - (len(curves) - 1) / 2) / len(curves)
        places = [BINS.index(start) + shift for start in curve]
        axes.plot(places, np.array([each.mean for each in curve.values()], dtype=float), **style)
        axes.vlines(
            places, *np.transpose(list(map(exhibits.ends, curve.values()))), color=style["color"], alpha=0.6
        )
    names = [
        f"{start}+" if end is None else str(start) if end == start + 1 else f"{start}–{end - 1}"
        for start, end in zip(BINS, (*BINS[1:], None), strict=True)
        if start <= max(max(curve) for curve, _ in curves)
    ]
    axes.set_xticks(range(len(names)), names)
    axes.set_title("Right answers, by practice", y=1)
    axes.set(xlabel="Practice of the KC, asked or told", ylabel="Right at first attempt", ylim=(0, 1.02))
    axes.yaxis.set_major_formatter("{x:.0%}")
    exhibits.add_legend(figure, axes)
    return figure
