"""Writes the MDP method's part of the training report: coverage, ECRs and the paper's results."""

from collections.abc import Mapping

import numpy as np
from matplotlib.figure import Figure

from policies.fitted import kc_label
from policies.mdp.cross_validation import HeldOut
from policies.mdp.experiment import Experiment
from policies.mdp.fit import TRIES_TO_COVER, FittedMdp
from policies.mdp.policy_figure import policy_blocks
from policies.mdp.printout import ECR_HEADERS, ECR_KEY, ecr_cells, missing_intervals, number
from policies.mdp.search import RANDOM_SETS
from policies.report.charts import BLUE, GREY, INK, ORANGE, PALETTE, new_figure, styled
from policies.report.page import Block, Bullets, Chart, Details, Row, Section, Table, Text, table
from policies.report.wording import shortened
from policies.runtime.features import FEATURES

_THE_PAPER = (
    '"The paper" is Chi, Jordan, VanLehn and Hall 2008, whose Table 2 and two figures are repeated below.'
)
_MOST_BARS = 30
_MOST_FIGURES = 40


def experiment_sections(experiment: Experiment, kc_names: Mapping[str, str]) -> list[Section]:
    """Returns the method's sections of the training report."""
    results = {"General": experiment.general.best}
    results |= {kc_label(kc, kc_names.get(kc)): found.best for kc, found in experiment.kcs.items()}
    figures: list[Block] = [
        Text("A state is written as one digit for each feature. The policy file holds the same lists."),
        *(
            Details(label, policy_blocks(result, drawn=place < _MOST_FIGURES))
            for place, (label, result) in enumerate(results.items())
        ),
    ]
    return [
        _coverage(experiment, results),
        _against_noise(experiment, results),
        _selection(experiment),
        _frequency(experiment),
        Section("Each policy in full (Figure 1)", figures),
    ]


def _coverage_row(label: str, result: FittedMdp) -> Row:
    found = result.learned.coverage()
    return {
        "Policy": label,
        "Episodes": f"{result.learned.episodes:,}",
        "Decisions": f"{result.learned.tried.sum():,.0f}",
        "States seen": f"{found['seen']} of {found['possible']}",
        "Covered": found["covered"],
        "With an untried action": found["with_an_untried_action"],
        "Decisions in covered states": f"{found['share_of_decisions_covered']:.0%}",
    }


def _coverage(experiment: Experiment, results: Mapping[str, FittedMdp]) -> Section:
    rows = (_coverage_row(label, result) for label, result in results.items())
    blocks: list[Block] = [
        Text(
            f"A state is covered when every action was tried in it {TRIES_TO_COVER} times or more. "
            "Elsewhere its action rests on a few students. An untried action is never recommended, and an "
            "unseen state is decided at random. The general policy counts a decision once for each of its "
            "KCs."
        ),
        table("", "", rows),
    ]
    if splits := experiment.corpus.splits:
        headers = ["KC", "Median NLG", "+100", "-100", "At the median", "Left out: perfect pre-test"]
        rewards = [[kc, *splits[kc]] for kc in (*experiment.kcs, *experiment.untrained) if kc in splits]
        rewards = rewards or [[kc, *split] for kc, split in splits.items()]
        blocks.append(Details("How many students got each reward", [Table(headers, rewards)]))
    return Section("Coverage of the states", blocks)


def _against_noise(experiment: Experiment, results: Mapping[str, FittedMdp]) -> Section:
    above = sum(result.clears_floor for result in results.values())
    return Section(
        "ECR, held out and against the noise floor",
        [
            Text(_THE_PAPER),
            *ecr_blocks(results),
            Text(
                "A search finds a high ECR even in noise. The noise floor is what the same search reaches on "
                f"{experiment.options.shuffles} shuffles of the actions. An ECR a little above it means "
                "nothing: a search can exploit actions that move a feature without teaching anything, and "
                "shuffling hides those. Policies for which the paper's whole interval clears the floor's "
                f"95th percentile: {above} of {len(results)}."
            ),
        ],
    )


def ecr_blocks(results: Mapping[str, FittedMdp]) -> list[Block]:
    """Shows each policy's ECRs and intervals, as a chart and as a table."""
    fits = {label: result.as_json() for label, result in results.items()}
    rows = [
        [label, *ecr_cells(fit), None if fit["hedge"] is None else number(fit["hedge"])]
        for label, fit in fits.items()
    ]
    caption = "Each policy's held-out ECR with its 95% interval, and the paper's ECR beside its noise floor."
    return [
        Text(ECR_KEY),
        Chart(_ecr_chart(results), caption),
        Bullets(missing_intervals(fits)),
        Details("The same as numbers", [Table(["Policy", *ECR_HEADERS, "Hedge"], rows)]),
    ]


