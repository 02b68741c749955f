"""Estimates each parameter from the answers during training.

An answer is regressed on the student's exposure to its KC so far, as the post-test is on the whole. But a
tell can lift the next answers and teach nothing, so the result is only a surrogate outcome: it says where to
look, and the post-test decides. The verdict never scores a student by these answers.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from policies.arrays import group_sum_matrix
from policies.evidence.assignment import Assignment
from policies.pooled.regression import Regression
from policies.runtime.exploration import parse_rule
from policies.runtime.features import FROM_ANSWERS

FEWEST_ANSWERS = 500
RECENT = 2  # actions on the KC whose passing effect on an answer is allowed for
ALIKE = 0.12  # share of a student's mean on a KC that is put down to the student, not to the treatment


@dataclass(frozen=True)
class Surrogate:
    """Scores and information for each direct parameter of the regression, taken alone."""

    scores: np.ndarray  # [students, parameters]
    information: np.ndarray


def surrogate_of(
    assigned: Assignment,
    regression: Regression,
    real: np.ndarray,
    forecast: np.ndarray,
    spread: float,
    extra_time: np.ndarray,
) -> Surrogate:
    """Regresses the answers on the exposures so far.

    `real` and `forecast` are the basis functions' values at each row. `extra_time` is the spillover's.
    """
    rows, (students, kcs) = assigned.rows, assigned.shape
    usable = np.flatnonzero(_usable(assigned))
    if len(usable) < FEWEST_ANSWERS or not spread:
        return Surrogate(np.zeros((students, regression.direct)), np.zeros(regression.direct))
    unit = assigned.student * kcs + assigned.kc
    order = np.argsort(unit, kind="stable")
    place = np.argsort(order)[usable]
    first = np.searchsorted(unit[order], unit[usable])

    def so_far(action: int) -> np.ndarray:
        draw_residual, rule_shift = (
            (each[:, [action]] * assigned.weight[:, None]).astype(np.float32)
            for each in (assigned.draw_residual, assigned.forecast_shift)
        )
        steps = (draw_residual * real + rule_shift * forecast)[order]
        before = steps.cumsum(axis=0) - steps
        return before[place] - before[first]

    taken = assigned.taken[order, 1:]
    recent = [
        (taken - taken.mean(axis=0))[np.maximum(place - lag, 0)] * (place - lag >= first)[:, None]
        for lag in range(1, RECENT + 1)
    ]
    known = _covariates(assigned)[usable]
    known = np.column_stack([known / np.maximum(known.std(axis=0), 1e-12), *recent])
    exposure = [spread * so_far(action) for action in range(len(regression.prior) // real.shape[1])]
    if extra_time.any():  # the answers show what a step teaches, and a time limit asks what a minute does
        known = np.column_stack([known, np.hstack(exposure) @ extra_time / spread / np.abs(extra_time).max()])
    table = np.column_stack([known, rows["correct"].to_numpy()[usable], *exposure]).astype(np.float32)

    student, kc, ones = assigned.student[usable], assigned.kc[usable], np.ones(len(usable), "f4")
    stage = (
        pd.factorize(rows["kc_progress"].to_numpy()[usable])[0] if "kc_progress" in rows else place - first
    )
    for group, share in ((stage * kcs + kc, 1), (student, 1), (unit[usable], ALIKE)):
        group = pd.factorize(group)[0]
        means = group_sum_matrix(group, group.max() + 1, 1 / np.bincount(group)[group].astype("f4")) @ table
        table -= share * means[group]
    known, table = table[:, : known.shape[1]], table[:, known.shape[1] :]
    table = table - known @ np.linalg.lstsq(known.T @ known, known.T @ table, rcond=1e-9)[0]
    answer, table = table[:, :1], table[:, 1:]

    precision = 1 / max(answer.var(), 0.01)
    scores = (group_sum_matrix(unit[usable], students * kcs, ones) @ (table * answer * precision)).reshape(
        students, kcs, -1
    )
    information = group_sum_matrix(kc, kcs, ones) @ table**2 * precision
    own = np.einsum(
        "skb,bkr->sbr", scores[:, regression.own_kcs][..., regression.varying], regression.rotations
    )
    own_information = np.einsum(
        "kb,bkr->br", information[regression.own_kcs][:, regression.varying], regression.rotations**2
    )
    scores = np.column_stack([scores.sum(axis=1), own.reshape(students, -1)])
    information = np.r_[information.sum(axis=0), own_information.ravel()]
    # Answers on one KC are not independent, and the scores' own spread shows by how much.
    excess = max(students * scores.var(axis=0).sum() / max(information.sum(), 1e-12), 1)
    return _apart_from_the_test(Surrogate(scores / excess, information / excess), regression)


def _apart_from_the_test(surrogate: Surrogate, regression: Regression) -> Surrogate:
    """Removes what the answers share with the post-test by chance.

    A student who happens to know a KC answers well in both. Left in, that chance would be counted twice, and
    the verdict would be too bold.
    """
    scores = regression.scores[:, : regression.direct]
    ours, theirs = (each - each.mean(axis=0) for each in (surrogate.scores, scores))
    sizes = np.linalg.norm(ours, axis=0) * np.linalg.norm(theirs, axis=0)
    if not sizes.any():
        return surrogate
    correlation = np.clip(np.mean((ours * theirs).sum(axis=0)[sizes > 0] / sizes[sizes > 0]), -0.9, 0.9)
    tested = np.maximum(np.diag(regression.information)[: regression.direct], 1e-12)
    slope = correlation * np.sqrt(surrogate.information / tested)
    response = surrogate.information - slope * tested  # of what is left, to the parameter
    weight = response / np.maximum(surrogate.information * (1 - correlation**2), 1e-12)
    return Surrogate((surrogate.scores - slope * scores) * weight, response * weight)


def _covariates(assigned: Assignment) -> np.ndarray:
    rows = assigned.rows
    pretest, progress, *others = (
        rows[name].to_numpy() if name in rows else np.zeros(len(rows))
        for name in ("kc_pretest", "kc_progress", "seconds_in_sitting", "step_difficulty")
    )
    ability = pd.Series(pretest).groupby(assigned.student).transform("mean").to_numpy()
    # The pre-test foretells less as practice goes on, which must not pass for an effect of practice.
    fading = [each * progress**power for each in (pretest, ability) for power in (1, 2)]
    return np.column_stack([pretest, *fading, *others])


def _usable(assigned: Assignment) -> np.ndarray:
    """Marks the answers to questions that were asked whatever the student had answered before."""
    rows = assigned.rows
    rules = {text: parse_rule(text) for text in rows["rule"].unique()}
    blind = [text for text, rule in rules.items() if rule and rule.feature not in FROM_ANSWERS]
    by_rule = rows["rule"].isin(blind).to_numpy() & (assigned.rule >= 0)
    by_coin = ~(np.abs(rows["probability"].to_numpy() - 1 / len(assigned.actions)) > 1e-3)
    by_coin &= pd.Series(by_coin).groupby(assigned.student).transform("all").to_numpy()
    return (by_rule | by_coin) & rows["correct"].notna().to_numpy() & (assigned.main == np.arange(len(rows)))
