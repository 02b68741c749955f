"""Says whether a policy is better than the coin: the thresholds, the checks, and a test for any method."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy import stats

from policies.errors import UserError
from policies.evidence.outcomes import outcomes_of
from policies.evidence.sample import Sample, sample_of
from policies.runtime.exploration import USUAL_STUDENTS
from policies.tables import Log

BETTER, NO_EVIDENCE, WORSE = "better", "no evidence", "worse"
LEVEL = 0.025  # of a single look. All of a study's looks together keep to twice this
PEAK_WIDTH = 0.12  # the threshold is half as high this far from the planned size, in its logarithm
FEWEST_STUDENTS = 20
STAGES = 4
SLACK = 0.05  # by which an action's share may pass what was covered
LOPSIDED = 0.1  # a share this far above even may cost other KCs what it gains on one

# From a log to a policy, which gives [rows, actions] probabilities, with the actions in alphabetical order.
Fit = Callable[[Log], Callable[[pd.DataFrame], np.ndarray]]


@dataclass(frozen=True)
class Verdict:
    verdict: str
    reason: str
    p: float | None = None  # one-sided, for "better"
    students: int = 0  # how many it was tested on
    level: float | None = None  # the highest p that "better" allows


def planned_size(log: Log) -> int:
    """Returns the finishers that round one was planned for at its first verdict, or else the usual number.

    A plan that could follow the data would make every look the planned one.
    """
    first = (log.manifest.get("phases") or [{}])[0]
    looks = [look for look in first.get("looks", ()) if look["command"] == "train"]
    plan = next((look for look in looks if look["finishers"] >= FEWEST_STUDENTS), first)
    return plan.get("planned") or USUAL_STUDENTS


def level_at_size(students: int, planned: int) -> float:
    """Returns a threshold that peaks at the planned size, so that it holds however often anyone looks.

    It needs a statistic that adds up over students, as in a group sequential trial.
    """
    return float(f"{LEVEL / (1 + (math.log(students / planned) / PEAK_WIDTH) ** 2):.2g}")


def level_at_look(look: int) -> float:
    """Returns a threshold for any statistic: those of all looks add up to twice `LEVEL`."""
    return 2 * LEVEL / (look * (look + 1))


def held_out_verdict(
    log: Log, kind: str, fit: Fit, progress: Callable[[int, int], None] | None = None, level: float = LEVEL
) -> Verdict:
    """Trains on the students so far, tests on the next, and adds up.

    Each policy is fixed before its test students are looked at, so their terms average 0 if it is no better
    than the coin, however it was chosen. Their sum is a martingale, and an ordinary test of it is calibrated.
    """
    outcomes = outcomes_of(log, log.decisions[log.decisions["kind"] == kind])
    if refusal := too_few(len(outcomes.students)):
        return refusal
    sample = sample_of(log, kind, outcomes)
    if refusal := untestable(sample):
        return refusal
    assigned, even = sample.assigned, 1 / len(sample.covered)
    blocks = np.array_split(np.random.default_rng(0).permutation(len(outcomes.students)), STAGES + 1)
    real, forecast = np.zeros((2, *assigned.taken.shape))
    for stage in range(1, len(blocks)):
        policy = fit(log.subset(outcomes.students[np.concatenate(blocks[:stage])]))
        held = np.flatnonzero(np.isin(assigned.student, blocks[stage]))
        for table, source in ((real, assigned.rows), (forecast, assigned.forecast_rows)):
            # Later policies have seen more students, so they count for more.
            table[held] = (policy(source.iloc[assigned.main[held]]) - even) * stage**0.5
        if progress:
            progress(stage, STAGES)
    shares = real[np.intersect1d(held, assigned.leading)].mean(axis=0) / STAGES**0.5 + even
    agreement = sum(
        assigned.exposure(action, real[:, [action]], forecast[:, [action]])[..., 0]
        for action in range(len(shares))
    )
    gradient = sample.residuals.weigh(sample.residuals.values[..., None])[..., 0] @ outcomes.loadings
    if sample.timed or shares.max() > even + LOPSIDED:
        gradient = gradient.mean(axis=1, keepdims=True)
    terms = (agreement * gradient).sum(axis=1)[np.concatenate(blocks[1:])]
    z = terms.sum() / max(np.linalg.norm(terms), 1e-300)

    better, worse = float(stats.norm.sf(z)), float(stats.norm.cdf(z))
    verdict = BETTER if better <= level else WORSE if worse <= level else NO_EVIDENCE
    how = {BETTER: "higher", WORSE: "lower", NO_EVIDENCE: "no higher than chance explains"}[verdict]
    reason = (
        f"Of {len(terms)} held-out students, those whose random treatment happened to match the policy "
        f"scored {how} (one-sided {p_text(worse if verdict == WORSE else better, level)})."
    )
    if verdict == BETTER and (beyond := shares - sample.covered).max() > SLACK and not sample.dropout.after:
        verdict, most = NO_EVIDENCE, int(beyond.argmax())
        reason += (
            f" But the policy chooses {assigned.actions[most]!r} {shares[most]:.0%} of the time, and the log "
            f"covers only up to {sample.covered[most]:.0%}. `--method pooled` stays within what was tried."
        )
    return qualified(Verdict(verdict, reason, better, len(terms), level), sample)


def too_few(students: int) -> Verdict | None:
    if students >= FEWEST_STUDENTS:
        return None
    return Verdict(
        NO_EVIDENCE, f"A verdict needs {FEWEST_STUDENTS} students who finished, and the log has {students}."
    )


def untestable(sample: Sample) -> Verdict | None:
    assigned = sample.assigned
    if assigned.objection:
        return Verdict(NO_EVIDENCE, assigned.objection)
    if len(assigned.actions) < 2 or not (assigned.draw_residual.any() or assigned.rule_shift.any()):
        return Verdict(NO_EVIDENCE, "No action in the log was left to chance, so none can be compared.")
    if not sample.residuals.precision.any():
        return Verdict(NO_EVIDENCE, "The outcomes do not vary, once the pre-test is allowed for.")
    return None


def qualified(found: Verdict, sample: Sample) -> Verdict:
    """Withdraws a verdict that dropout could explain, and says what it assumes."""
    verdict, reason, dropout = found.verdict, found.reason, sample.dropout
    if dropout.after:
        had = f"more of {dropout.after[0]!r}" if len(dropout.after) == 1 else "a more one-sided treatment"
        verdict = NO_EVIDENCE
        reason = (
            f"Dropout could explain any result here, because finishing depends on the treatment: the "
            f"{dropout.left} students who did not finish had {had} than the others (p = {dropout.p:.2g})."
        )
    elif sample.assigned.rows["probability"].isna().any():
        reason += " The log gives no probabilities: its actions look random, and this assumes that they were."
    return replace(found, verdict=verdict, reason=reason)


def checked_without_flagged(found: Verdict, log: Log, judge: Callable[[Log], Verdict]) -> Verdict:
    """Repeats a test without the students flagged as careless. "Better" must hold both ways."""
    if log.participants is None or found.p is None:
        return found
    people = log.participants[log.participants["student"].isin(log.decisions["student"].unique())]
    flagged = people["flags"].fillna("") != ""
    if not (count := int((flagged & people["post"].notna()).sum())):
        return found
    try:
        rest = judge(log.subset(people.loc[~flagged, "student"]))
    except UserError:  # too few are left to train on
        rest = Verdict(NO_EVIDENCE, "")
    reason = f"{found.reason} Without the {count} flagged for careless answering, "
    reason += "there is no test" if rest.p is None else p_text(rest.p)
    if found.verdict == BETTER and rest.verdict != BETTER:
        return replace(found, verdict=NO_EVIDENCE, reason=f'{reason}, and "better" does not hold.')
    return replace(found, reason=f"{reason}.")


def p_text(p: float, level: float | None = None) -> str:
    """Gives a p with enough digits to compare it with its threshold."""
    text = f"p = {p:.3f}" if p >= 0.01 else f"p = {p:.4f}" if p >= 0.0001 else "p < 0.0001"
    return text if level is None else f"{text}; a verdict needs {float(f'{level:.2g}'):g} or less"