@styled()
def _ecr_chart(results: Mapping[str, FittedMdp]) -> Figure:
    figure = new_figure(1.1 + 0.27 * len(results))
    axes = figure.subplots()
    place = np.arange(len(results))
    median, p95, _ = np.array([result.floor for result in results.values()]).T
    axes.barh(place, p95 - median, 0.7, left=median, color="#c5ccd4", edgecolor=GREY, label="noise floor")
    in_sample = [result.estimate.ecr for result in results.values()]
    axes.plot(in_sample, place, "D", ms=5, color=ORANGE, mfc="white", label="the paper's ECR")
    held = [(y, *r.held_out) for y, r in enumerate(results.values()) if isinstance(r.held_out, HeldOut)]
    if held:
        y, ecr, low, high = np.transpose(held)
        label = "held-out ECR, 95% interval"
        axes.errorbar(ecr, y, xerr=(ecr - low, high - ecr), fmt="o", ms=5, color=BLUE, label=label)
    axes.use_sticky_edges = False
    axes.set_yticks(place, [shortened(label, 42) for label in results])
    axes.set(ylim=(len(results) - 0.4, -0.6), xlabel="expected cumulative reward")
    figure.legend(loc="outside upper right", ncols=3, reverse=True)
    return figure


def _selection(experiment: Experiment) -> Section:
    necr, best = experiment.necr(), experiment.found_best()
    sizes = sorted({size for row in necr.values() for size in row})
    rows: list[list[object]] = [[size, *(row.get(size) for row in necr.values())] for size in sizes]
    rows.append(["Found the best", *(best[selection] for selection in necr)])
    return Section(
        "Ways of selecting features (Table 2)",
        [
            Text(
                "Selection goes by the paper's ECR and interval. "
                "NECR puts a KC's policies on a scale from 0, the lowest ECR, to 1, the highest. Random is "
                f"the mean of {RANDOM_SETS} sets of each size, which gives it more chances to find the best. "
                "NECR rises with the number of features on noise too: compare the two panels."
            ),
            Chart(
                _necr_chart(experiment),
                "Left: mean NECR by number of features. Right: how far the same policies' ECR lies above "
                "the median that their way of selection reaches on shuffled actions.",
            ),
            Table(["Features", *necr], rows, f"Mean NECR. Searches averaged: {len(experiment.compared)}."),
        ],
    )


@styled()
def _necr_chart(experiment: Experiment) -> Figure:
    figure = new_figure(3.4)
    left, right = figure.subplots(1, 2)
    trials = experiment.trials()
    for (selection, row), marker in zip(experiment.necr().items(), "osD^v", strict=False):
        excess = [np.mean([t.estimate.ecr - t.floor.median for t in trials[selection, size]]) for size in row]
        left.plot(list(row), list(row.values()), marker=marker, ms=5, label=selection)
        right.plot(list(row), excess, marker=marker, ms=5)
    right.axhline(0, color=INK, linewidth=0.8)
    left.set(title="Mean NECR", ylim=(0, 1.03))
    right.set(title="Mean ECR minus its noise floor")
    for axes in (left, right):
        axes.set(xlabel="number of features", xticks=sorted({size for _, size in trials}))
    figure.legend(loc="outside lower center", ncols=5)
    return figure


def _frequency(experiment: Experiment) -> Section:
    counts = experiment.feature_frequency()
    groups: dict[str, list[str]] = {}
    for name in counts:
        groups.setdefault(FEATURES[name].group if name in FEATURES else "other", []).append(name)
    caption = (
        "How many of the best policies use each feature. Frequent does not mean useful: the search has "
        "favourites even where no action matters."
    )
    shown = counts
    if len(counts) > _MOST_BARS:
        shown = {name: counts[name] for name in sorted(counts, key=lambda name: -counts[name])[:_MOST_BARS]}
        shown = {name: times for name, times in shown.items() if times}
        caption += f" Shown: the most used {len(shown)} of {len(counts)}."
    if experiment.constant:
        caption += f" Left out because they never vary: {', '.join(experiment.constant)}."
    blocks: list[Block] = [Chart(_frequency_chart(shown, groups), caption)]
    if len(groups) > 1:
        totals = {group: sum(counts[name] for name in names) for group, names in groups.items()}
        rows = [[g, len(groups[g]), total, f"{total / len(groups[g]):.1f}"] for g, total in totals.items()]
        blocks.append(Table(["Group", "Features", "Uses", "Uses per feature"], rows, "By group"))
    return Section("Features in the best policies (Figure 2)", blocks)


@styled()
def _frequency_chart(counts: Mapping[str, int], groups: Mapping[str, list[str]]) -> Figure:
    figure = new_figure(1.1 + 0.21 * len(counts))
    axes = figure.subplots()
    order: list[str] = []
    for (group, members), colour in zip(groups.items(), (*PALETTE, GREY), strict=False):
        names = [name for name in members if name in counts]
        places, label = len(order) + np.arange(len(names)), group * bool(names)
        axes.barh(places, [counts[name] for name in names], color=colour, label=label)
        order += names
    axes.set_yticks(range(len(order)), [shortened(name, 42) for name in order])
    axes.set(ylim=(len(order) - 0.4, -0.6), xlabel="best policies that use it")
    axes.locator_params("x", integer=True)
    axes.grid(False, axis="y")
    if len(groups) > 1:
        figure.legend(loc="outside upper center", ncols=len(groups))
    return figure
