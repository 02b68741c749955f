"""Writes the page of `tactician compare`: the table and convergence plots of Tetreault and Litman."""

from collections.abc import Sequence

from matplotlib.figure import Figure

from policies.mdp.feature_comparison import ORDERS, RANDOM_RUNS, Comparison, Convergence
from policies.mdp.fit import FittedMdp
from policies.mdp.policy_figure import policy_blocks
from policies.mdp.printout import floor_text, held_out_text, number
from policies.mdp.training_report import ecr_blocks
from policies.origin import origin
from policies.report.charts import PALETTE, new_figure, styled
from policies.report.page import (
    SIMULATED,
    Block,
    Bullets,
    Callout,
    Chart,
    Details,
    Section,
    Table,
    Text,
    render,
)
from policies.tables import Log

HEADERS = ("Features", "States", "Diffs", "% policy change", "% of decisions", "Paper's ECR", "Noise floor")
KEY = (
    "Diffs: states whose action differs from that of the baseline state they split from. % policy change: "
    "the share of logged decisions that are in those states and took the new action. % of decisions: the "
    f"share that are in those states. Random: the mean of {RANDOM_RUNS} runs with a coin flip as the added "
    "feature. A shuffled copy has the feature's own values, in random rows. The paper's ECR is measured on "
    "the data that chose the policy, so any added feature tends to raise it. Noise floor: its median / 95th "
    "percentile with the actions shuffled. A changed policy need not be a better one: only `tactician train` "
    "tests it against the coin."
)


def rows(comparison: Comparison) -> list[list[str]]:
    """Returns the rows under HEADERS: the baseline, each added feature and the random one."""
    base = comparison.baseline
    states = str(len(base.learned.table.best))
    found = [["baseline", states, "", "", "", number(base.estimate.ecr), floor_text(base.floor)]]
    measured = [(name, each.change, each.result.floor) for name, each in comparison.added.items()]
    for name, change, floor in [*measured, ("(random)", comparison.random, comparison.random_floor)]:
        counts = [f"{round(each, 1):g}" for each in (change.states, change.diffs)]
        shares = [f"{each:.1f}" for each in (change.percent_change, change.percent_of_decisions)]
        found.append([f"+ {name}", *counts, *shares, number(change.ecr), floor_text(floor)])
    return found


def lines(comparison: Comparison) -> list[str]:
    """Returns what a terminal shows under the table."""
    held = [f"Held-out ECR, {label}: {held_out_text(each)}." for label, each in _results(comparison).items()]
    return ["", *_findings(comparison), "", *held, "", KEY]


def _findings(comparison: Comparison) -> list[str]:
    return [f"Diffs for {name}: {each.finding}." for name, each in comparison.added.items()]


def _results(comparison: Comparison) -> dict[str, FittedMdp]:
    return {"baseline": comparison.baseline} | {f"+ {name}": e.result for name, e in comparison.added.items()}


def page(comparison: Comparison, scope: str, log: Log, notes: Sequence[str]) -> str:
    """Renders the comparison as one HTML page."""
    results = _results(comparison)
    curves = [comparison.convergence, *(each.convergence for each in comparison.added.values())]
    measures: list[Block] = [
        Callout(SIMULATED * log.simulated),
        Table(HEADERS, rows(comparison)),
        Bullets(_findings(comparison)),
        Text(KEY, muted=True),
    ]
    plots: list[Block] = [
        Text(
            f"Each line is the mean of {ORDERS} random orders of the students. Lines that still drift at the "
            "right show that the log is too small for these states. Level lines do not show that the values "
            "are precise; see the 95% intervals above for that."
        )
    ]
    for (label, result), curve in zip(results.items(), curves, strict=True):
        table = result.learned.table
        which = f" The {len(curve.values)} most visited are shown." * (len(curve.values) < len(table.best))
        caption = f"Each state's value as students are added. Digits: {', '.join(table.features)}.{which}"
        plots.append(Chart(_convergence_chart(label, curve), caption))
    sections = [
        Section("Is a feature worth adding?", measures),
        Section("What each policy is worth", ecr_blocks(results)),
        Section("Convergence", plots),
        Section(
            "Each policy in full", [Details(label, policy_blocks(each)) for label, each in results.items()]
        ),
        Section("Rules applied to the data", [Bullets(notes)]),
    ]
    baseline = ", ".join(comparison.baseline.learned.table.features)
    return render("Feature comparison", f"Baseline: {baseline}. {scope} {origin(log.manifest)}", sections)


@styled()
def _convergence_chart(title: str, curve: Convergence) -> Figure:
    figure = new_figure(3.3)
    axes = figure.subplots()
    for place, (state, values) in enumerate(curve.values.items()):
        dashed, colour = divmod(place, len(PALETTE))
        axes.plot(curve.students, values, ".--" if dashed else ".-", color=PALETTE[colour], label=state)
    axes.set(title=title, xlabel="students", ylabel="value of the state")
    axes.locator_params("x", integer=True)
    figure.legend(loc="outside right upper", fontsize=9)
    return figure
