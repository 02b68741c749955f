"""Formats the MDP method's figures as text, for the terminal and the reports."""

from collections.abc import Mapping

from policies.fitted import Json
from policies.mdp.cross_validation import HeldOut
from policies.mdp.description import describe, legend
from policies.mdp.fit import TRIES_TO_COVER, FittedMdp, NoiseFloor
from policies.tables import ALL

ECR_HEADERS = ("Held-out ECR", "95% interval", "Paper's ECR", "Paper's interval", "Noise floor")
ECR_KEY = (
    "Held-out ECR: the expected cumulative reward of the policy that half of the students give, measured on "
    "the other half. Its 95% interval is for the final policy. The paper's ECR and interval are measured on "
    "the data that chose the policy, so they run high: with many states, the true value is usually below "
    "that interval. Noise floor: the median / 95th percentile of the paper's ECR with the actions shuffled."
)
_MOST_LISTED = 64  # states
_MOST_PRINTED = 5  # KCs


def number(value: float) -> str:
    """Formats a reward, which may be in hundreds or in thousandths."""
    return f"{value:z.1f}" if abs(value) >= 10 else f"{value:z.2f}" if abs(value) >= 0.1 else f"{value:z.2g}"


def floor_text(floor: NoiseFloor) -> str:
    """Formats a noise floor as its median / 95th percentile."""
    return f"{number(floor.median)} / {number(floor.p95)}"


def interval_text(low: float, high: float) -> str:
    return f"{number(low)} to {number(high)}"


def training_rows(summary: Json) -> tuple[list[list[str]], list[str]]:
    """Returns rows for the general policy and the KCs with the most decisions, and the lines under them."""
    kcs = {} if ALL in summary["kcs"] else summary["kcs"]
    busiest = sorted(kcs, key=lambda kc: -kcs[kc]["decisions"])[:_MOST_PRINTED]
    shown = {"general": summary["general"]} | {kc: kcs[kc] for kc in kcs if kc in busiest}
    more = [f"These KCs have the most decisions; the report has all {len(kcs)}."] * (len(kcs) > len(busiest))
    lines = [*more, *missing_intervals(shown), ECR_KEY, "No ECR is evidence: only the verdict is."]
    return [[name, *ecr_cells(each)] for name, each in shown.items()], lines


def ecr_cells(fit: Json) -> list[str]:
    """Returns the cells under ECR_HEADERS, from a fit's JSON."""
    held = fit["interval"]
    cells = [number(held["ecr"]), interval_text(held["low"], held["high"])] if held else ["–", "none"]
    floor = NoiseFloor(**fit["noise_floor"])
    return [*cells, number(fit["ecr"]), interval_text(fit["low"], fit["high"]), floor_text(floor)]


def missing_intervals(fits: Mapping[str, Json]) -> list[str]:
    """Says why each fit without a 95% interval has none."""
    reasons = {name: fit["no_interval"] for name, fit in fits.items()}
    return [f"No 95% interval for {name}: {reason}." for name, reason in reasons.items() if reason]


def held_out_text(result: FittedMdp) -> str:
    """Gives the held-out ECR with its 95% interval, or the reason that there is none."""
    if not isinstance(held := result.held_out, HeldOut):
        return f"none, and no 95% interval: {held.reason}"
    return f"{number(held.ecr)}, 95% interval {interval_text(held.low, held.high)}"


def fit_lines(result: FittedMdp) -> list[str]:
    """Returns what `tactician mdp` prints: the figures, what they show, and the policy."""
    (ecr, low, high), floor, hedge = result.estimate, result.floor, result.estimate.hedge
    lines = [
        f"Held-out ECR  {held_out_text(result)}",
        f"Paper's ECR   {number(ecr)}, the paper's interval {interval_text(low, high)}"
        + ("" if hedge is None else f" (hedge {number(hedge)})"),
        f"Noise floor   median {number(floor.median)}, 95th percentile {number(floor.p95)}, "
        f"over {floor.shuffles} shuffles of the actions",
        f"States        {result.learned.states:,}; every action was tried {TRIES_TO_COVER} times or more in "
        f"{result.learned.coverage()['covered']:,}",
        "\nThe paper's ECR and interval are measured on the data that chose the policy, so they run high.",
    ]
    if 0 < floor.median < ecr:
        lines.append(f"Noise explains {floor.median / ecr:.0%} of the paper's ECR.")
    lines += [_against_floor(result), f"\nPolicy: {describe(result.learned)}"]
    table = result.learned.table
    if len(table.best) > _MOST_LISTED:
        return [*lines, "The states are too many to show here; --json lists them."]
    for place, (name, cut) in enumerate(zip(table.features, table.cuts, strict=True), 1):
        lines.append(f"  digit {place}: {legend(name, cut)}")
    return lines + [f"  {action}: {', '.join(states) or 'no state'}" for action, states in table.lists()]


def _against_floor(result: FittedMdp) -> str:
    if result.estimate.ecr <= result.floor.median:
        return "Noise explains all of the paper's ECR: shuffled actions usually reach as much."
    if not result.clears_floor:
        return "The paper's interval reaches the noise floor, so it may all be noise."
    return (
        "The paper's whole interval clears the floor. Any ECR is also high if abler students got one action "
        "more often; `tactician train` tests the policy against the coin."
    )
